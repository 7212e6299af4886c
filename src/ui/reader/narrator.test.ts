import { expect, test } from 'vitest';
import { scene } from '../../../test/support/scene.ts';
import { stageOf } from '../../../test/support/stage.ts';

const CELLAR = `
  #########
  #M@....>#
  #...o...#
  #########`;
const OGRE = `
- { kind: foe, id: ogre, name: Ogre, hp: 5000, attack: 1, arts: [smash], tree: rooted }
- { kind: art, id: smash, name: Smash, shape: line, range: 4, telegraph: true, windUp: 9, power: 1 }`;

function listening() {
  const game = scene(CELLAR, { mod: OGRE, legend: { o: { foe: 'ogre', facing: 'east' } } });
  return { game, ...stageOf(game, { screenReader: true }) };
}

test('it says everything once, and then only what has changed', () => {
  const { hear, shell } = listening();
  expect(shell.session.pace).toBe('turn');
  expect(hear()).toMatchSnapshot();
  expect(hear()).toEqual([]);
  const after = hear('right');
  expect(after).toContain('Stairs down, 4 east.');
  expect(after.join()).not.toContain('Mira:');
});

test('it warns of a heavy attack, and names the ways out', () => {
  const { game, hear } = listening();
  hear('right', 'right', 'down');
  const said = [];
  for (let turn = 0; turn < 20 && game.body('ogre-1').windUp === null; turn++) said.push(...hear('space'));
  game.run('.hurt 7');
  said.push(...hear('escape'), ...hear('escape'));
  expect(said.join('\n')).toMatch(/A heavy attack is about to land on you! Safe: east/);
  expect(said.join()).toContain(`You, Kael: ${game.body('kael').hp} of `);
});

test('a menu is read out whole, and then only the row that is chosen', () => {
  const { hear } = listening();
  hear();
  expect(hear('escape')).toEqual(expect.arrayContaining(['Selected: Resume', 'Save and quit']));
  expect(hear('up')).toEqual(['Selected: Save and quit']);
  expect(hear('down')).toEqual(['Selected: Resume']);
});

test('a refused key says why', () => {
  const { hear } = listening();
  hear();
  expect(hear('q')).toContain('A chain attack takes all three bars of the party gauge.');
});

test.each(['p', 'i', 'o', 'm', 'v', 'x', '?'])('the screen behind %s is words, with no drawing', (key) => {
  const { hear } = listening();
  hear();
  const said = hear(key).join('\n');
  expect(said).not.toMatch(/[\u2190-\u25ff]/);
  expect(said).toMatchSnapshot();
});

test('it says who may join and who wanders, and counts no dummy as a foe', () => {
  const legend = { b: { recruit: 'bryn' }, o: { npc: 'oswin-piper' }, w: { wanderer: 'healer' } };
  const { hear } = stageOf(scene('############\n#@..b.o.w.d#\n############', { legend }), { screenReader: true });
  expect(hear()).toEqual(
    expect.arrayContaining([
      'No foe is in sight.',
      'Bryn, who may join, 3 east.',
      'Oswin, who may join, 5 east.',
      expect.stringMatching(/, a wanderer, 7 east\.$/),
      'Training Dummy, 9 east.',
    ]),
  );
});

test('a new game offers the one pace that it will have', () => {
  const { hear } = stageOf(undefined, { screenReader: true });
  expect(hear('enter')).toContain('Selected: Pace, turns');
  expect(hear('right').join()).toContain('always at turn pace');
});

test('bystanders are left out of a fight', () => {
  const game = scene('#######\n#X.@.r#\n#######', { legend: { X: { npc: 'ansa' } } });
  const { hear } = stageOf(game, { screenReader: true });
  expect(hear()).toContain('Ansa, 2 west.');
  const said = [...hear('f', 'escape'), ...hear('escape')].join();
  expect(said).toContain('Target: Rat');
  expect(said).not.toContain('Ansa,');
});

test('a gambit is read out whole, however long, with its mark and why', () => {
  const { game, hear } = listening();
  const when = { 'health-above': 0.5, 'on-ground': 'puddle', within: 6, hunting: 'healer' };
  game.do({
    type: 'gambits.set',
    member: 'kael',
    gambits: [{ target: 'foe', pick: 'strongest', when, do: 'flank', off: true }],
  });
  hear('p');
  expect(hear('g').join('\n')).toMatch(
    /1 Get behind the strongest foe .* and hunting a healer, off.*It is switched off/s,
  );
});
