import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

// Bundled as the program is, the suite's one whole run takes a fifth of the time that it does under the test runner.
test("a run is won with a player's commands alone and no breach, and its opening replays the same", async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [
    'scripts/from-source.js',
    'test/support/whole-run.ts',
  ]);
  const { run, outcome, cheats, hash, replayedHash } = JSON.parse(stdout);
  expect(run).toMatchObject({ outcome: 'won', floor: 9, breaches: [] });
  expect(run.party).toHaveLength(7);
  expect({ outcome, cheats, hash }).toEqual({ outcome: 'won', cheats: [], hash: replayedHash });
}, 600_000);
