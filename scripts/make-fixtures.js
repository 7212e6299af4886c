// Plays one short run, and keeps five saves and its recording for the tests, under the present format versions.
// Usage: npm run fixtures -- [--overwrite] [town|route|guests|fight|wipe|recording...]
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { Bot } from '../src/bot/bot.ts';
import { publicState } from '../src/console/state.ts';
import { shippedContent } from '../src/files/content/loading.ts';
import { RECORDING_VERSION } from '../src/files/recordings/format.ts';
import { Recorder } from '../src/files/recordings/recorder.ts';
import { encodeSave, SAVE_VERSION } from '../src/files/saves/format.ts';
import { newGame } from '../src/game/new-game.ts';
import { ticks } from '../src/world/time.ts';

const MOMENTS = ['town', 'route', 'guests', 'fight', 'wipe'];
const FILES = {
  ...Object.fromEntries(
    MOMENTS.map((name) => [name, join('src/files/saves/versions', `${SAVE_VERSION}-${name}.save`)]),
  ),
  recording: join('src/files/recordings/versions', `${RECORDING_VERSION}.jsonl`),
};
const CIRCUMSTANCES = { mods: [], overrides: [] };

/** Leaves a file for each moment, and one for the recording, in a folder. */
function play(folder) {
  const game = newGame(shippedContent(), { seed: 1 });
  const recorder = new Recorder(game, join(folder, 'recording'), { ...CIRCUMSTANCES, carriesContent: true });
  const bot = new Bot(game, 'careful', (command) => game.execute(command).ok);
  const playUntil = (what, holds, act = () => bot.act()) => {
    for (let left = ticks(900); !holds(publicState(game)); left--) {
      if (left === 0) throw new Error(`The run never came to: ${what}.`);
      act();
      game.tick();
    }
  };
  const keep = (name, holds, act) => {
    playUntil(name, holds, act);
    writeFileSync(
      join(folder, name),
      encodeSave(game, { ...CIRCUMSTANCES, id: 'fixture', marks: ['--dev'], pace: 'real' }, new Date(0)),
    );
  };
  const idle = () => {};

  keep('town', ({ tick, floor, party }) => tick >= ticks(10) && floor === 0 && !party.inBattle);
  keep('route', ({ routes }) => routes.some(({ required, progress }) => required > 1 && progress > 0));
  playUntil('peace below the town', ({ floor, party }) => floor > 0 && !party.inBattle);
  keep(
    'guests',
    ({ party }) => party.guests.length > 0 && !party.inBattle,
    () => game.world.now % 20 === 0 && game.execute({ type: 'fill' }),
  );
  // Deep floors have the foes whose minds hold the most.
  for (const who of game.party.roster) game.execute({ type: 'level', who, level: 12 });
  game.execute({ type: 'floor', depth: 5 });
  const isWounded = ({ team, hp, maxHp }) => team === 'foe' && hp > 0 && hp < maxHp;
  keep('fight', ({ party, bodies }) => party.inBattle && bodies.some(isWounded));
  game.execute({ type: 'wipe' });
  keep('wipe', ({ party }) => party.wipe === 'fadeOut', idle);
  playUntil('the end of the wipe', ({ party }) => party.wipe === 'none', idle);
  recorder.close();
}

function fail(message) {
  console.error(message);
  process.exit(2);
}

const { values, positionals } = parseArgs({ options: { overwrite: { type: 'boolean' } }, allowPositionals: true });
const names = positionals.length > 0 ? positionals : Object.keys(FILES);
for (const name of names) {
  if (!Object.hasOwn(FILES, name)) fail(`"${name}" is none of ${Object.keys(FILES).join(', ')}.`);
  if (existsSync(FILES[name]) && !values.overwrite)
    fail(`${FILES[name]} is there already. A released format's saves stay for good; otherwise add --overwrite.`);
}
const scratch = mkdtempSync(join(tmpdir(), 'septet-fixtures-'));
try {
  play(scratch);
  for (const name of names) {
    mkdirSync(dirname(FILES[name]), { recursive: true });
    copyFileSync(join(scratch, name), FILES[name]);
    console.log(`Wrote ${FILES[name]}`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
