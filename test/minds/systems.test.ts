import { describe, expect, test } from 'vitest';
import { logLineFor } from '../../src/ui/wording/log-lines.ts';
import { landArt } from '../../src/world/battle/arts.ts';
import { cellOf } from '../../src/world/grid/geometry.ts';
import { findSlot } from '../../src/world/minds/combat/cover.ts';
import { sightOf } from '../../src/world/minds/eyes.ts';
import { makeNoise } from '../../src/world/minds/noise.ts';
import { hint, stimulate } from '../../src/world/minds/senses.ts';
import { aimAt, giveTree, holds, runNode, runToEnd } from '../support/minds.ts';
import { scene } from '../support/scene.ts';

/** What the nodes stand on holds for every kind of creature, and not only for the one that it was made for. */

const MOD = `
- { kind: body, id: kael, hp: 1000000, attack: 0 }
- { kind: npc, id: lookout, name: Lookout, alertness: alert, tree: inert }
- { kind: npc, id: baker, name: Baker, tree: inert }`;
const HALL = `
  ##############################
  #............................#
  #............................#
  #.@..a...b.................c.#
  #............................#
  #............................#
  ##############################`;

const hall = (legend, drawing = HALL) =>
  scene(
    drawing.replace(/[a-c]/g, (letter) => (letter in legend ? letter : '.')),
    { legend, mod: MOD },
  );
const still = (foe, more = {}) => ({ foe, tree: 'inert', facing: 'west', ...more });

describe('tokens', () => {
  test.each(['rat', 'android', 'android-orderly', 'spitter', 'bat', 'scavenger'])(
    'of six %s, three at most strike one target at once',
    (foe) => {
      const play = hall(
        { a: { foe, squad: 'all' } },
        `
        #########
        #.......#
        #..aaa..#
        #...@...#
        #..aaa..#
        #.......#
        #########`,
      );
      for (const body of play.world.crowd.foes) {
        body.mind.alertness = 'aggressive';
        stimulate(play.world, body, 'visual', play.body('kael'), 1);
      }
      play.wait(3);
      const strikers = new Set(play.eventsOf('body.hurt').flatMap(({ body, by }) => (body === 'kael' && by) || []));
      expect(strikers.size).toBe(3);
    },
  );
});

describe('combat areas', () => {
  test('an android looks into a noise from the edge of its area', () => {
    const play = hall({ c: { foe: 'android', facing: 'east' } });
    const android = play.body('android-1');
    play.wait(0.5);
    makeNoise(play.world, { x: 14, y: 1 }, { name: 'clatter', loudness: 20, sense: 'heard-movement', by: null });
    let westmost = android.x;
    for (let tick = 0; tick < 600; tick++) {
      play.game.tick();
      westmost = Math.min(westmost, android.x);
    }
    expect(westmost).toBe(27 - 8);
  });

  test('an android gives up only on one who has left its area', () => {
    const play = hall(
      { a: still('android') },
      `
      ####################
      #.@#.a.#...........#
      ####################`,
    );
    aimAt(play, 'android-1');
    play.wait(90);
    expect(play.body('android-1').target).toBe('kael');
    play.run('.place kael 17 1');
    play.wait(1);
    expect(play.body('android-1').target).toBe(null);
  });
});

