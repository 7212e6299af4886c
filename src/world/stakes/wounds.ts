import { featuresOf } from '../bodies/cells.ts';
import { maxHpOf } from '../bodies/stats.ts';
import { sheetOf } from '../party/fielding.ts';
import type { Body, Feature } from '../state.ts';
import type { World } from '../world.ts';

/** A member who falls takes a wound, which lowers their full health until the party rests. */

export type SavePoint = Extract<Feature, { type: 'savePoint' }>;

export function wound(world: World, body: Body | undefined): void {
  const wounds = (body?.sheet.wounds ?? 0) + 1;
  if (!world.isAtRisk || body?.team !== 'party' || body.from !== 'member' || wounds > world.settings.stakes.mostWounds)
    return;
  body.sheet.wounds = wounds;
  // A charm may have stood them up again already.
  body.hp = Math.min(body.hp, maxHpOf(world, body));
  world.emit({ type: 'member.wounded', member: body.id, wounds });
}

/** Of the whole roster. */
export function woundsOfParty(world: World): number {
  return world.charts.playerParty().roster.reduce((total, member) => total + (sheetOf(world, member).wounds ?? 0), 0);
}

/** The save points of this map that have their one rest left. */
export function restingPlaces(world: World): SavePoint[] {
  return world.isAtRisk ? featuresOf(world, 'savePoint').filter(({ rested }) => rested !== true) : [];
}

export function restAt(world: World, point: SavePoint): void {
  const { roster, bodies } = world.charts.playerParty();
  point.rested = true;
  for (const member of roster) delete sheetOf(world, member).wounds;
  for (const body of bodies) if (body.hp > 0) body.hp = maxHpOf(world, body);
  world.emit({ type: 'party.rested' });
}

export function renewRests(world: World): void {
  for (const point of featuresOf(world, 'savePoint')) delete point.rested;
}
