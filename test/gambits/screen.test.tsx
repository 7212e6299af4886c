import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FileStorage } from '../../src/cli/storage.ts';
import { keyEvent } from '../../src/terminal/keys/key-event.ts';
import { screenOf } from '../../src/testing/screen.tsx';
import { actionOptions, conditionOptions, targetOptions, withCondition } from '../../src/ui/screens/gambits/choices.ts';
import { LESSONS } from '../../src/ui/wording/lessons.ts';
import { describeCell } from '../../src/ui/wording/look-words.ts';
import { gambitSchema, TARGETS } from '../../src/world/content/gambits.ts';
import { flawOf } from '../../src/world/gambits/lists.ts';
import { folderWith } from '../support/folder.ts';
import { septet } from '../support/program.ts';
import { content, modded, scene } from '../support/scene.ts';
import { fightWith } from './support.ts';

const CAMP = `
  ##############
  #@MBT...t....#
  #............#
  ##############`;

const FACING = { legend: { t: { foe: 'tusker', facing: 'west', level: 9 } } };

/** The gambits screen of the member in that row of the party screen. */
function opened(row, play = scene(CAMP)) {
  const screen = screenOf(play);
  screen.key('p', ...Array(row).fill('down'), 'g');
  const spotOf = (label) => {
    const lines = screen.text().split('\n');
    const at = lines.findIndex((line) => line.includes(label));
    if (at < 0) throw new Error(`There is no "${label}" in\n${lines.join('\n')}`);
    return { row: at, column: lines[at].indexOf(label) };
  };
  const click = (...labels) => {
    for (const label of labels) {
      screen.shell.press({ ...keyEvent('click', 'down'), spot: spotOf(label) });
      screen.text();
    }
  };
  return { ...screen, play, click, listOf: (member) => play.run(`.gambits ${member}`).gambits };
}

test('the default list reads as sentences, with how each row fares in the fight', () => {
  const play = scene(CAMP, FACING);
  play.until(() => play.party.inBattle);
  play.wait(2.5);
  expect(opened(1, play).text()).toMatchSnapshot();
});

test('"Mira, heal Bryn before anyone else"', () => {
  const screen = opened(1);
  screen.key('a');
  expect(screen.text()).toMatchSnapshot();
  screen.key('enter', 'down', 'down', 'enter', 'down');
  expect(screen.text()).toMatchSnapshot();
  screen.key('enter');
  expect(screen.listOf('mira')[0]).toEqual({
    target: 'ally',
    when: { member: 'bryn', 'health-below': 0.75 },
    do: { art: 'mend' },
  });
  expect(screen.text()).toContain('1 Use Mend on Bryn, if under 75% health');
});

test('"Tala, shoot whatever is after Mira", with the mouse alone', () => {
  const screen = opened(3);
  screen.click('Add a gambit', '  Attack   ', 'A foe that is hunting', 'Mira ', 'Whenever');
  expect(screen.listOf('tala')[3]).toEqual({ target: 'foe', when: { hunting: 'mira' }, do: 'attack' });
  screen.click('Attack a foe hunting Mira');
  expect(screen.text()).toMatchSnapshot();
  screen.click('Move up', 'Done');
  expect([screen.listOf('tala')[2].do, screen.shell.screen]).toEqual(['attack', 'party']);
});

test('rows are moved, switched off and deleted, each change is undone, and a full list fits 80x24', () => {
  const screen = opened(1);
  const [first, second, ...rest] = screen.listOf('mira');
  screen.key(']', 'space');
  expect(screen.listOf('mira')).toEqual([second, { ...first, off: true }, ...rest]);
  screen.key('x');
  expect(screen.listOf('mira')).toEqual([second, ...rest]);
  screen.key('z', 'z', 'z');
  expect(screen.text()).toContain('the default list');
  screen.key('a', 'up', 'up', 'enter', 'enter', 'enter', 'enter', 'a', 'enter', 'enter', 'enter', 'a');
  expect(screen.text()).toMatchSnapshot();
});

test('a list is copied to another member, and reset', () => {
  const screen = opened(1);
  screen.click('Reset, copy', 'Copy to another', 'Tala');
  expect(screen.listOf('tala')).toEqual(screen.listOf('mira'));
  screen.click('Next: Bryn', 'Next: Tala', 'Reset, copy', 'Reset to the default');
  expect(screen.listOf('tala')).toEqual(content.preset['default-attacker'].gambits);
});

