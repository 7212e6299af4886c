import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from './support/folder.ts';
import { commandInTerminal, inTerminal, PROGRAM, septet } from './support/program.ts';

const recordingsIn = (saves) => readdirSync(join(saves, 'recordings')).map((name) => join(saves, 'recordings', name));

test('a script is recorded when asked, and a changed command fails the check by its tick', () => {
  const cwd = folderWith();
  const input = '.recruit bryn\n.wait 7s\n.leader mira\n.wait 1s\n.state\n';
  const { state } = septet(['run', '--record', 'run.jsonl'], { cwd, input }).answers().at(-1);
  expect(septet(['replay', '--verify', 'run.jsonl'], { cwd })).toMatchObject({
    status: 0,
    stdout: `Verified: ticks 0 to 160 (0:08), 2 commands, hash ${state.hash}.\n`,
  });
  const text = readFileSync(join(cwd, 'run.jsonl'), 'utf8');
  writeFileSync(join(cwd, 'run.jsonl'), text.replace('"leader","member":"mira"', '"leader","member":"bryn"'));
  expect(septet(['replay', '--verify', 'run.jsonl'], { cwd })).toMatchObject({
    status: 1,
    stderr: 'run.jsonl: It first differs at tick 140, after the command "leader".\n',
  });
  expect(septet(['replay', 'run.jsonl'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('add --verify'),
  });
});

test("a bot's run is recorded when asked", () => {
  const cwd = folderWith({ 'yard.yaml': 'kind: map\nid: yard\nlegend: { r: { foe: rat } }\ngrid: |\n  #@....r.>#\n' });
  const flags = ['sim', '--seed', '4', '--floors', '0', '--map', 'yard.yaml', '--json', '--record'];
  const { ticks } = JSON.parse(septet([...flags, 'runs'], { cwd }).stdout);
  expect(septet(['replay', '--verify', 'runs/seed-4.jsonl'], { cwd }).stdout).toContain(
    `Verified: ticks 0 to ${ticks} `,
  );
  expect(septet([...flags, 'yard.yaml'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Cannot record to'),
  });
});

test('a game that is killed leaves a recording, which needs its mod and can be watched', async () => {
  const folder = folderWith({ 'mice/rat.yaml': 'kind: foe\nid: rat\nname: Mouse\n' });
  const mod = ['--mod', join(folder, 'mice')];
  const game = inTerminal(['--saves', folder, '--new', '--set', 'party.maxActive=3', ...mod]);
  await game.sees('PARTY');
  game.press('c');
  await game.sees('► @ Mira');
  game.signal('SIGKILL');
  await game.exited;
  const [file] = recordingsIn(folder);
  expect(septet(['replay', '--verify', file])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/other content: .*foe "rat" has changed.*the mod "mice" \(--mod\)/),
  });

  const replay = inTerminal(['replay', file, ...mod]);
  await replay.sees(/► @ Mira[\s\S]*The end/);
  replay.press('q');
  expect([await replay.exited, replay.terminal.buffer.active.type]).toEqual([0, 'normal']);
});

test('a crash restores the terminal, and says where the recording is', async () => {
  const saves = folderWith({ 'fault.cjs': "process.on('SIGUSR2', () => { throw new Error('A fault.'); });" });
  const game = commandInTerminal(process.execPath, [
    '--require',
    join(saves, 'fault.cjs'),
    PROGRAM,
    '--saves',
    saves,
    '--new',
  ]);
  await game.sees('PARTY');
  game.signal('SIGUSR2');
  expect([await game.exited, game.terminal.buffer.active.type]).toEqual([1, 'normal']);
  const [file] = recordingsIn(saves);
  expect(game.output()).toContain(`The run is recorded in ${file}`);
  expect(septet(['replay', '--verify', file]).status).toBe(0);
});

test('a load keeps a recording, and takes a slot, only once something has happened', async () => {
  const saves = folderWith();
  const file = join(folderWith(), 'camp.json');
  septet(['run'], { input: `.wait 1s\n.save ${file}\n` });
  for (const plays of [false, true]) {
    const game = inTerminal(['--saves', saves, '--load', file]);
    await game.sees('PARTY');
    if (plays) game.press('c');
    if (plays) await game.sees('► @ Mira');
    game.press('\x03');
    expect([await game.exited, existsSync(join(saves, 'auto-1.json'))]).toEqual([0, plays]);
  }
  for (const recording of recordingsIn(saves))
    expect(septet(['replay', '--verify', recording]).stdout).toContain('Verified: ticks 20 to ');
  expect(recordingsIn(saves)).toHaveLength(1);
});
