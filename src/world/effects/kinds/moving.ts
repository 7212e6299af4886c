import { huntersOf } from '../../battle/aggro.ts';
import { rearCell } from '../../battle/shapes.ts';
import { featuresAt, isFree, nearestFreeCell } from '../../bodies/cells.ts';
import { face } from '../../bodies/movement.ts';
import { areEnemies, healthOf, reachOf } from '../../bodies/stats.ts';
import { least, most } from '../../choose.ts';
import { whole } from '../../content/fields.ts';
import type { Reached } from '../../grid/flood.ts';
import { flood } from '../../grid/flood.ts';
import type { Cell, Direction } from '../../grid/geometry.ts';
import {
  cellOf,
  directionTo,
  line,
  OFFSETS,
  sameCell,
  shifted,
  squaredDistance,
  stepsBetween,
  turned,
} from '../../grid/geometry.ts';
import { hasLineOfFire } from '../../grid/sight.ts';
import { foreseeStriking } from '../../ground/foresight.ts';
import type { Body } from '../../state.ts';
import type { World } from '../../world.ts';
import type { Appraisal, Cast, Worth } from '../entry.ts';
import { always, effect, harmTo, total } from '../entry.ts';
import { canBeMoved, flightFrom, moveBy, shove, worthOfShove } from '../shoving.ts';

const distance = whole(1, 12);

/** Away from the user. What a ground or a thing throws goes away from its middle. */
function wayOfPush({ user, aim }: Cast, body: Body): Direction {
  const from = user ?? aim;
  return sameCell(from, body) ? turned(body.facing, 4) : directionTo(from, body);
}

/** A pull ends beside whoever pulls, and does not slam into them. */
function pullOf({ user, aim }: Cast, body: Body, cells: number): [Direction, number] {
  const to = user ?? aim;
  return [directionTo(body, to), Math.min(cells, stepsBetween(body, to) - 1)];
}

/** Only a player may put themselves on a hazard, and no companion leaps away beyond its leash. */
function mayLandOn(world: World, user: Body, cell: Cell): boolean {
  const { terrain, charts, settings } = world;
  if (!isFree(world, cell) || terrain.isCrawlspace(cell)) return false;
  const [leader = user] = world.partyBodiesOf(user);
  const leash = Math.max(settings.companion.leashDistance, stepsBetween(user, leader));
  return (
    charts.isDriven(user.id) || (!terrain.isHazard(cell) && (leader === user || stepsBetween(cell, leader) <= leash))
  );
}

/** The cells near by that could also be walked to, so that no leap passes a gate or strands anyone. */
function withinWalk({ terrain }: World, user: Body, cells: number): Reached[] {
  return flood(terrain, user, { within: 2 * cells }).filter(
    (cell) => stepsBetween(cell, user) <= cells && hasLineOfFire(terrain, user, cell),
  );
}

function endOfDash({ world, aim }: Cast, user: Body, cells: number): Cell {
  const isAimless = sameCell(aim, user);
  const run = line(
    user,
    isAimless ? shifted(user, OFFSETS[user.facing]) : aim,
    isAimless ? cells : Math.min(cells, stepsBetween(user, aim)),
  );
  let end: Cell = user;
  for (const cell of run) {
    if (!world.terrain.canStep(end, cell) || !mayLandOn(world, user, cell)) break;
    end = cell;
    // It must not carry the leader over a trigger that the story needs.
    if (featuresAt(world, cell).some(({ type }) => type === 'trigger')) break;
  }
  return end;
}

function endOfBlink({ world, aim }: Cast, user: Body, cells: number): Cell {
  const open = withinWalk(world, user, cells).filter((cell) => mayLandOn(world, user, cell));
  const target = world.crowd.at(aim);
  const hunters = huntersOf(world, user);
  if (target !== user) return least(open, (cell) => squaredDistance(cell, target ? rearCell(target) : aim)) ?? user;
  if (hunters.length === 0)
    return least(open, (cell) => squaredDistance(cell, shifted(user, OFFSETS[user.facing], cells))) ?? user;
  return most(open, (cell) => Math.min(...hunters.map((foe) => squaredDistance(cell, foe)))) ?? user;
}

