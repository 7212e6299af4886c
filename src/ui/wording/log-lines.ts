import type { Game } from '../../game/game.ts';
import { isFriendly } from '../../world/battle/areas.ts';
import { foeOf } from '../../world/bodies/stats.ts';
import { tiersReached } from '../../world/builds/builds.ts';
import type { GameEvent } from '../../world/events.ts';
import { sameCell } from '../../world/grid/geometry.ts';
import { isKnown, partySees, threatsInSight } from '../../world/party/knowledge.ts';
import { mixSeed } from '../../world/random.ts';
import { listed } from '../../world/spelling.ts';
import { alarmOf, stepOf } from '../../world/stakes/meter.ts';
import { restingPlaces } from '../../world/stakes/wounds.ts';
import type { Bindings } from '../input/bindings.ts';
import type { LogLine } from '../session/message-log.ts';
import { theme } from '../theme.ts';
import { lockerLine, shoutLine } from './foe-words.ts';
import { identify, speakerOf } from './names.ts';
import { routeNews } from './route-words.ts';
import { offerWords } from './stakes-words.ts';
import { announcement } from './threat-words.ts';
import { VENT_WORDING } from './vent-words.ts';
import { ABOUT_MODES, roamingLine } from './wanderer-words.ts';

type Wording = {
  [Type in GameEvent['type']]?: (
    event: GameEvent & { type: Type },
    game: Game,
    keys: Bindings,
  ) => LogLine | false | undefined;
};

const said = (text: string, colour: string = theme.text): LogLine => ({ text, colour });
const remarked = (text: string, colour: string): LogLine => ({ text, colour, isRemark: true });
const nameOf = (game: Game, id: string): string => identify(game, id).name;
const itemName = ({ world }: Game, id: string): string => world.content.item[id]?.name ?? id;
const artName = ({ world }: Game, id: string): string => world.content.art[id]?.name ?? id;
const isMember = ({ party }: Game, id: string): boolean => party.roster.includes(id);

function isUnheralded({ world }: Game, id: string, artId: string): boolean {
  const [caster, art] = [world.crowd.get(id), world.content.art[artId]];
  if (caster === undefined || art === undefined || !foeOf(world.content, caster)?.boss) return false;
  return art.shape === 'circle' && !art.telegraph && !isFriendly(art);
}

function dangerTo(game: Game, seatId: number): string {
  const seat = game.seatAt(seatId);
  const foes = seat === undefined ? [] : threatsInSight(game.world, game.drivenBy(seat));
  const [first, second, ...others] = new Set(
    foes.map(
      ({ id, sheet }) =>
        nameOf(game, id) + (sheet.level > game.party.leader.sheet.level + 1 ? ` (Lv ${sheet.level})` : ''),
    ),
  );
  if (first === undefined) return 'there is danger about';
  return `${first}${second === undefined ? '' : ` and ${others.length > 0 ? 'others' : second}`} in sight`;
}

const gaugeNews = (keys: Bindings): string[] => [
  '',
  'One bar of the gauge: enough to revive.',
  '',
  `The gauge is full: ${keys.keyOf('chain')} starts a chain attack!`,
];

