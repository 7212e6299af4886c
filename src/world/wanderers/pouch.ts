import { featuresOf, removeFeature } from '../bodies/cells.ts';
import { cellOf, sameCell } from '../grid/geometry.ts';
import { find } from '../items/bag.ts';
import { bestHerbFor, swallow } from '../items/herbs.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import { wandererOf } from './register.ts';

/** Whatever anyone picks up goes to the player's bag. Herbs are the exception: a wanderer carries a few of its own. */

export function hasRoomFor(world: World, body: Body, item: string): boolean {
  const herbs = wandererOf(world, body.id)?.herbs;
  return (
    herbs !== undefined && herbs.length < world.settings.wanderers.herbs && world.content.item[item]?.type === 'herb'
  );
}

export function pickUp(world: World, body: Body): void {
  for (const feature of featuresOf(world, 'item')) {
    if (!sameCell(feature, body)) continue;
    const isKept = hasRoomFor(world, body, feature.item);
    if (isKept) wandererOf(world, body.id)?.herbs.push(feature.item);
    else if (body.team === 'party') find(world, feature.item);
    if (isKept || body.team === 'party') removeFeature(world, feature);
  }
}

/** A kill by a guest, or by a party that is farming, needs no picking up. */
export function dropLoot(world: World, fallen: Body, item: string): void {
  const killer = world.crowd.get(fallen.hurtBy);
  const party = world.charts.partyOf(world.crowd.party[0]?.id ?? '');
  const isOurs = killer?.team === 'party' || party?.active.some((id) => id in fallen.aggro);
  const isBagged = isOurs && (party?.mode === 'farm' || wandererOf(world, killer?.id ?? '') !== undefined);
  if (isBagged) find(world, item);
  else world.level.features.push({ ...cellOf(fallen), type: 'item', item });
}

export function takeOwnHerb(world: World, body: Body): void {
  const herbs = wandererOf(world, body.id)?.herbs ?? [];
  const herb = bestHerbFor(
    world,
    body,
    herbs.flatMap((id) => world.content.item[id] ?? []),
  );
  if (herb !== undefined && swallow(world, body, herb).ok) herbs.splice(herbs.indexOf(herb.id), 1);
}
