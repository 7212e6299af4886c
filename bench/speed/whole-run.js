// The careful bot's run in this build and in the first release's, which is built from git for the purpose.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageRoot } from '../../src/files/locations.ts';
import { TICK } from './fight.js';

const RELEASE = 'fb44140';
const METER =
  "process.on('exit', () => require('node:worker_threads').isMainThread && console.error(JSON.stringify(process.cpuUsage())));";

/** The milliseconds of CPU, in all threads, for each minute of game time. */
function costIn(root, meter) {
  const flags = [
    '--require',
    meter,
    join(root, 'dist', 'septet.cjs'),
    'sim',
    '--seeds',
    '1-2',
    '--jobs',
    '1',
    '--json',
  ];
  const { stdout, stderr } = spawnSync(process.execPath, flags, { encoding: 'utf8' });
  const { user, system } = JSON.parse(stderr.trim().split('\n').at(-1));
  return (user + system) / 1000 / ((JSON.parse(stdout).ticks * TICK) / 60_000);
}

export function wholeRun(report) {
  const [root, old] = [packageRoot(), mkdtempSync(join(tmpdir(), 'septet-release-'))];
  try {
    execFileSync('tar', ['-x', '-C', old], {
      input: execFileSync('git', ['archive', RELEASE], { cwd: root, maxBuffer: 2 ** 28 }),
    });
    symlinkSync(join(root, 'node_modules'), join(old, 'node_modules'), 'junction');
    execFileSync(process.execPath, ['scripts/build.js'], { cwd: old });
    const meter = join(old, 'meter.cjs');
    writeFileSync(meter, METER);
    report('A bot run, CPU for a minute of game time', costIn(root, meter), RELEASE, costIn(old, meter), 'ms', 1.5);
  } finally {
    rmSync(old, { recursive: true, force: true });
  }
}
