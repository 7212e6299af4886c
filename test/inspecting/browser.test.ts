import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { buildSync } from 'esbuild';
import { chromium } from 'playwright-core';
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { statesOf } from '../../src/machines/diagrams/states.ts';
import { firingRow } from '../../src/world/gambits/deeds.ts';
import { nodesUnder } from '../../src/world/minds/node.ts';
import { treeOf } from '../../src/world/minds/runner.ts';
import { folderWith } from '../support/folder.ts';
import { hall, inspected } from '../support/inspecting.ts';
import { inTerminal, septet } from '../support/program.ts';
import { scene } from '../support/scene.ts';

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
async function newTab(width = 1600) {
  const args = ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
  browser ??= await chromium.launch({ executablePath, args });
  const page = await browser.newPage({ viewport: { width, height: 950 } });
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
    lit: async () => (await page.locator('#tabs i').allTextContents()).map((state) => state.split('.').at(-1)).sort(),
    history: () => page.locator('#events li').allTextContents(),
    note: () => page.locator('#note').textContent(),
    choose: async (name) => {
      await page
        .getByRole('link')
        .filter({ has: page.getByText(name, { exact: true }) })
        .click();
      await page.getByRole('heading', { name, exact: true }).waitFor();
    },
  };
}

async function tabAt(address, width = undefined) {
  const tab = await newTab(width);
  await tab.page.goto(address);
  return tab;
}

const soon = (read) => expect.poll(read, { timeout: 30_000 });
const listed = (game) =>
  [
    ...idsOf(game).filter((id) => id !== 'member:default'),
    ...game.world.crowd.thinkers.map(({ from, id }) => `${from}:${id}`),
  ].sort();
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
  expect((await tab.history()).at(-1)).toBe('0party.felldefeated');
});

