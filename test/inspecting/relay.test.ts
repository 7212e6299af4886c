import { once } from 'node:events';
import { get } from 'node:http';
import { createInspector } from '@statelyai/inspect';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { createActor } from 'xstate';
import { Bot } from '../../src/bot/bot.ts';
import { newGame } from '../../src/game/new-game.ts';
import { wipeMachine } from '../../src/machines/wipe.ts';
import { Backlog } from '../../src/net/inspector/backlog.ts';
import { feed } from '../../src/net/inspector/feed.ts';
import { Model } from '../../src/net/inspector/model.ts';
import { Relay } from '../../src/net/inspector/relay.ts';
import { feedStately } from '../../src/net/inspector/stately-feed.ts';
import { hall, playerOf } from '../support/inspecting.ts';
import { content } from '../support/scene.ts';

async function opened() {
  const relay = new Relay({ files: { 'index.html': 'the page' } }, new Model());
  const address = await relay.listen();
  onTestFinished(() => relay.close());
  return { relay, address, origin: new URL(address).origin };
}

async function statusOf(url, headers = {}) {
  const [response] = await once(get(url, { headers }), 'response');
  response.resume();
  return response.statusCode;
}

async function socketTo(address, origin) {
  const socket = new WebSocket(`${address.replace('http', 'ws')}events`, { origin });
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  return socket;
}

test('the relay is on loopback, and refuses a wrong token, a foreign Origin and a foreign Host', async () => {
  const { address, origin } = await opened();
  const wrong = `${origin}/${'0'.repeat(32)}/`;
  expect(new URL(address).hostname).toBe('127.0.0.1');
  expect(new URL((await opened()).address).pathname).not.toBe(new URL(address).pathname);
  expect(await statusOf(address)).toBe(200);
  expect(await statusOf(`${address}constructor`)).toBe(404);
  for (const url of [wrong, origin, `${origin}/abc/`]) expect(await statusOf(url)).toBe(403);
  expect(await statusOf(address, { origin: 'https://other.invalid' })).toBe(403);
  expect(await statusOf(address, { host: 'other.invalid' })).toBe(403);

  expect((await socketTo(address, origin)).readyState).toBe(WebSocket.OPEN);
  await expect(socketTo(wrong, origin)).rejects.toThrow('403');
  for (const foreign of ['https://other.invalid', `${origin}0`, 'null', undefined])
    await expect(socketTo(address, foreign)).rejects.toThrow('403');
});

test('a browser that stops reading is dropped', async () => {
  const { relay, address, origin } = await opened();
  (await socketTo(address, origin)).pause();
  expect(relay.browsers).toBe(1);
  const event = { type: '@xstate.event', sessionId: 'x', event: { type: 'big', text: 'x'.repeat(100_000) } };
  for (let count = 0; count < 400; count++) relay.send(event);
  await expect.poll(() => relay.browsers, { timeout: 30_000 }).toBe(0);
});

test('nothing is kept of a band that has gone or a game that was left, and events are kept to a hundred', () => {
  const game = hall();
  const { shell, play } = playerOf(game.game);
  const backlog = new Backlog();
  feedStately(shell, { send: (event) => backlog.note(event) });
  const names = () => backlog.all().flatMap(({ name }) => name ?? []);
  const before = names();

  const band = game.game.addParty('band', []);
  expect(names()).toContain('tactics:band');
  game.game.removeParty(band);
  expect(names()).toEqual(before);

  for (let count = 0; count < 300; count++) game.party.tactics.send({ type: 'mode.farm' });
  expect(backlog.all()).toHaveLength(before.length + 100);

  play(hall().game);
  game.run('.wipe');
  expect(names()).toEqual(before);
  expect(backlog.all().filter(({ event }) => event !== undefined && event.type !== 'play')).toEqual([]);
});

test('each kind of message has the fields that the package gives when it inspects an actor itself', async () => {
  const theirs = [];
  const { inspect } = createInspector({ send: (event) => theirs.push(event) });
  createActor(wipeMachine, { inspect }).start();
  await expect.poll(() => theirs.length).toBe(3);

  const ours = [];
  const game = hall();
  feedStately(playerOf(game.game).shell, { send: (event) => ours.push(event) });
  game.run('.wipe');
  const { sessionId } = game.party.wipe.actor;
  for (const model of theirs) {
    const message = ours.find((each) => each.type === model.type && each.sessionId === sessionId);
    expect(Object.keys(message).sort()).toEqual(Object.keys(model).sort());
    expect(message).toMatchObject({ _version: model._version, rootId: sessionId });
    expect(message.definition).toBe(model.definition);
  }
  const { definition } = ours.find(({ name }) => name === 'member:kael');
  expect(definition).not.toMatch(/\[(Object|Array)\]/);
  expect(definition).toContain('"settled":"#member.activity.travel.hold"');
});

test('a game gives the same hashes with the inspector on and off', async () => {
  const { relay, address, origin } = await opened();
  let heard = 0;
  (await socketTo(address, origin)).on('message', () => heard++);
  const hashesOf = (isInspected) => {
    const game = newGame(content, { seed: 3 });
    game.execute({ type: 'floor', depth: 1 });
    if (isInspected) feed(playerOf(game).shell, (message) => relay.send(message));
    const bot = new Bot(game, 'careful');
    return Array.from({ length: 60 }, () => {
      for (let tick = 0; tick < 20; tick++) {
        bot.act();
        game.tick();
      }
      return game.hash();
    });
  };
  const hashes = hashesOf(false);
  expect(new Set(hashes).size).toBe(60);
  expect(hashesOf(true)).toEqual(hashes);
  await expect.poll(() => heard, { timeout: 30_000 }).toBeGreaterThan(100);
});
