import { describe, expect, test } from 'vitest';
import { withOverrides } from '../../src/files/content/overrides.ts';
import { newGame } from '../../src/game/new-game.ts';
import { whyLocked } from '../../src/game/routes/snapshots.ts';
import { addAggro } from '../../src/world/battle/aggro.ts';
import { stepsBetween } from '../../src/world/grid/geometry.ts';
import { valuesUnder } from '../../src/world/plain-data.ts';
import { guardOf, partsOfBody } from '../../src/world/threats/guarding.ts';
import { content, drive, SEVEN, scene } from '../support/scene.ts';

/** The seven, at the floor's level, in front of its boss. */
function before(depth) {
  const play = drive(newGame(withOverrides(content, [`party.startingRoster=${SEVEN}`])));
  const { level } = Object.values(content.floor).find((floor) => floor.depth === depth);
  for (const member of SEVEN) play.run(`.level ${member} ${level}`);
  play.run(`.floor ${depth}`);
  const boss = play.world.crowd.foes.find(({ kind }) => content.foe[kind].boss);
  for (const [index, member] of SEVEN.entries())
    play.run(`.place ${member} ${boss.x - 4 - (index % 2)} ${boss.y - 1 + (index % 3)}`);
  play.until(() => play.party.inBattle);
  play.wait(0.5);
  return { ...play, boss, parts: () => partsOfBody(play.world, boss) };
}

describe.each([3, 6, 9])('the boss of floor %i', (depth) => {
  test('has a body of several cells, is shielded by some, and beats a party whose leader does nothing', () => {
    const play = before(depth);
    expect([play.parts().map((part) => stepsBetween(part, play.boss)), guardOf(play.world, play.boss)]).toEqual([
      [1, 1, 1],
      0.2,
    ]);
    play.until(() => play.party.isWiping, 280);
    expect(play.boss.hp).toBeGreaterThan(0);
  });

  test('is open while its shields are broken, grows a part with its next phase, and leaves none behind', () => {
    const play = before(depth);
    const route = play.game.routes.here.find(({ points }) =>
      valuesUnder('foe', points[0].definition).includes(play.boss.kind),
    );
    for (const part of play.parts()) play.run(`.down ${part.id}`);
    play.wait(0.1);
    expect([play.parts(), guardOf(play.world, play.boss), whyLocked(play.game, route) === null]).toEqual([
      [],
      1,
      false,
    ]);
    play.boss.hp = Math.round(play.boss.hp / 2);
    play.wait(1);
    expect([play.parts().length > 0, whyLocked(play.game, route)]).toEqual([true, null]);
    play.run(`.down ${play.boss.id}`);
    play.wait(0.1);
    expect(play.parts()).toEqual([]);
  });

  test('has its route locked again after a wipe', () => {
    const play = before(depth);
    const route = play.game.routes.here.find(({ points }) =>
      valuesUnder('foe', points[0].definition).includes(play.boss.kind),
    );
    play.boss.hp = Math.round(play.boss.hp / 2);
    play.wait(1);
    play.run('.wipe');
    play.until(() => !play.party.isWiping);
    expect(whyLocked(play.game, route)).not.toBeNull();
  });
});

test('a timed phase counts from the start of the fight, even for a foe that was never idle', () => {
  const mod = '- { kind: foe, id: dummy, tree: rooted, phases: { id: late, below: 0, after: 5 } }';
  const play = scene('#####\n#@d.#\n#####', { mod });
  const dummy = play.body('dummy-1');
  addAggro(play.world, dummy, play.body('kael'), 1);
  dummy.target = 'kael';
  play.wait(4);
  expect(dummy.mind.flags.late).toBeUndefined();
  play.wait(2);
  expect(dummy.mind.flags.late).toBe(true);
});

test('no route asks for more than eight taps', () => {
  expect(Math.max(...valuesUnder('taps', content))).toBeLessThanOrEqual(8);
});
