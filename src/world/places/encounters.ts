import { featuresAt, isFree, isRestful } from '../bodies/cells.ts';
import type { Encounter, LegendEntry } from '../content/places.ts';
import { flood, type Reached } from '../grid/flood.ts';
import { type Cell, cellOf, directionTo, neighbours } from '../grid/geometry.ts';
import { streamFrom } from '../random.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import { Spacing, sampleOf } from './spacing.ts';

/** Encounters find their own room on a floor that is already made, so they suit drawn and generated ones alike. */

/** Nothing waits this near a boss, where it could only be reached by fighting. */
const ARENA = 25;

/** The empty cells that can be walked to from here, nearest first. */
function emptyCells(world: World, from: Cell, within?: number): Reached[] {
  const { terrain } = world;
  return flood(terrain, from, {
    enters: (cell) => !terrain.isHazard(cell) && !terrain.isCrawlspace(cell),
    ...(within && { within }),
  }).filter(
    (cell) => cell.steps > 0 && isFree(world, cell) && isRestful(world, cell) && featuresAt(world, cell).length === 0,
  );
}

/** It sleeps until the party is near, so the fight is always found under way and never over. */
function setUpon(world: World, foe: Body | undefined, victim: Body | undefined): void {
  if (!foe?.mind || victim === undefined) return;
  world.crowd.setAggro(foe, victim.id, 1);
  foe.facing = directionTo(foe, victim);
  foe.mind.asleep = true;
}

/** Places encounters, and gives them. */
export function placeEncounters(
  world: World,
  due: Encounter[],
  start: Cell,
  place: (entry: LegendEntry, at: Cell) => void,
): Encounter[] {
  const { state, level, terrain, crowd } = world;

  if (due.length === 0) return due;
  const ground = sampleOf(emptyCells(world, start));
  const used = new Spacing(terrain, 10);
  const bosses = new Spacing(
    terrain,
    ARENA,
    crowd.foes.filter(({ kind }) => world.content.foe[kind]?.boss),
  );
  const foes = new Spacing(terrain, 5, crowd.foes);
  const roomy = new Set(ground.filter((cell) => neighbours(cell).every((other) => terrain.isWalkable(other))));
  for (const encounter of due) {
    const random = streamFrom(state.seed, level.id, encounter.id);
    // Each wish is given up in turn, the last first, where a floor cannot meet them all.
    const findRoom = (isEarly: boolean): Cell | undefined => {
      const wishes: ((cell: Reached) => boolean)[] = [
        (cell) => isFree(world, cell) && used.isBeyond(cell, 0),
        (cell) => bosses.isBeyond(cell, ARENA),
        (cell) => used.isBeyond(cell, 1),
        (cell) => !isEarly || (cell.steps > 1 && cell.steps <= 16),
        (cell) => roomy.has(cell),
        (cell) => foes.isBeyond(cell, 5),
        (cell) => used.isBeyond(cell, 3),
        (cell) => (isEarly ? cell.steps > 3 && cell.steps <= 12 : cell.steps > 16),
        (cell) => used.isBeyond(cell, 10),
      ];
      const best = wishes.reduce((cells, wish) => (cells.some(wish) ? cells.filter(wish) : cells), ground);
      return random.getItem(best) ?? undefined;
    };
    const centre = findRoom(encounter.early);
    if (centre === undefined) continue;
    let isFirstThing = true;
    for (const { place: entry, count, where, fighting } of encounter.things) {
      for (let placed = 0; placed < count; placed++) {
        const cell = isFirstThing ? centre : where === 'beside' ? emptyCells(world, centre, 4)[0] : findRoom(false);
        if (cell === undefined) continue;
        isFirstThing = false;
        used.add(cell);
        place(entry, cellOf(cell));
        if (entry.foe !== undefined) foes.add(cell);
        if (fighting) setUpon(world, crowd.at(cell), crowd.at(centre));
      }
    }
  }
  return due;
}
