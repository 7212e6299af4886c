import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder.ts';
import { septet } from '../support/program.ts';

const YARD = 'kind: map\nid: yard\ngrid: |\n  #@....#\n';

function simOf(source, ...flags) {
  const cwd = folderWith({ 'bot.mjs': source, 'yard.yaml': YARD });
  return septet(['sim', '--bot', './bot.mjs', '--seeds', '1-2', '--json', ...flags], { cwd });
}

test('the example bot is under 100 lines, and clears floor 1', () => {
  const file = 'examples/bots/explorer.mjs';
  expect(readFileSync(file, 'utf8').split('\n').length).toBeLessThan(100);
  expect(JSON.parse(septet(['sim', '--bot', file, '--seed', '1', '--floors', '0-1', '--json']).stdout)).toMatchObject({
    won: 1,
  });
});

test.each([
  ['throws', "() => { console.log('thinking'); throw new Error('No idea.'); }", 'at tick 0, threw Error: No idea.'],
  ['hangs', '() => { for (;;); }', 'gave no answer in 5 seconds'],
  ['exits', '() => process.exit()', 'stopped before the run was over'],
  ['returns no list', '() => 7', 'returned number, and not a list of commands'],
  ['returns a promise', 'async () => []', 'returned a promise'],
  ['returns nonsense', "() => [{ type: 'step', direction: 'up' }]", '"direction" should be one of'],
  ['cheats', "() => [{ type: 'floor', depth: 9 }]", "which is no player's command"],
])('a bot that %s ends its run by name, and the sim goes on', (_, bot, message) => {
  const { status, stdout } = simOf(`export default ${bot}`, '--jobs', '2');
  const error = expect.stringMatching(new RegExp(`^The bot ./bot.mjs.*${message}`));
  expect([status, JSON.parse(stdout).seeds]).toMatchObject([
    1,
    [
      { seed: 1, outcome: 'crashed', error },
      { seed: 2, outcome: 'crashed', error },
    ],
  ]);
});

test.each([
  ['export const bot = 1;', 'its default export should be a function'],
  ['export default (', 'it cannot be loaded'],
])('a module of %j is refused', (source, message) => {
  expect(simOf(source)).toMatchObject({ status: 2, stderr: expect.stringContaining(`--bot ./bot.mjs: ${message}`) });
});
