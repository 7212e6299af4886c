import { expect, test } from 'vitest';
import { arena } from '../../../test/support/arena.ts';
import { screenOf } from '../../testing/screen.tsx';
import { fall } from '../../world/battle/health.ts';

test("a boss's health stands above the map once it is in the fight, whatever the target", () => {
  const play = arena('########\n#s@...o#\n########', {
    legend: { s: { foe: 'sack' }, o: { foe: 'ogre', facing: 'east' } },
  });
  const { text } = screenOf(play);
  const top = () => text().split('\n')[0];
  expect(top()).not.toContain('ogre');
  const ogre = play.body('ogre-1');
  play.press('left');
  ogre.hp /= 2;
  play.world.crowd.setAggro(ogre, 'kael', 1);
  expect(top()).toMatch(/│ ogre ■{16}·{16} /);
});

test("a boss's fall has a banner", () => {
  const play = arena('######\n#@..o#\n######', { legend: { o: { foe: 'ogre', facing: 'east' } } });
  const screen = screenOf(play);
  fall(play.world, play.body('ogre-1'), play.party.leader);
  screen.wait(0.2);
  expect(screen.text()).toContain('ogre is beaten!');
});
