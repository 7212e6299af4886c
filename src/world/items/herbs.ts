import type { Refusal } from '../answer.ts';
import { ACCEPTED, type Answer, refuse } from '../answer.ts';
import { isExposed } from '../battle/shapes.ts';
import { attackOf, healthOf, isCoolingDown, isDisabled, maxHpOf, startCooldown, whyNotAble } from '../bodies/stats.ts';
import { most } from '../choose.ts';
import type { Item } from '../content/battle.ts';
import { applyEffects, appraise } from '../effects/applying.ts';
import { entryOf, optionsIn } from '../effects/catalogue.ts';
import type { Worth } from '../effects/entry.ts';
import { selfLanding } from '../effects/landing.ts';
import { effectsOfItem } from '../effects/short-keys.ts';
import type { Cell } from '../grid/geometry.ts';
import { stepsBetween } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import { THROWING_RANGE } from '../stealth/throwing.ts';
import { wandererOf } from '../wanderers/register.ts';
import type { World } from '../world.ts';
import { bagItems, countOf, stow } from './bag.ts';

/** Herbs share one wait. */
export const HERB_COOLDOWN = ':herb';

function worthOfHerb(world: World, body: Body, herb: Item): Worth {
  return appraise(world, selfLanding(body, effectsOfItem(herb)), (patient) => 1 - healthOf(world, patient));
}

function wouldHelp(world: World, body: Body, herb: Item): boolean {
  const isOnlyRemedy = effectsOfItem(herb).every((effect) => entryOf(effect)[0].isRemedy);
  return !isOnlyRemedy || Object.values(worthOfHerb(world, body, herb)).some((worth) => worth > 0);
}

/** A strong herb is not wasted on a scratch. */
function usefulness(world: World, body: Body, herb: Item): number {
  const { cure = 0, buff = 0, guard = 0, heal = 0 } = worthOfHerb(world, body, herb);
  const full = maxHpOf(world, body);
  const strength = optionsIn(effectsOfItem(herb), 'heal').reduce(
    (sum, { share, amount, power }) => sum + share + (amount + power * attackOf(world, body)) / full,
    0,
  );
  const healing = heal < 0.1 ? 0 : Math.min(heal, strength) - Math.max(0, strength - heal) / 4;
  return (
    healing +
    cure * 0.2 +
    (body.drawn && buff + guard + heal > 0 && optionsIn(effectsOfItem(herb), 'status').length > 0 ? 0.05 : 0)
  );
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

export function whyNotSwallow(world: World, body: Body, herb: Item): Refusal | undefined {
  if (body.hp <= 0) return refuse('downed', 'A herb is no use to someone who is down.');
  if (isDisabled(world, body)) return refuse('disabled', 'Nobody can take a herb while reeling.');
  if (isCoolingDown(world, body, HERB_COOLDOWN)) return refuse('herb-too-soon');
  return wouldHelp(world, body, herb) ? undefined : refuse('no-use');
}

export function swallow(world: World, body: Body, herb: Item): Answer {
  const refusal = whyNotSwallow(world, body, herb);
  if (refusal !== undefined) return refusal;
  startCooldown(world, body, HERB_COOLDOWN, world.settings.battle.herbSeconds);
  world.emit({ type: 'item.used', item: herb.id, member: body.id });
  applyEffects(world, selfLanding(body, effectsOfItem(herb)));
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

/** A scroll is read by one body, and may be aimed at a cell in its line of fire. */
export function readScroll(world: World, body: Body, scroll: Item, aim: Cell = body): Answer {
  const unable = whyNotAble(world, body);
  if (unable !== null) return refuse(unable);
  if (countOf(world, scroll.id) === 0) return refuse('no-item');
  if (stepsBetween(body, aim) > THROWING_RANGE) return refuse('out-of-range');
  if (!isExposed(world.terrain, body, aim)) return refuse('no-line');
  stow(world, scroll.id, -1);
  world.emit({ type: 'item.used', item: scroll.id, member: body.id });
  applyEffects(world, { ...selfLanding(body, effectsOfItem(scroll), aim), isDecisive: true });
  return ACCEPTED;
}
