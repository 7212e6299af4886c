import { expect, test } from 'vitest';
import { room, scene } from '../../../test/support/scene.ts';
import { screenOf } from '../../testing/screen.tsx';

test.each([
  ['real', false],
  ['turn', true],
])('at %s pace, that a refusal is still shown after ten seconds is %s', (pace, isShown) => {
  const screen = screenOf(scene(room()), { pace });
  screen.key('q');
  screen.wait(10);
  expect(screen.text().includes('takes all three bars')).toBe(isShown);
});

test('a refusal that stays at turn pace keeps nothing awake, and goes with the next key', () => {
  const screen = screenOf(scene(room()), { pace: 'turn' });
  screen.key('q');
  screen.wait(1);
  expect(screen.shell.session.isLively).toBe(false);
  screen.key('space');
  expect(screen.text()).not.toContain('takes all three bars');
});

test('at turn pace the key that fells a foe ends with the next one targeted', () => {
  const play = scene('#######\n#.@r.r#\n#######', { legend: { r: { foe: 'rat', squad: 'pack', facing: 'west' } } });
  const screen = screenOf(play, { pace: 'turn' });
  screen.key('right');
  play.body('rat-1').hp = 1;
  screen.key('1');
  expect([play.body('rat-1')?.hp ?? 0, play.party.leader.target]).toEqual([0, 'rat-2']);
});

test('the end of a fight saves only when three minutes are unsaved', () => {
  const play = scene(room());
  const screen = screenOf(play);
  const savesAfterFight = () => {
    screen.key('f', 'f');
    screen.wait(0.2);
    return screen.counts.autosaves;
  };
  const before = savesAfterFight();
  play.wait(180);
  expect([savesAfterFight(), savesAfterFight()]).toEqual([before + 1, before + 1]);
});

test('a chain attack is offered only while there is a foe for it', () => {
  const play = scene(room());
  const screen = screenOf(play);
  play.run('.gauge 300');
  screen.key('f');
  expect(screen.text()).not.toContain('Q chain attack');
  play.run('.spawn dummy 12 5');
  screen.key('tab');
  expect(screen.text()).toContain('Q chain attack');
});

test('the title offers the save before a damaged one as it is', () => {
  const slots = [{ slot: 'auto-1', about: 'Landfall, 0:50 in', isOver: false }];
  const screen = screenOf(undefined, { slots });
  expect(screen.text()).toContain('0:50 in');
  screen.shell.options.storage.slots = () => [{ ...slots[0], about: 'Landfall, 0:06 in' }];
  screen.key('enter', 'enter');
  expect(screen.text()).toContain('0:06 in');
});
