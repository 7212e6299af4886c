import { nearestFreeCell } from '../bodies/cells.ts';
import { embody, freshSheet } from '../bodies/make.ts';
import type { Character } from '../bodies/stats.ts';
import { type Cell, cellOf } from '../grid/geometry.ts';
import type { Body, Sheet } from '../state.ts';
import type { World } from '../world.ts';
import { openestFacing, type Stance, stanceBehind } from './arrival.ts';
import { revealFrom } from './knowledge.ts';

/** A member's sheet, wherever it is kept. Someone never seen before has a new one. */
export function sheetOf(world: World, member: string): Sheet {
  const { benched } = world.state;
  const kept = world.crowd.get(member)?.sheet ?? benched[member];
  if (kept !== undefined) return kept;
  const sheet = freshSheet(world.content, { from: 'member', kind: member }, 1);
  benched[member] = sheet;
  return sheet;
}

export function characterOf(world: World, member: string): Character {
  return { from: 'member', kind: member, sheet: sheetOf(world, member) };
}

/** Between floors everyone on the roster is benched. */
export function hasJoined(world: World, member: string | undefined): boolean {
  return member !== undefined && (world.state.benched[member] ?? world.crowd.get(member)) !== undefined;
}

/** Takes a member's body away and remembers their sheet. */
export function bench(world: World, body: Body): void {
  world.state.benched[body.id] = body.sheet;
  world.crowd.remove(body);
}

function field(world: World, member: string, { cell, facing }: Stance): Body {
  const sheet = sheetOf(world, member);
  delete world.state.benched[member];
  const body = embody(world, { id: member, from: 'member', kind: member, team: 'party', sheet, facing }, cell);
  revealFrom(world, body);
  return body;
}

/**
 * The one spawn path: gives a body to each active member who lacks one. A leader who needs one appears at `spot`,
 * and the others behind the leader.
 */
export function fieldActive(world: World, active: readonly string[], spot: Cell): void {
  const [leaderId, ...followerIds] = active;
  if (leaderId === undefined) return;
  let leader = world.crowd.get(leaderId);
  if (leader === undefined) {
    const cell = nearestFreeCell(world, spot) ?? cellOf(spot);
    leader = field(world, leaderId, { cell, facing: openestFacing(world, cell) });
  }
  for (const member of followerIds) {
    if (world.crowd.get(member) !== undefined) continue;
    const others = followerIds.flatMap((id) => world.crowd.get(id) ?? []);
    field(world, member, stanceBehind(world, leader, others));
  }
}
