import { describe, expect, test } from 'vitest';
import { content, room, SEVEN, scene } from '../../test/support/scene.ts';
import { stageOf } from '../../test/support/stage.ts';
import { recordOf } from '../game/story/run-record.ts';
import { screenOf } from '../testing/screen.tsx';
import { ACTIONS } from './input/presets.ts';
import type { Size } from './session/shell.ts';
import { summaryText } from './wording/run-words.ts';
import { ACTION_WORDS, PREFERENCE_WORDS } from './wording/setting-words.ts';

const LARGE: Size = { columns: 200, rows: 60 };
const LEAST: Size = { columns: 176, rows: 50 };

type Screen = ReturnType<typeof screenOf>;

function inRun(size: Size, roster: string[] = SEVEN): Screen {
  const game = scene(room(), { roster });
  for (const line of ['.give scrap-blade', '.give heartleaf']) game.run(line);
  game.do({ type: 'equip.best' });
  return screenOf(game, { size });
}

function atTitle(size: Size): Screen {
  const { game } = scene(room(), { roster: SEVEN });
  const record = { ...recordOf(game), hasWon: true };
  const screen = screenOf(undefined, { size });
  Object.assign(screen.shell.options.storage, {
    starters: () => ({ content, members: SEVEN.map((id) => content.member[id]) }),
    pastRuns: () => ({ records: [{ ...record, summary: summaryText(game, record) }], unreadable: [] }),
  });
  return screen;
}

const SCREENS: [name: string, open: (size: Size) => Screen, event: string, keys: string[]][] = [
  ['settings', atTitle, 'open.settings', []],
  ['keys', atTitle, 'open.settings', ['enter', 'down', 'enter']],
  ['past runs', atTitle, 'past', []],
  ['a past run', atTitle, 'past', ['enter']],
  ['the starting pair', atTitle, 'new', ['enter']],
  ['help', inRun, 'open.help', []],
  ['items', inRun, 'open.items', []],
  ['a party of two', (size) => inRun(size, ['kael', 'mira']), 'open.party', []],
  ['arts', inRun, 'open.party', ['a']],
  ['wanderers', (size) => inRun(size, ['kael', 'mira']), 'open.wanderers', []],
  ['the summary', inRun, 'run.ended', []],
];

describe.each(SCREENS)('%s', (_, open, type, keys) => {
  const textAt = (size: Size): string => {
    const screen = open(size);
    screen.shell.go({ type });
    screen.text();
    screen.key(...keys);
    return screen.text();
  };

  test('at 200x60', () => {
    expect(textAt(LARGE)).toMatchSnapshot();
  });

  test.each([LEAST, LARGE])('reaches from corner to corner of %j', (size) => {
    const rows = textAt(size).split('\n');
    expect(rows).toHaveLength(size.rows);
    expect([rows[0][0], rows[0][size.columns - 1]]).toEqual(['╭', '╮']);
    expect(rows.slice(-3, -1).map((row) => row[size.columns - 1])).toContain('╯');
  });
});

test.each([LEAST, LARGE])('every key, and what every setting does, can be read at once at %j', (size) => {
  const screen = atTitle(size);
  screen.shell.go({ type: 'open.settings' });
  const text = screen.text();
  for (const action of ACTIONS) expect(text).toContain(ACTION_WORDS[action]);
  for (const [, about] of Object.values(PREFERENCE_WORDS)) expect(text).toContain(about.split(' ').at(-1));
});

test('a screen reader hears one page of help at a time, whatever the size', () => {
  const heard = stageOf(scene(room()), { screenReader: true }, LARGE).hear('?').join('\n');
  expect(heard).toContain('step diagonally');
  expect(heard).not.toContain('a heavy attack');
});
