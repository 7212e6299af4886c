import { expect, test } from 'vitest';
import { arena } from '../../../test/support/arena.ts';
import { screenOf } from '../../../test/support/screen.tsx';

test("a boss's health stands above the map once it is in the fight, whatever the target", () => {
  const play = arena('########\n#s@...o#\n########', {
    legend: { s: { foe: 'sack' }, o: { foe: 'ogre', facing: 'east' } },
  });
  const { text } = screenOf(play);
  const top = () => text().split('\n')[0];
  expect(top()).not.toContain('ogre');
  const ogre = play.body('ogre-1');
  play.press('left');
  Object.assign(ogre, { hp: ogre.hp / 2, aggro: { kael: 1 } });
  expect(top()).toMatch(/│ ogre ■{16}·{16} /);
});
