import crypto from 'node:crypto';
import { once } from 'node:events';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { asked, CODE, eventually, hosting } from '../../test/support/hosting.ts';
import { room, SEVEN, scene } from '../../test/support/scene.ts';
import { Doorkeeper, newJoinCode } from './credentials.ts';
import { LARGEST } from './line.ts';

const party = () => scene(room(), { roster: SEVEN });

describe('signing in', () => {
  test.runIf('encapsulate' in crypto)('the key exchange is post-quantum, where Node has ML-KEM', async () => {
    const { signIn } = await hosting(party());
    await expect(signIn({ algorithms: { kex: ['mlkem768x25519-sha256'] } })).resolves.toHaveProperty('client');
  });

  test('a code has over 50 bits', () => {
    const codes = Array.from({ length: 300 }, () => newJoinCode().replaceAll('-', ''));
    expect(new Set(codes).size).toBe(300);
    expect(codes[0].length * Math.log2(new Set(codes.join('')).size)).toBeGreaterThan(50);
  });

  test('a wrong code is refused, and the right one is taken in any case', async () => {
    const { signIn, shared } = await hosting(party());
    for (const password of ['abcd-efgh-jkmp', 'abcd', `${CODE}x`])
      await expect(signIn({ password })).rejects.toThrow('authentication methods failed');
    expect(shared.visitors.size).toBe(0);
    await signIn({ password: 'ABCD EFGH JKMN' });
  });

  test('visitors who sign in under one name are told apart, however long it is', async () => {
    const { signIn, shared } = await hosting(party());
    for (const username of ['ada', 'Ada', 'ada', 'bartholomew-one', 'bartholomew-two']) {
      const { client } = await signIn({ username });
      await asked((done) => client.shell(done));
    }
    await eventually(() => [...shared.visitors.values()].map(({ name }) => name)).toEqual([
      'ada',
      'Ada-2',
      'ada-3',
      'bartholomew-',
      'bartholome-2',
    ]);
  });

  test('a connection has three guesses', async () => {
    const { signIn } = await hosting(party());
    const guesses = ['a', 'b', 'c', CODE].map((password) => ({ type: 'password', username: 'ada', password }));
    await expect(signIn({ authHandler: [...guesses] })).rejects.toThrow('closed');
    await signIn({ authHandler: guesses.slice(1) });
  });

  test('a wrong guess holds up every later one, even if its caller hangs up', () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const doorkeeper = new Doorkeeper(CODE, 1000);
    const answers = [];
    const callers = ['wrong', 'also wrong', CODE].map((text) => ({ text, answer: (isRight) => answers.push(isRight) }));
    for (const caller of callers) doorkeeper.ask(caller, caller);
    doorkeeper.forget(callers[0]);
    vi.advanceTimersByTime(999);
    expect(answers).toEqual([]);
    vi.advanceTimersByTime(1000);
    expect(answers).toEqual([false]);
    vi.advanceTimersByTime(1);
    expect(answers).toEqual([false, false, true]);
  });

  test('connections that have not signed in are capped, and visitors do not count among them', async () => {
    const { dial, visit } = await hosting(party(), { strangers: 2 });
    await (await visit()).sees('Who will you play?');
    const greetingOf = async (socket) => String((await Promise.race([once(socket, 'data'), once(socket, 'end')]))[0]);
    expect(await greetingOf(await dial())).toMatch(/^SSH-2/);
    expect(await greetingOf(await dial())).toMatch(/^SSH-2/);
    expect(await greetingOf(await dial())).toBe('undefined');
  });

  test('a silent connection is timed out', async () => {
    const { dial } = await hosting(party(), { timeToSignIn: 50 });
    const socket = (await dial()).resume();
    await eventually(() => socket.destroyed).toBe(true);
  });

  test('a seventh visitor is told that the party is full, and gets in once another has left', async () => {
    const played = party();
    const { seated, visit, shared } = await hosting(played);
    const six = [];
    while (six.length < 6) six.push(await seated());
    expect(SEVEN.filter((member) => played.world.charts.isDriven(member))).toEqual(SEVEN);
    await (await visit()).sees('The party is full');
    six[2].channel.write('\x03');
    await six[2].sees('You have left the game.');
    expect(six[2].terminal.buffer.active.type).toBe('normal');
    await seated();
    expect(shared.visitors.size).toBe(6);
  });
});

