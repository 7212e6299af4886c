import { once } from 'node:events';
import { connect } from 'node:net';
import xterm from '@xterm/headless';
import ssh2 from 'ssh2';
import { expect, onTestFinished } from 'vitest';
import { newHostKey } from '../../src/net/credentials.ts';
import { SeatServer } from '../../src/net/server.ts';
import { SharedGame } from '../../src/ui/session/shared-game.ts';
import { Shell } from '../../src/ui/session/shell.ts';

export const CODE = 'abcd-efgh-jkmn';

export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 10 });

/** A scene behind a real server on loopback. The host has no terminal, so time passes only when the test says. */
export async function hosting(scene, limits = {}) {
  const saves = [];
  const keep = (_run, file) => ({ ok: saves.push(file) > 0, file });
  const shell = new Shell({
    storage: { save: keep, autosave: keep },
    audience: 'developer',
    clock: () => performance.now(),
  });
  const shared = new SharedGame(shell);
  shell.play({ game: scene.game, pace: 'real' });
  const server = new SeatServer(shared, {
    hostKey: newHostKey(),
    code: CODE,
    limits: { restAfterWrongGuess: 1, pingInterval: 60_000, ...limits },
  });
  const { port } = await server.listen('127.0.0.1', 0);
  onTestFinished(() => server.close());

  const dial = async () => {
    const socket = connect(port, '127.0.0.1').on('error', () => {});
    onTestFinished(() => void socket.destroy());
    await once(socket, 'connect');
    return socket;
  };
  const signIn = async (options = {}) => {
    const socket = await dial();
    const client = new ssh2.Client().on('error', () => {});
    await new Promise((done, fail) =>
      client
        .on('ready', done)
        .on('error', fail)
        .on('close', () => fail(new Error('The line was closed.')))
        .connect({ sock: socket, username: 'ada', password: CODE, ...options }),
    );
    return { client, socket };
  };
  const visit = async (window = { cols: 80, rows: 24 }) => {
    const { client, socket } = await signIn();
    const channel = await asked((done) => client.shell(window, done));
    const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
    let output = '';
    channel.setEncoding('utf8').on('data', (text) => {
      output += text;
      terminal.write(text);
    });
    const screen = () =>
      Array.from({ length: 24 }, (_, row) => terminal.buffer.active.getLine(row)?.translateToString(true)).join('\n');
    const sees = (text) => eventually(screen).toContain(text);
    return { client, socket, channel, terminal, screen, sees, output: () => output };
  };
  /** A visitor who has taken the first free member. */
  const seated = async () => {
    const visitor = await visit();
    await visitor.sees('Who will you play?');
    visitor.channel.write('\r');
    await visitor.sees('PARTY');
    return visitor;
  };
  return { shell, shared, server, saves, dial, signIn, visit, seated };
}

/** A request of ssh2's client, as a promise. */
export function asked(request) {
  return new Promise((done, fail) => request((error, result) => (error ? fail(error) : done(result))));
}
