import { expect, test } from 'vitest';
import { screenOf } from '../../src/testing/screen.tsx';
import { Bindings } from '../../src/ui/input/bindings.ts';
import { describeCell } from '../../src/ui/wording/look-words.ts';
import { isHandlingGun } from '../../src/world/minds/combat/guns.ts';
import { slotHeldBy } from '../../src/world/minds/combat/protection.ts';
import { scene } from '../support/scene.ts';

test('the map shows an aim line, the edge of an area and a corpse trap, and a look tells of cover', () => {
  const play = scene(
    `
    #################
    #.......A.......#
    #..@.....%s.....#
    #.............dA#
    #################`,
    { legend: { s: { foe: 'scavenger', facing: 'west' }, d: { foe: 'android-derelict' }, A: { combatArea: true } } },
  );
  const scavenger = play.body('scavenger-1');
  const screen = screenOf(play);
  play.until(() => slotHeldBy(scavenger) !== undefined && isHandlingGun(scavenger, 'aiming'));
  const look = (body) => describeCell(play.game, body, play.world.state.seats[0], new Bindings())[0];
  expect(look(scavenger)).toContain('covered from the west · aiming');
  expect(look(play.body('android-derelict-1'))).toBe('A body, lying very still');
  expect(screen.text()).toMatchSnapshot();
});