test('a browser opened a minute late sees every chart as it is now, and then those of a newly loaded game', async () => {
  const game = hall();
  const { address, play } = await inspected(game.game);
  for (let second = 0; second < 60; second++) {
    game.run('.switch next');
    game.wait(1);
  }
  const tab = await tabAt(address);
  await soon(async () => (await tab.actors()).sort()).toEqual(listed(game.game));
  for (const chart of game.game.charts.all().filter(({ id }) => id !== 'member:default')) {
    await tab.choose(chart.id);
    expect(await tab.lit()).toEqual(
      statesOf(chart.value)
        .map((path) => path.split('.').at(-1))
        .sort(),
    );
  }
  const next = hall({ roster: ['kael', 'mira', 'bryn', 'tala'] });
  play(next.game);
  await soon(async () => (await tab.actors()).sort()).toEqual(listed(next.game));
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

/** What is lit, as the page shows it: the size of its letters, and whether all of it is in the viewport. */
const litOn = (page) =>
  page.evaluate(`(() => {
  const [lit, view] = ['.lit.leaf', '#viewport'].map((each) => document.querySelector(each).getBoundingClientRect());
  const letters = document.querySelector('.lit.leaf text, span.lit.leaf').getBoundingClientRect().height;
  const isInView = lit.left >= view.left && lit.right <= view.right && lit.top >= view.top && lit.bottom <= view.bottom;
  return { letters, isInView, width: view.width };
})()`);

test('at 640 pixels a chart has the whole width, is readable, and keeps its lit state in view', async () => {
  const game = hall();
  const { page, lit } = await tabAt(`${(await inspected(game.game)).address}#member:mira`, 640);
  await soon(lit).toContain('hold');
  expect(await litOn(page)).toMatchObject({
    letters: expect.toSatisfy((height) => height >= 13),
    isInView: true,
    width: 640,
  });
  for (let count = 0; count < 3; count++) await page.getByLabel('Zoom in').click();
  expect(await litOn(page)).toMatchObject({ letters: expect.toSatisfy((height) => height >= 25), isInView: true });
  game.run('.down mira');
  await soon(lit).toContain('downed');
  expect((await litOn(page)).isInView).toBe(true);
  await page.mouse.move(600, 300);
  await page.mouse.wheel(0, 3000);
  await soon(async () => (await litOn(page)).isInView).toBe(false);
  await page.getByText('Find lit').click();
  expect((await litOn(page)).isInView).toBe(true);
  await page.getByRole('button', { name: 'Actors' }).click();
  await page.getByText('wipe:main').click();
  await soon(lit).toEqual(['none']);
});

test("a foe's whole tree is drawn with its running branch, a member's gambits with the firing row, and its going is told", async () => {
  const game = hall();
  const { address } = await inspected(game.game);
  game.run('.spawn tusker 6 2');
  game.until(
    () => firingRow(game.world, game.body('bryn')) !== undefined && game.body('tusker-1').mind.running.length > 0,
  );
  const tab = await tabAt(`${address}#member:bryn`);
  const row = firingRow(game.world, game.body('bryn'));
  await tab.page.locator(`#gambits li:nth-child(${row + 1}).lit`).waitFor();
  await tab.choose('foe:tusker-1');
  const { mind } = game.body('tusker-1');
  expect(await tab.page.locator('.tree .node').count()).toBe(nodesUnder(treeOf(game.world, mind.tree).root).length);
  expect(await tab.page.locator('.tree .lit').count()).toBe(mind.running.length);
  expect((await litOn(tab.page)).isInView).toBe(true);
  game.run('.down tusker-1');
  game.until(() => game.body('tusker-1') === undefined);
  await soon(tab.note).toBe('foe:tusker-1 has gone. This is how it last stood.');
});

test("each actor's history outlasts a reload and others' events, shows the chart as it was, and is cleared by a load", async () => {
  const game = hall();
  const { address, play } = await inspected(game.game);
  game.run('.wipe');
  game.until(() => !game.party.isWiping);
  for (let count = 0; count < 300; count++) game.run('.switch next');
  const tab = await tabAt(`${address.slice(0, -1)}#wipe:main`);
  await soon(tab.history).toHaveLength(5);
  const history = await tab.history();
  await tab.page.reload();
  await soon(tab.history).toEqual(history);
  await tab.page.locator('#events').getByText('fadeOut').click();
  expect([await tab.lit(), await tab.note()]).toEqual([
    ['fadeOut'],
    expect.stringMatching(/^As it was at tick \d+, after wake/),
  ]);
  await tab.page.getByText('Back to now').click();
  expect(await tab.lit()).toEqual(['none']);
  play(hall().game);
  await soon(tab.history).toEqual([]);
});

test('the party is listed apart from wanderers, and a name that is nobody is said to be', async () => {
  const game = scene('########\n#@M...W#\n########', { legend: { W: { wanderer: 'healer', name: 'Wren' } } });
  const tab = await tabAt(`${(await inspected(game.game)).address}#member:default`);
  await soon(tab.note).toBe('There is no member:default in this game.');
  const under = (heading) => tab.page.locator(`section:has(h3:text-is("${heading}")) .name`).allTextContents();
  expect(await under('Members')).toEqual(['member:kael', 'member:mira']);
  expect(await under('Bands')).toContain(`member:${game.world.crowd.wanderers[0].id}`);
});

test('the page says so if its drawings cannot be loaded', async () => {
  const { page } = await newTab();
  await page.route('**/drawings.json', (route) => route.fulfill({ status: 500 }));
  await page.goto((await inspected(hall().game)).address);
  await soon(() => page.locator('#status').textContent()).toContain(
    'drawings.json could not be loaded (the game answered 500)',
  );
});

test('a recording can be inspected', async () => {
  const cwd = folderWith();
  septet(['run', '--record', 'run.jsonl'], { cwd, input: '.wait 1s\n.leader mira\n.wait 1s\n' });
  const replay = inTerminal(['replay', join(cwd, 'run.jsonl'), '--inspect']);
  await replay.sees('Press any key');
  const tab = await tabAt(`${/http:\S+\//.exec(replay.screen())[0]}#member:mira`);
  await soon(tab.lit).toContain('free');
  replay.press('\r');
  await replay.sees('The end', ' ');
  await soon(tab.lit).toContain('possessed');
  replay.press('q');
  expect(await replay.exited).toBe(0);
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
