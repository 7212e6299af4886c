import type { Cell } from '../grid/geometry.ts';
import { cellOf, sameCell, stepsBetween } from '../grid/geometry.ts';
import { leadsIntoBadGround } from '../ground/footing.ts';
import type { Body } from '../state.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import type { World } from '../world.ts';
import { isStandingRoom } from './cells.ts';
import { reachOf, roleOf } from './stats.ts';

/** Who passes whom. Every body that walks, in a fight or out of one, asks `rightOfWay`. */

/**
 * One body changes places with another if it `pushes` harder than the other `holds`. Between equals in one line, the
 * earlier passes the later and never the reverse, so that no two swap back and forth.
 */
const PRIORITIES = {
  fallen: { pushes: 0, holds: 0 },
  summoned: { pushes: 0, holds: 0 },
  /** A townsperson, or a foe among foes. */
  bystander: { pushes: 0, holds: 1 },
  /** On hold and at its post, to which it goes straight back. */
  holding: { pushes: 0, holds: 1 },
  resting: { pushes: 2, holds: 3 },
  following: { pushes: 3, holds: 3 },
  /** In a passage the defenders get the front, then the melee, then the ranged. */
  ranged: { pushes: 4, holds: 4 },
  melee: { pushes: 5, holds: 5 },
  defender: { pushes: 6, holds: 6 },
  /** Walking to an ordered cell or back to its post. Standing still, it gives way as one on hold does. */
  errand: { pushes: 7, holds: 1 },
  /** Out of battle, and kept waiting in a doorway or on stairs. */
  inTheWay: { pushes: 7, holds: 3 },
  /** Behind its place in line, and held up there for over half a second. It no longer waits for those who hurry. */
  heldUp: { pushes: 3, holds: 3 },
  /** On a hazard, or being hit with no blow to give from where it stands. */
  cornered: { pushes: 8, holds: 4 },
  /** At a route, or on its way to one. */
  working: { pushes: 7, holds: 9 },
  driven: { pushes: 10, holds: 9 },
  /** A stalker that runs for its duct, so that no crowd can pen it in. */
  barging: { pushes: 11, holds: 1 },
} as const;

type Stance = keyof typeof PRIORITIES;

/** Those who may squeeze past a body that cannot be moved, where there is no other way. */
const SQUEEZERS: Stance[] = ['resting', 'errand', 'inTheWay', 'cornered', 'working'];

const IDLE: Stance[] = ['fallen', 'holding', 'resting'];

export type Passing =
  /** The two change places. */
  | 'swap'
  /** The other stays put, and the walker goes on to the cell beyond in one long step. */
  | 'step-over'
  /** The other is moving on. */
  | 'wait'
  /** A short way round is worth looking for. */
  | 'go-round'
  /** The other will never give way, so a way round is worth any length. */
  | 'barred';

export interface Walker {
  world: World;
  body: Body;
  /** In place of the one that its chart gives it: for a plan, or for trouble that only it knows of. */
  stance?: Stance | undefined;
  /** For one who is making for its place in line: the line, front to back, and who in it is behind their place. */
  line?: { bodies: readonly Body[]; isBehind(other: Body): boolean };
}

const RESERVED_FOR = 12;
/** In ticks since its last step. After longer than that it is setting off from a rest. */
const HELD_UP = { after: 11, until: 40 };
const LONGEST_WAIT_IN_THE_WAY = TICKS_PER_SECOND;
/** A body that has let this many ticks pass since it could have stepped has stopped. */
const STOPPED_AFTER = 4;

/** The ticks that a step takes one who is slowed and sneaking. */
export const LONGEST_STRIDE = 8;

export function hasStopped(world: World, body: Body): boolean {
  const wasOnlySwapped = body.stepAt <= world.now + 1 && world.now - body.movedAt > LONGEST_STRIDE + STOPPED_AFTER;
  return world.now > body.stepAt + STOPPED_AFTER || wasOnlySwapped;
}

function fightingStance(world: World, body: Body): Stance {
  if (roleOf(world.content, body) === 'defender') return 'defender';
  return reachOf(world, body) === 1 ? 'melee' : 'ranged';
}

function isHeldUp({ now }: World, body: Body, line: Walker['line']): boolean {
  const waited = now - body.movedAt;
  return (
    waited >= HELD_UP.after && waited < HELD_UP.until && line?.bodies.includes(body) === true && line.isBehind(body)
  );
}

