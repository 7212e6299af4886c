import { healthOf } from '../bodies/stats.ts';
import type { Banter, Moment } from '../content/story.ts';
import type { GameEvent } from '../events.ts';
import { mixSeed } from '../random.ts';
import { ticks } from '../time.ts';
import type { World } from '../world.ts';

/** Members talk over what has just happened, once it is quiet. It draws on no random stream, so it changes no fight. */

const SECONDS = { before: 7, afterFight: 3, between: 3, fresh: 90, quiet: 60 };
const NEAR_THING = 0.25;

function momentOf(world: World, event: GameEvent): [Moment, string | null] | undefined {
  switch (event.type) {
    case 'party.wiped':
      return event.phase === 'respawned' ? ['wipe', null] : undefined;
    case 'foe.defeated':
      return world.content.foe[event.kind]?.boss ? ['boss', event.kind] : undefined;
    case 'battle.ended': {
      const { party } = world.crowd;
      const battered = party.filter((body) => healthOf(world, body) < NEAR_THING).length;
      return battered * 3 >= party.length && battered < party.length ? ['near-thing', null] : undefined;
    }
    case 'charm.taken':
      return ['charm', event.item];
    case 'squad.passed':
      return ['slipped-past', null];
    case 'vent.used':
    case 'foe.displayed':
      return world.crowd.party.some((body) => Math.hypot(body.x - event.at.x, body.y - event.at.y) <= 8)
        ? ['alien', null]
        : undefined;
    case 'floor.entered':
      return ['region', world.level.region];
    case 'member.recruited':
      return ['recruit', event.member];
    default:
      return undefined;
  }
}

function arePresent(world: World, { lines }: Banter): boolean {
  return lines.every(({ who }) => world.crowd.get(who) !== undefined);
}

/** Picks an exchange for an event that is worth one. One written for this very boss, place or recruit comes first. */
export function noteMoment(world: World, event: GameEvent): void {
  const [moment, about] = momentOf(world, event) ?? [];
  if (moment === undefined) return;
  const { state, now } = world;
  const { chatter } = state;
  const isWeighty = moment === 'boss' || moment === 'wipe';
  if (!isWeighty && (chatter.next !== null || now < chatter.quietUntil)) return;
  const rank = (banter: Banter): number => mixSeed(state.seed, banter.id) - (banter.about === undefined ? 0 : 2 ** 32);
  const [banter] = Object.values(world.content.banter)
    .filter((each) => each.on === moment && (each.about ?? about) === about)
    .filter((each) => !chatter.said.includes(each.id) && arePresent(world, each))
    .sort((first, second) => rank(first) - rank(second));
  if (banter === undefined) return;
  chatter.next = { banter: banter.id, line: 0, at: now + ticks(SECONDS.before), staleAt: now + ticks(SECONDS.fresh) };
}

/** Says the next line when it is due. A fight has the exchange begin again afterwards, and after long enough it is dropped. */
export function advanceBanter(world: World, isBusy: boolean): void {
  const { chatter } = world.state;
  const { next } = chatter;
  if (next === null) return;
  const banter = world.content.banter[next.banter];
  const line = banter?.lines[next.line];
  if (banter === undefined || line === undefined || world.now > next.staleAt || !arePresent(world, banter))
    chatter.next = null;
  else if (isBusy) {
    next.at = Math.max(next.at, world.now + ticks(SECONDS.afterFight));
    next.line = 0;
  } else if (world.now >= next.at) {
    world.emit({ type: 'line.said', ...line, scripted: false });
    next.line++;
    if (!chatter.said.includes(banter.id)) chatter.said.push(banter.id);
    next.at = world.now + ticks(SECONDS.between);
    chatter.quietUntil = world.now + ticks(SECONDS.quiet);
  }
}
