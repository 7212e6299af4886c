import { join } from 'node:path';
import { packageRoot } from '../../src/files/locations.ts';
import { readRecording } from '../../src/files/recordings/format.ts';
import { newGame } from '../../src/game/new-game.ts';
import { Playback } from '../../src/game/replay/playback.ts';
import { trialsInOrder } from '../../src/game/trials.ts';
import { keyEvent } from '../../src/terminal/keys/key-event.ts';
import { ScreenWriter } from '../../src/terminal/screen-writer.ts';
import { Viewer } from '../../src/ui/replay/viewer.ts';
import { SharedGame } from '../../src/ui/session/shared-game.ts';
import { Shell } from '../../src/ui/session/shell.ts';
import { Stage } from '../../src/ui/stage.tsx';
import { streamFrom } from '../../src/world/random.ts';

const KEYS = [
  ...'abcdefghijklmnopqrstuvwxyz0123456789.,/?;<>[]-é字',
  ...['up', 'down', 'left', 'right', 'enter'].flatMap((key) => [key, key, key, key]),
  ...['escape', 'escape', 'tab', 'space', 'backspace', 'home', 'end', 'pageup', 'pagedown', 'f2'],
];
const KEYS_BETWEEN_ESCAPES = 60;
/** The party screen, the gambits, and five menus of one gambit, under a dialog. */
const DEEPEST_MENU = 8;
const RECRUITS = ['bryn', 'tala', 'ferro', 'pike', 'oswin', 'juno'];

/** Random keys would never get as far as a wipe, a full party, a shrine, a stall or a meeting, so some runs begin at one. */
function runOf(content, random, pace) {
  const game = newGame(content, {
    seed: random.getUniformInt(1, 1000),
    stakes: random.getItem(['story', 'expedition', 'ironman']),
  });
  const { world } = game;
  for (const item of random.shuffle(Object.keys(content.item)).slice(0, 8)) game.execute({ type: 'give', item });
  game.execute({ type: 'floor', depth: random.getUniformInt(0, 5) });
  const stalls = world.crowd.npcs.filter(({ kind }) => content.npc[kind].trades);
  const first = (wanted) => world.level.features.find(({ type }) => type === wanted);
  const stop = random.getItem([undefined, stalls[0], first('shrine'), first('meeting')]);
  if (stop) game.execute({ type: 'place', who: game.party.leader.id, at: stop });
  for (const member of RECRUITS.slice(0, random.getItem([3, 3, 6]))) game.execute({ type: 'recruit', member });
  // The question of who makes room is asked of whoever hears this, and nobody was listening yet.
  const { newcomer } = game.party.chart.context;
  if (world.state.stakes === 'ironman') game.execute({ type: 'wipe' });
  if (newcomer !== null) world.emit({ type: 'party.full', member: newcomer });
  return { game, pace };
}

function storageOf(content, random) {
  const records = [];
  return {
    defaults: { pace: 'real', difficulty: 'normal', seed: undefined },
    starters: () => (records.length === 0 ? undefined : { content, members: RECRUITS.map((id) => content.member[id]) }),
    begin: ({ pace }) => runOf(content, random, pace),
    slots: () => [{ slot: 'camp', about: 'A saved run', isOver: false }],
    open: () => ({ ok: true, run: runOf(content, random, 'turn') }),
    autosave: () => ({ ok: true }),
    trials: () => trialsInOrder(content).map((trial) => ({ trial, best: undefined })),
    beginTrial: (trial, pace) => ({ game: newGame(content, { trial }), pace }),
    keepRun: (record, summary) => ({ ok: records.push({ ...record, summary }) > 0, file: 'run.txt' }),
    pastRuns: () => ({ records, unreadable: [] }),
    save: (_run, file) => ({ ok: true, file }),
  };
}

/** Each gives the shell that takes the keys, the name of its screen, and what else goes on meanwhile. */
const SEATS = {
  host: (options) => {
    const shell = new Shell(options);
    return { shell, screen: () => shell.screen, meanwhile: () => {} };
  },
  visitor: (options) => {
    const shared = new SharedGame(new Shell(options));
    const shell = shared.admit('ada', { onQuit: options.onQuit });
    const meanwhile = () => {
      if (shared.run === null) shared.host.play(options.storage.begin({ pace: 'real' }));
      if (shared.run !== null) shared.host.go({ type: 'back' });
      shared.host.session?.beat();
      shared.refreshEveryone();
    };
    return { shell, screen: () => (shell.screen === 'title' ? 'lobby' : shell.screen), meanwhile };
  },
  viewer: (options) => {
    const recording = readRecording(join(packageRoot(), 'src/files/recordings/versions/2.jsonl'));
    const shell = new Shell(options);
    new Viewer(shell, new Playback(recording.content, recording));
    return { shell, screen: () => 'replay', meanwhile: () => {} };
  },
};

/**
 * Presses random keys on the real Ink tree, and now and then makes sure that Esc leads back to the map or the title, or
 * out of the program. It throws on a crash or a trap, and gives how many keys each screen had.
 */
export function monkey(content, seed, count, seat = 'host') {
  const random = streamFrom(seed, 'monkey');
  let [now, hasQuit] = [0, false];
  const { shell, screen, meanwhile } = SEATS[seat]({
    storage: storageOf(content, random),
    audience: 'developer',
    // A seek works until the clock says that its beat is spent.
    clock: () => (seat === 'viewer' ? now++ : now),
    onQuit: () => {
      hasQuit = true;
    },
  });
  const stage = new Stage(shell);
  const writer = new ScreenWriter('256');
  const screens = {};
  const press = (key) => {
    const releases = random.getUniform() < 0.5;
    stage.press({ ...keyEvent(key, 'down'), releases });
    if (releases) stage.press(keyEvent(key, 'up'));
    now += 50;
    const before = shell.screen;
    shell.session?.beat();
    meanwhile();
    if (shell.screen !== before || screen() === 'lobby') stage.flush();
  };
  const isOut = () => hasQuit || (shell.notice === null && ['map', 'title'].includes(screen()));
  try {
    for (let index = 1; index <= count; index++) {
      screens[screen()] = (screens[screen()] ?? 0) + 1;
      press(random.getItem(KEYS));
      if (index % KEYS_BETWEEN_ESCAPES !== 0) continue;
      stage.flush();
      writer.changesTo(stage.frame());
      hasQuit = false;
      for (let left = DEEPEST_MENU; left > 0 && !isOut(); left--) press('escape');
      if (!isOut()) throw new Error(`Seed ${seed}, key ${index}: Esc does not leave the screen "${screen()}".`);
    }
  } finally {
    stage.close();
  }
  return screens;
}
