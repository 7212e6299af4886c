// The built game in a pseudo-terminal, with visitors over SSH, in a long fight with fire in it.
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import ssh2 from 'ssh2';
import { percentile, TICK } from './fight.js';
import { PROGRAM } from './terminal.js';

const SECONDS = 30;
const WINDOW = { cols: 120, rows: 40 };
const COLOUR = { COLORTERM: 'truecolor' };
const KEYS = ['w', 'd', '\t', '1', 's', 'a', '2', 'd', 'a', '3'];
const KEYS_A_SECOND = 4;
const SLOW_BYTES_A_SECOND = 256_000 / 8;

/** Foes that neither fall nor fell anyone, so that all of the time is a fight. */
const MOD = `
- { kind: foe, id: rat, hp: 90000, attack: 1 }
- { kind: foe, id: tusker, hp: 90000, attack: 1 }
- { kind: ground, id: fire, seconds: 600 }
- { kind: settings, id: party, startingRoster: [kael, mira, bryn, oswin, tala, ferro, pike] }
`;

function arena() {
  const middle = ['.r.t.r....FFF', 'r.....r...FFF', '...@......FFF', 'r.....r...FFF', '.r.t.r....FFF'];
  const rows = Array.from({ length: 38 }, (_, y) => `#${(middle[y - 17] ?? '').padStart(38, '.').padEnd(58, '.')}#`);
  const grid = ['#'.repeat(60), ...rows, '#'.repeat(60)].join('\n');
  return JSON.stringify({
    kind: 'map',
    id: 'arena',
    name: 'Arena',
    legend: { r: { foe: 'rat' }, t: { foe: 'tusker' }, F: { ground: 'fire' } },
    grid,
  });
}

function watch(stream, write) {
  const seat = { stream, write, text: '', frames: 0, bytes: 0 };
  stream.on('data', (data) => {
    const text = String(data);
    seat.text = (seat.text + text).slice(-50_000);
    seat.frames += text.split('\x1b[?2026h').length - 1;
    seat.bytes += Buffer.byteLength(data);
  });
  return seat;
}

async function shown(seat, pattern) {
  for (let tries = 0; tries < 300; tries++) {
    const match = pattern.exec(stripVTControlCharacters(seat.text));
    if (match !== null) return match;
    await pause(100);
  }
  throw new Error(`A screen never showed ${pattern}:\n${stripVTControlCharacters(seat.text).slice(-2000)}`);
}

/** With `onFrame` it has a real terminal, which answers the game's questions, and whose rows are handed over. */
async function visit(port, password, onFrame) {
  const client = new ssh2.Client().on('error', () => {});
  await once(client.connect({ host: '127.0.0.1', port, username: 'bench', password }), 'ready');
  client.setNoDelay(true);
  const channel = await new Promise((done) => client.shell(WINDOW, { env: COLOUR }, (_error, opened) => done(opened)));
  const seat = watch(channel, (keys) => channel.write(keys));
  if (onFrame !== undefined) {
    const terminal = new xterm.Terminal({ ...WINDOW, allowProposedApi: true });
    const rows = () =>
      Array.from({ length: WINDOW.rows }, (_, row) => terminal.buffer.active.getLine(row).translateToString());
    terminal.onData(seat.write);
    channel.on('data', (data) => terminal.write(data, () => onFrame(rows().join('\n'))));
  }
  await shown(seat, /Who will you play/);
  seat.write('\r');
  await shown(seat, /PARTY/);
  return seat;
}

/** The invitation holds the game at tick 0 until the host presses a key. Gives the ticks that `play` took. */
async function hosting(play) {
  const folder = mkdtempSync(join(tmpdir(), 'septet-seats-'));
  mkdirSync(join(folder, 'mod'));
  writeFileSync(join(folder, 'mod', 'mod.yaml'), MOD);
  writeFileSync(join(folder, 'arena.yaml'), arena());
  const flags = '--port 0 --seed 1 --stakes story --map arena.yaml --mod mod --saves saves'.split(' ');
  const game = pty.spawn(process.execPath, [PROGRAM, ...flags], { ...WINDOW, cwd: folder, env: COLOUR });
  try {
    const host = watch(game, (keys) => game.write(keys));
    const [, port, code] = await shown(host, /ssh -p (\d+).*\s+Join code +(\S+)/);
    await play(host, Number(port), code);
    await new Promise((done) => {
      game.onExit(done);
      game.kill('SIGTERM');
    });
    const { world, charts } = JSON.parse(readFileSync(join(folder, 'saves', 'auto-1.json'), 'utf8')).save.game;
    if (charts['party:main'].value !== 'fighting' || world.wipes > 0) throw new Error('The fight did not last.');
    return world.tick;
  } finally {
    game.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true });
  }
}

