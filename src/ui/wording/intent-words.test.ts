import { expect, test } from 'vitest';
import { content, scene } from '../../../test/support/scene.ts';
import { briefIntentOf, intentOf } from './intent-words.ts';

const ROOM_ON_THE_ORDERS_SCREEN = 30;

test('whatever a companion does to the foe with the longest name fits a row of the orders screen', () => {
  const [foe] = Object.values(content.foe).toSorted((first, second) => second.name.length - first.name.length);
  const play = scene('#@M..x#', { legend: { x: { foe: foe.id } } });
  const mira = play.body('mira');
  const arts = Object.keys(content.art).map((id) => `art:${id}`);
  const tooLong = [...arts, 'dodging', 'attacking', 'positioning', 'settling', 'coming-to-help']
    .map((doing) => {
      mira.intent = { doing, whom: `${foe.id}-1`, why: 'closest' };
      return briefIntentOf(play.game, mira, play.game.host);
    })
    .filter((words) => words.length > ROOM_ON_THE_ORDERS_SCREEN);
  expect(tooLong).toEqual([]);
});

test("a mod's names are given whole, whatever is in them", () => {
  const mod = '[{ kind: art, id: challenge, name: "Bring it on again: II" }, { kind: foe, id: rat, name: "Rat: $&" }]';
  const play = scene('#@M..r#', { mod });
  const said = (doing, words) =>
    words(play.game, { ...play.body('mira'), intent: { doing, whom: 'rat-1', why: 'closest' } }, play.game.host);
  expect(said('art:challenge', intentOf)).toBe('Bring it on again: II on Rat: $&: the closest');
  expect(said('art:challenge', briefIntentOf)).toBe('Bring it on again: II');
  expect(said('attacking', briefIntentOf)).toBe('Attacking Rat: $&');
});
