import { expect, test } from 'vitest';
import { Playback } from '../../game/replay/playback.ts';
import { RECORDING_VERSION, readRecording } from './format.ts';

const ADVICE = 'The rules have changed. If that is meant: npm run fixtures -- --overwrite recording';

// It carries its own content, so no retuning can make it differ. Only a change to the rules does.
test('the kept recording opens whole, and plays to its end as it was recorded', () => {
  const recording = readRecording(`src/files/recordings/versions/${RECORDING_VERSION}.jsonl`);
  const playback = new Playback(recording.content, recording);
  expect(playback.verify(), ADVICE).toBeNull();
  expect(recording.isTorn).toBe(false);
  expect(recording.entries.at(-1)).toMatchObject({ tick: playback.tick, hash: playback.game.hash() });
  expect(playback.game.world.state.wipes).toBeGreaterThan(0);
});