async function pressKeys(seat, first, until) {
  await pause((first * 1000) / KEYS_A_SECOND / 7);
  for (let count = first; performance.now() < until; count++) {
    seat.write(KEYS[count % KEYS.length]);
    await pause(1000 / KEYS_A_SECOND);
  }
}

export async function seats(report) {
  const all = [];
  /** By how many ticks the clock is ahead of the one in a visitor's F2 pane, at each of their frames. */
  const lags = [];
  let start;
  let seconds;
  const readPane = (screen) => {
    const tick = /tick (\d+)/.exec(screen)?.[1];
    if (tick > 20) lags.push((performance.now() - start) / TICK - Number(tick));
  };
  const ticks = await hosting(async (host, port, code) => {
    all.push(host);
    while (all.length < 7) all.push(await visit(port, code, all.length === 6 ? readPane : undefined));
    all[6].write('\x1bOQ');
    for (const seat of all) Object.assign(seat, { frames: 0, bytes: 0 });
    start = performance.now();
    host.write('f');
    await Promise.all(all.map((seat, index) => pressKeys(seat, index, start + SECONDS * 1000)));
    seconds = (performance.now() - start) / 1000;
  });
  const fewest = Math.min(...all.map(({ frames }) => frames));
  // The first and the last tick fall up to a beat inside the time measured.
  report('A tick, with seven seats', (seconds * 1000) / ticks, 'one tick', TICK, 'ms', 20 / 19.9);
  report('Between frames, at the slowest seat', (seconds * 1000) / fewest, 'one tick', TICK, 'ms', 20 / 18);
  report(
    "A visitor's panels are behind, 95th percentile",
    (percentile(lags, 0.95) - Math.min(...lags)) * TICK,
    'one tick',
    TICK,
    'ms',
    3,
  );
  report(
    'Sent to the busiest seat',
    Math.max(...all.map(({ bytes }) => bytes)) / seconds / 1000,
    'a line of 256 kbit/s',
    SLOW_BYTES_A_SECOND / 1000,
    'kB/s',
  );
}

/** Lets bytes through to the visitor only so fast, and holds any amount meanwhile, as a router does. */
async function slowLineTo(port) {
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    let freeAt = 0;
    let sent = Promise.resolve();
    for (const socket of [near, far]) socket.on('error', () => {});
    near.pipe(far);
    far.on('data', (data) => {
      freeAt = Math.max(freeAt, performance.now()) + (data.length / SLOW_BYTES_A_SECOND) * 1000;
      const due = freeAt;
      sent = sent.then(() => pause(due - performance.now())).then(() => near.write(data));
    });
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return server.address().port;
}

/** The visitor walks and fights, and now and then sneaks, which the panels must show. */
export async function slowLine(report) {
  const times = [];
  let screen = '';
  await hosting(async (host, port, code) => {
    const seat = await visit(await slowLineTo(port), code, (rows) => {
      screen = rows;
    });
    host.write('f');
    for (let count = -5; count < 60; count++) {
      seat.write('wdsa'[count & 3]);
      await pause(250 + Math.random() * TICK);
      const [wasSneaking, since] = [screen.includes('sneaking'), performance.now()];
      seat.write('t');
      while (screen.includes('sneaking') === wasSneaking && performance.now() - since < 5000) await pause(2);
      if (count >= 0) times.push(performance.now() - since);
    }
  });
  report('Key to screen at 256 kbit/s, 95th percentile', percentile(times, 0.95), 'one tick', TICK, 'ms', 3);
}
