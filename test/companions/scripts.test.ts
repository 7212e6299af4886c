import { describe, expect, test } from 'vitest';
import { restoreGame } from '../../src/game/restore.ts';
import { stepsBetween } from '../../src/world/grid/geometry.ts';
import { scene } from '../support/scene.ts';

const HALL = `
  ######################
  #M@x.................#
  #....................#
  ######################`;

/** Steps on a trigger that runs the script. */
function afterScript(script, options = {}) {
  const play = scene(HALL, { legend: { x: { script } }, ...options });
  play.press('right');
  return play;
}

const NO_SCOUTING = '{ kind: hook, id: stay-close, hook: companion.order, match: { mode: move }';

describe('scripts', () => {
  test('`order` sends a companion to a cell', () => {
    const play = afterScript({ order: { who: 'mira', mode: 'move', target: [10, 2] } });
    play.until(() => play.activity('mira') === 'ordered.hold');
    expect(play.body('mira')).toMatchObject({ x: 10, y: 2 });
  });

  test('`companion-request` goes to `default` unless it names another', () => {
    const play = afterScript([
      { 'companion-request': { op: 'config', config: { walkSpeed: 2 } } },
      { 'companion-request': { id: 'mira', op: 'command', mode: 'hold' } },
    ]);
    expect(play.game.companions.get('default').config.walkSpeed).toBe(2);
    expect(play.game.companions.get('mira').config.walkSpeed).not.toBe(2);
    expect(play.activity('mira')).toBe('ordered.hold');
  });

  test.each([
    { x: 0, y: 0 },
    { x: 500, y: -3 },
    { x: 4.5, y: 1.5 },
  ])('a request to move to %o, where nobody can stand, ends in a hold', (target) => {
    const play = afterScript({ 'companion-request': { id: 'mira', op: 'command', mode: 'move', target } });
    play.wait(3);
    expect(play.activity('mira')).toBe('ordered.hold');
  });

  test('`companion-exists` knows who is fielded', () => {
    const play = afterScript(['mira', 'bryn'].map((id) => ({ when: { 'companion-exists': id }, 'set-flag': id })));
    expect(play.world.state.flags).toEqual({ mira: true });
  });
});

describe('hooks in a mod', () => {
  test("cancel the player's order, with their reason", () => {
    const play = scene(HALL.replace('x', '.'), { mod: `${NO_SCOUTING}, cancel: true, reason: too-dark-to-scout }` });
    expect(play.run('.order mira move 10 2')).toMatchObject({ ok: false, reason: 'too-dark-to-scout' });
    expect(play.activity('mira')).toBe('travel.hold');
  });

  test("change a script's order", () => {
    const mod = `${NO_SCOUTING}, set: { mode: hold } }`;
    const play = afterScript({ order: { mode: 'move', target: [10, 2] } }, { mod });
    play.wait(3);
    expect([play.activity('mira'), play.body('mira').x]).toEqual(['ordered.hold', 1]);
  });

  test("cancel a script's request, but never a switch of leader", () => {
    const mod = '{ kind: hook, id: frozen, hook: companion.request, cancel: true }';
    const play = afterScript({ 'companion-request': { id: 'mira', op: 'command', mode: 'hold' } }, { mod });
    expect(play.eventsOf('companion.refused')).toMatchObject([{ id: 'mira', by: 'frozen' }]);
    play.run('.switch mira');
    expect([play.activity('mira'), play.activity('kael')]).toEqual(['driven', 'travel.hold']);
  });

  test('apply only while their condition holds', () => {
    const play = scene(HALL, {
      mod: `${NO_SCOUTING}, cancel: true, when: { flag: dark } }`,
      legend: { x: { script: { 'set-flag': 'dark' } } },
    });
    expect(play.run('.order mira move 10 2').ok).toBe(true);
    play.press('right');
    expect(play.run('.order mira move 10 2').ok).toBe(false);
  });
});

