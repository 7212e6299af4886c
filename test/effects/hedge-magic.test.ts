import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readContent } from '../../src/files/content/reading.ts';
import { scene } from '../support/scene.ts';

const FOLDER = 'examples/hedge-magic';
const mod = [
  ...['yarrow', 'tricks'].map((name) => readFileSync(`${FOLDER}/${name}.yaml`, 'utf8')),
  '- { kind: foe, id: rat, hp: 3000, attack: 2 }',
].join('\n');
const CAVE = `
  ################
  #..............#
  #.@.......r.r..#
  #..............#
  ################`;

test('the example has no problems', () => {
  expect(readContent({ mods: [FOLDER] }).problems).toEqual([]);
});

test('companions use its summon, pull, zone, root, dash and counter with no other work', () => {
  const play = scene(CAVE, { mod, roster: ['mira', 'kael', 'yarrow'] });
  play.run('.art 3 rat-1');
  play.run('.goto 6 2');
  play.wait(1.5);
  play.run('.art 3 rat-1');
  play.wait(40);
  const used = new Set(play.eventsOf('art.landed').map(({ art }) => art));
  expect(
    ['call-badger', 'briar-rope', 'nettle-bed', 'snare', 'lunge', 'en-garde'].filter((art) => !used.has(art)),
  ).toEqual([]);
  expect(play.eventsOf('body.hurt').some(({ by }) => by === 'badger-1')).toBe(true);
});

test('its passive heals, and its scroll is read', () => {
  const play = scene(CAVE, { mod, roster: ['yarrow'] });
  play.do({ type: 'weapon' });
  play.body('yarrow').hp = 10;
  play.wait(1);
  expect(play.eventsOf('body.healed')).toMatchObject([{ body: 'yarrow', amount: 2 }]);
  play.run('.give scroll-of-storms');
  expect(play.run('.use scroll-of-storms rat-1').ok).toBe(true);
  expect(
    play
      .eventsOf('body.hurt')
      .filter(({ by }) => by === 'yarrow')
      .map(({ body }) => body)
      .sort(),
  ).toEqual(['rat-1', 'rat-2']);
  expect(play.state().bag['scroll-of-storms'] ?? 0).toBe(0);
});
