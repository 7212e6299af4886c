import { isFreeAndSafe, isStandingRoom } from '../bodies/cells.ts';
import { face } from '../bodies/movement.ts';
import { isCutOff } from '../bodies/walking.ts';
import { least } from '../choose.ts';
import { flood, trail } from '../grid/flood.ts';
import { type Cell, neighbours, sameCell, stepsBetween } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { bark } from './barks.ts';
import { type Companion, placeInLine } from './companion.ts';
import { gapAt, isSomeonesPost } from './line.ts';
import { isOnHold } from './manners.ts';

/** Finding a place to stand, and passing the time there. */

const FARTHEST_STAND = 7;
const FARTHEST_SHUFFLE = 12;
const VACANCIES_TRIED = 12;

/** They stroll only early in a halt, so that a long wait never looks like pacing. */
const RESTLESS_TICKS = 12 * TICKS_PER_SECOND;

export function mayRestAt(companion: Companion, cell: Cell): boolean {
  return isStandingRoom(companion.world, cell) && !isSomeonesPost(companion, cell);
}

/** Whether it could stay on a cell without having to set off again. Nobody keeps in line with an owner who is down. */
function isInLineAt(companion: Companion, cell: Cell): boolean {
  return companion.owner.hp <= 0 || gapAt(companion, cell) < companion.config.followStartDistance;
}

function isClaimed({ body, line }: Companion, cell: Cell): boolean {
  return line.some((other) => {
    const end = other.path.at(-1);
    return other !== body && end !== undefined && sameCell(end, cell);
  });
}

/** Plans a short walk to a good place near the owner, on the side that it is already on. */
export function planStand(companion: Companion): void {
  const { world, body, owner, line } = companion;
  const liked = 2 + Math.floor(placeInLine(companion) / 3);
  const spots = flood(world.terrain, body, {
    within: FARTHEST_STAND,
    enters: (cell) => isFreeAndSafe(world, cell),
  }).filter(
    (cell) =>
      mayRestAt(companion, cell) &&
      !isClaimed(companion, cell) &&
      stepsBetween(cell, owner) <= stepsBetween(body, owner) + 2,
  );
  const fromOwner = world.distances.to(owner, true);
  const ranked = spots
    .map((cell) => {
      const crowding = line.filter(
        (other) => other !== body && stepsBetween(other.path.at(-1) ?? other, cell) <= 1,
      ).length;
      return { cell, cost: cell.steps + Math.max(0, fromOwner.stepsFrom(cell) - liked) * 1.6 + crowding * 0.7 };
    })
    .sort((first, second) => first.cost - second.cost);
  const best = ranked.slice(0, 4).find(({ cell }) => isInLineAt(companion, cell));
  body.path = best === undefined ? [] : trail(best.cell);
  if (best === undefined && !mayRestAt(companion, body)) shuffleUp(companion);
}

/** Each follower on a way walks up to the next one's cell, and the last to the way's end. */
function shiftsAlong({ world, body }: Companion, way: Cell[]): Map<Body, Cell[]> {
  const shifts = new Map<Body, Cell[]>([[body, []]]);
  let mover = body;
  for (const cell of way) {
    shifts.get(mover)?.push(cell);
    const other = world.crowd.at(cell);
    if (other !== undefined && !isOnHold(world, other)) mover = other;
    if (!shifts.has(mover)) shifts.set(mover, []);
  }
  return shifts;
}

/** Hemmed in on a doorway, it has those between it and a free place move up, provided that all stay in line. */
function shuffleUp(companion: Companion): void {
  const { world, body, owner, line } = companion;
  const { terrain } = world;
  const fromOwner = world.distances.to(owner, true);
  const mustBraveHazard = isCutOff(world, body, owner);
  const passable = (cell: Cell): boolean => {
    const other = world.crowd.at(cell);
    const givesWay = other === undefined || isOnHold(world, other) || (line.includes(other) && other.path.length === 0);
    const leadsOn = mustBraveHazard && other === undefined && fromOwner.costFrom(cell) < fromOwner.costFrom(body);
    return terrain.isHazard(cell) ? leadsOn : givesWay;
  };
  const vacancies = flood(terrain, body, { within: FARTHEST_SHUFFLE, enters: passable }).filter(
    (cell) => isFreeAndSafe(world, cell) && mayRestAt(companion, cell) && !isClaimed(companion, cell),
  );
  const suits = ([mover, path]: [Body, Cell[]]): boolean =>
    (mover === body || !path.some((cell) => terrain.isHazard(cell))) &&
    isInLineAt({ ...companion, body: mover }, path.at(-1) ?? mover);
  const shifts = vacancies
    .slice(0, VACANCIES_TRIED)
    .map((cell) => [...shiftsAlong(companion, trail(cell))])
    .find((each) => each.every(suits));
  for (const [mover, path] of shifts ?? []) Object.assign(mover, { path, plannedAt: world.now });
  if (shifts !== undefined || body.team !== 'party') return;
  // Where a band has sat down all round it, it changes places with one of them.
  const seat = neighbours(body).find(
    (cell) => terrain.canStep(body, cell) && world.crowd.at(cell)?.team === 'wanderer' && mayRestAt(companion, cell),
  );
  if (seat !== undefined) body.path = [seat];
}

/** Strolls a step, chats with a neighbour or makes a face. */
export function fidget(companion: Companion): void {
  const { world, body, owner, line } = companion;
  if (body.sneaking) return;
  const roll = world.random.getUniform();
  if (roll < 0.35 && world.now - owner.movedAt < RESTLESS_TICKS) {
    const spots = neighbours(body).filter(
      (cell) =>
        world.terrain.canStep(body, cell) &&
        isFreeAndSafe(world, cell) &&
        mayRestAt(companion, cell) &&
        gapAt(companion, cell) <= 0,
    );
    const spot = world.random.getItem(spots);
    if (spot !== null) body.path = [spot];
    return;
  }
  const neighbour = least(line, (other) => (other === body ? Number.POSITIVE_INFINITY : stepsBetween(other, body)));
  const partner = roll < 0.7 && neighbour !== undefined && stepsBetween(neighbour, body) <= 2 ? neighbour : undefined;
  if (partner !== undefined) {
    face(body, partner);
    face(partner, body);
  }
  world.emit({ type: 'member.fidgeted', member: body.id, with: partner?.id ?? null });
  if (roll > 0.9) bark(world, body, 'idle');
}
