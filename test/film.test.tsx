import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import xterm from '@xterm/headless';
import { describe, expect, test, vi } from 'vitest';
import { Filming } from '../src/files/recordings/filming.ts';
import { decodeRecording, filmIn } from '../src/files/recordings/format.ts';
import { Recorder } from '../src/files/recordings/recorder.ts';
import { Game } from '../src/game/game.ts';
import { Playback } from '../src/game/replay/playback.ts';
import { screenOn } from '../src/testing/screen.tsx';
import { cameraOn } from '../src/ui/replay/camera.ts';
import { Reel } from '../src/ui/replay/reel.ts';
import { Viewer } from '../src/ui/replay/viewer.ts';
import { Shell } from '../src/ui/session/shell.ts';
import { NO_STORAGE } from '../src/ui/session/storage.ts';
import { folderWith } from './support/folder.ts';
import { septet } from './support/program.ts';
import { room, scene } from './support/scene.ts';

const FIRST_RELEASE = 'src/files/recordings/versions/1.jsonl';

/** Twelve seconds of a walk that scrolls the map and a fight, in which the leader changes at 0:06. */
function filmed() {
  const game = scene(room(70, 40).replace('@......', '@.....t'), { roster: ['kael', 'mira'] });
  const file = join(folderWith(), 'run.jsonl');
  const recorder = new Recorder(game.game, file, { mods: [], overrides: [], carriesContent: true }, cameraOn);
  game.press('right', 'right', 'down', 'right', 'up', 'right', 'right', 'right');
  game.until(() => game.world.state.tick === 120);
  game.run('.leader mira');
  game.wait(6);
  recorder.close();
  return { file, text: readFileSync(file, 'utf8') };
}

function watching(text) {
  let now = 0;
  const shell = new Shell({ storage: NO_STORAGE, audience: 'player', clock: () => now });
  const viewer = new Viewer(shell, new Reel(filmIn(text)));
  const screen = screenOn(shell, (by) => (now += by));
  return {
    viewer,
    text: screen.text,
    after: (...keys) => {
      screen.key(...keys);
      viewer.beat();
      return screen.text();
    },
  };
}

test('a recording is shown whole after a rule has changed, and seeks both ways', () => {
  const { text } = filmed();
  const before = watching(text).after('space', '3');
  expect(before).toMatchSnapshot();

  const { tick } = Game.prototype;
  const changed = vi.spyOn(Game.prototype, 'tick').mockImplementation(function bleed() {
    this.party.leader.hp--;
    tick.call(this);
  });
  const recording = decodeRecording(text);
  const difference = new Playback(recording.content, recording).verify();
  const { after } = watching(text.replaceAll('"type":"leader"', '"type":"a command that is gone"'));
  const [end, earlier] = [after('space', 'end'), after('3')];
  changed.mockRestore();
  expect(difference).toMatchObject({ tick: 1 });
  expect(end).toMatch(/► @ Mira[\s\S]*The end.*0:12 \/ 0:12/);
  expect(earlier).toBe(before);
});

test('a damaged take is named, and the rest can still be seen', () => {
  const { after } = watching(filmed().text.replace(/"film":"..../, '"film":"AAAA'));
  expect(after('space')).toContain('Damaged');
  expect(after('enter', 'end')).toContain('► @ Mira');
});

test('however costly the pictures, an hour stays under 20 MB', () => {
  let [shots, bytes] = [0, 0];
  const camera = { shoot: () => shots++, cut: () => ({ size: 4000 + shots * 3000 }), close: () => {} };
  const filming = new Filming(camera, 0);
  for (let tick = 0; tick < 72_000; tick++) {
    const { size = 0 } = (filming.isDue(tick) && filming.shoot(tick)) || {};
    if (size > 0) shots = 0;
    bytes += size + 20;
    filming.spend(size + 20, tick);
  }
  expect(bytes / 1e6).toBeGreaterThan(17);
  expect(bytes / 1e6).toBeLessThan(20);
});

describe('--cast', () => {
  test('writes a part of a run as an asciicast that a terminal shows', async () => {
    const { file } = filmed();
    const out = join(folderWith({ 'run.cast': 'mine' }), 'run.cast');
    expect(septet(['replay', file, '--cast', out, '--from', '0:04', '--to', '9']).stdout).toBe(
      `Wrote ${out}: 0:04 to 0:09.\n`,
    );
    const [header, ...events] = readFileSync(out, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect([header, events[0][0], readFileSync(`${out}.replaced`, 'utf8')]).toMatchObject([
      { version: 2, width: 80, height: 22, duration: 5 },
      0,
      'mine',
    ]);
    const terminal = new xterm.Terminal({ cols: 80, rows: 22, allowProposedApi: true });
    await new Promise((done) => terminal.write(events.map(([, , data]) => data).join(''), done));
    const reel = new Reel(filmIn(readFileSync(file, 'utf8')));
    reel.approach(180);
    // A wall's face is a half block on a terminal.
    const rows = Array.from({ length: 22 }, (_, row) =>
      terminal.buffer.active.getLine(row).translateToString().replaceAll('▄', '#'),
    );
    expect(rows).toEqual(reel.picture.rows());
  });

  test.each([
    [['--cast', 'run.jsonl'], 'it is the recording'],
    [['--cast', 'out', '--from', '1:00'], 'There is nothing to cast: run.jsonl goes from 0:00 to 0:01'],
    [['--cast', 'out', '--to', 'soon'], 'It should be a time such as 12:30'],
    [['--from', '1'], '--from and --to go with --cast'],
  ])('%j is refused', (flags, message) => {
    const cwd = folderWith();
    septet(['run', '--record', 'run.jsonl'], { cwd, input: '.wait 1s' });
    expect(septet(['replay', 'run.jsonl', ...flags], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

test("the start of the first release's recording is played as a save, and the file is left alone", () => {
  const bytes = readFileSync(FIRST_RELEASE);
  const cwd = folderWith({ 'old.jsonl': bytes });
  const [, { state }] = septet(['run', '--load', 'old.jsonl'], { cwd, input: '.wait 1s\n.state' }).answers();
  expect(state).toMatchObject({ tick: 20, stakes: 'story', party: { active: ['kael', 'mira'] } });
  expect(readFileSync(join(cwd, 'old.jsonl')).equals(bytes)).toBe(true);
  writeFileSync(join(cwd, 'new.jsonl'), filmed().text);
  expect(septet(['run', '--load', 'new.jsonl'], { cwd }).stderr).toContain('it is a recording, not a save');
});