/** The log keeps to what decides things. Blows and heals are numbers on the map. */
const WORDING: Wording = {
  ...VENT_WORDING,
  'floor.entered': ({ name }) => said(`You come to ${name}.`, theme.accent),
  'member.wounded': ({ member, wounds }, game) =>
    wounds === 1 && remarked(`${nameOf(game, member)} is wounded until you rest.`, theme.warning),
  'party.rested': () => said('You rest. Every wound is healed, and this save point is spent.', theme.good),
  'wake.regained': ({ wakes }) => said(`You have a wake back, which makes ${wakes}.`, theme.good),
  'alarm.rose': ({ step }, { world }) => {
    const alarm = alarmOf(world);
    const { name, says } = alarm === undefined ? { name: '', says: '' } : stepOf(alarm, step);
    return said(`Alarm ${step}: ${says || `here comes ${name}.`}`, theme.danger);
  },
  'foes.feuded': ({ body, with: other }, game) =>
    remarked(`${nameOf(game, body)} and ${nameOf(game, other)} turn on each other!`, theme.good),
  'choice.made': ({ text }) => said(`> ${text}`, theme.quiet),
  'item.left': ({ item }, game) =>
    remarked(`The bag holds no more ${itemName(game, item)}, so it stays here.`, theme.quiet),
  'upgrade.taken': ({ member, upgrade }, game) =>
    said(`${nameOf(game, member)} learns ${game.world.content.upgrade[upgrade]?.name}.`, theme.magic),
  'build.changed': ({ build }, { world }) => {
    const tier = tiersReached(world).at(-1);
    return tier && said(`${world.content.build[build]?.name} build: ${tier.about}`, theme.magic);
  },
  'party.joined': ({ member }, game) => said(`${nameOf(game, member)} falls in with you.`, theme.good),
  // For a newcomer to a full party, the player has yet to say who makes room.
  'member.recruited': ({ member }, game) => {
    const waits = !game.party.active.includes(member) && game.party.chart.context.newcomer !== member;
    return said(
      `${nameOf(game, member)}${waits ? ' waits in reserve' : ''}: ${offerWords(game.world, member)}.`,
      theme.good,
    );
  },
  'party.left': ({ member }, game) =>
    isMember(game, member) && said(`${nameOf(game, member)} waits in reserve.`, theme.quiet),
  'seat.joined': ({ name, member }, game) => said(`${name} now plays ${nameOf(game, member)}.`, theme.good),
  'seat.left': ({ name, member }, game) => said(`${name} no longer plays ${nameOf(game, member)}.`, theme.quiet),
  'party.dropped': ({ strangers }) => said(`Not in the party, so left out: ${strangers.join(', ')}.`, theme.warning),
  'party.called': ({ call }, game) =>
    said(
      `${nameOf(game, game.party.leader.id)}: "${call === 'wait' ? 'Wait here.' : 'Fall back, to me!'}"`,
      theme.accent,
    ),
  'party.modeSet': ({ mode }) => said(`Mode: ${mode}. We ${ABOUT_MODES[mode]}.`, theme.accent),
  'party.roamed': (event, game) =>
    said(`${nameOf(game, event.member)}: "${roamingLine(game, event)}"`, identify(game, event.member).colour),
  'party.retreated': ({ member }, game) =>
    said(`${nameOf(game, member)}: "We're losing this one. Run!"`, theme.warning),
  'party.idled': ({ member }, game) =>
    said(`${nameOf(game, member)}: "Nothing to hunt just now. We'll wait."`, theme.quiet),
  'band.joined': ({ leader, promoted }, game) =>
    said(
      promoted
        ? `${nameOf(game, leader)} hands you the lead.`
        : `${nameOf(game, leader)} keeps the lead. The band goes its own way, and you with it.`,
      theme.accent,
    ),
  'party.wiped': ({ phase, respawn }) =>
    phase === 'respawned' && said(`You wake at ${respawn.name}, with all you had.`, theme.accent),
  'companion.refused': ({ id, reason }, game) =>
    remarked(`${nameOf(game, id)} will not: ${reason.replaceAll('-', ' ')}.`, theme.warning),
  'body.downed': ({ body }, game) =>
    game.world.crowd.get(body)?.team === 'wanderer'
      ? said(`${nameOf(game, body)}, a wanderer, is down.`, theme.quiet)
      : said(`${nameOf(game, body)} is down!`, theme.danger),
  'body.revived': ({ body, by }, game) =>
    by !== null && said(`${nameOf(game, by)} gets ${nameOf(game, body)} up.`, theme.good),
  'foe.defeated': ({ body, xp }, game) =>
    said(`${nameOf(game, body)} falls${xp > 0 ? ` (+${xp} xp)` : ''}.`, theme.quiet),
  'foe.shouted': shoutLine,
  'locker.tried': lockerLine,
  // The aggro ring shows every taunt, so only the one that turns a player's own opponent is worth a line.
  'foe.turned': ({ body, target, taunted }, game) =>
    taunted &&
    game.world.state.seats.some((seat) => game.drivenBy(seat).target === body) &&
    remarked(`${nameOf(game, target)} draws the ${nameOf(game, body).replace(/^The /, '')}'s attention.`, theme.quiet),
  'art.begun': ({ body, art, telegraphed }, game) =>
    telegraphed && said(`${nameOf(game, body)} readies ${artName(game, art)}!`, theme.warning),
  // A boss's unannounced blows at many would otherwise be wounds from nowhere.
  'art.landed': ({ body, art }, game) =>
    isUnheralded(game, body, art) &&
    remarked(`${nameOf(game, body)}'s ${artName(game, art)} strikes all round.`, theme.danger),
  'art.interrupted': ({ body, art }, game) =>
    !isMember(game, body) && said(`${artName(game, art)} is cut short.`, theme.good),
  'threat.began': (event, game) => announcement(game, event),
  'threat.landed': ({ threat }, { world }) =>
    said(`Nobody stopped it: ${world.content.threat[threat]?.name}!`, theme.danger),
  'threat.answered': ({ threat, by }, game) =>
    said(
      `Stopped${isMember(game, by ?? '') ? ` by ${nameOf(game, by ?? '')}` : ''}: ${game.world.content.threat[threat]?.name}.`,
      theme.good,
    ),
  'part.broke': ({ kind }, { world }) => said(`The ${world.content.foe[kind]?.name} breaks.`, theme.good),
  'part.grew': ({ kind }, { world }) => remarked(`A ${world.content.foe[kind]?.name} unfolds.`, theme.warning),
  'chain.ended': ({ damage }) => damage > 0 && said(`The chain attack deals ${damage} damage.`, theme.magic),
  'gauge.filled': ({ bars }, { party }, keys) =>
    party.pilot !== party.leader && Boolean(gaugeNews(keys)[bars]) && said(gaugeNews(keys)[bars] ?? '', theme.magic),
  'member.levelled': ({ member, level, learned }, game, keys) => {
    if (learned.length === 0)
      return member === game.party.leader.id && said(`${nameOf(game, member)} reaches level ${level}.`, theme.accent);
    return said(
      `${nameOf(game, member)} learns ${listed(learned.map((art) => artName(game, art)))}. Choose arts with ${keys.keyOf('party')}.`,
      theme.accent,
    );
  },
  'member.barked': ({ member, bark, about, next, tick }, game) => {
    const { content } = game.world;
    const lines = content.member[member]?.barks[bark] ?? [];
    const line = lines[mixSeed(tick, member) % lines.length];
    const text = line
      ?.replaceAll('{name}', nameOf(game, about ?? member))
      .replaceAll('{next}', content.status[next ?? '']?.name ?? '');
    return (
      line !== undefined && { ...said(`${nameOf(game, member)}: "${text}"`, identify(game, member).colour), bark: line }
    );
  },
  'line.said': ({ who, text, seat, scripted }, game) => {
    const { name, colour } = speakerOf(game, who);
    const speaker = game.world.crowd.get(who);
    if (!scripted && speaker !== undefined && !isKnown(game.world, speaker))
      return said(`A voice: "${text}"`, theme.quiet);
    const visitor = seat === undefined ? undefined : game.seatAt(seat)?.visitor;
    if (visitor !== undefined) return said(`${visitor.name} (${name}): "${text}"`, colour);
    return said(name === undefined ? text : `${name}: "${text}"`, colour);
  },
  'route.completed': ({ label, participants }, game) => said(routeNews(game, label, participants), theme.good),
  'body.hid': ({ seen }) =>
    seen
      ? said('You pull the door shut, but you were seen going in!', theme.danger)
      : said('You pull the door shut.', theme.quiet),
  'body.found': ({ body, by }, game) => said(`${nameOf(game, by)} finds ${nameOf(game, body)}!`, theme.danger),
  'squad.passed': ({ xp }) => said(`You slip past unseen (+${xp} xp).`, theme.good),
  'tree.asserted': ({ message }) => said(message, theme.danger),
  'gate.opened': () => said('A gate grinds open.'),
  'savePoint.reached': ({ at }, { world }) =>
    said(
      `A save point hums under your feet.${restingPlaces(world).some((each) => sameCell(each, at)) ? ' It has one rest to give.' : ''}`,
      theme.magic,
    ),
  'item.found': ({ item, count }, game, keys) => {
    const isGear = ['weapon', 'armour', 'charm'].includes(game.world.content.item[item]?.type ?? '');
    return said(
      `Found ${count > 1 ? `${count} × ` : ''}${itemName(game, item)}.${isGear ? ` Press ${keys.keyOf('items')} to wear it.` : ''}`,
      theme.good,
    );
  },
  'item.used': ({ item, member }, game) =>
    said(
      `${nameOf(game, member)} ${game.world.content.item[item]?.type === 'scroll' ? 'reads' : 'takes'} ${itemName(game, item)}.`,
      theme.good,
    ),
  'ground.reacted': ({ ground, with: what, cells }, { world }) => {
    const says = world.content.ground[ground]?.meets[what]?.says;
    return !!says && cells.some((cell) => partySees(world, cell)) && said(says, theme.accent);
  },
  'thing.broke': ({ scenery, at }, { world }) => {
    const { name = '', struck } = world.content.scenery[scenery] ?? {};
    return partySees(world, at) && said(struck?.says || `The ${name.toLowerCase()} breaks.`, theme.accent);
  },
  'glass.shattered': ({ at }, { world }) => partySees(world, at) && said('Glass shatters.', theme.accent),
  'door.barred': () => said('You bar the door.', theme.text),
  'body.drowned': ({ kind, at }, { world }) =>
    partySees(world, at) && said(`The ${world.content.foe[kind]?.name.toLowerCase()} drowns.`, theme.good),
  'charm.taken': ({ item, member }, game) =>
    said(`${nameOf(game, member)} takes the ${itemName(game, item)}.`, theme.magic),
  'charm.worked': ({ item, member, rare }, game) =>
    rare && said(`${nameOf(game, member)}'s ${itemName(game, item)} flares.`, theme.magic),
  'bolts.paid': ({ bolts }) => said(bolts < 0 ? `You pay ${-bolts} bolts.` : `You get ${bolts} bolts.`, theme.good),
  'quest.begun': ({ quest }, { world }, keys) =>
    said(`New quest: ${world.content.quest[quest]?.name}. ${keys.keyOf('atlas')} shows it.`, theme.accent),
  'quest.done': ({ quest }, { world }) => said(`Quest done: ${world.content.quest[quest]?.name}.`, theme.accent),
  'journey.ended': ({ why, seat }, game) => {
    const text = {
      danger: `You stop: ${dangerTo(game, seat)}.`,
      explored: 'There is nothing left to explore here.',
      blocked: 'The way is blocked.',
      arrived: '',
    }[why];
    return text !== '' && remarked(text, theme.quiet);
  },
};

export function logLineFor(game: Game, event: GameEvent, keys: Bindings): LogLine | undefined {
  const word = WORDING[event.type] as
    | ((event: GameEvent, game: Game, keys: Bindings) => LogLine | false | undefined)
    | undefined;
  return word?.(event, game, keys) || undefined;
}