describe('the senses', () => {
  function hunted(drawing = HALL) {
    const play = hall({ b: still('rat', { facing: 'east' }) }, drawing);
    aimAt(play, 'rat-1');
    return { ...play, sees: () => sightOf(play.world, play.body('rat-1'), play.body('kael')) > 0 };
  }

  test('a hunter sees behind it only until it has lost track', () => {
    const play = hunted();
    expect(play.sees()).toBe(true);
    play.world.state.now += 21;
    expect(play.sees()).toBe(false);
  });

  test('sneaking in grass dulls the sight of a hunter too', () => {
    const play = hunted(HALL.replace('@.', '@"'));
    play.run('.place kael 3 3');
    expect(play.sees()).toBe(true);
    play.do({ type: 'sneak' });
    expect(play.sees()).toBe(false);
  });

  test('a sense that is above a threshold has been above it within no time', () => {
    const play = hall({ c: still('rat') });
    stimulate(play.world, play.body('rat-1'), 'touched', play.body('kael'), 1);
    play.world.state.now += 35;
    const sense = { sense: 'touched', threshold: 'lower' };
    expect(holds(play, 'rat-1', { 'is-sense-activation-above': sense })).toBe(true);
    expect(holds(play, 'rat-1', { 'last-time-sensed-within-threshold': { ...sense, seconds: 0 } })).toBe(true);
  });

  test('`triggered` wants one sense to be both high and fresh', () => {
    const play = hall({ c: still('rat') });
    const rat = play.body('rat-1');
    stimulate(play.world, rat, 'touched', play.body('kael'), 1);
    rat.mind.ranAt = play.world.state.now++;
    hint(play.world, rat.mind, 'light', rat, 0.1);
    const fresh = (threshold) => ({ 'is-any-sense-activation-above-threshold': { threshold, triggered: true } });
    expect([holds(play, 'rat-1', fresh('trace')), holds(play, 'rat-1', fresh('activated'))]).toEqual([true, false]);
  });

  test.each([
    ['lookout', true],
    ['baker', false],
  ])('whether the %s sees a foe is %s', (npc, sees) => {
    const play = hall({ a: { npc, facing: 'east' }, b: still('dummy') });
    play.wait(2);
    expect(holds(play, play.world.crowd.npcs[0].id, { 'is-sense-activation-above': { sense: 'visual' } })).toBe(sees);
  });

  test('a sound made on purpose is heard by friends, and not by its maker', () => {
    const play = hall({ a: still('rat'), b: still('rat') });
    runNode(play, 'rat-1', { 'trigger-sound': 'squeak' });
    const heard = { 'is-sense-activation-above': { sense: 'heard-combat', threshold: 'lower' } };
    expect([holds(play, 'rat-1', heard), holds(play, 'rat-2', heard)]).toEqual([false, true]);
  });
});

describe('a lunge', () => {
  function lunging(shutdown = 'graceful') {
    const play = hall({ a: still('rat') }, HALL.replace('@..a', '@a..'));
    play.wait(3.5);
    giveTree(play, 'rat-1', {
      if: { 'logic-character-flags': 'urgent' },
      then: 'idle',
      else: { 'melee-attack': { type: 'trap', shutdown } },
    });
    play.until(() => play.eventsOf('foe.displayed').length > 0);
    return play;
  }

  test.each([
    ['graceful', 1],
    ['critical', 0],
  ])('that gives way in the manner %s lands %i blows', (shutdown, blows) => {
    const play = lunging(shutdown);
    play.body('rat-1').mind.flags.urgent = true;
    play.wait(1);
    expect(play.eventsOf('body.hurt')).toHaveLength(blows);
  });

  test('is an attack of its own type, and can be aborted', () => {
    const play = lunging();
    const isAttacking = (type) => holds(play, 'rat-1', { 'melee-attack-available-or-is-attacking': type });
    expect(['any', 'trap', 'vent', 'heavy'].map(isAttacking)).toEqual([true, true, false, false]);
    holds(play, 'rat-1', 'abort-melee-attack');
    play.wait(1);
    expect(play.eventsOf('body.hurt')).toEqual([]);
  });
});

describe('squads', () => {
  const squad = (foe) => {
    const entry = still(foe, { squad: 'crew' });
    return hall({ b: entry, c: entry });
  };

  test('a notice reaches a mate out of earshot, who is not told where the enemy is', () => {
    const play = squad('rat');
    aimAt(play, 'rat-1');
    runNode(play, 'rat-1', { 'notify-squad': 'attacking' });
    expect(holds(play, 'rat-2', { 'last-time-squad-notified-in-threshold': { state: 'attacking', seconds: 1 } })).toBe(
      true,
    );
    expect(play.body('rat-2').mind.lastSensed).toBe(null);
  });

  test('a kind with no words for a notice gives a call', () => {
    const play = squad('rat');
    runNode(play, 'rat-1', { 'notify-squad': 'retreating' });
    expect(play.eventsOf('foe.shouted')).toMatchObject([{ body: 'rat-1', text: null }]);
  });

  test('one who calls out a suspicion does not take it for a mate’s', () => {
    const play = squad('scavenger');
    runNode(play, 'scavenger-1', { 'notify-squad': 'suspicious-warning' });
    const hears = (id) => holds(play, id, 'squad-doing-suspicious-warning');
    expect([hears('scavenger-1'), hears('scavenger-2')]).toEqual([false, true]);
  });

  test('a frightened scavenger speaks of the vents in its own words, and sounds it', () => {
    const play = squad('scavenger');
    runNode(play, 'scavenger-1', { mood: { mood: 'scared', do: 'backstage-alien-response' } });
    const [shout] = play.eventsOf('foe.shouted');
    expect(play.world.content.foe.scavenger.shouts['heard-backstage']).toContain(shout.text);
    expect(logLineFor(play.game, shout).text).toContain(`, shakily: "${shout.text}"`);
  });

  test('cover from the alien is behind something that lies toward the alien', () => {
    const play = hall(
      { a: still('scavenger'), b: still('alien') },
      `
      #################
      #...............#
      #...............#
      #.@...%.a.%...b.#
      #...............#
      #...............#
      #################`,
    );
    const scavenger = play.body('scavenger-1');
    aimAt(play, scavenger.id);
    const sideFor = (type) => findSlot(play.world, scavenger, scavenger.mind, { radius: 1, type }).side;
    expect([sideFor('defensive'), sideFor('alien')]).toEqual(['west', 'east']);
  });
});