describe('a visitor gets a game screen and nothing else', () => {
  test.each([
    ['a command', (client, done) => client.exec('echo hello', done), 'Unable to exec'],
    ['a file transfer', (client, done) => client.sftp(done), 'Unable to start subsystem'],
    [
      'a forward out',
      (client, done, port) => client.forwardOut('127.0.0.1', 0, '127.0.0.1', port, done),
      'open failure',
    ],
    ['a forward in', (client, done) => client.forwardIn('127.0.0.1', 0, done), 'Unable to bind'],
    ['an X11 forward', (client, done) => client.shell({}, { x11: true }, done), 'Unable to request X11'],
  ])('%s is refused', async (_name, request, refusal) => {
    const { signIn } = await hosting(party());
    const { client, socket } = await signIn();
    await expect(asked((done) => request(client, done, socket.remotePort))).rejects.toThrow(refusal);
  });

  test('a second screen on one connection is refused, and so is a session with no terminal', async () => {
    const { visit, shared } = await hosting(party());
    const { client, sees } = await visit(false);
    await sees('needs a terminal');
    await expect(asked((done) => client.shell(done))).rejects.toThrow();
    expect(shared.visitors.size).toBe(0);
  });

  test('there is no development console and no saving, though the host has both', async () => {
    const played = party();
    const { seated, saves } = await hosting(played);
    const { channel, sees } = await seated();
    channel.write('.wipe\r');
    await sees('.wipe works only with --dev');
    channel.write('save mine\r');
    await sees('Only the host saves');
    channel.write('bench 2\r');
    await sees('Only the host can do that');
    expect([saves, played.world.state.wipes, played.party.active]).toEqual([[], 0, SEVEN]);
  });

  test('chat carries no control codes to another terminal', async () => {
    const { seated } = await hosting(party());
    const [speaker, listener] = [await seated(), await seated()];
    speaker.channel.write('.say \x1b[200~hi\x1b]0;title\x07\u009b2J\u202ethere\x1b[201~\r');
    await listener.sees('ada (Mira): "hi ]0;title 2J there"');
    for (const code of ['\x1b]', '\x07', '\u009b', '\u202e']) expect(listener.output()).not.toContain(code);
  });
});

describe('a bad line', () => {
  test('a window of 0x0 is 80x24, an absurd one is cut down, and a tiny one pauses nobody', async () => {
    const { visit, shared, shell } = await hosting(party());
    const { channel, sees } = await visit({ cols: 0, rows: 0 });
    await sees('Who will you play?');
    const [visitor] = shared.visitors.keys();
    expect(visitor.size).toEqual({ columns: 80, rows: 24 });
    channel.setWindow(4_000_000_000, 4_000_000_000, 0, 0);
    await eventually(() => visitor.size).toEqual(LARGEST);
    channel.setWindow(1, 1, 0, 0);
    await eventually(() => visitor.size).toEqual({ columns: 1, rows: 1 });
    expect(shell.session.timeRuns).toBe(true);
    channel.setWindow(0, 0, 0, 0);
    await eventually(() => visitor.size).toEqual({ columns: 80, rows: 24 });
  });

  test('a visitor who stops reading has frames skipped, and sees the present on reading again', async () => {
    const played = party();
    const { seated, server, shell, shared } = await hosting(played);
    const { channel, sees } = await seated();
    const [{ line, shell: visitor }] = server.visits;
    const turn = () => new Promise((done) => setImmediate(done));
    channel.pause();
    // The client's own buffers take megabytes before the server can tell.
    while (!(line.writableNeedDrain && channel.incoming.window <= 0)) {
      if (!line.writableNeedDrain) line.write('\x1b[0m'.repeat(4096));
      await turn();
    }
    const queued = line.queuedBytes;
    const write = vi.spyOn(line, 'write');
    for (let count = 0; count < 200; count++) {
      shell.session.perform({ type: 'say', text: `line ${count}` });
      shell.session.beat();
      shared.refreshEveryone();
      line.emit('resize');
      await turn();
    }
    expect(played.world.state.tick).toBe(200);
    expect(write).not.toHaveBeenCalled();
    expect(line.queuedBytes).toBeLessThanOrEqual(queued);
    expect(queued).toBeLessThan(64 * 1024);
    expect(visitor.session.log.lines.length).toBeLessThanOrEqual(200);
    channel.resume();
    await sees('line 199');
  });

  test('a visitor who drops in mid-hold is released, and the AI has the body', async () => {
    const routes = { crank: { label: 'Turn the crank', pattern: { mode: 'hold', seconds: 60 } } };
    const played = scene('########\n#@...ML#\n########', { legend: { L: { route: 'crank' } }, map: { routes } });
    const { seated } = await hosting(played);
    const { channel, socket } = await seated();
    const part = () => played.game.routes.of('mira')?.participant('mira');
    channel.write('\x1b[101;1:1u');
    await eventually(() => part()?.isDown).toBe(true);
    played.wait(1);
    socket.destroy();
    await eventually(() => played.world.charts.isDriven('mira')).toBe(false);
    expect(part()?.isDown ?? false).toBe(false);
    expect(played.game.companions.get('mira').isPossessed).toBe(false);
  });

  test('a line that goes silent is dropped, and the AI has the body', async () => {
    const played = party();
    const { seated } = await hosting(played, { pingInterval: 400 });
    const { socket } = await seated();
    expect(played.activity('mira')).toBe('driven');
    socket.pause();
    await eventually(() => played.activity('mira')).toMatch(/^travel/);
  });

  test('a flood of keys is dropped', async () => {
    const played = party();
    const { seated } = await hosting(played);
    const { channel } = await seated();
    const execute = vi.spyOn(played.game, 'execute');
    // In one read they would be a paste.
    for (let count = 0; count < 200; count++) channel.write('t'.repeat(100));
    channel.write('\x03');
    await eventually(() => played.world.state.seats.length).toBe(1);
    expect(execute.mock.calls.length).toBeGreaterThan(100);
    expect(execute.mock.calls.length).toBeLessThan(1000);
  });
});
