import { isEngaged } from '../battle/aggro.ts';
import { areEnemies } from '../bodies/stats.ts';
import type { Effect } from '../content/effects.ts';
import type { Foreseen } from '../ground/foresight.ts';
import type { Body } from '../state.ts';
import { answerThreat, threatsAnsweredBy } from '../threats/answering.ts';
import type { World } from '../world.ts';
import { entryOf, leaningOf } from './catalogue.ts';
import type { Appraisal, Cast, Worth } from './entry.ts';
import { causeOfCast, isCareful } from './entry.ts';
import type { Landing } from './landing.ts';
import { castOf } from './recipients.ts';

/** Landing a list of effects, and weighing one beforehand. */

const hasCells = (cast: Cast): boolean => cast.cells.length > 0;

function changesBy(cast: Cast, effect: Effect): Foreseen[] {
  const [entry, options] = entryOf(effect);
  return (hasCells(cast) && entry.foresee?.(cast, options)) || [];
}

/** What a landing would do to the map. */
export function foresee(world: World, landing: Landing): Foreseen[] {
  return landing.effects.flatMap((effect) => {
    const cast = castOf(world, landing, effect);
    return cast === undefined ? [] : changesBy(cast, effect);
  });
}

/** The user's own side, itself included, who stand where harm would come. */
export function endangeredBy({ crowd }: World, user: Body, changes: readonly Foreseen[]): Body[] {
  const bodies = changes.flatMap((change) => (change.isHarmful && crowd.at(change)) || []);
  return [...new Set(bodies)].filter((body) => body.hp > 0 && body.from !== 'npc' && !areEnemies(user, body));
}

/** Whether harm would come to a friend, or to a foe with whom a member's party has no fight. */
function isRash(world: World, user: Body, changes: readonly Foreseen[]): boolean {
  const isBystander = (body: Body | undefined): boolean =>
    body?.team === 'foe' && body.hp > 0 && user.from === 'member' && !isEngaged(world, body, user);
  return (
    endangeredBy(world, user, changes).length > 0 ||
    changes.some((change) => change.isHarmful && isBystander(world.crowd.at(change)))
  );
}

/** The foes whose threats a landing would end. */
export function foreseeAnswers(world: World, landing: Landing): Body[] {
  const answered = landing.effects.flatMap((effect) => {
    const cast = castOf(world, landing, effect);
    return cast === undefined ? [] : threatsAnsweredBy(cast, effect);
  });
  return [...new Set(answered.map(({ foe }) => foe))];
}

export function applyEffects(world: World, landing: Landing): void {
  const { user } = landing;
  for (const effect of landing.effects) {
    const cast = castOf(world, landing, effect);
    if (cast === undefined) continue;
    const [entry, options] = entryOf(effect);
    const isLucky = (): boolean => effect.chance === undefined || world.random.getUniform() < effect.chance;
    // A friend may have walked in while a companion wound up. Its art then spares the ground.
    const holdsBack = isCareful(world, user) && isRash(world, user, changesBy(cast, effect));
    for (const { foe, answer } of threatsAnsweredBy(cast, effect))
      answerThreat(world, foe, answer, causeOfCast(cast).by);
    const careful = holdsBack ? { ...cast, cells: [], isSparing: true } : cast;
    for (const body of entry.onBody ? cast.recipients : []) if (isLucky()) entry.onBody?.(careful, options, body);
    if (entry.once && isLucky()) entry.once(careful, options);
  }
}

/** Harm adds up. Two effects that heal the same wound are worth no more than one. */
export function appraise(world: World, landing: Landing, needOf: Appraisal['needOf'], depth = 0): Worth {
  const sum: Worth = {};
  const inner: Appraisal['appraise'] = (effects) =>
    depth > 1 ? {} : appraise(world, { ...landing, effects }, needOf, depth + 1);
  for (const effect of landing.effects) {
    const cast = castOf(world, landing, effect);
    if (cast === undefined) continue;
    const [entry, options] = entryOf(effect);
    const worth = entry.worth({ ...cast, needOf, appraise: inner }, options);
    for (const use of Object.keys(worth) as (keyof Worth)[]) {
      const [before, amount] = [sum[use] ?? 0, (worth[use] ?? 0) * (effect.chance ?? 1)];
      sum[use] = use === 'harm' ? before + amount : Math.max(before, amount);
    }
  }
  return sum;
}

/** A zone ends with its time, or when whoever laid it has left the map. */
export function advanceZones(world: World): void {
  const { level, crowd, now } = world;
  if (level.zones.length === 0) return;
  level.zones = level.zones.filter(({ until, user }) => until >= now && crowd.get(user) !== undefined);
  for (const zone of level.zones.filter(({ nextAt }) => nextAt <= now)) {
    const { effects, cells, source } = zone;
    const leaning = leaningOf(effects, world.content);
    const side =
      zone.side === 'everyone' || leaning === undefined ? zone.side : leaning === 'harms' ? 'enemies' : 'friends';
    zone.nextAt = now + zone.every;
    const aim = cells[cells.length >> 1];
    // What a zone lands lays no more zones and lands no more arts.
    if (aim)
      applyEffects(world, {
        effects,
        user: crowd.get(zone.user),
        aim,
        cells,
        side,
        source,
        depth: Number.POSITIVE_INFINITY,
      });
  }
}
