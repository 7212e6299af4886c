import { expect, test } from 'vitest';
import { Watch } from '../../src/bot/promises/watch.ts';
import { addAggro } from '../../src/world/battle/aggro.ts';
import { landArt } from '../../src/world/battle/arts.ts';
import { touchGround } from '../../src/world/ground/footing.ts';
import { partySees } from '../../src/world/party/knowledge.ts';
import { retire } from '../../src/world/wanderers/register.ts';
import { scene } from '../support/scene.ts';
import { trial } from './support.ts';

const element = (name) => `{ damage: { amount: 1, element: ${name} } }`;

test.each([
  ['fire', '#@.ooo.o#', '#..FFF.O#'],
  ['fire', '#@.ppp..#', '#..SPP..#'],
  ['cold', '#@.ppp.p#', '#..III.P#'],
  ['cold', '#@.~~...#', '#..I~...#'],
  ['fire', '#@.ii...#', '#..PI...#'],
  ['shock', '#@.ppp..#', '#..PPP..#'],
])('%s on %s makes %s', (name, before, after) => {
  const play = trial(before, element(name));
  play.cast('3 0');
  expect(play.groundRow(0)).toBe(after);
});

test('grass burns from cell to cell, smokes, and leaves bare floor', () => {
  const play = trial('#@.""""""".""#\n#.."""""""...#\n#.."""""""...#', element('fire'));
  play.cast('3 0');
  expect(play.groundRow(0)).toBe('#..F"""""".""#');
  play.until(() => play.state().ground.some(({ id }) => id === 'smoke'));
  play.wait(70);
  expect(play.groundRow(0)).toBe('#..........""#');
});

test.each(['ppp', '~~~'])('a shock runs through %s to everyone in or beside it, of either side', (water) => {
  const play = trial(`#@.${water}s.s#\n#..M......#`, element('shock'));
  play.cast('4 0');
  expect(['kael', 'mira', 'sack-1', 'sack-2'].map(play.lost)).toEqual([0, 140, 1400, 0]);
});

test('spores explode all together, and the blast shatters glass', () => {
  const play = trial('#@......s=.#', element('fire'));
  play.run('.ground spores 7 0 1');
  play.cast('6 0');
  expect([play.groundRow(0), play.lost('sack-1') >= 2000]).toEqual(['#..........#', true]);
});

test('a puddle puts out a burn, and a burning body lights the grass', () => {
  const play = trial('#@p"#');
  play.run('.status kael burn 9');
  play.press('right');
  expect(play.statusesOf('kael')).toEqual([]);
  play.press('right');
  play.run('.status kael burn 9');
  play.wait(1.1);
  expect(play.groundRow(0)[3]).toBe('F');
});

test('smoke blocks sight, and drifts through a door only once it is open', () => {
  const play = trial('#@..s#');
  play.run('.ground smoke 2 0');
  expect(partySees(play.world, { x: 4, y: 0 })).toBe(false);
  const room = trial('#.@+...#');
  room.run('.ground smoke 2 0');
  room.wait(1);
  expect(room.groundRow(0).slice(3)).toBe('+...#');
  room.press('right');
  room.until(() => room.groundRow(0)[4] === 'S', 3);
});

test('ice bears over deep water, and holds until the party is back', () => {
  const play = trial('#@~..#', element('cold'));
  play.cast('2 0');
  play.press('right', 'right');
  play.wait(40);
  expect(play.groundRow(0)).toBe('#.I..#');
  play.press('left', 'left');
  play.wait(1);
  expect(play.groundRow(0)).toBe('#.~..#');
});

test('a bolt sets off a drum, and that the next', () => {
  const play = trial('#@....D.Ds...#');
  play.do({ type: 'throw', at: { x: 6, y: 0 } });
  expect([play.eventsOf('thing.broke').length, play.lost('sack-1') >= 2500, play.lost('kael')]).toEqual([2, true, 0]);
});

