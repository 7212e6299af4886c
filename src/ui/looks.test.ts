import { readdirSync, readFileSync } from 'node:fs';
import xterm from '@xterm/headless';
import { describe, expect, test } from 'vitest';
import { content, scene } from '../../test/support/scene.ts';
import { stageOf } from '../../test/support/stage.ts';
import { inAscii } from '../terminal/ascii.ts';
import { blueOf, greenOf, redOf, rgbOf } from '../terminal/colour.ts';
import { forColourBlindness, onPaper } from '../terminal/palette.ts';
import { ScreenWriter } from '../terminal/screen-writer.ts';
import { DEFAULT_PREFERENCES } from './session/preferences.ts';
import { healthColour, theme } from './theme.ts';

const linear = (rgb) => [redOf(rgb), greenOf(rgb), blueOf(rgb)].map((value) => (value / 255) ** 2.2);

/** As WCAG measures it, from 1 to 21. */
function contrast(...colours) {
  const [darker, lighter] = colours
    .map(linear)
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
    .sort();
  return lighter / darker;
}

const OGRE = `
- { kind: foe, id: ogre, name: Ogre, hp: 5000, attack: 1, arts: [smash], tree: rooted }
- { kind: art, id: smash, name: Smash, shape: line, range: 4, telegraph: true, windUp: 9, power: 1 }`;

describe.each(['true', '256', '16', 'none'])('in %s colours', (depth) => {
  test.each(['dark', 'light', 'terminal'])('a fight can be read on a %s background', async (background) => {
    const game = scene('#########\n#.M.....#\n#...@o..#\n#########', {
      mod: OGRE,
      legend: { o: { foe: 'ogre', facing: 'west' } },
    });
    const stage = stageOf(game);
    game.press('right');
    game.wait(0.3);
    const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
    const written = new ScreenWriter(depth).changesTo(stage.frame(), { ...DEFAULT_PREFERENCES, background });
    await new Promise((done) => terminal.write(written, done));
    const lines = Array.from({ length: 24 }, (_, row) => terminal.buffer.active.getLine(row));
    expect(lines.map((line) => line.translateToString()).join('\n')).toMatch(/××.*@.o.*##/);
    const hidden = lines
      .flatMap((line) => Array.from({ length: 80 }, (_, column) => line.getCell(column)))
      .filter(
        (cell) => /[\w@×]/.test(cell.getChars()) && !cell.isBgDefault() && cell.getFgColor() === cell.getBgColor(),
      );
    expect(hidden.map((cell) => cell.getChars())).toEqual([]);
    expect(/\[[\d;]*\b(3\d|4\d|9\d)[;m]/.test(written.replace(/\[\d+;\d+H/g, ''))).toBe(depth !== 'none');
  });
});

test("the panels' and the members' colours can be read on paper", () => {
  const { text, quiet, accent, good, warning, danger, magic } = theme;
  const members = Object.values(content.member).map(({ colour }) => colour);
  for (const colour of [text, quiet, accent, good, warning, danger, magic, ...members])
    expect(contrast(onPaper(rgbOf(colour)), onPaper(rgbOf(theme.background))), colour).toBeGreaterThan(4.5);
});

test('the colour-blind palette parts good from bad for an eye with no green cones', () => {
  // Viénot, Brettel and Mollon (1999): such an eye sees one mixture of red and green, and blue.
  const seen = (rgb) => {
    const [red, green, blue] = linear(rgb);
    return [green + 0.293 * (red - green), Math.max(0, 0.022 * (green - red) + blue)].map(
      (value) => 255 * value ** (1 / 2.2),
    );
  };
  const apart = (colours) => {
    const [first, second] = colours.map(seen);
    return Math.hypot(first[0] - second[0], first[1] - second[1]);
  };
  for (const pair of [
    [theme.good, theme.danger],
    [healthColour(1), healthColour(0.1)],
    [content.region.roots.grass, '#e83020'],
  ]) {
    const colours = pair.map(rgbOf);
    expect(apart(colours.map(forColourBlindness))).toBeGreaterThan(Math.max(100, apart(colours) * 1.5));
  }
});

test('every sign in the screens, their snapshots and the content has a stand-in for --ascii', () => {
  // The letters of other keyboard layouts are read, and never drawn.
  const files = readdirSync('src/ui', { recursive: true, encoding: 'utf8' }).filter(
    (file) => /\.(tsx?|snap)$/.test(file) && !/\.test\.tsx?$|layouts/.test(file),
  );
  const sources = files.map((file) => readFileSync(`src/ui/${file}`, 'utf8'));
  // Scenery brings a stand-in of its own.
  const scenery = Object.values(content.scenery).map((each) => ({ ...each, glyph: each.ascii ?? each.glyph }));
  const signs = new Set([...sources, JSON.stringify({ ...content, scenery })].join('').match(/\P{ASCII}/gu));
  expect(signs.size).toBeGreaterThan(40);
  expect([...signs].filter((sign) => inAscii(sign) === '?')).toEqual([]);
});

test('a change of looks redraws everything', () => {
  const frame = stageOf(scene('###\n#@#\n###')).frame();
  const writer = new ScreenWriter('true');
  expect(writer.changesTo(frame)).toMatch(/\P{ASCII}/u);
  expect(writer.changesTo(frame, { ...DEFAULT_PREFERENCES, ascii: true })).toMatch(/^\p{ASCII}{1920,}$/u);
});
