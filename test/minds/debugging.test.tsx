import { join } from 'node:path';
import { expect, test } from 'vitest';
import { screenOf } from '../../src/testing/screen.tsx';
import { cellOf } from '../../src/world/grid/geometry.ts';
import { folderWith } from '../support/folder.ts';
import { giveTree, goesOnTheSame } from '../support/minds.ts';
import { septet } from '../support/program.ts';
import { scene } from '../support/scene.ts';

const HALL = '##########\n#........#\n#.@..r...#\n#........#\n##########';

function walk(play, ...directions) {
  for (const direction of directions) {
    play.do({ type: 'step', direction });
    play.wait(0.3);
  }
}

test('a puppet takes the direction keys and the camera until it is let go', () => {
  const play = scene(HALL);
  const { session } = screenOf(play).shell;
  expect(play.run('.puppet rat-1')).toEqual({ ok: true });
  walk(play, 'east', 'north', 'north');
  expect([cellOf(play.body('rat-1')), session.motion.camera, play.body('kael').x]).toEqual([
    { x: 6, y: 1 },
    { x: 6, y: 1 },
    2,
  ]);
  goesOnTheSame(play.game, 40);
  play.run('.puppet');
  walk(play, 'west');
  expect(session.motion.camera).toEqual({ x: 1, y: 2 });
});

test.each([
  ['off', 1],
  ['on', 0],
])('with gentle-puppets %s, a puppet that walks into the leader strikes %i times', (value, blows) => {
  const play = scene(HALL);
  play.run('.puppet rat-1');
  play.run(`.debug gentle-puppets ${value}`);
  walk(play, 'west', 'west', 'west');
  expect([play.body('rat-1').x, play.eventsOf('body.swung').length]).toEqual([3, blows]);
});

test.each([
  ['.puppet ghost', 'Nobody called "ghost"'],
  ['.puppet mira', 'not run by a tree'],
  ['.puppet dummy-1', 'takes no keys'],
  ['.debug thaw', 'There is no switch "thaw"'],
])('%s is refused', (line, message) => {
  expect(scene('#####\n#@Md#\n#####').run(line)).toMatchObject({
    ok: false,
    message: expect.stringContaining(message),
  });
});

test('the debug menu, which only a developer has, freezes and thaws every mind', () => {
  const play = scene(HALL, { legend: { r: { foe: 'rat', facing: 'west' } } });
  const screen = screenOf(play);
  screen.key('escape');
  expect(screen.text()).not.toContain('Debug');
  screen.shell.options.audience = 'developer';
  expect(screen.text()).toContain('Debug switches');
  screen.key('down', 'down', 'enter', 'down', 'enter');
  expect(screen.text()).toMatchSnapshot();
  expect(play.run('.debug').switches).toMatchObject({ 'freeze-minds': true });
  play.wait(3);
  expect(play.body('rat-1').x).toBe(5);
  play.run('.debug freeze-minds');
  play.until(() => play.body('rat-1').x === 3);
});

test.each([
  [{ mood: { mood: 'scared', do: 'idle' } }, /r;/],
  [{ 'play-animation-tree-and-face-target': 'sleep' }, /rz/i],
])('%j shows on the glyph', (root, mark) => {
  const play = scene(HALL);
  const screen = screenOf(play);
  expect(screen.text()).not.toMatch(mark);
  giveTree(play, 'rat-1', root);
  play.wait(0.3);
  expect(screen.text()).toMatch(mark);
});

test('a developer who looks at a body sees its id and its branches', () => {
  const play = scene(HALL);
  const screen = screenOf(play);
  screen.shell.options.audience = 'developer';
  giveTree(play, 'rat-1', { branch: { branch: 'rest', do: { branch: { branch: 'nap', do: 'idle' } } } });
  play.wait(0.3);
  screen.key('v', 'tab');
  expect(screen.text()).toContain('rat-1 · trial-rat-1 > rest > nap');
});

const FAULTY = `
- { kind: tree, id: inner, root: { linear-selector: [fail, { assert: No such luck }] } }
- { kind: tree, id: outer, root: { subtree: inner } }
- { kind: map, id: hall, legend: { r: { foe: rat, tree: outer } }, grid: "#####\\n#@.r#\\n#####" }`;
const REPORT = 'assert in the tree "inner" at root.linear-selector.1.assert, run by rat-1: No such luck';

test('an assert is logged in play, and the game goes on', () => {
  const play = scene(HALL, { mod: FAULTY, legend: { r: { foe: 'rat', tree: 'outer' } } });
  const { session } = screenOf(play).shell;
  play.wait(1);
  expect(session.log.lines.filter(({ text }) => text === REPORT)).toHaveLength(1);
});

test('an assert ends run and sim with an error', () => {
  const map = join(folderWith({ 'hall.yaml': FAULTY }), 'hall.yaml');
  const run = septet(['run', '--map', map], { input: '.wait 1s\n.state\n' });
  expect([run.status, run.stderr.trim(), run.answers().length]).toEqual([1, REPORT, 1]);
  const sim = septet(['sim', '--map', map, '--seed', '1', '--jobs', '1']);
  expect([sim.status, sim.stdout + sim.stderr]).toEqual([1, expect.stringContaining(REPORT)]);
});

test("a legend's tree with a node for another class is a warning, with its line", () => {
  const text = `kind: tree
id: shouter
root: { notify-squad: warning }
---
kind: map
id: hall
legend:
  x:
    foe: alien
    tree: shouter
grid: "#####\\n#@.x#\\n#####"`;
  const { status, stdout } = septet(['validate', join(folderWith({ 'hall.yaml': text }), 'hall.yaml')]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/hall\.yaml:10.*"notify-squad".*not alien/)]);
});
