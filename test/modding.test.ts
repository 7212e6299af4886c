import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { referencePages } from '../src/cli/generating.ts';
import { VOCABULARY } from '../src/console/vocabulary.ts';
import { yamlFilesUnder } from '../src/files/content/folders.ts';
import { settingNames } from '../src/files/content/overrides.ts';
import { newGame } from '../src/game/new-game.ts';
import { NODES } from '../src/world/minds/catalogue.ts';
import { drive, modded, scene } from './support/scene.ts';
import { validated } from './support/validating.ts';

const EXAMPLES = [...readFileSync('docs/modding.md', 'utf8').matchAll(/```yaml\n(.*?)```/gs)].map(([, yaml]) => yaml);
const exampleWith = (words) => EXAMPLES.find((yaml) => yaml.includes(words));

const FOUNDRY = yamlFilesUnder('examples/bell-foundry', []).map((file) =>
  readFileSync(file, 'utf8').replace(/.*\n/, ''),
);
const MANIFEST = readFileSync('examples/lighthouse/mod.yaml', 'utf8').replace(/.*\n/, '');
const SNIPPETS = EXAMPLES.filter((yaml) => !FOUNDRY.includes(yaml) && yaml !== MANIFEST);

test('the manual shows each file of the example mod as it is', () => {
  expect(FOUNDRY.filter((yaml) => EXAMPLES.includes(yaml))).toHaveLength(4);
});

test.each(SNIPPETS.map((yaml) => [/id: ([\w-]+)/.exec(yaml)[1], yaml]))("the manual's %s is a sound mod", (_, yaml) => {
  expect(validated(yaml).problems).toEqual([]);
});

test("the manual's quest can be played to its reward", () => {
  const game = drive(newGame(modded(exampleWith('ratcatcher')), { map: 'cellar' }));
  game.run('.place kael 3 2');
  game.do({ type: 'interact' });
  game.press('right');
  for (const line of ['.down rat-1', '.down rat-2', '.goto 13 2']) expect(game.run(line).ok).toBe(true);
  game.until(() => game.state().bag.heartleaf > 0 && game.party.leader.x === 13);
});

test("the manual's doorman strikes whoever is in reach, and gives no chase", () => {
  const game = scene('#......@D#', { mod: exampleWith('doorman'), legend: { D: { foe: 'clapper', facing: 'west' } } });
  game.until(() => game.eventsOf('body.hurt').length > 0);
  game.press('left', 'left', 'left');
  game.wait(3);
  expect(game.row(0)).toBe('#...@...c#');
});

test('the reference is made with a row for every setting, node and command', () => {
  const page = Object.values(referencePages()).join('');
  const names = [...settingNames(), ...Object.keys(NODES), ...Object.keys(VOCABULARY).map((name) => `.${name}`)];
  expect(names.filter((name) => !page.includes(`\n| \`${name}`))).toEqual([]);
  expect(page).toContain('| `party.maxActive` | whole number 1 to 7 | `7` |');
  expect(page).toContain('| `drops[].item` | item id | required |');
});
