import { expect, test } from 'vitest';
import { createGame, loadContent, restoreGame } from '../../src/index.ts';
import { content } from '../support/scene.ts';

test.each([
  ['createGame', (inspect) => createGame({ content, inspect })],
  ['restoreGame', (inspect) => restoreGame(content, createGame({ content }).snapshot(), { inspect })],
])('%s tells `inspect` of every actor, later ones too, and gives the same hash', (_, make) => {
  const heard = [];
  const games = [make((event) => heard.push(event)), make(undefined)];
  for (const game of games) {
    game.execute({ type: 'recruit', member: 'bryn' });
    for (let tick = 0; tick < 100; tick++) game.tick();
  }
  const idsOf = (type) => heard.filter((event) => event.type === type).map(({ actorRef }) => actorRef.id);
  expect(idsOf('@xstate.actor')).toEqual(expect.arrayContaining(games[0].charts.all().map(({ id }) => id)));
  for (const type of ['@xstate.actor', '@xstate.event', '@xstate.snapshot'])
    expect(idsOf(type)).toContain('member:bryn');
  expect(games[0].hash()).toBe(games[1].hash());
});

test('an unknown option is an error that names it', async () => {
  expect(() => createGame({ sead: 1 })).toThrow('"sead"');
  expect(() => createGame({ mods: [] })).toThrow('no option "mods"');
  expect(() => restoreGame(content, createGame().snapshot(), { inspekt: () => {} })).toThrow('"inspekt"');
  await expect(loadContent({ mod: ['ogres'] })).rejects.toThrow('"mod"');
  expect(createGame(await loadContent()).party.active).toEqual(['kael', 'mira']);
});
