import { isFree, isRestful } from '../bodies/cells.ts';
import { foundOn } from '../content/content.ts';
import { flood } from '../grid/flood.ts';
import { type Cell, cellOf, neighbours, sameCell, stepsBetween } from '../grid/geometry.ts';
import { type Stream, streamFrom } from '../random.ts';
import type { World } from '../world.ts';
import { levelOfMap } from './atlas.ts';

/** Adds what says for itself that it turns up on this floor: recruits, and the ways into side areas. */
export function placeNewcomers(world: World, random: Stream): void {
  const { content, level, terrain, state } = world;
  const recruits = foundOn(content.member, level.depth).filter(
    ({ id, floors }) => streamFrom(state.seed, 'recruit', id).getItem(floors) === level.depth,
  );
  const sideAreas = Object.values(content.map).filter((map) => map.entrance?.floor === level.depth);
  if (level.start === null || recruits.length + sideAreas.length === 0) return;
  const reachable = flood(terrain, level.start, { enters: (cell) => !terrain.isHazard(cell) }).filter(
    (cell) => cell.steps > 0,
  );
  const findRoom = (): Cell | undefined => {
    const empty = reachable.filter(
      (cell) => isFree(world, cell) && isRestful(world, cell) && !level.features.some((other) => sameCell(other, cell)),
    );
    const quiet = empty.filter(
      (cell) =>
        cell.steps > 10 &&
        neighbours(cell).every((other) => terrain.isWalkable(other)) &&
        world.crowd.foes.every((foe) => stepsBetween(foe, cell) > 5),
    );
    const cell = random.getItem(quiet) ?? random.getItem(empty);
    return cell === null ? undefined : cellOf(cell);
  };
  for (const { id, greeting } of recruits) {
    const cell = findRoom();
    const script = greeting.map((text) => ({ say: { who: id, text } }));
    if (cell !== undefined) level.features.push({ ...cell, type: 'trigger', trigger: { recruit: id, script } });
  }
  for (const map of sideAreas) {
    const cell = findRoom();
    if (cell === undefined) continue;
    terrain.setTile(cell, '>');
    level.features.push({ ...cell, type: 'stairs', to: levelOfMap(map.id) });
  }
}
