import { expect, test } from 'vitest';
import { content, modded } from '../../../test/support/scene.ts';
import { newGame } from '../../game/new-game.ts';
import { flood } from '../grid/flood.ts';
import { neighbours } from '../grid/geometry.ts';
import { Terrain } from '../grid/terrain.ts';
import { floorsAt } from './atlas.ts';
import { withObstacles } from './building.ts';
import { generateFloor } from './generation.ts';
import { cellsOfTile, rowsOf } from './plan.ts';

const GENERATED = Object.values(content.floor).filter(({ map }) => map === undefined);
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** What is wrong with a floor. Its stairs must be joined without hazards, gates or crawling. */
function faultsOf(floor, seed) {
  const plan = withObstacles(content, generateFloor(content, floor, seed));
  const reach = (terrain, enters) => {
    const reached = new Set(flood(terrain, plan.start, { enters }).map((cell) => terrain.indexOf(cell)));
    return (cell) => reached.has(terrain.indexOf(cell));
  };
  const shut = new Terrain(rowsOf(plan));
  const isEasilyReached = reach(shut, (cell) => !'^_'.includes(shut.tileAt(cell)));
  const isReached = reach(new Terrain(rowsOf(plan).map((row) => row.replaceAll('|', '.'))));
  const faults = ['<', '>'].flatMap((tile) => {
    const stairs = cellsOfTile(plan, tile);
    const wanted = tile === '>' && floorsAt(content, floor.depth + 1).length > 1 ? 2 : 1;
    return stairs.length === wanted && stairs.every(isEasilyReached) ? [] : `no way to ${wanted} of ${tile}`;
  });
  for (const { entry, ...cell } of plan.placements) {
    const isSolid = entry.scenery !== undefined && content.scenery[entry.scenery].blocks !== 'nothing';
    if (!(isSolid ? [cell, ...neighbours(cell)] : [cell]).some(isReached))
      faults.push(`no way to ${JSON.stringify(entry)} at ${cell.x} ${cell.y}`);
  }
  if (new Set(plan.placements.map(({ x, y }) => `${x} ${y}`)).size < plan.placements.length)
    faults.push('two things share a cell');
  return faults.map((fault) => `seed ${seed}: ${fault}`);
}

const SEEDS = process.env.npm_lifecycle_event === 'check:floors' ? 200 : 8;

test.each(GENERATED)(`both stairs and all that is placed on $name can be reached, on ${SEEDS} seeds`, (floor) => {
  expect(seeds(SEEDS).flatMap((seed) => faultsOf(floor, seed))).toEqual([]);
});

test.each([
  ['rooms', { generator: 'rooms' }],
  ['the smallest caves', { width: 40, height: 30 }],
  ['the smallest rooms', { generator: 'rooms', width: 40, height: 30 }],
])('so they can in %s', (_, changes) => {
  expect(seeds(30).flatMap((seed) => faultsOf({ ...GENERATED[0], ...changes }, seed))).toEqual([]);
});

test('a seed gives the same floor whatever was generated before it, and another seed another', () => {
  const [first, other, again] = [1, 2, 1].map((seed) => generateFloor(content, GENERATED[0], seed));
  expect(again).toEqual(first);
  expect(other.tiles).not.toEqual(first.tiles);
});

test("a mod's foes, items, recruits, vaults and side areas turn up in an ordinary run", () => {
  const { depth } = GENERATED[0];
  const often = `floors: ${depth}, weight: 1000000`;
  const game = newGame(
    modded(`
- { kind: foe, id: ogre, name: Ogre, ${often} }
- { kind: item, id: pebble, name: Pebble, type: charm, ${often} }
- { kind: member, id: guest, name: Guest, portrait: x, body: traveller, ${often} }
- { kind: vault, id: nook, legend: { m: { marker: nook } }, grid: .m., ${often} }
- { kind: map, id: cellar, entrance: { floor: ${depth} }, grid: "#<..#" }`),
  );
  game.execute({ type: 'floor', depth });
  const { level } = game.world;
  expect(level.bodies.map(({ kind }) => kind)).toContain('ogre');
  for (const feature of [{ item: 'pebble' }, { name: 'nook' }, { trigger: { recruit: 'guest', script: [] } }])
    expect(level.features).toContainEqual(expect.objectContaining(feature));

  const entrance = level.features.find(({ to }) => to === 'map:cellar');
  game.execute({ type: 'place', who: game.party.leader.id, at: entrance });
  const levels = [1, 2].map(() => game.execute({ type: 'interact' }) && game.world.level.id);
  expect(levels).toEqual(['map:cellar', level.id]);
  expect(game.party.leader).toMatchObject({ x: entrance.x, y: entrance.y });
});

test.each([
  ['caves', 1024, 1024],
  ['rooms', 301, 203],
  ['decks', 333, 211],
  ['decks', 1024, 30],
])('%s of %i by %i are dug in sections that are all joined', (generator, width, height) => {
  const floor = { ...content.floor['upper-roots'], generator, width, height };
  const plan = generateFloor(content, floor, 1);
  const reached = flood(new Terrain(rowsOf(plan)), plan.start);
  expect(reached.length).toBeGreaterThan((width * height) / 5);
  expect(reached.filter(({ x, y }) => plan.tiles[y][x] === '>')).toHaveLength(2);
  expect(new Set(plan.placements.flatMap(({ entry }) => entry.squad?.match(/^pack-.*/) ?? [])).size).toBe(floor.packs);
});
