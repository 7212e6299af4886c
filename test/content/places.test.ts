import { describe, expect, test } from 'vitest';
import { Bot } from '../../src/bot/bot.ts';
import { newGame } from '../../src/game/new-game.ts';
import { nearestFreeCell } from '../../src/world/bodies/cells.ts';
import { relocate } from '../../src/world/bodies/movement.ts';
import { flood } from '../../src/world/grid/flood.ts';
import { Terrain } from '../../src/world/grid/terrain.ts';
import { withObstacles } from '../../src/world/places/building.ts';
import { cellsOfTile, planOf, rowsOf } from '../../src/world/places/plan.ts';
import { content, drive, SEVEN, scene } from '../support/scene.ts';

const landfall = () => drive(newGame(content, { seed: 1 }));
const npcOf = (play, kind) => play.world.crowd.npcs.find((each) => each.kind === kind);

function talkTo(play, kind) {
  relocate(play.world, play.party.leader, nearestFreeCell(play.world, npcOf(play, kind)));
  expect(play.do({ type: 'interact' })).toMatchObject({ ok: true });
}

/** What is placed, other than scenery, that cannot be walked to without crossing a hazard, once the routes and bosses are done. */
function outOfReach(drawing, start = undefined) {
  const plan = withObstacles(content, planOf(drawing));
  const terrain = new Terrain(rowsOf(plan));
  const opened = Object.values(drawing.routes).flatMap(({ actions }) => actions.flatMap(({ open }) => open ?? []));
  opened.push(
    ...plan.placements.flatMap(({ entry }) => content.foe[entry.foe]?.onDefeat.flatMap(({ open }) => open ?? []) ?? []),
  );
  for (const gate of plan.placements) if (opened.includes(gate.entry.gate)) terrain.setTile(gate, "'");
  const reached = flood(terrain, start ?? plan.start ?? cellsOfTile(plan, '<')[0], {
    enters: (cell) => !terrain.isHazard(cell),
  });
  return plan.placements
    .filter(({ entry }) => Object.keys(entry).join() !== 'scenery')
    .filter(({ x, y }) => !reached.some((cell) => cell.x === x && cell.y === y));
}

describe('drawn places', () => {
  test.each(Object.keys(content.map))('everything on %s can be walked to', (id) => {
    expect(outOfReach(content.map[id])).toEqual([]);
  });

  test.each(Object.keys(content.vault))('everything in the vault %s can be walked to from outside', (id) => {
    const rows = content.vault[id].grid.trim().split('\n');
    const walk = '.'.repeat(rows[0].length);
    const grid = [walk, ...rows, walk].map((row) => `.${row}.`).join('\n');
    expect(outOfReach({ ...content.vault[id], grid }, { x: 0, y: 0 })).toEqual([]);
  });
});

describe('routes', () => {
  const withRoutes = Object.values(content.vault).filter(({ routes }) => Object.keys(routes).length > 0);

  test.each(withRoutes.map(({ id }) => id))('a bot with three companions finishes the route of the vault %s', (id) => {
    const { grid, legend, routes } = content.vault[id];
    const rows = grid.trim().split('\n');
    const walk = '.'.repeat(rows[0].length);
    const drawing = [walk, ...rows, walk, `@${walk.slice(1)}`].map((row) => `..${row}..`).join('\n');
    const play = scene(drawing, { roster: SEVEN.slice(0, 4), legend, map: { routes } });
    const bot = new Bot(play.game, 'careful');
    play.until(() => {
      bot.act();
      return play.eventsOf('route.completed').length > 0;
    }, 90);
    expect(play.state().routes.map(({ phase }) => phase)).toEqual(['completed']);
  });

  test('one who is alone can lift the gate in Landfall', () => {
    const play = landfall();
    play.run('.remove mira');
    play.run('.place kael 68 17');
    play.do({ type: 'route.press' });
    play.wait(4);
    expect(play.world.terrain.isWalkable({ x: 71, y: 19 })).toBe(true);
  });

  test('the valves of the Heartwood topple its boss', () => {
    const play = landfall();
    for (const line of ['.level kael 30', '.level mira 30', '.floor 3', '.place kael 43 6', '.place mira 43 18'])
      play.run(line);
    expect(play.do({ type: 'route.press' })).toMatchObject({ reason: 'locked', message: 'The pipes are dry, so far' });
    play.body('root-mother-1').hp /= 2;
    play.wait(0.5);
    play.do({ type: 'route.press' });
    play.until(() => play.eventsOf('route.completed').length > 0);
    expect(play.body('root-mother-1').statuses.map(({ id }) => id)).toContain('topple');
    // The helper is far beyond its leash, and steps out of a heavy attack all the same.
    expect(
      play.eventsOf('body.hurt').filter(({ art, body }) => content.art[art]?.telegraph && body === 'mira'),
    ).toEqual([]);
  });
});

describe('Landfall', () => {
  test('Bryn joins eight steps down the road', () => {
    const play = landfall();
    play.press(...Array(8).fill('right'));
    play.wait(0.1);
    expect(play.party.active).toEqual(['kael', 'mira', 'bryn']);
  });

  test('Oswin joins when spoken to', () => {
    const play = landfall();
    talkTo(play, 'oswin-piper');
    expect(play.party.active).toContain('oswin');
    expect(npcOf(play, 'oswin-piper')).toBeUndefined();
  });

  test('Tala joins only after four rats', () => {
    const play = landfall();
    talkTo(play, 'tala-hunter');
    expect(play.party.roster).not.toContain('tala');
    play.world.state.defeated.rat = 4;
    play.wait(1);
    talkTo(play, 'tala-hunter');
    expect(play.party.active).toContain('tala');
  });

  test('Old Pell follows a party of seven to the hatch and hands over his staff', () => {
    const play = landfall();
    for (const foe of [...play.world.crowd.foes]) play.world.crowd.remove(foe);
    talkTo(play, 'pell');
    for (const member of SEVEN) play.run(`.recruit ${member}`);
    play.run('.goto 68 17');
    play.until(() => play.game.host.journey === null);
    play.do({ type: 'route.press' });
    play.until(() => play.eventsOf('route.completed').length === 1);
    play.run('.goto 75 19');
    play.until(() => play.world.state.quests['the-last-lamp'] === 'done');
    play.wait(1);
    expect(play.world.state.bag['lantern-staff']).toBe(1);
  });

  test('the town is at peace while the party stands in it', () => {
    const play = landfall();
    talkTo(play, 'tala-hunter');
    play.wait(30);
    expect(play.world.crowd.foes.filter((foe) => foe.target !== null)).toEqual([]);
  });
});

test.each(Object.keys(content.member))('%s has a portrait that fits and short calls of every kind', (id) => {
  const { portrait, barks } = content.member[id];
  expect(portrait).toEqual(Array(5).fill(expect.stringMatching(/^[ -~]{11}$/)));
  for (const lines of Object.values(barks)) {
    expect(lines.length).toBeGreaterThan(1);
    expect(lines.filter((line) => line.length >= 45)).toEqual([]);
  }
});
