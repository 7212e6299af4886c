import { isStandingRoom } from '../bodies/cells.ts';
import { type Cell, sameCell } from '../grid/geometry.ts';
import type { Companion } from './companion.ts';
import { gapAt, isSomeonesPost } from './line.ts';

/** Where a follower may stay. */

export function mayRestAt(companion: Companion, cell: Cell): boolean {
  return isStandingRoom(companion.world, cell) && !isSomeonesPost(companion, cell);
}

/** Whether it could stay on a cell without having to set off again. Nobody keeps in line with an owner who is down. */
export function isInLineAt(companion: Companion, cell: Cell): boolean {
  return companion.owner.hp <= 0 || gapAt(companion, cell) < companion.config.followStartDistance;
}

export function isClaimed({ body, line }: Companion, cell: Cell): boolean {
  return line.some((other) => {
    const end = other.path.at(-1);
    return other !== body && end !== undefined && sameCell(end, cell);
  });
}
