import { stepsTo } from '../../bodies/walking.ts';
import { least } from '../../choose.ts';
import { type Cell, OFFSETS, sameCell, shifted, squaredDistance, stepsBetween } from '../../grid/geometry.ts';
import type { Terrain } from '../../grid/terrain.ts';
import type { World } from '../../world.ts';
import { claim, rivalsFor } from '../claims.ts';
import type { Thought } from '../node.ts';

/** The mouths of the vent network, and who has locked which. */

export const CLOSE_TO_A_VENT = 12;
/** Only this many of the nearest are tried for a way on foot, since each costs a distance field. */
const VENTS_TRIED = 4;
const FLANKING_DEPTH = 4;

/** No tile becomes a vent in play, or stops being one. */
const ventsByTerrain = new WeakMap<Terrain, Cell[]>();

export function isVent({ terrain }: World, cell: Cell): boolean {
  return terrain.tileAt(cell) === '*';
}

export function ventsOf(world: World): Cell[] {
  const vents = ventsByTerrain.get(world.terrain) ?? [...world.terrain.cells()].filter((cell) => isVent(world, cell));
  ventsByTerrain.set(world.terrain, vents);
  return vents;
}

const lockOn = ({ x, y }: Cell): string => `vent:${x},${y}`;

export function lockVent(thought: Thought, vent: Cell, reason: string): void {
  claim(thought, lockOn(vent));
  claim(thought, `${lockOn(vent)}:${reason}`);
}

/** Nobody else holds it, and this mind does not hold it for some other reason. */
export function canLock(thought: Thought, vent: Cell, reason: string): boolean {
  const { claims } = thought;
  const lock = lockOn(vent);
  return rivalsFor(thought, lock).length === 0 && (!claims.includes(lock) || claims.includes(`${lock}:${reason}`));
}

export function freeVents(thought: Thought, reason: string): Cell[] {
  return ventsOf(thought.world).filter((vent) => canLock(thought, vent, reason));
}

/** Holds a vent as one end of a trip, for the moves beneath `lock-best-vents` to find. */
export function reserveEnd(thought: Thought, end: 'in' | 'out', vent: Cell, reason: string): void {
  lockVent(thought, vent, reason);
  claim(thought, `${lockOn(vent)}:${reason}:${end}`);
}

export function reservedEnd({ world, claims }: Thought, end: 'in' | 'out', reason: string): Cell | undefined {
  return ventsOf(world).find((vent) => claims.includes(`${lockOn(vent)}:${reason}:${end}`));
}

/** The free vent that it can walk to soonest. */
export function wayIn(thought: Thought, reason: string, within = Number.POSITIVE_INFINITY): Cell | undefined {
  const { world, self } = thought;
  const steps = (vent: Cell): number => (self.backstage ? stepsBetween(self, vent) : stepsTo(world, self, vent));
  const near = freeVents(thought, reason)
    .filter((vent) => stepsBetween(vent, self) <= within)
    .sort((first, second) => squaredDistance(first, self) - squaredDistance(second, self))
    .slice(0, VENTS_TRIED)
    .filter((vent) => Number.isFinite(steps(vent)) && steps(vent) <= within);
  return least(near, steps);
}

/** The free vent nearest a place. It shuns the one that it fled by, unless the map has no other. */
export function wayOut(thought: Thought, reason: string, place: Cell, besides?: Cell): Cell | undefined {
  const shunned = besides ?? (ventsOf(thought.world).length > 1 ? thought.mind.stalking?.shunned : null);
  const vents = freeVents(thought, reason).filter((vent) => !shunned || !sameCell(vent, shunned));
  return least(vents, (vent) => squaredDistance(vent, place));
}

/** Where a trip should come out: by what it last sensed, or for a `flank` behind the back of its target. */
export function destinationOf({ mind, target }: Thought, reason: string): Cell | undefined {
  const place = mind.lastSensed ?? undefined;
  return place && target && reason === 'flank' ? shifted(place, OFFSETS[target.facing], -FLANKING_DEPTH) : place;
}
