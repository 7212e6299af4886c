import { least } from '../choose.ts';
import { definition } from '../content/content.ts';
import type { Fit } from '../events.ts';
import { type Cell, cellOf, type Direction, directionTo, stepsBetween } from '../grid/geometry.ts';
import { mixSeed } from '../random.ts';
import type { Body } from '../state.ts';
import { wandererOf } from '../wanderers/register.ts';
import type { PartyView, World } from '../world.ts';
import { oddsAgainst } from './distress.ts';
import { partyLevel } from './experience.ts';

/** Where a party that steers itself goes hunting. */

/** An area is what lies this near its middle. */
export const AREA_RADIUS = 8;
/** A band keeps to the hunting fields, and to what lives this near its home. */
const HOME_RANGE = 14;
const PACK_RADIUS = 4;

export interface Hunter {
  party: PartyView;
  head: Body;
  /** Places that it has fled from, or could not get at. */
  shunned: readonly Cell[];
}

export interface HuntingGround extends Cell {
  foe: string;
  fit: Fit;
}

function isShunned({ shunned }: Hunter, cell: Cell): boolean {
  return shunned.some((other) => stepsBetween(other, cell) <= AREA_RADIUS);
}

/** Bosses, and things that hunt other foes, are nobody's livestock. */
function isGame(world: World, hunter: Hunter, foe: Body): boolean {
  const { boss, oblivious } = definition(world.content, 'foe', foe.kind);
  if (foe.hp <= 0 || boss || oblivious || foe.hunts.length > 0 || isShunned(hunter, foe.post ?? foe)) return false;
  const home = hunter.party.isBand ? wandererOf(world, hunter.head.id)?.home : undefined;
  return (
    home === undefined || foe.mind?.placement.refills === true || stepsBetween(home, foe.post ?? foe) <= HOME_RANGE
  );
}

function oddsAt(world: World, { head }: Hunter, foe: Body): number {
  const pack = world.crowd.foes.filter(
    (other) => stepsBetween(other, foe) <= PACK_RADIUS || (other.mind?.squad ?? other) === foe.mind?.squad,
  );
  return oddsAgainst(world, world.partyBodiesOf(head), pack);
}

/** A band picks only fights that it should win. The player's party takes the best that there is. */
function candidates(world: World, hunter: Hunter, near: Cell | null): { foe: Body; odds: number; steps: number }[] {
  const foes = world.crowd.foes.filter(
    (foe) => (near === null || stepsBetween(foe, near) <= AREA_RADIUS) && isGame(world, hunter, foe),
  );
  const ways = world.distances.to(hunter.head);
  return (
    foes
      .map((foe) => ({ foe, odds: oddsAt(world, hunter, foe) }))
      .filter(({ odds }) => !hunter.party.isBand || odds > 1.2)
      .map(({ foe, odds }) => ({ foe, odds, steps: ways.stepsFrom(foe) }))
      // No party that steers itself goes hunting over a hazard.
      .filter(({ foe, steps }) => Number.isFinite(steps) && ways.costFrom(foe) === steps)
  );
}

/** The nearest game in an area. What it only happens upon, it leaves alone unless it should win. */
export function preyIn(world: World, hunter: Hunter, area: Cell): Body | undefined {
  const near = candidates(world, hunter, area).filter(
    ({ steps, odds }) => steps <= 3 * AREA_RADIUS && (odds > 1 || area !== hunter.head),
  );
  return least(near, ({ steps }) => steps)?.foe;
}

function fitOf(gap: number, odds: number): Fit {
  if (gap > 2 || odds < 1.5) return 'hard';
  return gap < -2 ? 'easy' : 'even';
}

/** The best area for its level that is not too far. */
export function bestGround(world: World, hunter: Hunter): HuntingGround | undefined {
  const level = partyLevel(world, hunter.party);
  const best = least(
    candidates(world, hunter, null),
    ({ foe, odds, steps }) => steps + Math.abs(foe.sheet.level - level) * 6 + Math.max(0, 2 - odds) * 150,
  );
  return best && { ...cellOf(best.foe), foe: best.foe.kind, fit: fitOf(best.foe.sheet.level - level, best.odds) };
}

/** How a party speaks of a place: by where it lies on the floor, and by one of its region's words. */
export function nameOfPlace(
  { terrain, content, level }: World,
  cell: Cell,
): { compass: Direction | null; noun: string } {
  const middle = { x: terrain.width >> 1, y: terrain.height >> 1 };
  const nouns = content.region[level.region ?? '']?.places ?? [];
  return {
    compass: stepsBetween(middle, cell) < Math.min(middle.x, middle.y) / 3 ? null : directionTo(middle, cell),
    noun: nouns[mixSeed(cell.x >> 4, cell.y >> 4) % nouns.length] ?? 'end',
  };
}
