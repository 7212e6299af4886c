import { featuresAt, isFree, isRestful } from '../bodies/cells.ts';
import { foundOn } from '../content/content.ts';
import { flood, type Reached } from '../grid/flood.ts';
import { type Cell, cellOf, neighbours } from '../grid/geometry.ts';
import { type Stream, streamFrom } from '../random.ts';
import type { World } from '../world.ts';
import { levelOfMap } from './atlas.ts';
import { Spacing, sampleOf } from './spacing.ts';

/** Adds what says for itself that it turns up on this floor: recruits, and the ways into side areas. */
export function placeNewcomers(world: World, random: Stream): void {
  const { content, level, terrain, state } = world;
  const recruits = foundOn(content.member, level.depth).filter(
    ({ id, floors }) => streamFrom(state.seed, 'recruit', id).getItem(floors) === level.depth,
  );
  const sideAreas = Object.values(content.map).filter((map) => map.entrance?.floor === level.depth);
  if (level.start === null || recruits.length + sideAreas.length === 0) return;
  const reachable = sampleOf(flood(terrain, level.start, { enters: (cell) => !terrain.isHazard(cell) }));
  const foes = new Spacing(terrain, 5, world.crowd.foes);
  const isQuiet = (cell: Reached): boolean =>
    cell.steps > 10 && foes.isBeyond(cell, 5) && neighbours(cell).every((other) => terrain.isWalkable(other));
  const free = reachable.filter(
    (cell) => cell.steps > 0 && isFree(world, cell) && isRestful(world, cell) && featuresAt(world, cell).length === 0,
  );
  const quiet = free.filter(isQuiet);
  const taken = new Set<Reached>();
  const pick = (cells: Reached[]): Reached | null => random.getItem(cells.filter((cell) => !taken.has(cell)));
  const findRoom = (): Cell | undefined => {
    const cell = pick(quiet) ?? pick(free);
    if (cell !== null) taken.add(cell);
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
