import { expect, test } from 'vitest';
import { scene } from '../../../test/support/scene.ts';
import { CellGrid, DIM_WITHOUT_COLOUR, INVERSE_WITHOUT_COLOUR } from '../../terminal/cell-grid.ts';
import { blueOf, brightnessOf, greenOf } from '../../terminal/colour.ts';
import { screenOf } from '../../testing/screen.tsx';
import { MapPainter } from './painter.ts';

function paint({ shell }, width = 40, height = 9) {
  const grid = new CellGrid(width, height);
  new MapPainter(shell.session).paint(grid);
  return grid;
}

test('a storm of hits hides no body, by its numbers or by its flashes', () => {
  const game = scene(`
    #######
    #.MBO.#
    #.T@F.#
    #..P..#
    #######`);
  const screen = screenOf(game);
  for (let count = 0; count < 10; count++) game.run('.hurt 1');
  const grid = paint(screen);
  expect(grid.rows().join('')).toContain('-10');
  for (const glyph of 'MBOT@FP') {
    const index = grid.characters.indexOf(glyph);
    expect(brightnessOf(grid.foregrounds[index])).toBeGreaterThan(2.5 * brightnessOf(grid.backgrounds[index]));
  }
});

test('a save point shows on top of scenery', () => {
  const screen = screenOf(scene('#####\n#@.S#\n#####', { legend: { S: { savePoint: {}, scenery: 'glowcap' } } }));
  expect(paint(screen).rows().join('')).toContain('◈');
});

test('what is out of sight is remembered dim, without the foe that is there', () => {
  const game = scene(`
    ${'#'.repeat(30)}
    #d.@${'.'.repeat(25)}#
    ${'#'.repeat(30)}`);
  const screen = screenOf(game);
  const lit = paint(screen, 64);
  const groundOf = (grid, at) => brightnessOf(grid.backgrounds[at]);
  const index = lit.characters.indexOf('d');
  game.run('.place kael 28 1');
  const remembered = paint(screen, 64);
  expect(remembered.characters[index]).toBe('·');
  expect(groundOf(remembered, index + 2)).toBeLessThan(groundOf(lit, index + 2));
  expect([lit, remembered].map(({ styles }) => styles[index + 2] & DIM_WITHOUT_COLOUR)).toEqual([
    0,
    DIM_WITHOUT_COLOUR,
  ]);
});

test('a companion who is too far and asks for help is marked', () => {
  const game = scene(`${'#'.repeat(26)}\n#@${'.'.repeat(21)}#M#\n${'#'.repeat(26)}`, {
    set: ['companion.recovery=ask'],
  });
  game.wait(0.1);
  expect(paint(screenOf(game), 60).rows().join('')).toContain('M?');
});

test('an arrow at the edge points to a foe in sight, before any fight', () => {
  const game = scene(`${'#'.repeat(40)}\n#@${'.'.repeat(10)}r${'.'.repeat(26)}#\n${'#'.repeat(40)}`);
  expect([game.party.inBattle, paint(screenOf(game), 20).rows()[4].slice(-2)]).toEqual([false, 'r→']);
});

test('two hunted neighbours have no room for rings, and are shaded', () => {
  const game = scene('######\n#@MB.#\n#.rr.#\n######');
  for (const [rat, target] of [
    ['rat-1', 'mira'],
    ['rat-2', 'bryn'],
  ]) {
    game.body(rat).target = target;
    game.body(rat).mind.alertness = 'aggressive';
  }
  const grid = paint(screenOf(game));
  expect(grid.rows().join('')).toContain('@ M B');
  expect(
    ['@', 'M', 'B'].map((letter) => grid.styles[grid.characters.indexOf(letter)] & INVERSE_WITHOUT_COLOUR),
  ).toEqual([0, INVERSE_WITHOUT_COLOUR, INVERSE_WITHOUT_COLOUR]);
});

test('the ring of one who is hunted hides no mark of a heavy attack', () => {
  const game = scene('#######\n#.@..r#\n#######');
  const rat = game.body('rat-1');
  rat.target = 'kael';
  rat.mind.alertness = 'aggressive';
  const screen = screenOf(game);
  expect(paint(screen).rows().join('')).toContain('(@)');
  rat.windUp = { since: 0, landsAt: 40, cells: [1, 2].map((x) => ({ x, y: 1 })) };
  expect(paint(screen).rows().join('')).toContain('××@×');
});

test('an arrow at the edge points to a fighter off the screen', () => {
  const game = scene(`
    ${'#'.repeat(40)}
    #@${'.'.repeat(12)}M${'.'.repeat(24)}#
    ${'#'.repeat(40)}`);
  game.do({ type: 'weapon' });
  expect(paint(screenOf(game), 20).rows()[4].slice(-2)).toBe('M→');
});

test("the target's marks are whole between two hunted members, and give way only to the cursor", () => {
  const game = scene('#######\n#@rM.r#\n#######');
  for (const [rat, target] of [
    ['rat-1', 'kael'],
    ['rat-2', 'mira'],
  ]) {
    game.body(rat).target = target;
    game.body(rat).mind.alertness = 'aggressive';
  }
  const screen = screenOf(game);
  screen.key('tab');
  expect(paint(screen).rows().join('')).toContain('#@›r‹M ');
  screen.key('x');
  expect(paint(screen).rows().join('')).toContain('{@}r M ');
});

test.each([
  ['rrr.', false],
  ['rrrr', true],
])("against %s, the ground is drained and a companion's numbers are left out: %s", (rats, isCrowded) => {
  const game = scene(`###########\n#"........#\n#.........#\n#M..@.${rats}#\n###########`);
  const screen = screenOf(game);
  const greenOfGrass = (grid: CellGrid): number => {
    const ground = grid.backgrounds[grid.characters.indexOf('"')];
    return greenOf(ground) - blueOf(ground);
  };
  const before = greenOfGrass(paint(screen));
  screen.key('f');
  game.run('.hurt 7');
  const grid = paint(screen);
  expect(greenOfGrass(grid) < before / 2).toBe(isCrowded);
  expect(grid.rows().join('').match(/-7/g)).toHaveLength(isCrowded ? 1 : 2);
});

test.each([1, 4, 6, 9])('no ground glares beside the save point of floor %i', (depth) => {
  const game = scene('###\n#@#\n###');
  expect(game.run(`.floor ${depth}`).ok).toBe(true);
  const { x, y } = game.world.level.features.find(({ type }) => type === 'savePoint');
  game.run(`.place kael ${x} ${y}`);
  const screen = screenOf(game);
  screen.wait(2);
  const brightest = Math.max(...[...paint(screen, 40, 15).backgrounds].map(brightnessOf));
  expect(brightest).toBeGreaterThan(60);
  expect(brightest).toBeLessThan(160);
});
