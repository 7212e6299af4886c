import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FileStorage } from '../../src/cli/storage.ts';
import { Solution } from '../../src/console/solution.ts';
import { newGame } from '../../src/game/new-game.ts';
import { trialsInOrder } from '../../src/game/trials.ts';
import { screenOn } from '../../src/testing/screen.tsx';
import { Shell } from '../../src/ui/session/shell.ts';
import { folderWith } from '../support/folder.ts';
import { septet } from '../support/program.ts';
import { content, modded } from '../support/scene.ts';

const TRIALS = trialsInOrder(content);

test.each(TRIALS)('$name is won by its solution, within par', ({ id, par }) => {
  const game = newGame(content, { trial: id });
  const solution = new Solution(game);
  while (game.world.state.outcome === null) {
    solution.act();
    game.tick();
  }
  expect([game.world.state.outcome, solution.refused]).toEqual(['won', []]);
  expect(game.world.now / 20).toBeLessThanOrEqual(par);
});

test('there are at least 24, and the masher wins at most 3', () => {
  const summary = JSON.parse(septet(['sim', '--trials', '--bot', 'masher', '--json', '--jobs', '1']).stdout);
  expect(summary).toMatchObject({ runs: TRIALS.length, crashed: 0, stuck: 0 });
  expect([TRIALS.length >= 24, summary.won <= 3]).toEqual([true, true]);
});

test('a script plays one, and a mistaken id is named', () => {
  const input = `${content.trial['first-word'].solution.join('\n')}\n.wait 30s\n.state\n`;
  expect(
    septet(['run', '--trial', 'First-Word', '--saves', folderWith()], { input }).answers().at(-1).state.outcome,
  ).toBe('won');
  expect(septet(['run', '--trial', 'frist-word'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('did you mean "first-word"'),
  });
});

test('a mod adds one, and its drawing is checked', () => {
  const trial = (grid) =>
    `{ kind: trial, id: mine, name: Mine, about: A rat., party: kael, par: 9, legend: { r: { foe: rat } }, grid: "${grid}" }`;
  expect(trialsInOrder(modded(trial('#@.r#'))).at(-1).id).toBe('mine');
  expect(() => modded(trial('#@.q#'))).toThrow(/mod.yaml:\d: unknown map character "q"/);
});

function atTitle(saves = folderWith()) {
  let now = 0;
  const shell = new Shell({ storage: new FileStorage({ saves }), audience: 'player', clock: () => now });
  return { saves, ...screenOn(shell, (by) => (now += by)) };
}

test('a trial is chosen at the title, lost, retried with one key and won with two, and its best time is kept', () => {
  const screen = atTitle();
  screen.key('up', 'up', 'enter');
  expect(screen.text()).toMatchSnapshot();
  screen.key('enter');
  expect(screen.text()).toContain('Beat every foe in 90 s, while nobody falls and no threat');
  screen.key('space');
  screen.wait(10);
  expect(screen.text()).toMatchSnapshot();
  screen.key('backspace');
  screen.wait(3);
  screen.key('7', '7');
  screen.wait(15);
  expect(screen.text()).toMatchSnapshot();
  screen.key('escape');
  expect(screen.text()).toMatch(/First Word +par \d+ s +[\d.]+ s {2}★ under par/);
  expect(readdirSync(screen.saves)).toEqual(['trials']);
});

test('its solution can be watched, which keeps no result', () => {
  const screen = atTitle();
  screen.key('up', 'up', 'enter', 'v');
  screen.wait(4);
  expect(screen.text()).toContain('Stopped by Kael: Chanting');
  screen.wait(10);
  expect([screen.text().includes('First Word: solved'), readdirSync(screen.saves)]).toEqual([true, []]);
});

test('only a better time replaces the best, and a spoiled file of them is set aside', () => {
  const storage = new FileStorage({ saves: folderWith() });
  const file = join(storage.slotFiles.folder, 'trials', 'best.json');
  for (const ticks of [200, 100, 300]) storage.keepTrialWin('first-word', ticks);
  expect(storage.trials()[0].best).toBe(100);
  writeFileSync(file, '{ "first-');
  storage.keepTrialWin('first-word', 300);
  expect([storage.trials()[0].best, readFileSync(`${file}.replaced`, 'utf8')]).toEqual([300, '{ "first-']);
});

test('a mod that removes a foe takes with it the shipped foes, packs and trials that are built on it', () => {
  const { foe, pack, trial } = modded('{ kind: foe, id: hound, remove: true }');
  expect([foe.howler, foe.shrieker, pack.lookout, trial['tell-tale']]).toEqual([
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
  expect(trial['first-word']).toBeDefined();
});
