import { expect, test } from 'vitest';
import { content, scene } from '../../../test/support/scene.ts';
import { screenOf } from '../../testing/screen.tsx';
import { hurt } from '../../world/battle/health.ts';

test('a wanderer is marked on the map, and their fall is not told as one of ours', () => {
  const play = scene('#######\n#@..W.#\n#######', { legend: { W: { wanderer: 'healer' } } });
  const screen = screenOf(play);
  expect(screen.text()).toMatch(/@ · · [A-Z]\+/);
  const [wanderer] = play.world.crowd.wanderers;
  hurt(play.world, wanderer, wanderer.hp);
  screen.wait(0.1);
  expect(screen.text()).toContain(', a wanderer, is down.');
});

test('no wanderer can be taken for a named person of the story', () => {
  const named = Object.values(content.npc).map(({ name }) => name);
  const names = Object.values(content.wanderer).flatMap(({ names }) => names);
  expect(names.filter((name) => named.includes(name))).toEqual([]);
});

test('the arts that wanderers share are not described as his or hers', () => {
  const bodies = Object.values(content.body).filter(({ id }) => id.startsWith('wandering'));
  const abouts = bodies.flatMap(({ arts }) => arts.map(({ art }) => content.art[art].about));
  expect(abouts.length).toBeGreaterThan(0);
  expect(abouts.filter((about) => /\b(he|she|his|him|her|himself|herself)\b/i.test(about))).toEqual([]);
});

test("a boss's blow at everyone is named, since nothing on the floor warns of it", () => {
  const mod = `
- { kind: foe, id: giant, name: The Giant, boss: true, hp: 9000, attack: 1, tree: rooted, arts: [fumes] }
- { kind: art, id: fumes, name: Fumes, shape: circle, range: 0, radius: 9, power: 1 }`;
  const play = scene('#####\n#@g.#\n#####', { legend: { g: { foe: 'giant', facing: 'west' } }, mod });
  const screen = screenOf(play);
  screen.wait(6);
  expect(screen.text()).toContain("The Giant's Fumes strikes all round.");
});

test("only what a visitor types is put down to them, and not their member's own banter", () => {
  const play = scene('#@M...#');
  const screen = screenOf(play);
  play.do({ type: 'seat.join', seat: 1, name: 'ada', member: 'mira' });
  play.world.emit({ type: 'line.said', who: 'mira', text: 'Mind the step.', scripted: false });
  play.do({ type: 'say', seat: 1, text: 'hello' });
  screen.wait(0.1);
  expect(screen.text()).toMatch(/ Mira: "Mind the step."\s+ada \(Mira\): "hello"/);
});
