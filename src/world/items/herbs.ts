import { ACCEPTED, type Answer, refuse } from '../answer.ts';
import { heal } from '../battle/health.ts';
import { ailmentsOf, cure, inflict, statusOn } from '../battle/statuses.ts';
import { healthOf, isCoolingDown, isDisabled, maxHpOf, startCooldown, statusDefinition } from '../bodies/stats.ts';
import { most } from '../choose.ts';
import type { Infliction, Item } from '../content/battle.ts';
import type { Body } from '../state.ts';
import { wandererOf } from '../wanderers/register.ts';
import type { World } from '../world.ts';
import { bagItems, countOf, stow } from './bag.ts';

/** Herbs share one wait. */
export const HERB_COOLDOWN = ':herb';

function wouldHelp(world: World, body: Body, { heal, cures, statuses }: Item): boolean {
  const isHurt = body.hp < maxHpOf(world, body);
  const isWanted = ({ status }: Infliction): boolean =>
    !statusOn(body, status) && (isHurt || statusDefinition(world, status).pulse !== 'heal');
  return (heal > 0 && isHurt) || (cures && ailmentsOf(world, body).length > 0) || statuses.some(isWanted);
}

function usefulness(world: World, body: Body, herb: Item): number {
  const missing = 1 - healthOf(world, body);
  const healing = missing < 0.1 ? 0 : Math.min(missing, herb.heal) - Math.max(0, herb.heal - missing) / 4;
  const curing = herb.cures ? ailmentsOf(world, body).length * 0.2 : 0;
  const strengthening = body.drawn && herb.statuses.some(({ status }) => !statusOn(body, status)) ? 0.05 : 0;
  return healing + curing + strengthening;
}

/** The herb that would do this body the most good, if any would: of those in the bag, unless others are given. */
export function bestHerbFor(world: World, body: Body, items: Item[] = bagItems(world)): Item | undefined {
  const herbs = items.filter(
    (item) => item.type === 'herb' && wouldHelp(world, body, item) && usefulness(world, body, item) > 0,
  );
  return most(herbs, (herb) => usefulness(world, body, herb));
}

export function takeHerb(world: World, body: Body, herb: Item): Answer {
  if (herb.type !== 'herb' || countOf(world, herb.id) === 0) return refuse('no-item');
  const answer = swallow(world, body, herb);
  if (answer.ok) stow(world, herb.id, -1);
  return answer;
}

export function swallow(world: World, body: Body, herb: Item): Answer {
  if (body.hp <= 0) return refuse('downed', 'A herb is no use to someone who is down.');
  if (isDisabled(world, body)) return refuse('disabled', 'Nobody can take a herb while reeling.');
  if (isCoolingDown(world, body, HERB_COOLDOWN)) return refuse('herb-too-soon');
  if (!wouldHelp(world, body, herb)) return refuse('no-use');
  startCooldown(world, body, HERB_COOLDOWN, world.settings.battle.herbSeconds);
  world.emit({ type: 'item.used', item: herb.id, member: body.id });
  if (herb.cures) cure(world, body);
  if (herb.heal > 0) heal(world, body, body, maxHpOf(world, body) * herb.heal);
  for (const infliction of herb.statuses) inflict(world, body, body, infliction);
  return ACCEPTED;
}

/** A wanderer carries a few herbs of its own. */

export function takeOwnHerb(world: World, body: Body): void {
  const herbs = wandererOf(world, body.id)?.herbs ?? [];
  const herb = bestHerbFor(
    world,
    body,
    herbs.flatMap((id) => world.content.item[id] ?? []),
  );
  if (herb !== undefined && swallow(world, body, herb).ok) herbs.splice(herbs.indexOf(herb.id), 1);
}
