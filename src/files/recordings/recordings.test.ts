import { readdirSync, readFileSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { folderWith } from '../../../test/support/folder.ts';
import { recorded } from '../../../test/support/recording.ts';
import { content, modded, room, scene } from '../../../test/support/scene.ts';
import { playRun } from '../../bot/run.ts';
import { Playback } from '../../game/replay/playback.ts';
import { World } from '../../world/world.ts';
import { InputError } from '../problems.ts';
import { dropOldRecordings, nextRecordingFile, RECORDINGS_KEPT } from './folder.ts';
import { changesSince, decodeRecording, fingerprintOf, OPENING, RECORDING_VERSION, readRecording } from './format.ts';
import { Recorder } from './recorder.ts';

const ORIGIN = { mods: [], overrides: [], carriesContent: true };

function playbackOf(text) {
  const recording = decodeRecording(text);
  return new Playback(recording.content, recording);
}

/** Twelve seconds, with a step east at tick 20 and one south at tick 130. */
function walk() {
  return recorded(scene(room(), { roster: ['kael', 'mira'] }), (played) => {
    played.wait(1);
    played.press('right');
    played.wait(5.5);
    played.press('down');
    played.wait(5.5);
  });
}

test('a game that is watched is hashed between its ticks, and still verifies', async () => {
  const played = scene(room(), { roster: ['kael', 'mira'] });
  const recorder = new Recorder(played.game, join(folderWith(), 'run.jsonl'), ORIGIN);
  recorder.isWatched = true;
  played.wait(4.5);
  played.press('right');
  await setTimeout(30);
  // With no lull, the hash waits no longer than it ever would.
  played.wait(5.5);
  recorder.close();
  await setTimeout(30);
  const text = readFileSync(recorder.file, 'utf8');
  expect(decodeRecording(text).entries.flatMap(({ tick, hash }) => (hash ? tick : []))).toEqual([0, 90, 190, 200]);
  expect(playbackOf(text).verify()).toBeNull();
});

test('a whole run of a bot verifies, from its start and from every bookmark', { timeout: 180_000 }, () => {
  const file = join(folderWith(), 'run.jsonl');
  let recorder = null;
  const run = playRun(content, 1, { bot: 'careful', floors: { first: 1, last: 1 } }, (game) => {
    recorder = new Recorder(game, file, ORIGIN);
  });
  recorder.close();
  const playback = playbackOf(readFileSync(file, 'utf8'));
  while (!playback.isOver) {
    playback.advance();
    playback.remember();
  }
  expect([run.outcome, playback.difference, playback.tick]).toEqual(['won', null, run.ticks]);

  // Each stretch ends on a hash, so a game restored in the middle is held to the one that never stopped.
  for (let tick = run.ticks - (run.ticks % 200); tick >= 0; tick -= 200) {
    playback.approach(tick);
    expect(playback.tick).toBeLessThanOrEqual(tick);
    while (playback.tick <= tick + 100 && !playback.isOver) playback.advance();
    expect(playback.difference).toBeNull();
  }
});

test("visitors' commands and refused ones are recorded, in order", () => {
  const text = recorded(scene(room(), { roster: ['kael', 'mira'] }), (played) => {
    played.do({ type: 'seat.join', seat: 1, name: 'ada', member: 'mira' });
    played.do({ type: 'step', direction: 'south', seat: 1 });
    played.do({ type: 'bench', slot: 0, seat: 1 });
    played.do({ type: 'goto', goal: played.body('mira') });
    played.wait(1);
  });
  const commands = decodeRecording(text).entries.flatMap(({ command }) => command ?? []);
  expect(commands.map(({ type, seat }) => [type, seat])).toEqual([
    ['seat.join', 1],
    ['step', 1],
    ['bench', 1],
    ['goto', undefined],
  ]);
  expect(Object.keys(commands[3].goal)).toEqual(['x', 'y']);
  expect(playbackOf(text).verify()).toBeNull();
});

describe('a difference', () => {
  test('from a changed command is named by its tick', () => {
    expect(playbackOf(walk().replace('"direction":"south"},', '"direction":"east"},')).verify()).toEqual({
      tick: 130,
      message: 'It first differs at tick 130, after the command "step".',
    });
  });

  test('from a missing command is named by the next tick, though no hash falls there', () => {
    const text = walk().replace(/\{"tick":130,"command".*\n/, '');
    expect(playbackOf(text).verify().message).toBe('It first differs at tick 131.');
  });

  test('that only the hash can see is put between two hashes', () => {
    const text = recorded(scene(room()), ({ wait, world }) => {
      wait(6);
      world.state.flags.smuggled = true;
      wait(6);
    });
    expect(playbackOf(text).verify().message).toBe('It first differs after tick 100, and by tick 200.');
  });

  test('from a crash is recorded with the command that caused it, and comes again', () => {
    const { emit } = World.prototype;
    const fault = vi.spyOn(World.prototype, 'emit').mockImplementation(function (happening) {
      if (happening.type === 'line.said') throw new Error('a fault in the rules');
      emit.call(this, happening);
    });
    onTestFinished(() => fault.mockRestore());
    const text = recorded(scene(room()), (played) => {
      played.wait(1);
      expect(() => played.do({ type: 'say', text: 'boom' })).toThrow();
    });
    expect(decodeRecording(text).entries.at(-1)).toEqual({
      tick: 20,
      command: { type: 'say', text: 'boom' },
      crashed: true,
    });
    expect(playbackOf(text).verify().message).toBe('The game crashes at tick 20: a fault in the rules');
  });
});

describe('a file', () => {
  test('holds every command at once, before it is closed', () => {
    const played = scene(room());
    const { file } = new Recorder(played.game, join(folderWith(), 'run.jsonl'), ORIGIN);
    played.wait(6);
    played.press('right');
    const playback = playbackOf(readFileSync(file, 'utf8'));
    expect([playback.verify(), playback.game.hash()]).toEqual([null, played.game.hash()]);
  });

  test('cut short anywhere after its first line verifies as far as it goes', () => {
    const text = walk();
    for (let length = text.indexOf('\n'); length < text.length; length += 83)
      expect(playbackOf(text.slice(0, length)).verify()).toBeNull();
    expect(decodeRecording(text.slice(0, -9))).toMatchObject({ isTorn: true });
  });

  test.each([
    ['empty', () => '', 'it is not a Septet recording'],
    ['noise', () => Buffer.from([0x89, 0xff, 0xc0, 0x80]), 'it is not UTF-8'],
    ['a save', () => readFileSync('src/files/saves/versions/1.save'), 'it is a save, not a recording'],
    ['cut in its header', (text) => text.slice(0, 500), 'it is cut short in its first line'],
    [
      'newer',
      (text) => text.replace(`"version":${RECORDING_VERSION}`, '"version":99'),
      'it is from a newer version of Septet',
    ],
    ['altered in its start', (text) => text.replace('"wipes":0', '"wipes":1'), 'the checksum of its first line'],
    ['garbled', (text) => text.replace('{"tick":20,', '{tick'), 'line 3 is not JSON with a tick'],
    ['out of order', (text) => text.replace('{"tick":130,', '{"tick":13,'), 'line 5 goes back in time'],
    ['endless', (text) => text.replace('{"tick":130,', '{"tick":1e15,'), 'line 5 skips ahead'],
    [
      'of unknown commands',
      (text) => text.replace('"command":{"type":"step"', '"command":{"type":"toString"'),
      'line 3 has an unknown command',
    ],
  ])('that is %s is refused with the cause', (_, spoil, cause) => {
    const file = join(folderWith({ 'run.jsonl': spoil(walk()) }), 'run.jsonl');
    expect(() => readRecording(file)).toThrow(InputError);
    expect(() => readRecording(file)).toThrow(cause);
  });

  test('over 128 MB is refused unread', () => {
    const file = join(folderWith({ 'run.jsonl': '' }), 'run.jsonl');
    truncateSync(file, 129 * 2 ** 20);
    expect(() => readRecording(file)).toThrow('over the limit of 128 MB');
  });

  test('that cannot be written says why, and the game goes on', () => {
    const played = scene(room());
    const recorder = new Recorder(played.game, join(folderWith({ saves: '' }), 'saves', 'run.jsonl'), ORIGIN);
    played.wait(6);
    recorder.close();
    expect(recorder.failure).toMatch(/^Cannot record to .*: a file is in the way of its folder\.$/);
  });
});

test('other content is known by name', () => {
  const recordedWith = fingerprintOf(content);
  expect(changesSince(recordedWith, content)).toBeUndefined();
  const changed = modded('kind: foe\nid: rat\nname: Mouse\n---\nkind: foe\nid: vole\nextends: dummy');
  expect(changesSince(recordedWith, changed)).toMatch(/foe "rat" has changed.*foe "vole" is new/);
  expect(changesSince(fingerprintOf(changed), content)).toContain('foe "vole" is missing');
});

test('the oldest recordings make way, and a renamed one stays', () => {
  const saves = folderWith({ 'recordings/best.jsonl': '' });
  utimesSync(join(saves, 'recordings/best.jsonl'), 1, 1);
  const names = Array.from({ length: RECORDINGS_KEPT + 5 }, (_, index) => {
    const file = nextRecordingFile(join(saves, 'recordings'), 7, new Date(Math.floor(index / 2) * 1000));
    writeFileSync(file, OPENING);
    utimesSync(file, index + 2, index + 2);
    return basename(file);
  });
  dropOldRecordings(join(saves, 'recordings'));
  expect(names.slice(0, 2)).toEqual(['1970-01-01-000000-seed-7.jsonl', '1970-01-01-000000-seed-7-2.jsonl']);
  expect(readdirSync(join(saves, 'recordings')).sort()).toEqual([...names.slice(5), 'best.jsonl'].sort());
});
