import { isFree, isRestful } from '../bodies/cells.ts';
import { foundOn } from '../content/content.ts';
import type { Encounter, LegendEntry } from '../content/places.ts';
import { flood, type Reached } from '../grid/flood.ts';
import { type Cell, cellOf, directionTo, neighbours, stepsBetween } from '../grid/geometry.ts';
import { hasJoined } from '../party/fielding.ts';
import { streamFrom } from '../random.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';

/** Encounters find their own room on a floor that is already made, so they suit drawn and generated ones alike. */

/** Nothing waits this near a boss, where it could only be reached by fighting. */
const ARENA = 25;

export function floorOfEncounter(seed: number, { id, floors }: Encounter): number | null {
  return streamFrom(seed, 'encounter', id).getItem(floors);
}

/** The empty cells that can be walked to from here, nearest first. */
function emptyCells(world: World, from: Cell, within?: number): Reached[] {
  const { terrain, level } = world;
  const taken = new Set(level.features.map((feature) => terrain.indexOf(feature)));
  return flood(terrain, from, {
    enters: (cell) => !terrain.isHazard(cell) && !terrain.isCrawlspace(cell),
    ...(within && { within }),
  }).filter(
    (cell) => cell.steps > 0 && isFree(world, cell) && isRestful(world, cell) && !taken.has(terrain.indexOf(cell)),
  );
}

/** It sleeps until the party is near, so the fight is always found under way and never over. */
function setUpon(world: World, foe: Body | undefined, victim: Body | undefined): void {
  if (!foe?.mind || victim === undefined) return;
  world.crowd.setAggro(foe, victim.id, 1);
  foe.facing = directionTo(foe, victim);
  foe.mind.asleep = true;
}

/** Places this floor's encounters, and gives them. */
export function placeEncounters(world: World, start: Cell, place: (entry: LegendEntry, at: Cell) => void): Encounter[] {
  const { state, level, terrain, crowd } = world;
  const due = foundOn(world.content.encounter, level.depth).filter(
    (each) => !hasJoined(world, each.member) && (each.everyFloor || floorOfEncounter(state.seed, each) === level.depth),
  );
  const ground = due.length === 0 ? [] : emptyCells(world, start);
  const used: Cell[] = [];
  const bosses = crowd.foes.filter(({ kind }) => world.content.foe[kind]?.boss);
  const isRoomy = (cell: Cell): boolean => neighbours(cell).every((other) => terrain.isWalkable(other));
  for (const encounter of due) {
    const random = streamFrom(state.seed, level.id, encounter.id);
    // Each wish is given up in turn, the last first, where a floor cannot meet them all.
    const findRoom = (isEarly: boolean): Cell | undefined => {
      const wishes: ((cell: Reached) => boolean)[] = [
        (cell) => isFree(world, cell) && used.every((other) => stepsBetween(other, cell) > 0),
        (cell) => bosses.every((boss) => stepsBetween(boss, cell) > ARENA),
        (cell) => used.every((other) => stepsBetween(other, cell) > 1),
        (cell) => !isEarly || (cell.steps > 1 && cell.steps <= 16),
        isRoomy,
        (cell) => crowd.foes.every((foe) => stepsBetween(foe, cell) > 5),
        (cell) => used.every((other) => stepsBetween(other, cell) > 3),
        (cell) => (isEarly ? cell.steps > 3 && cell.steps <= 12 : cell.steps > 16),
        (cell) => used.every((other) => stepsBetween(other, cell) > 10),
      ];
      const best = wishes.reduce((cells, wish) => (cells.some(wish) ? cells.filter(wish) : cells), ground);
      return random.getItem(best) ?? undefined;
    };
    const centre = findRoom(encounter.early);
    if (centre === undefined) continue;
    for (const { place: entry, count, where, fighting } of encounter.things) {
      for (let placed = 0; placed < count; placed++) {
        const isFirst = !used.includes(centre);
        const cell = isFirst ? centre : where === 'beside' ? emptyCells(world, centre, 4)[0] : findRoom(false);
        if (cell === undefined) continue;
        used.push(cell);
        place(entry, cellOf(cell));
        if (fighting) setUpon(world, crowd.at(cell), crowd.at(centre));
      }
    }
  }
  return due;
}
