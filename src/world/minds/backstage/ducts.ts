import { isFreeAndSafe } from '../../bodies/cells.ts';
import { canStepNow } from '../../bodies/movement.ts';
import { creatureOf, physiqueOf } from '../../bodies/stats.ts';
import { nextCellToward } from '../../bodies/walking.ts';
import { nearest } from '../../grid/flood.ts';
import { type Cell, cellOf, sameCell, stepsBetween } from '../../grid/geometry.ts';
import { partySees } from '../../party/knowledge.ts';
import type { Body } from '../../state.ts';
import { TICKS_PER_SECOND, ticks } from '../../time.ts';
import type { World } from '../../world.ts';
import { giveNotice } from '../combat/shouts.ts';
import { stride } from '../legs.ts';
import type { NodeStatus, Thought } from '../node.ts';
import { type DuctSound, stalkingOf } from './stalking.ts';

/** Getting into the vents, along them and out again, and what is heard of that from below. */

const CARRIES: Record<DuctSound, number> = { crawl: 9, rattle: 14, drip: 5 };
/** A sound that goes on is reported again only after this much silence. */
const SILENCE = ticks(8);
const UNNERVES_WITHIN = 6;

/** The ducts carry a sound over the walls. */
export function sound({ world, self, mind }: Thought, kind: DuctSound): void {
  for (const other of kind === 'drip' ? [] : world.crowd.foes) {
    if (other.mind === null || stepsBetween(other, self) > UNNERVES_WITHIN) continue;
    if (creatureOf(world.content, other).class === 'human') giveNotice(world, other.mind, 'heard-backstage');
  }
  const isHeard = world.crowd.party.some((member) => stepsBetween(member, self) <= CARRIES[kind]);
  if (!isHeard && (kind === 'crawl' || !partySees(world, self))) return;
  const stalking = stalkingOf(mind);
  const last = stalking.sound;
  if (last === null || world.now - last.at > SILENCE || (last.kind !== kind && kind !== 'crawl'))
    world.emit({ type: 'vent.sounded', body: self.id, sound: kind, at: cellOf(self) });
  stalking.sound = { ...cellOf(self), at: world.now, kind };
}

/** One think's worth of travel along the ducts, which run square to the walls. `haste` multiplies its speed. */
export function crawl(thought: Thought, goal: Cell, haste: number): NodeStatus {
  const { world, self } = thought;
  if (sameCell(self, goal)) return 'success';
  if (!canStepNow(world, self)) return 'running';
  const next =
    self.x === goal.x
      ? { x: self.x, y: self.y + Math.sign(goal.y - self.y) }
      : { x: self.x + Math.sign(goal.x - self.x), y: self.y };
  world.crowd.put(self, next);
  self.stepAt = world.now + TICKS_PER_SECOND / (physiqueOf(world.content, self).speed * haste);
  if ((self.x + self.y) % 3 === 0) sound(thought, 'crawl');
  return 'running';
}

/** Runs for a cell and shoves aside whoever is in the way, so that no crowd can pen it in. */
export function barge(thought: Thought, goal: Cell): NodeStatus {
  const { world, self } = thought;
  if (sameCell(self, goal)) return 'success';
  if (!canStepNow(world, self)) return 'running';
  const next = nextCellToward({ world, body: self, stance: 'barging' }, goal);
  if (next === undefined) return 'failure';
  stride(thought, next, 'fastest');
  return 'running';
}

export function climbIn({ world, self, mind }: Thought): void {
  if (partySees(world, self)) {
    world.emit({ type: 'vent.used', body: self.id, way: 'in', at: cellOf(self) });
    // Those who saw it go need not be told that something is up there.
    stalkingOf(mind).sound = { ...cellOf(self), at: world.now, kind: 'crawl' };
  }
  world.crowd.setBackstage(self, true);
  Object.assign(self, { windUp: null, path: [], statuses: [] });
  if (mind.withdrawal !== 'not') stalkingOf(mind).shunned = cellOf(self);
}

/** Lands on the vent's mouth, or beside whoever stands there. Says whether there was room. */
export function dropOut({ world, self }: Thought): boolean {
  const landing = nearest(world.terrain, self, (cell) => isFreeAndSafe(world, cell), {
    within: 2,
    enters: (cell) => !world.terrain.isCrawlspace(cell),
  });
  if (landing !== undefined) comeOut(world, self, landing);
  return landing !== undefined;
}

export function comeOut(world: World, self: Body, landing: Cell): void {
  const { mind } = self;
  if (mind === null) return;
  world.crowd.setBackstage(self, false, landing);
  Object.assign(stalkingOf(mind), { shunned: null, sound: null });
  // The trip does not count against its memory of what it came for.
  if (mind.lastSensed !== null) mind.lastSensed.at = world.now;
  if (partySees(world, self)) world.emit({ type: 'vent.used', body: self.id, way: 'out', at: cellOf(self) });
}
