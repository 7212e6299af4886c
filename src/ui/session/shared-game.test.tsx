import { expect, test } from 'vitest';
import { drive, room, scene } from '../../../test/support/scene.ts';
import { restoreGame } from '../../game/restore.ts';
import { screenOf, screenOn } from '../../testing/screen.tsx';
import { SharedGame } from './shared-game.ts';

function together(options = {}) {
  const played = scene(room(), { roster: ['kael', 'mira', 'bryn'] });
  const host = screenOf(played, options);
  const shared = new SharedGame(host.shell);
  const visitor = screenOn(shared.admit('ada', {}));
  return { played, host, shared, visitor };
}

test('a visitor chooses a member, and each screen has its own @', () => {
  const { host, visitor } = together();
  expect(visitor.text()).toMatchSnapshot('lobby');
  visitor.key('enter');
  expect(visitor.text()).toMatchSnapshot('visitor');
  expect(host.text()).toMatchSnapshot('host');
  visitor.key('escape');
  expect(visitor.text()).toMatchSnapshot("visitor's menu");
});

test("the host's menu shows the invitation again", () => {
  const { host, shared } = together();
  shared.invitation = 'Command    ssh -p 7077 127.0.0.1\nJoin code  abcd-efgh-jkmn';
  host.key('escape', 'down', 'enter');
  expect(host.text()).toMatchSnapshot();
});

test("a visitor's screens offer nothing that is the host's", () => {
  const { visitor } = together();
  visitor.key('enter', 'o');
  expect(visitor.text()).toContain('Only the host gives orders.');
  visitor.key('p');
  expect(visitor.text()).toMatchSnapshot();
});

test('only the host stops time', () => {
  const { played, host, visitor } = together();
  visitor.key('enter', 'space');
  expect(visitor.text()).toContain('Only the host can pause.');
  for (const key of ['x', 'p']) {
    visitor.key(key);
    expect(host.shell.session.timeRuns).toBe(true);
    visitor.key('escape');
  }
  host.wait(1);
  host.key('space');
  const before = played.game.hash();
  visitor.key('up');
  expect(visitor.text()).toContain('HOST PAUSED');
  expect(played.game.hash()).toBe(before);
});

test('the pace is real time while anyone is connected, and a save keeps the chosen one', () => {
  const { host, shared, visitor } = together({ pace: 'turn' });
  const { session } = host.shell;
  expect([session.pace, session.run.pace]).toEqual(['real', 'turn']);
  shared.dismiss(visitor.shell);
  expect(session.pace).toBe('turn');
});

test("one seat's switch moves no other's camera", () => {
  const { host, visitor } = together();
  visitor.key('enter', 'c');
  expect(visitor.shell.session.body.id).toBe('bryn');
  expect([visitor.shell.session.motion.isAnimating, host.shell.session.motion.isAnimating]).toEqual([true, false]);
});

test('a visitor whose member is benched chooses again', () => {
  const { played, shared, visitor } = together();
  visitor.key('enter');
  played.run('.bench 1');
  expect(visitor.text()).toContain('PARTY');
  shared.refreshEveryone();
  expect(visitor.text()).toMatch(/no longer free[\s\S]*► Bryn/);
});

test('visitors wait while the host is at the title, and a loaded game has their seats free', () => {
  const { played, host, shared, visitor } = together();
  visitor.key('enter');
  const loaded = drive(restoreGame(played.world.content, played.game.snapshot()));
  host.shell.go({ type: 'leave' });
  shared.refreshEveryone();
  expect(visitor.text()).toMatchSnapshot();
  expect(loaded.activity('mira')).toBe('driven');
  host.shell.play({ game: loaded.game, pace: 'real' });
  expect(loaded.activity('mira')).toMatch(/^travel/);
  visitor.text();
  visitor.key('enter');
  expect(loaded.activity('mira')).toBe('driven');
});

test('only the one who hides is told that they pull the door shut', () => {
  const played = scene('#######\n#@..Mk#\n#######', { legend: { k: { locker: true } } });
  const host = screenOf(played);
  const visitor = screenOn(new SharedGame(host.shell).admit('ada', {}));
  visitor.key('enter', 'e');
  expect(visitor.text()).toContain('You pull the door shut.');
  expect(host.text()).not.toContain('You pull the door shut.');
});

test('a visitor who is down is told to switch only if somebody is free', () => {
  const { played, visitor } = together();
  visitor.key('enter');
  const { game } = played;
  const own = visitor.shell.session.body;
  own.hp = 0;
  visitor.key('up');
  expect(visitor.text()).toContain('take over someone who stands');
  for (const body of game.party.bodies.slice(1)) body.hp = 0;
  visitor.key('up');
  expect(visitor.text()).toContain('You are down: wait to be revived');
  expect(visitor.text()).not.toContain('someone who stands');
});