test('every gambit that the menus offer could fire', () => {
  const { world, run, body } = scene(CAMP);
  for (const item of Object.keys(content.item)) run(`.give ${item}`);
  const values = (options) =>
    options.flatMap((option) => ('value' in option ? [option.value] : values(option.options)));
  for (const who of ['kael', 'mira', 'bryn', 'tala'].map(body))
    for (const action of values(actionOptions(world, who)))
      for (const aim of values(targetOptions(world, who, action)))
        expect(flawOf(world.content, who, gambitSchema.parse({ ...aim, do: action }))).toBeUndefined();
  for (const target of TARGETS) {
    const gambit = { target, do: 'wait' };
    for (const added of values(conditionOptions(world, body('mira'), gambit)))
      expect(flawOf(world.content, body('mira'), gambitSchema.parse(withCondition(gambit, added)))).toBeUndefined();
  }
});

test('looking at a companion names its gambit', () => {
  const play = scene(CAMP, FACING);
  play.until(() => play.activity('bryn') === 'battle.engaging');
  const [, line] = describeCell(play.game, play.body('bryn'), play.game.host, screenOf(play).shell.keys);
  expect(line).toMatch(/By gambit \d, "(Attack a foe|Use my best art on a foe)/);
});

test('a kept list is a preset that later runs and other players can use, and is replaced only if asked', () => {
  const saves = folderWith();
  const storage = new FileStorage({ saves });
  const { gambits } = content.preset['default-defender'];
  const { file } = storage.keepGambits('wall', gambits, false);
  expect(readFileSync(file, 'utf8')).toMatchSnapshot();
  expect(storage.keepGambits('wall', [], false)).toMatchObject({ reason: 'list-taken' });
  for (const name of ['../wall', 'con'])
    expect(storage.keepGambits(name, [], true)).toMatchObject({ reason: 'bad-arguments' });
  expect(modded(readFileSync(file, 'utf8')).preset.wall.gambits).toEqual(gambits);
  expect(septet(['run', '--saves', saves], { input: '.gambits mira use wall\n' }).answers()).toEqual([
    { ok: true, gambits },
  ]);
});

test('a broken kept list is reported with its line and left alone, and one for an absent mod is read', () => {
  const saves = folderWith();
  const head = 'kind: preset\nid: x\ngambits:\n  - { target: foe, do: { art: of-a-mod } }\n';
  const texts = {
    broken: `${head}  - { target: fo, do: attack }\n`,
    sound: head,
    torn: `${head}  - { target: foe, do: attack\n`,
  };
  mkdirSync(join(saves, 'gambits'));
  for (const [name, text] of Object.entries(texts)) writeFileSync(join(saves, 'gambits', `${name}.yaml`), text);
  expect(new FileStorage({ saves }).keptGambits().map(({ reading }) => reading.message ?? reading.gambits)).toEqual([
    expect.stringMatching(/broken.yaml:5: "target" should be .*did you mean "foe"/),
    [{ target: 'foe', do: { art: 'of-a-mod' } }],
    expect.stringMatching(/torn.yaml:[56]: /),
  ]);
  expect(readFileSync(join(saves, 'gambits', 'broken.yaml'), 'utf8')).toBe(texts.broken);
});

test('a hint points to gambits when a companion ignores a foe on the healer', () => {
  const play = fightWith([], '##########\n#@MB..i.i#\n##########');
  play.teach('bryn', [{ target: 'foe', do: 'attack' }]);
  play.setOn('idol-2', 'mira');
  const screen = screenOf(play, { teaches: true });
  screen.shell.prefer({ learned: LESSONS.map(({ id }) => id).filter((id) => id !== 'gambits') });
  screen.wait(1);
  expect(screen.text()).toContain('You could have Bryn guard your healer. P and then G');
});

test('F2 shows the branch of a member who fights by a tree', () => {
  const play = scene(CAMP, FACING);
  play.body('bryn').sheet.tree = 'beast';
  play.until(() => play.activity('bryn') === 'battle.onTree');
  play.wait(0.3);
  const screen = screenOf(play);
  screen.key('f2');
  expect(screen.text()).toMatch(/TREE beast +bryn aware[\s\S]*move-to/);
});