describe('escorts', () => {
  const escorted = (fields = '', more = '') =>
    scene(
      `
      ######################
      #g@x................h#
      #y...................#
      ######################`,
      {
        legend: {
          g: { npc: 'goat' },
          h: { npc: 'herder' },
          x: { script: { 'set-flag': 'roped' } },
          y: { script: { 'set-flag': { flag: 'roped', value: false } } },
        },
        mod: `
- { kind: npc, id: goat, name: Goat, tree: sentinel }
- { kind: npc, id: herder, name: Herder, tree: sentinel, tags: herder }
- { kind: foe, id: wolf, name: Wolf, tree: rooted, arts: howl, attack: 5 }
- { kind: art, id: howl, name: Howl, shape: circle, range: 0, radius: 3, power: 1 }
- { kind: escort, id: goat, npc: goat, ${fields} }
${more}`,
      },
    );
  const walkEast = (play) => {
    play.run('.goto 15 1');
    play.wait(5);
  };

  test('one binds the NPC that is there, which then follows the leader', () => {
    const play = escorted();
    walkEast(play);
    expect(play.game.companions.bound()).toContain('goat-1');
    expect(play.world.crowd.npcs.map(({ id }) => id)).toEqual(['goat-1', 'herder-1']);
    expect(stepsBetween(play.body('goat-1'), play.party.leader)).toBeLessThanOrEqual(3);
  });

  test('one on hold stays until it is ordered', () => {
    const play = escorted('mode: hold');
    walkEast(play);
    expect(play.body('goat-1').x).toBe(1);
    play.run('.order goat follow');
    play.wait(4);
    expect(play.body('goat-1').x).toBeGreaterThan(11);
  });

  test('one follows whoever carries its owner tag', () => {
    const play = escorted('ownerTag: herder');
    play.wait(5);
    expect(stepsBetween(play.body('goat-1'), play.body('herder-1'))).toBeLessThanOrEqual(3);
  });

  test('one that is left far behind is reported and not teleported', () => {
    const play = escorted('config: { recoveryDistance: 5 }');
    play.run('.place kael 18 2');
    play.wait(0.2);
    expect(play.eventsOf('companion.recovery')).toMatchObject([{ id: 'goat-1' }]);
    expect(play.body('goat-1').x).toBeLessThan(4);
  });

  test.each([true, false])('with damageable %s, a blast hurts it or not', (damageable) => {
    const play = escorted(`damageable: ${damageable}`);
    play.run('.spawn wolf 3 2');
    play.until(() => play.eventsOf('art.landed').length > 0);
    expect(play.eventsOf('body.hurt').some(({ body }) => body === 'goat-1')).toBe(damageable);
  });

  test('one with a condition is bound while it holds, and then stays where it was let go', () => {
    const play = escorted('when: { flag: roped }');
    expect(play.game.companions.bound()).not.toContain('goat-1');
    walkEast(play);
    const { x, y } = play.body('goat-1');
    expect(x).toBeGreaterThan(11);
    play.run('.place kael 2 2');
    play.press('left');
    play.wait(5);
    expect(play.game.companions.bound()).not.toContain('goat-1');
    expect(play.body('goat-1')).toMatchObject({ x, y });
  });

  test('one that a hook forbids does not fill the log, and is bound when the hook lifts', () => {
    const play = escorted(
      '',
      '- { kind: hook, id: shy, hook: companion.create, match: { id: goat-1 }, cancel: true, when: { not: { flag: roped } } }',
    );
    play.wait(5);
    // The first refusal came as the game began, before the scene was listening.
    expect(play.eventsOf('companion.refused')).toEqual([]);
    expect(play.game.companions.bound()).not.toContain('goat-1');
    play.press('right');
    expect(play.game.companions.bound()).toContain('goat-1');
  });

  test('a save in mid-escort goes on the same', () => {
    const play = escorted();
    play.run('.goto 15 1');
    play.wait(1);
    const loaded = restoreGame(play.world.content, JSON.parse(JSON.stringify(play.game.snapshot())));
    play.wait(3);
    for (let tick = 0; tick < 60; tick++) loaded.tick();
    expect(loaded.hash()).toBe(play.game.hash());
  });
});

describe("a hook that cancels a member's creation", () => {
  const mod =
    '{ kind: hook, id: barred, hook: companion.create, match: { id: bryn }, cancel: true, reason: not-yet, when: { not: { flag: free } } }';
  const cancelled = { ok: false, cancelled: true, by: 'barred', reason: 'not-yet' };

  test('keeps them off the field, whichever way they would come', () => {
    const play = scene('#@M...#', { mod });
    expect(play.run('.recruit bryn')).toMatchObject(cancelled);
    expect(play.party.roster).toEqual(['kael', 'mira']);
    expect(play.run('.recruit bryn bench').ok).toBe(true);
    for (const line of ['.swap 1 bryn', '.active kael bryn']) expect(play.run(line)).toMatchObject(cancelled);
    expect(play.party.active).toEqual(['kael', 'mira']);
    expect(play.eventsOf('companion.created')).toEqual([]);
  });

  test('leaves their trigger for when it lifts', () => {
    const play = scene('#@bf..#', { mod, legend: { b: { recruit: 'bryn' }, f: { script: [{ 'set-flag': 'free' }] } } });
    play.press('right');
    expect(play.party.roster).toEqual(['kael']);
    play.press('right', 'left');
    expect(play.party.active).toEqual(['kael', 'bryn']);
  });
});