/** Closing with a foe is worth something to one who fights hand to hand, and getting away to one who is beset. */
function worthOfLeap({ world, user, aim }: Appraisal): Worth {
  if (user === undefined) return {};
  if (sameCell(aim, user)) return { shed: total(huntersOf(world, user), (foe) => stepsBetween(foe, user) <= 1) };
  return { harm: reachOf(world, user) === 1 && stepsBetween(user, aim) > 1 ? 1.5 : 0 };
}

export const MOVING_EFFECTS = {
  push: effect({
    about:
      'Throws them back that many cells. A wall or a body hurts and Breaks them, glass shatters, and the small drown. No boss is moved.',
    options: distance,
    answers: () => ['move'],
    onBody: (cast, cells, body) => shove(cast, body, wayOfPush(cast, body), cells),
    foresee: (cast, cells) =>
      foreseeStriking(
        cast.world,
        cast.recipients.map((body) => flightFrom(cast.world, body, wayOfPush(cast, body), cells).at),
      ),
    words: (cells) => `pushes ${cells}`,
    worth: (plan, cells) => harmTo(plan, (body) => worthOfShove(plan.world, body, wayOfPush(plan, body), cells)),
  }),
  pull: effect({
    about:
      'Drags them up to that many cells toward the user, into whatever lies between. A friend that near is lifted clear of it.',
    options: distance,
    answers: () => ['move'],
    onBody: (cast, cells, body) => {
      const { world, user } = cast;
      const isHauled = user !== undefined && !areEnemies(user, body) && stepsBetween(user, body) <= cells + 1;
      if (!isHauled) shove(cast, body, ...pullOf(cast, body, cells));
      else if (stepsBetween(user, body) > 1 && canBeMoved(world, body))
        moveBy(cast, body, nearestFreeCell(world, user) ?? body);
    },
    words: (cells) => `pulls ${cells}`,
    worth: (plan, cells) =>
      harmTo(plan, (body) => {
        const [way, far] = pullOf(plan, body, cells);
        return far <= 0 ? 0 : worthOfShove(plan.world, body, way, far) + Number(reachOf(plan.world, body) > 1);
      }),
  }),
  dash: effect({
    about: 'The user runs up to that many cells toward what it aimed at, or else straight ahead.',
    options: distance,
    isApproach: true,
    once: (cast, cells) => cast.user && moveBy(cast, cast.user, endOfDash(cast, cast.user, cells)),
    words: (cells) => `dashes ${cells}`,
    worth: worthOfLeap,
  }),
  blink: effect({
    about:
      'The user leaps up to that many cells: behind its target, to the cell aimed at, or else away from its hunters.',
    options: distance,
    isApproach: true,
    answers: () => ['behind'],
    once: (cast, cells) => {
      const { user, aim } = cast;
      if (user === undefined) return;
      moveBy(cast, user, endOfBlink(cast, user, cells));
      face(user, aim);
    },
    words: (cells) => `leaps ${cells}`,
    worth: worthOfLeap,
  }),
  swap: effect({
    about: 'The user changes places with them.',
    options: always,
    answers: () => ['move'],
    onBody: (cast, _always, body) => {
      const { world, user } = cast;
      if (user === undefined || user === body || !canBeMoved(world, body)) return;
      const [mine, theirs] = [cellOf(user), cellOf(body)];
      const isTight = [mine, theirs].some((cell) => world.terrain.isCrawlspace(cell));
      if (isTight || !withinWalk(world, user, stepsBetween(user, body)).some((cell) => sameCell(cell, body))) return;
      moveBy(cast, user, theirs);
      moveBy(cast, body, mine);
    },
    words: () => 'changes places',
    worth: ({ world, user, recipients: [other] }) => {
      if (
        !user ||
        !other ||
        world.charts.isDriven(other.id) ||
        [user, other].some((each) => world.terrain.isHazard(each))
      )
        return {};
      if (areEnemies(user, other)) return { harm: Number(reachOf(world, other) > 1) };
      const isBeset = huntersOf(world, other).some((foe) => stepsBetween(foe, other) <= 1);
      return { shed: Number(isBeset && healthOf(world, other) < healthOf(world, user) - 0.25) };
    },
  }),
};
