import { expect, test } from 'vitest';
import { screenOf } from '../../src/testing/screen.tsx';
import { hall } from '../support/inspecting.ts';
import { septet } from '../support/program.ts';
import { SEVEN } from '../support/scene.ts';

test('F2 shows the charts and what a switch did to them, while the game goes on', () => {
  const game = hall();
  const screen = screenOf(game);
  const closed = screen.text();
  screen.key('f2', 'f2');
  expect(screen.text()).toBe(closed);
  screen.key('f2', 'escape');
  expect(screen.text()).toBe(closed);
  screen.key('f2', 'c');
  screen.wait(1);
  expect(game.state().tick).toBe(20);
  expect(screen.text()).toMatch(/mira +driven/);
  expect(screen.text()).toMatchSnapshot();
  screen.key('x', 'down');
  expect(screen.text()).toMatch(/cursor +choosing[\s\S]*►bryn/);
  screen.key('escape');
  game.run('.wipe');
  expect(screen.text()).toMatch(/wipe defeated/);
});

test.each([
  [80, 24],
  [140, 40],
])("a full party, a route and the target's running branch fit %ix%i", (columns, rows) => {
  const game = hall({ roster: SEVEN });
  const screen = screenOf(game, { size: { columns, rows } });
  game.run('.spawn tusker 8 1 20');
  screen.key('f2', 'tab');
  screen.wait(1);
  expect(screen.text()).toContain('tusker-1');
  expect(screen.text()).toMatchSnapshot();
});

test('a route under way is shown, and its prompt keeps to the narrowed map', () => {
  const game = hall();
  const screen = screenOf(game);
  screen.key('f2');
  screen.down('e');
  game.until(() => game.game.routes.here[0].phase === 'waiting');
  expect(screen.text()).toMatch(/¤ lift[\s\S]*route +waiting +lift[\s\S]*lift +begin → waiting/);
  expect(screen.text()).toMatchSnapshot();
});

test('`.key f2` opens it in `septet run`, and changes no hash', () => {
  const lastTwo = (key) =>
    septet(['run'], { input: `${key}\n.wait 2s\n.screen\n.state\n` })
      .answers()
      .slice(-2);
  const [[{ screen }, open], [, closed]] = [lastTwo('.key f2'), lastTwo('')];
  expect(screen.join('\n')).toMatch(/CHARTS +tick 40[\s\S]*kael +driven/);
  expect(open.state.hash).toBe(closed.state.hash);
});
