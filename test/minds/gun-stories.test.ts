import { expect, test } from 'vitest';

import { fall } from '../../src/world/battle/health.ts';
import { slotHeldBy } from '../../src/world/minds/combat/protection.ts';
import { isPlayingDead } from '../../src/world/party/knowledge.ts';
import { goesOnTheSame, savedNow } from '../support/minds.ts';
import { content, room, scene } from '../support/scene.ts';

const said = (play) => play.eventsOf('foe.shouted').map(({ text }) => text);
const hasSaid = (play, lines) => said(play).some((text) => lines.includes(text));

test('a squad warns, takes cover and fires, changes cover when flanked, and retreats when losing', () => {
  const play = scene(
    `
    ########################
    #......................#
    #......................#
    #......................#
    #........%.s...........#
    #...@....%.s........%F.#
    #........%.s...........#
    #..........%%%.........#
    #......................#
    ########################`,
    {
      legend: { s: { foe: 'scavenger', squad: 'crew', facing: 'west' }, F: { objective: 'cover', squad: 'crew' } },
    },
  );
  const { warnings, shouts } = content.foe.scavenger;
  const squad = [...play.world.crowd.foes];
  const sides = () => squad.map((foe) => slotHeldBy(foe)?.side);
  play.run('.level kael 40');

  play.until(() => hasSaid(play, warnings.slice(-1)));
  expect(play.eventsOf('body.swung')).toEqual([]);
  const check = savedNow(play.game);
  play.until(() => sides().every((side) => side === 'west') && play.eventsOf('body.swung').length >= 6);
  check();

  play.run('.place kael 11 1');
  play.until(() => sides().includes('north'), 5);
  expect(sides()).not.toContain('west');
  expect(hasSaid(play, shouts['left-cover'])).toBe(true);

  expect(hasSaid(play, shouts.retreating)).toBe(false);
  for (const foe of squad.slice(1)) fall(play.world, foe);
  play.until(() => squad[0].x === 21 && squad[0].y === 5, 6);
  expect(hasSaid(play, shouts.retreating)).toBe(true);
  goesOnTheSame(play.game);
});

test('an android warns, escalates, pursues to the edge of its area and stands there', () => {
  const play = scene(
    `
    ######################
    #.......A............#
    #..........@....a....#
    #...................A#
    ######################`,
    { legend: { a: { foe: 'android', facing: 'west' }, A: { combatArea: true } } },
  );
  const android = play.body('android-1');
  play.until(() => said(play).length === 2);
  expect([android.x, play.party.inBattle]).toEqual([16, false]);
  const check = savedNow(play.game);
  play.until(() => android.x < 15);
  check();
  expect(said(play).slice(0, 3)).toEqual(content.foe.android.warnings);

  play.press('left', 'left', 'left', 'left', 'left', 'left', 'left');
  play.until(() => android.x === 8);
  for (let second = 0; second < 8; second++) {
    play.wait(1);
    expect(android).toMatchObject({ x: 8, facing: 'west', target: 'kael' });
  }
  play.press('right', 'right', 'right', 'right', 'up');
  play.until(() => play.eventsOf('body.hurt').some(({ by }) => by === android.id), 5);
  goesOnTheSame(play.game);
});

test('an android keeps looking for someone lost inside its area, and gives up on someone lost outside it', () => {
  const isStillHunting = [13, 5].map((x) => {
    const play = scene(
      `
      ##########################################
      #.......A............####................#
      #..........@....a....####................#
      #...................A####................#
      ##########################################`,
      { legend: { a: { foe: 'android', facing: 'west' }, A: { combatArea: true } } },
    );
    play.until(() => play.party.inBattle);
    play.run(`.place kael ${x} 2`);
    play.wait(0.5);
    play.run('.place kael 27 2');
    play.wait(40);
    return play.body('android-1').target !== null;
  });
  expect(isStillHunting).toEqual([true, false]);
});

test('a squad that has lost the party stands down', () => {
  const play = scene(
    `
    ##############################
    #.@....s.s..#######..........#
    #........s..#######..........#
    ##############################`,
    { legend: { s: { foe: 'scavenger', squad: 'crew', facing: 'west' } } },
  );
  play.until(() => play.party.inBattle);
  play.run('.place kael 25 1');
  play.until(() => play.world.crowd.foes.every((foe) => foe.target === null && !foe.drawn), 60);
  expect(play.party.inBattle).toBe(false);
});

test('a derelict gets up for whoever comes close, not only for the one it noticed first', () => {
  const play = scene('##############\n#B.@....d....#\n##############', {
    legend: { d: { foe: 'android-derelict' } },
  });
  const [derelict] = play.world.crowd.foes;
  play.run('.order bryn hold');
  play.world.crowd.setAggro(derelict, 'bryn', 100);
  play.world.crowd.setAggro(derelict, 'kael', 1);
  derelict.target = 'bryn';
  play.press('right', 'right', 'right', 'right');
  play.wait(1);
  expect(isPlayingDead(play.world, derelict)).toBe(false);
});

test('derelicts lie still until someone comes close, and then all get up', () => {
  const play = scene(
    `
    ##############
    #.@....d...d.#
    #............#
    ##############`,
    { legend: { d: { foe: 'android-derelict', squad: 'wreckage' } } },
  );
  const lying = () => play.world.crowd.foes.map((foe) => isPlayingDead(play.world, foe));
  play.press('right');
  play.wait(5);
  expect([lying(), play.party.inBattle]).toEqual([[true, true], false]);
  play.press('right', 'right', 'right');
  play.wait(1);
  expect([lying(), play.party.inBattle]).toEqual([[false, false], true]);
  expect(play.eventsOf('body.hurt')).toEqual([]);
});

test.each(
  Object.values(content.foe)
    .filter(({ tree }) => tree === 'scavenger' || tree === 'android')
    .map(({ id }) => id),
)('a spawned %s comes to blows with a party that stands by it', (foe) => {
  const play = scene(room());
  play.run(`.spawn ${foe} 12 5`);
  play.until(() => play.body('kael').hurtBy !== null, 15);
  expect(play.body('kael').hurtBy).toBe(`${foe}-1`);
});
