// Takes the built program as far as its title screen, and keeps the bytecode of all that ran.
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const saves = mkdtempSync(join(tmpdir(), 'septet-build-'));
// What a player who comes back has, so that the code that reads them is kept too.
writeFileSync(
  join(saves, 'settings.yaml'),
  '# Mine.\nformat: 1\nhints: true # true, false\nkeys: {}\nlearned: [walk]\n',
);
copyFileSync(new URL('../src/files/saves/versions/1-town.save', import.meta.url), join(saves, 'auto-1.json'));
process.argv = [process.execPath, 'septet', '--saves', saves];
Object.assign(process.stdin, { isTTY: true });
const drawn = new Promise((done) => {
  const write = (text) => text.includes('game') && setImmediate(done);
  Object.assign(process.stdout, { isTTY: true, columns: 120, rows: 40, write });
});

const { script, bytecodeFile } = createRequire(import.meta.url)('../dist/septet.cjs');
const timer = setTimeout(() => process.exit(1), 60_000);
await drawn;
clearTimeout(timer);
writeFileSync(bytecodeFile, script.createCachedData());
rmSync(saves, { recursive: true, force: true });
process.exit(0);
