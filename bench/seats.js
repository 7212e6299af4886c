// Hosts the built game in a pseudo-terminal, seats six visitors over SSH, and counts the ticks of a long fight.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import pty from '@lydell/node-pty';
import ssh2 from 'ssh2';

const SECONDS = 30;
const WINDOW = { cols: 120, rows: 40 };
const COLOUR = { COLORTERM: 'truecolor' };
const KEYS = ['w', 'd', '\t', '1', 's', 'a', '2', 'd', 'a', '3'];
const KEYS_A_SECOND = 4;
/** The first and the last tick fall up to a beat inside the time measured. */
const LEAST_RATE = 19.9;

/** Foes that neither fall nor fell anyone, so that all of the time is a fight. */
const MOD = `
- { kind: foe, id: rat, hp: 90000, attack: 1 }
- { kind: foe, id: tusker, hp: 90000, attack: 1 }
- { kind: settings, id: party, startingRoster: [kael, mira, bryn, oswin, tala, ferro, pike] }
`;

function arena() {
  const middle = ['.r.t.r.', 'r.....r', '...@...', 'r.....r', '.r.t.r.'];
  const rows = Array.from({ length: 38 }, (_, y) => `#${(middle[y - 17] ?? '').padStart(32, '.').padEnd(58, '.')}#`);
  const grid = ['#'.repeat(60), ...rows, '#'.repeat(60)].join('\n');
  return JSON.stringify({
    kind: 'map',
    id: 'arena',
    name: 'Arena',
    legend: { r: { foe: 'rat' }, t: { foe: 'tusker' } },
    grid,
  });
}

function watch(stream, write) {
  const seat = { write, text: '', frames: 0, bytes: 0 };
  stream.on('data', (data) => {
    seat.text = (seat.text + data).slice(-200_000);
    seat.frames += String(data).split('\x1b[?2026h').length - 1;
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

async function visit(port, password) {
  const client = new ssh2.Client().on('error', () => {});
  await new Promise((done) =>
    client.on('ready', done).connect({ host: '127.0.0.1', port, username: 'bench', password }),
  );
  const channel = await new Promise((done) => client.shell(WINDOW, { env: COLOUR }, (_error, opened) => done(opened)));
  const seat = watch(channel, (keys) => channel.write(keys));
  await shown(seat, /Who will you play/);
  seat.write('\r');
  await shown(seat, /PARTY/);
  return seat;
}

const folder = mkdtempSync(join(tmpdir(), 'septet-seats-'));
mkdirSync(join(folder, 'mod'));
writeFileSync(join(folder, 'mod', 'mod.yaml'), MOD);
writeFileSync(join(folder, 'arena.yaml'), arena());
const program = fileURLToPath(new URL('../dist/septet.cjs', import.meta.url));
const flags = '--port 0 --seed 1 --map arena.yaml --mod mod --saves saves'.split(' ');
const game = pty.spawn(process.execPath, [program, ...flags], { ...WINDOW, cwd: folder, env: COLOUR });
process.on('exit', () => {
  game.kill('SIGKILL');
  rmSync(folder, { recursive: true, force: true });
});

const host = watch(game, (keys) => game.write(keys));
const [, port, code] = await shown(host, /ssh -p (\d+).*\s+Join code +(\S+)/);
const seats = [host];
while (seats.length < 7) seats.push(await visit(Number(port), code));

// The invitation holds the game at tick 0 until the host presses a key.
for (const seat of seats) Object.assign(seat, { frames: 0, bytes: 0 });
const start = Date.now();
host.write('f');
await Promise.all(
  seats.map(async (seat, index) => {
    await pause((index * 1000) / KEYS_A_SECOND / seats.length);
    for (let count = index; Date.now() - start < SECONDS * 1000; count++) {
      seat.write(KEYS[count % KEYS.length]);
      await pause(1000 / KEYS_A_SECOND);
    }
  }),
);
const seconds = (Date.now() - start) / 1000;
await new Promise((done) => {
  game.onExit(done);
  game.kill('SIGTERM');
});

const { world, charts } = JSON.parse(readFileSync(join(folder, 'saves', 'auto-1.json'), 'utf8')).save.game;
const rate = world.tick / seconds;
const wasFighting = charts['party:main'].value === 'fighting' && world.wipes === 0;
console.log(`${rate.toFixed(2)} ticks a second: ${world.tick} in ${seconds.toFixed(2)} s`);
console.log(`Frames a second, host first: ${seats.map(({ frames }) => (frames / seconds).toFixed(1)).join(' ')}`);
console.log(`kB a second: ${seats.map(({ bytes }) => Math.round(bytes / seconds / 1000)).join(' ')}`);
console.log(`${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}, Node ${process.versions.node}`);
if (!wasFighting) console.log('The fight did not last, so the figure does not count.');
process.exit(rate >= LEAST_RATE && wasFighting ? 0 : 1);
