import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { buildSync } from 'esbuild';
import { chromium } from 'playwright-core';
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { statesOf } from '../../src/machines/diagrams/states.ts';
import { folderWith } from '../support/folder.ts';
import { hall, inspected } from '../support/inspecting.ts';
import { inTerminal } from '../support/program.ts';

const executablePath =
  process.env.CHROMIUM ||
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find(existsSync);

const NO_BROWSER = "Skipped the tests of the inspector's page: there is no Chromium on PATH, and CHROMIUM is not set.";
if (executablePath === undefined) process.stderr.write(`${NO_BROWSER}\n`);
beforeEach(({ skip }) => skip(executablePath === undefined, NO_BROWSER));

let browser = null;
afterAll(() => browser?.close());

/** A tab that notes what it asks for and what goes wrong. No name resolves in it, so no test can leave the machine. */
async function newTab() {
  const args = ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
  browser ??= await chromium.launch({ executablePath, args });
  const page = await browser.newPage({ viewport: { width: 1600, height: 950 } });
  onTestFinished(() => page.close());
  const [asked, errors] = [[], []];
  page.on('request', (request) => asked.push(request.url()));
  page.on('websocket', (socket) => asked.push(socket.url()));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return {
    page,
    asked,
    errors,
    actors: () => page.locator('nav .name').allTextContents(),
    lit: async () => (await page.locator('#chart .node.lit text').allTextContents()).sort(),
    choose: async (name) => {
      await page
        .getByRole('link')
        .filter({ has: page.getByText(name, { exact: true }) })
        .click();
      await page.getByRole('heading', { name, exact: true }).waitFor();
    },
  };
}

async function tabAt(address) {
  const tab = await newTab();
  await tab.page.goto(address);
  return tab;
}

const soon = (read) => expect.poll(read, { timeout: 30_000 });
const idsOf = (game) => ['screens', ...game.charts.all().map(({ id }) => id)].sort();

test('the real program prints an address, whose page lists the party and follows a switch made with the keys', async () => {
  const game = inTerminal(['--inspect', '--new', '--seed', '1', '--saves', folderWith()]);
  await game.sees('Press any key');
  const [address] = /http:\/\/127\.0\.0\.1:\d+\/\w{32}\//.exec(game.screen());
  expect(game.output()).toContain(`The inspector is at ${address}`);
  game.press('\r');

  const tab = await tabAt(address);
  await soon(tab.actors).toEqual(expect.arrayContaining(['party:main', 'member:kael', 'member:mira']));
  await tab.choose('member:mira');
  await soon(tab.lit).toContain('free');
  game.press('c');
  await soon(tab.lit).toEqual(['driven', 'follow', 'near', 'possessed']);
  await tab.choose('member:kael');
  await soon(tab.lit).toContain('free');

  expect(tab.errors).toEqual([]);
  expect([...new Set(tab.asked.map((url) => new URL(url).host))]).toEqual([new URL(address).host]);

  game.press('\x1b');
  await game.sees('Inspector address');
  game.press('\x1b[B\r');
  await game.sees(address);
  game.press('\x03');
  expect(await game.exited).toBe(0);
  await tab.page.getByText('The game does not answer').waitFor();
});

test('the lit state follows a wipe, phase by phase', async () => {
  const game = hall();
  const tab = await tabAt((await inspected(game.game)).address);
  await soon(tab.lit).toEqual(['travelling']);
  // This fails if the state's own box covers its name.
  await tab.page.locator('.lit text').hover({ timeout: 20_000 });
  game.run('.wipe');

  await tab.choose('wipe:main');
  for (const phase of ['defeated', 'fadeOut', 'hold', 'fadeIn', 'none']) {
    game.until(() => game.party.wipe.value === phase);
    await soon(tab.lit).toEqual([phase]);
  }
  await tab.page.getByLabel("only this actor's").check();
  expect(await tab.page.locator('#events li').last().textContent()).toBe('wipe:mainparty.felldefeated');
});

test('a browser opened a minute late sees every chart as it is now, and then those of a newly loaded game', async () => {
  const game = hall();
  const { address, play } = await inspected(game.game);
  for (let second = 0; second < 60; second++) {
    game.run('.switch next');
    game.wait(1);
  }
  const tab = await tabAt(address);
  await soon(async () => (await tab.actors()).sort()).toEqual(idsOf(game.game));
  for (const chart of game.game.charts.all()) {
    await tab.choose(chart.id);
    expect(await tab.lit()).toEqual(
      statesOf(chart.value)
        .map((path) => path.split('.').at(-1))
        .sort(),
    );
  }
  const next = hall({ roster: ['kael', 'mira', 'bryn', 'tala'] });
  play(next.game);
  await soon(async () => (await tab.actors()).sort()).toEqual(idsOf(next.game));
});

test('markup in a name, a context or an event is shown as text', async () => {
  const markup = '<u id="made">x</u>';
  const game = hall();
  const tab = await tabAt((await inspected(game.game)).address);
  await soon(tab.lit).toEqual(['travelling']);
  game.game.addParty(markup, [markup]).chart.send({ type: markup });
  await tab.choose(`party:${markup}`);
  expect(await tab.page.locator('#context').textContent()).toContain(JSON.stringify(markup));
  expect(await tab.page.locator('#events b').first().textContent()).toBe(markup);
  expect(await tab.page.locator('u').count()).toBe(0);
});

test("--inspect=stately reaches the package's own receiver, in a stand-in for Stately's page", async () => {
  const contents = `import { createBrowserReceiver } from '@statelyai/inspect';
    window.received = [];
    createBrowserReceiver().subscribe((event) => window.received.push(event));`;
  const [{ text }] = buildSync({ stdin: { contents, resolveDir: '.' }, bundle: true, write: false }).outputFiles;
  const game = hall();
  const { address, play } = await inspected(game.game, 'stately');
  const { page } = await newTab();
  const referrers = [];
  await page.route('https://stately.ai/inspect', (route) => {
    referrers.push(route.request().headers().referer ?? '');
    return route.fulfill({ contentType: 'text/html; charset=utf-8', body: `<script>${text}</script>` });
  });
  await page.goto(address);
  const received = async () =>
    (await page
      .frames()[1]
      ?.evaluate('window.received')
      .catch(() => [])) ?? [];
  await soon(async () => (await received()).map(({ name }) => name).sort()).toEqual(idsOf(game.game));
  game.run('.wipe');
  await soon(async () => (await received()).map(({ snapshot }) => snapshot?.value)).toContain('defeated');
  expect(referrers).toEqual(['']);

  const charts = async () => (await received()).filter(({ definition }) => definition !== undefined);
  const opensOnPartyOf = async (played) => {
    await soon(async () => (await charts())[0]?.sessionId).toBe(played.party.chart.actor.sessionId);
    await soon(async () => (await charts()).map(({ name }) => name).sort()).toEqual(idsOf(played));
  };
  await opensOnPartyOf(game.game);
  await page.frames()[1].goto('https://stately.ai/inspect');
  await opensOnPartyOf(game.game);
  const next = hall({ roster: ['kael', 'mira', 'bryn', 'tala'] });
  play(next.game);
  await opensOnPartyOf(next.game);
});