function stanceOf(world: World, body: Body, line?: Walker['line']): Stance {
  const { charts } = world;
  if (charts.isDriven(body.id) && charts.activityOf(body.id) !== 'ordered.move') return 'driven';
  if (body.hp <= 0) return 'fallen';
  const activity = charts.isBound(body.id) ? charts.activityOf(body.id) : undefined;
  switch (activity) {
    case undefined:
      return body.summoned === null ? 'bystander' : 'summoned';
    case 'route':
      return 'working';
    case 'ordered.move':
      return 'errand';
    case 'ordered.hold':
      if (body.post !== null && !sameCell(body, body.post)) return 'errand';
      return body.drawn ? fightingStance(world, body) : 'holding';
    case 'travel.hold':
    case 'travel.recalculate':
      return world.now - body.movedAt > LONGEST_WAIT_IN_THE_WAY && !isStandingRoom(world, body)
        ? 'inTheWay'
        : 'resting';
    default:
      if (body.drawn) return fightingStance(world, body);
      return isHeldUp(world, body, line) ? 'heldUp' : 'following';
  }
}

/** The fraction puts those earlier in a line before those later. */
function pushOf({ world, body, line, stance = stanceOf(world, body, line) }: Walker): number {
  return PRIORITIES[stance].pushes + precedenceIn(line, body);
}

function precedenceIn(line: Walker['line'], body: Body): number {
  const place = line?.bodies.indexOf(body) ?? -1;
  return place < 0 ? 0 : 1 / (place + 2);
}

function reservedFor(world: World, { reserved }: Body, cell: Cell): number {
  return reserved !== null && reserved.until > world.now && sameCell(reserved, cell) ? reserved.priority : 0;
}

/** Keeps a cell for a moment: one that the walker is waiting for, or one that it has just won. */
export function reserve(walker: Walker, cell: Cell): void {
  walker.body.reserved = { ...cellOf(cell), priority: pushOf(walker), until: walker.world.now + RESERVED_FOR };
}

/** Whether an empty cell is being kept for someone with a better right to it. */
export function isReservedAgainst(walker: Walker, cell: Cell): boolean {
  const { world, body } = walker;
  const rivals = walker.line?.bodies ?? world.partyBodiesOf(body);
  const isWaiting = (other: Body): boolean =>
    other !== body &&
    stepsBetween(other, cell) === 1 &&
    other.movedAt <= (other.reserved?.until ?? 0) - RESERVED_FOR - 1;
  return rivals.some(
    (other) =>
      reservedFor(world, other, cell) > 0 && isWaiting(other) && reservedFor(world, other, cell) > pushOf(walker),
  );
}

export function rightOfWay(walker: Walker, other: Body): Passing {
  const { world, body, line } = walker;
  const [mine, theirs] = [walker.stance ?? stanceOf(world, body, line), stanceOf(world, other, line)];
  // A foe shoves the fallen aside, or one would plug a passage for the rest to shoot over.
  if (body.team === 'foe') return other.hp <= 0 || pushOf(walker) > PRIORITIES[theirs].holds ? 'swap' : 'go-round';
  const isStill = hasStopped(world, other);
  if (other.team === 'foe') return isStill && !body.drawn && body.mind === null ? 'barred' : 'go-round';

  if (mine === 'bystander' || mine === 'summoned') return 'go-round';
  const isBehind = line?.bodies.includes(other) === true && line.isBehind(other);
  const yields = isStill && !isBehind ? 'go-round' : 'wait';
  if (pushOf(walker) <= PRIORITIES[theirs].holds && (theirs === 'driven' || theirs === 'working'))
    return other.hp <= 0 || (SQUEEZERS.includes(mine) && (isStill || mine === 'working')) ? 'step-over' : yields;
  // Where the player's party meets a band, the party goes first. A wanderer only passes a member who is idle.
  if (other.team === 'wanderer' && body.team !== 'wanderer') return 'swap';
  if (body.team === 'wanderer' && other.team === 'party' && !IDLE.includes(theirs)) return yields;

  const holds = Math.max(PRIORITIES[theirs].holds + precedenceIn(line, other), reservedFor(world, other, other));
  if (pushOf(walker) <= holds) return yields;
  // Whoever holds nothing has no errand worth waiting for.
  if (holds === 0) return 'swap';
  // Out of a fight nobody is dragged back while they are hurrying on. The walker's turn is kept for it instead.
  const isHurrying = line?.bodies.includes(other) ? isBehind && world.now - other.movedAt <= LONGEST_STRIDE : !isStill;
  return isHurrying && (line !== undefined || !body.drawn) && mine !== 'driven' && mine !== 'heldUp' ? 'wait' : 'swap';
}

/** Whether a walker may step on a neighbouring cell now. */
export function mayEnter(walker: Walker, cell: Cell): boolean {
  if (leadsIntoBadGround(walker.world, walker.body, cell)) return false;
  const other = walker.world.crowd.at(cell);
  return other === undefined ? !isReservedAgainst(walker, cell) : rightOfWay(walker, other) === 'swap';
}

/** The next cell of a planned path, past anyone who is to be stepped over. */
export function nextStepOn(walker: Walker, path: readonly Cell[]): Cell | undefined {
  return path.find((cell) => {
    const other = walker.world.crowd.at(cell);
    return other === undefined || rightOfWay(walker, other) !== 'step-over';
  });
}