describe('any creature', () => {
  test('is staggered by a blast, however little it is hurt', () => {
    const play = hall({ b: still('android-porter') });
    const [porter] = play.world.crowd.foes;
    const isStaggered = (art) => {
      landArt(play.world, play.body('kael'), art, undefined, [cellOf(porter)]);
      return holds(play, porter.id, 'requires-primary-damage-control-response');
    };
    const { firebomb } = play.world.content.art;
    expect([isStaggered({ ...firebomb, blast: false }), isStaggered(firebomb)]).toEqual([false, true]);
  });

  test('leaves a mood behind when the next step of a sequence begins', () => {
    const play = hall({ c: still('rat') });
    const stunned = { 'awareness-state': { state: 'stunned', do: 'success' } };
    runNode(play, 'rat-1', { 'stateless-sequence': [{ mood: { mood: 'panicked', do: stunned } }, 'idle'] });
    expect(play.body('rat-1').mind).toMatchObject({ mood: 'neutral', awareness: 'unaware' });
  });

  test('falls asleep far from the party though it is hurt, and heals as it sleeps', () => {
    const play = hall({ c: still('rat') });
    const rat = play.body('rat-1');
    const full = rat.hp;
    rat.hp = 1;
    runNode(play, rat.id, { if: 'should-suspend', then: 'suspend' });
    expect(rat.mind.asleep).toBe(true);
    play.until(() => rat.hp === full);
    expect(rat.mind.asleep).toBe(true);
  });

  test('shows its suspicion, and does not sleep on it', () => {
    const play = hall({ c: still('rat') });
    const rat = play.body('rat-1');
    hint(play.world, rat.mind, 'light', { x: 24, y: 3 }, 0.2);
    expect(holds(play, rat.id, 'should-suspend')).toBe(true);
    runNode(play, rat.id, 'suspect-target-response');
    expect([rat.mind.awareness, holds(play, rat.id, 'should-suspend')]).toEqual(['suspicious', false]);
  });

  test('with a gun strikes in melee only what is beside it', () => {
    const play = hall({ a: still('scavenger') });
    aimAt(play, 'scavenger-1');
    expect(runNode(play, 'scavenger-1', 'melee-attack')).toBe('failure');
    play.run('.place kael 4 3');
    expect(runNode(play, 'scavenger-1', 'melee-attack')).toBe('success');
  });

  test('finds the far shore of a wide pool', () => {
    const play = hall(
      { a: still('rat') },
      `
      ################
      #@~~~~~~~~~...a#
      ################`,
    );
    aimAt(play, 'rat-1');
    const canGetWithin = (cells) => holds(play, 'rat-1', { 'has-valid-route-to-nearby-target': cells });
    expect([canGetWithin(9), canGetWithin(10)]).toEqual([false, true]);
    runToEnd(play, 'rat-1', 'move-to-nearest-standing-point-to-target');
    expect(play.body('rat-1').x).toBe(11);
  });

  test('can be called off by a script, until it has begun to withdraw', () => {
    const play = hall({ a: { script: [{ 'call-off': 'rat' }] }, c: still('rat') });
    play.press('right', 'right', 'right');
    expect(holds(play, 'rat-1', 'scripted-withdrawal-requested')).toBe(true);
    runNode(play, 'rat-1', { 'set-withdraw-state': 'withdrawing' });
    expect(holds(play, 'rat-1', 'scripted-withdrawal-requested')).toBe(false);
  });

  test('that walks upright keeps out of a crawlspace', () => {
    const play = hall(
      { a: { npc: 'baker' } },
      `
      ###########
      #@..a__...#
      ###########`,
    );
    const [baker] = play.world.crowd.npcs;
    baker.post = { x: 8, y: 1 };
    expect(runToEnd(play, baker.id, 'move-to-objective').status).toBe('failure');
    expect(baker.x).toBe(4);
  });
});
