// Takes the built program as far as its title screen, and keeps the bytecode of all that ran.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const saves = mkdtempSync(join(tmpdir(), 'septet-build-'));
process.argv = [process.execPath, 'septet', '--saves', saves];
Object.assign(process.stdin, { isTTY: true });
const drawn = new Promise((done) => {
  const write = (text) => text.includes('game') && setImmediate(done);
  Object.assign(process.stdout, { isTTY: true, columns: 120, rows: 40, write });
});

const { script, bytecodeFile } = await import('../dist/septet.js');
const timer = setTimeout(() => process.exit(1), 60_000);
await drawn;
clearTimeout(timer);
writeFileSync(bytecodeFile, script.createCachedData());
rmSync(saves, { recursive: true, force: true });
process.exit(0);