test('a door is shut, then barred, and then nobody gets through for a while', () => {
  const play = trial('#.+@#');
  play.press('left', 'left');
  play.run('.door');
  expect(play.row(0)).toBe('#@+.#');
  play.run('.door');
  play.press('right');
  expect(play.row(0)).toBe('#@+.#');
  play.wait(13);
  play.press('right');
  expect(play.row(0)).toBe('#.@.#');
});

test('a companion and a foe each leave a fire at once, and townsfolk are not burnt', () => {
  const play = trial('#@.M......n..............w.#', undefined, {
    mod: '- { kind: npc, id: nan, name: Nan, tree: inert }',
    legend: { n: { npc: 'nan' } },
  });
  const watch = new Watch(play.game);
  const bodies = play.world.level.bodies.slice().filter(({ id }) => id !== 'kael');
  for (const { x } of bodies) play.run(`.ground fire ${x} 0`);
  for (let tick = 0; tick < 15; tick++) {
    play.game.tick();
    watch.look();
  }
  expect(bodies.filter((body) => body.from !== 'npc' && play.world.terrain.isHazard(body))).toEqual([]);
  expect(play.eventsOf('body.hurt').filter(({ body }) => play.body(body).from === 'npc')).toEqual([]);
  expect(watch.breaches).toEqual([]);
});

test.each([
  ['shocks a foe in a puddle', '#M.....ps#\n#@.......#', true],
  ['does not while a friend is beside it', '#M.....ps#\n#.....@..#', false],
])('a companion %s', (_name, drawing, uses) => {
  const play = trial(drawing, '{ damage: { power: 3, element: shock } }', { shape: 'line' });
  play.run('.ground puddle 8 0');
  play.body('mira').sheet.arts = ['trial'];
  play.run('.order mira hold');
  play.body('kael').sheet.arts = ['tap'];
  Object.assign(play.body('mira'), { target: 'sack-1' });
  play.run('.place mira 4 0');
  play.cast('sack-1');
  play.wait(8);
  expect(play.eventsOf('art.begun').some(({ body }) => body === 'mira')).toBe(uses);
});

test("a companion's flame spares a drum that it stands beside", () => {
  const play = trial('#@....MD#', '{ flame: 1 }');
  landArt(play.world, play.body('mira'), play.world.content.art.trial, { x: 7, y: 0 });
  expect(play.eventsOf('thing.broke').length + play.world.followUps.length).toBe(0);
});

test.each([
  ['spares', '#@M.......Ds#', 0],
  ['lights', '#@M.......D.#', 1],
])("a companion's flame %s a drum, by whether a foe that is in no fight stands near it", (_, drawing, broken) => {
  const play = trial(drawing, '{ flame: 1 }');
  landArt(play.world, play.body('mira'), play.world.content.art.trial, { x: 10, y: 0 });
  play.wait(0.1);
  expect(play.eventsOf('thing.broke')).toHaveLength(broken);
});

test.each([
  ['kael', 2],
  ['mira', 1],
])('when %s pushes a foe into one that is in no fight, %i are slammed', (who, slammed) => {
  const play = trial('#@M.......ss#', '{ push: 2 }');
  const [near] = play.world.crowd.foes;
  addAggro(play.world, near, play.body('kael'), 1);
  near.target = 'kael';
  landArt(play.world, play.body(who), play.world.content.art.trial, near);
  play.game.flushEvents();
  expect(play.eventsOf('body.slammed')).toHaveLength(slammed);
});

test('ground that has just touched a wanderer who then leaves for good lands on nobody', () => {
  const play = scene('#######\n#@...W#\n#######', { legend: { W: { wanderer: 'healer', name: 'Wren' } } });
  const wren = play.body('wren');
  play.run(`.ground fire ${wren.x} ${wren.y}`);
  wren.cooldowns = {};
  touchGround(play.world, wren);
  expect(play.world.followUps).toHaveLength(1);
  retire(play.world, 'wren');
  expect(() => play.wait(0.1)).not.toThrow();
});
