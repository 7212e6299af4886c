import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from './support/folder.ts';
import { commandInTerminal, inTerminal, septet } from './support/program.ts';

const hasOpenSsh = /OpenSSH/.test(String(spawnSync('ssh', ['-V']).stderr));

const GATEHOUSE = `
kind: map
id: gatehouse
name: The Gatehouse
routes:
  lift:
    label: Lift the gate
    participants: 2
    pattern: { mode: hold, seconds: 1 }
    actions: [{ open: portcullis }]
legend:
  L: { route: lift, capacity: 2 }
  G: { gate: portcullis }
grid: |
  ######
  #@L#.#
  #..G.#
  ######
`;

async function hostIn(folder, flags = []) {
  const host = inTerminal(['--host', '--port', '0', '--saves', folder, ...flags]);
  await host.sees('Press any key');
  const [, port, code, fingerprint] = /ssh -p (\d+) 127\.0\.0\.1[\s\S]*code +(\S+)[\s\S]*(SHA256:\S+)/.exec(
    host.screen(),
  );
  return { host, port, code, fingerprint };
}

test("two people finish a route: the host, and a visitor on OpenSSH's client", async ({ skip }) => {
  skip(!hasOpenSsh, 'there is no OpenSSH client on this machine');
  const folder = folderWith({ 'gatehouse.yaml': GATEHOUSE });
  const flags = ['--map', join(folder, 'gatehouse.yaml'), '--set', 'party.startingRoster=kael,mira'];
  const { host, port, code, fingerprint } = await hostIn(folder, [...flags, '--seed', '1', '--dev']);
  host.press(' .place mira 2 2\r');

  const known = `UserKnownHostsFile=${join(folder, 'known_hosts')}`;
  const visitor = commandInTerminal('ssh', ['-F', 'none', '-o', known, '-p', port, 'ada@127.0.0.1']);
  await visitor.sees(fingerprint);
  await visitor.sees('(yes/no');
  visitor.press('yes\r');
  await visitor.sees('Join code:');
  visitor.press('open sesame\r');
  await visitor.sees(/That is the wrong join code\.\n.*Join code:/);
  visitor.press(`${code}\r`);
  await visitor.sees('Who will you play?');
  visitor.press('\r');
  await host.sees('ada now plays Mira');

  host.press('e');
  await host.sees('1/2 ready');
  await visitor.sees('1/2 ready');
  visitor.press('e');
  await host.sees('A gate grinds open');
  await visitor.sees('A gate grinds open');

  host.press('\x03');
  expect([await host.exited, await visitor.exited]).toEqual([0, 0]);
  expect(visitor.screen()).toContain('The host has ended the game.');
  expect(visitor.terminal.buffer.active.type).toBe('normal');
});

test('a visitor whose third code is wrong is told why the line closes', async ({ skip }) => {
  skip(!hasOpenSsh, 'there is no OpenSSH client on this machine');
  const folder = folderWith();
  const { port } = await hostIn(folder);
  const options = ['-o', `UserKnownHostsFile=${join(folder, 'known_hosts')}`, '-o', 'StrictHostKeyChecking=accept-new'];
  const visitor = commandInTerminal('ssh', ['-F', 'none', ...options, '-p', port, 'ada@127.0.0.1']);
  for (const count of [1, 2, 3]) {
    await visitor.sees(new RegExp(`(Join code:[^]*){${count}}`));
    visitor.press('open sesame\r');
  }
  expect(await visitor.exited).toBe(255);
  expect(visitor.screen()).toContain('That is the wrong join code. Ask the host');
});

test('the host key is kept and private, the code is new, and a port in use is reported', async () => {
  const folder = folderWith();
  const [first, second] = [await hostIn(folder), await hostIn(folder)];
  expect(second.fingerprint).toBe(first.fingerprint);
  expect(second.code).not.toBe(first.code);
  expect(statSync(join(folder, 'host-key')).mode & 0o077).toBe(0);
  const third = inTerminal(['--port', first.port, '--saves', folder]);
  expect(await third.exited).toBe(2);
  expect(third.output()).toContain('that port is in use');
});

test('a damaged host key and a bad port are reported', async () => {
  const damaged = inTerminal(['--port', '0', '--saves', folderWith({ 'host-key': 'nonsense' })]);
  expect(await damaged.exited).toBe(2);
  expect(damaged.output()).toContain('holds no private key');
  expect(septet(['--port', '70000'])).toMatchObject({ status: 2, stderr: expect.stringContaining('0 to 65535') });
});

test('a visitor who asks for a command or a file transfer is refused, and the game goes on', async ({ skip }) => {
  skip(!hasOpenSsh, 'there is no OpenSSH client on this machine');
  const folder = folderWith();
  const { host, port, code } = await hostIn(folder);
  const options = ['-o', `UserKnownHostsFile=${join(folder, 'known_hosts')}`, '-o', 'StrictHostKeyChecking=accept-new'];
  for (const request of [
    ['127.0.0.1', 'true'],
    ['-s', '127.0.0.1', 'sftp'],
  ]) {
    const visitor = commandInTerminal('ssh', ['-F', 'none', ...options, '-p', port, ...request]);
    await visitor.sees('Join code:');
    visitor.press(`${code}\r`);
    expect(await visitor.exited).toBe(255);
    expect(visitor.screen()).toContain('request failed');
  }
  host.press(' \r');
  await host.sees('Difficulty');
  host.press('\x03');
  expect(await host.exited).toBe(0);
});
