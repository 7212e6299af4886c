import { featuresAt, removeFeature } from '../bodies/cells.ts';
import type { Body } from '../state.ts';
import { wandererOf } from '../wanderers/register.ts';
import type { World } from '../world.ts';
import { isThereToFind, roomFor, stowFound } from './bag.ts';

/** Whatever the party picks up goes to its bag, but for the herbs that a guest has room for. */

export function pickUp(world: World, body: Body): void {
  for (const feature of featuresAt(world, body)) {
    if (feature.type !== 'item') continue;
    const isKept = hasRoomFor(world, body, feature.item);
    const isBagged = !isKept && body.team === 'party' && roomFor(world, feature.item) > 0;
    if (isKept) wandererOf(world, body.id)?.herbs.push(feature.item);
    if (isBagged) stowFound(world, feature.item);
    if (isKept || isBagged) removeFeature(world, feature);
    else if (world.charts.isDriven(body.id)) world.emit({ type: 'item.left', item: feature.item });
  }
}

/** A kill by a guest, or by a party that is farming, needs no picking up. */
export function dropLoot(world: World, fallen: Body, item: string): void {
  if (!isThereToFind(world, world.random)) return;
  const killer = world.crowd.get(fallen.hurtBy);
  const party = world.charts.partyOf(world.crowd.party[0]?.id ?? '');
  const isOurs = killer?.team === 'party' || party?.active.some((id) => id in fallen.aggro);
  const isBagged = isOurs && (party?.mode === 'farm' || wandererOf(world, killer?.id ?? '') !== undefined);
  if (isBagged) stowFound(world, item);
  else world.level.features.push({ x: fallen.x, y: fallen.y, type: 'item', item });
}

export function hasRoomFor(world: World, body: Body, item: string): boolean {
  const herbs = wandererOf(world, body.id)?.herbs;
  return (
    herbs !== undefined && herbs.length < world.settings.wanderers.herbs && world.content.item[item]?.type === 'herb'
  );
}
