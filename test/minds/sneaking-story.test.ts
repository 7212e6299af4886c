import { expect, test } from 'vitest';
import { savedNow } from '../support/minds.ts';
import { content, scene } from '../support/scene.ts';

const CROSSING = `
  ####################################
  #####.B#############################
  #####.M#############################
  #####..#############################
  #####..#############################
  #####.@#############################
  #####..#############################
  #........s......p.....p............#
  #..................................#
  #####..#############################
  #####..#############################
  #####..#############################
  #####..#############################
  #####..#############################
  #####..#############################
  #####..#############################
  #####..#############################
  #####..#############################
  ####################################`;

/** The party waits until the patrol has its back to the crossing and is a few steps past it, and then crosses. */
function cross(sneaking) {
  const game = scene(CROSSING, {
    legend: { s: { foe: 'scavenger', squad: 'watch', facing: 'east' }, p: { role: 'patrol' } },
  });
  const patrol = game.body('scavenger-1');
  game.do({ type: 'sneak' });
  game.until(() => patrol.facing === 'east' && patrol.movedAt > 0 && patrol.x >= 9, 60);
  if (!sneaking) game.do({ type: 'sneak' });
  game.run('.goto 6 17');
  game.wait(0.6);
  const goesOnTheSame = savedNow(game.game);
  game.wait(4);
  goesOnTheSame();
  return { game, patrol };
}

test('a sneaking party passes behind a patrol unseen, and earns its experience', () => {
  const { game, patrol } = cross(true);
  expect([game.party.leader.y, patrol.mind.senses, game.eventsOf('foe.noticed')]).toEqual([17, {}, []]);
  expect(game.eventsOf('squad.passed')).toMatchObject([{ bodies: ['scavenger-1'], xp: content.foe.scavenger.xp }]);
  game.run('.down scavenger-1');
  expect([game.eventsOf('foe.defeated')[0].xp, game.party.leader.sheet.xp]).toEqual([0, content.foe.scavenger.xp]);
});

test('walking upright, it is heard', () => {
  const { game, patrol } = cross(false);
  expect(patrol.mind.senses['heard-movement']).toBeDefined();
  expect(patrol.mind.awareness).not.toBe('unaware');
  expect(game.eventsOf('squad.passed')).toEqual([]);
});
