import { describe, expect, test } from 'vitest';
import { room, SEVEN, scene } from '../../../test/support/scene.ts';
import { shareXp, xpToLeave } from '../../world/party/experience.ts';
import { sheetOf } from '../../world/party/fielding.ts';
import { hasAbility } from '../../world/party/interaction.ts';
import { whyNotAssign, whyNotChange } from './roster.ts';

const CAMP = `
  ###########
  #.........#
  #.BM@...d.#
  #.........#
  ###########`;

/** Kael, Mira and Bryn are fielded, and Oswin and Tala wait in reserve. */
const camp = (set = []) => scene(CAMP, { roster: SEVEN.slice(0, 5), set: ['party.maxActive=3', ...set] });

function inBattle() {
  const game = camp();
  game.do({ type: 'weapon' });
  expect(game.party.inBattle).toBe(true);
  return game;
}

const fielded = (game) => game.world.crowd.party.map(({ id }) => id).sort();
const newsOf = (game) =>
  game.events
    .filter(({ type }) => type === 'party.left' || type === 'party.joined')
    .map(({ type, member }) => `${member} ${type.slice(6)}`);

describe('the start of a run', () => {
  test('the first of the roster are fielded, and the rest have no body', () => {
    const game = camp();
    expect(game.party.active).toEqual(['kael', 'mira', 'bryn']);
    expect(game.party.reserve).toEqual(['oswin', 'tala']);
    expect(fielded(game)).toEqual(['bryn', 'kael', 'mira']);
  });

  test('the starting roster raises no banner', () => {
    const game = camp();
    game.wait(1);
    expect(newsOf(game)).toEqual([]);
  });

  test('party.leaderSlot lifts that slot to the front', () => {
    const game = scene(room(), { roster: SEVEN.slice(0, 4), set: ['party.leaderSlot=2'] });
    expect(game.party.active).toEqual(['bryn', 'kael', 'mira', 'oswin']);
    expect(game.activity('bryn')).toBe('driven');
  });

  test('a leader slot that nobody fills leaves the first in front', () => {
    expect(scene(room(), { roster: ['kael', 'mira'], set: ['party.leaderSlot=5'] }).party.leader.id).toBe('kael');
  });

  test('someone named twice in the starting roster comes once', () => {
    expect(scene(room(), { roster: ['kael', 'mira', 'kael'] }).party.roster).toEqual(['kael', 'mira']);
  });

  test('with an empty roster one nameless traveller plays', () => {
    const game = scene('#@..#', { roster: [] });
    game.press('right');
    expect(game.party.active).toEqual(['traveller']);
    expect(game.row(0)).toBe('#.@.#');
  });

  test('members who name no controller get party.defaultController', () => {
    const mod = `
- { kind: preset, id: dawdler, extends: companion, config: { followDistance: 9 } }
- { kind: member, id: guest, name: Guest, body: traveller, portrait: x }
- { kind: member, id: envoy, extends: guest, controller: companion }`;
    const game = scene(room(), { mod, roster: ['kael', 'guest', 'envoy'], set: ['party.defaultController=dawdler'] });
    const distanceOf = (id) => game.game.companions.get(id).config.followDistance;
    expect(distanceOf('guest')).toBe(9);
    expect(distanceOf('envoy')).not.toBe(9);
  });
});

describe('adding', () => {
  test('a recruit is fielded last in the column, and the change is announced', () => {
    const game = scene(CAMP);
    expect(game.run('.recruit oswin')).toEqual({ ok: true });
    expect(game.party.active).toEqual(['kael', 'mira', 'bryn', 'oswin']);
    expect(game.body('oswin').team).toBe('party');
    expect(newsOf(game)).toEqual(['oswin joined']);
    expect(game.eventsOf('party.changed')).toMatchObject([{ active: game.party.active, reserve: [] }]);
  });

  test('recruiting someone twice changes nothing, even from the reserve', () => {
    const game = camp(['party.maxActive=4']);
    game.run('.bench 3');
    game.run('.level kael 9');
    const before = game.game.hash();
    game.events.length = 0;
    expect([game.run('.recruit mira').ok, game.run('.recruit oswin').ok]).toEqual([true, true]);
    expect(game.game.hash()).toBe(before);
    expect(game.events).toEqual([]);
  });

  test('a recruit who is not asked to the field waits in reserve', () => {
    const game = scene(CAMP);
    game.run('.recruit oswin bench');
    expect(game.party.reserve).toEqual(['oswin']);
    expect(game.body('oswin')).toBeUndefined();
  });

  test("a recruit is raised to the leader's level, unless they keep their own", () => {
    const game = scene(CAMP);
    game.run('.level kael 6');
    game.run('.recruit oswin');
    game.run('.recruit tala own-level');
    expect([game.body('oswin').sheet.level, game.body('tala').sheet.level]).toEqual([6, 1]);
  });

  test('coming at party level never lowers anyone', () => {
    const game = scene(CAMP);
    for (const line of ['.level bryn 9', '.remove bryn', '.recruit bryn']) game.run(line);
    expect(game.body('bryn').sheet.level).toBe(9);
  });

  test('nobody can be recruited whom the content does not have', () => {
    expect(camp().run('.recruit constructor')).toMatchObject({ ok: false, reason: 'unknown-member' });
  });

  test('joining a full party asks who steps out', () => {
    const game = camp();
    game.run('.recruit pike');
    expect(game.eventsOf('party.full')).toMatchObject([{ member: 'pike' }]);
    expect(game.party.reserve).toContain('pike');
    expect(game.do({ type: 'admit', replacing: 'tala' }).reason).toBe('unknown-member');
    game.do({ type: 'admit', replacing: 'mira' });
    expect(game.party.active).toEqual(['kael', 'pike', 'bryn']);
  });

  test('the newcomer can be told to wait, and is not asked about again', () => {
    const game = camp();
    game.run('.recruit pike');
    expect(game.do({ type: 'admit', replacing: null }).ok).toBe(true);
    expect(game.do({ type: 'admit', replacing: 'mira' }).ok).toBe(false);
    expect(game.party.active).toEqual(['kael', 'mira', 'bryn']);
  });

  test('the question stays open while someone else goes straight to the reserve', () => {
    const game = camp();
    game.run('.recruit pike');
    game.run('.recruit juno bench');
    game.do({ type: 'admit', replacing: 'bryn' });
    expect(game.party.active).toEqual(['kael', 'mira', 'pike']);
  });
});

describe('removing', () => {
  test('they leave the roster and the map', () => {
    const game = camp();
    game.run('.remove mira');
    expect(game.party.roster).toEqual(['kael', 'bryn', 'oswin', 'tala']);
    expect(game.row(2)).toBe('#.B.@...d.#');
    expect(newsOf(game)).toEqual(['mira left']);
  });

  test('if they led, the next slot leads from where it stands', () => {
    const game = camp();
    game.run('.remove kael');
    expect(game.row(2)).toBe('#.B@....d.#');
    expect(game.activity('mira')).toBe('driven');
  });

  test('when the last active member leaves, the first of the reserve takes their place', () => {
    const game = scene('#.@.#', { roster: ['kael', 'mira'], set: ['party.maxActive=1'] });
    game.run('.remove kael');
    expect(game.party.active).toEqual(['mira']);
    expect(game.row(0)).toBe('#.@.#');
  });

  test('when everyone has left, the traveller plays on', () => {
    const game = scene('#.@.#');
    game.run('.remove kael');
    expect(game.party.roster).toEqual(['traveller']);
    expect(game.activity('traveller')).toBe('driven');
  });

  test('a stranger cannot be removed', () => {
    expect(camp().run('.remove pike').reason).toBe('unknown-member');
  });
});

describe('setting the active list', () => {
  test('the new list replaces the old, and leavers are announced first', () => {
    const game = camp();
    game.run('.active tala kael');
    expect(game.party.active).toEqual(['tala', 'kael']);
    expect(fielded(game)).toEqual(['kael', 'tala']);
    expect(newsOf(game)).toEqual(['mira left', 'bryn left', 'tala joined']);
  });

  test('strangers in it are dropped and logged', () => {
    const game = camp();
    game.run('.active kael pike mira nobody');
    expect(game.party.active).toEqual(['kael', 'mira']);
    expect(game.eventsOf('party.dropped')).toMatchObject([{ strangers: ['pike', 'nobody'] }]);
  });

  test('repeats, and those for whom there is no room, are left out', () => {
    const game = camp();
    game.run('.active tala tala oswin mira kael');
    expect(game.party.active).toEqual(['tala', 'oswin', 'mira']);
  });

  test('a list of strangers alone still leaves someone to lead', () => {
    const game = camp();
    game.run('.active nobody');
    expect(game.party.active).toEqual(['kael']);
  });
});

describe('swapping and benching', () => {
  test.each([
    ['a reserve member takes the slot and benches its holder', '.swap 1 tala', ['kael', 'tala', 'bryn']],
    ["a reserve member can take the leader's slot", '.swap 0 tala', ['tala', 'mira', 'bryn']],
    ['two active members exchange slots', '.swap 1 bryn', ['kael', 'bryn', 'mira']],
    ["an active member put in the leader's slot cascades", '.swap 0 bryn', ['bryn', 'kael', 'mira']],
    ["the leader put in an active member's slot cascades that member", '.swap 2 kael', ['bryn', 'kael', 'mira']],
    ['benching closes the gap', '.bench 1', ['kael', 'bryn']],
    ['benching the leader hands over to the next', '.bench 0', ['mira', 'bryn']],
  ])('%s', (_, line, active) => {
    const game = camp();
    expect(game.run(line)).toEqual({ ok: true });
    expect(game.party.active).toEqual(active);
    expect(fielded(game)).toEqual(active.toSorted());
    expect(game.activity(active[0])).toBe('driven');
    expect(game.eventsOf('party.changed')).toHaveLength(1);
  });

  test('a reserve member can fill an empty slot, and leaves no gap', () => {
    const game = camp();
    for (const line of ['.bench 2', '.bench 1', '.swap 2 tala']) game.run(line);
    expect(game.party.active).toEqual(['kael', 'tala']);
  });

  test.each([
    ['.swap 3 tala', 'bad-slot'],
    ['.swap -1 tala', 'bad-slot'],
    ['.swap 7 kael', 'bad-slot'],
    ['.swap 1 pike', 'unknown-member'],
    ['.bench 3', 'bad-slot'],
  ])('%s is refused as %s, and changes nothing', (line, reason) => {
    const game = camp();
    const before = game.game.hash();
    expect(game.run(line).reason).toBe(reason);
    expect(game.game.hash()).toBe(before);
  });

  test('the only active member cannot be benched', () => {
    expect(scene('#@#', { roster: ['kael', 'mira'], set: ['party.maxActive=1'] }).run('.bench 0').reason).toBe(
      'last-member',
    );
  });

  test('the reserve remember their level, experience, arts and gear', () => {
    const mod = '{ kind: item, id: pebble, name: Pebble, type: charm, hp: 5 }';
    const game = scene(CAMP, { mod });
    game.run('.level mira 20');
    game.run('.give pebble');
    expect(game.do({ type: 'equip', member: 'mira', item: 'pebble' }).ok).toBe(true);
    expect(game.do({ type: 'carry', member: 'mira', slot: 0, art: game.body('mira').sheet.arts[2] }).ok).toBe(true);
    shareXp(game.world, game.party, 7);
    const sheet = structuredClone(game.body('mira').sheet);
    game.run('.bench 1');
    expect(sheetOf(game.world, 'mira')).toEqual(sheet);
    game.run('.swap 2 mira');
    expect(game.body('mira').sheet).toEqual({ ...sheet, level: 20, xp: 7 });
  });

  test.each([0, 0.5])('the reserve earn party.reserveXpRate of the experience: %s', (rate) => {
    const game = camp([`party.reserveXpRate=${rate}`]);
    const xp = 2 * Math.floor(xpToLeave(game.world, 1) / 4);
    shareXp(game.world, game.party, xp);
    expect([sheetOf(game.world, 'mira').xp, sheetOf(game.world, 'tala').xp]).toEqual([xp, xp * rate]);
  });
});

describe('in battle', () => {
  test.each(['.swap 1 tala', '.swap 1 bryn', '.swap 0 tala', '.bench 1'])('%s is locked, and says why', (line) => {
    const game = inBattle();
    expect(game.run(line)).toEqual({
      ok: false,
      reason: 'in-battle',
      message: "The party can't be changed during a fight.",
    });
    expect(game.party.active).toEqual(['kael', 'mira', 'bryn']);
  });

  test.each([
    ['.swap 0 bryn', ['bryn', 'kael', 'mira']],
    ['.swap 2 kael', ['bryn', 'kael', 'mira']],
    ['.remove mira', ['kael', 'bryn']],
    ['.active oswin kael', ['oswin', 'kael']],
  ])('%s is allowed', (line, active) => {
    const game = inBattle();
    expect(game.run(line).ok).toBe(true);
    expect(game.party.active).toEqual(active);
    expect(game.party.inBattle).toBe(true);
  });

  test('a recruit can join', () => {
    const game = scene(CAMP);
    game.do({ type: 'weapon' });
    game.run('.recruit tala');
    expect(game.party.active).toContain('tala');
  });

  test('arts and gear are locked too', () => {
    expect(inBattle().do({ type: 'equip.best' }).reason).toBe('in-battle');
  });

  test('putting the weapon away unlocks the party', () => {
    const game = inBattle();
    game.do({ type: 'weapon' });
    expect(game.run('.bench 1').ok).toBe(true);
  });

  test.each([
    [5, true],
    [4, false],
  ])('with battle.radius %i, a foe that fights the party from five cells off locks it: %s', (radius, isLocked) => {
    const game = scene('#M@....d#', { set: [`battle.radius=${radius}`] });
    game.body('dummy-1').target = 'mira';
    game.do({ type: 'stop' });
    expect(game.party.inBattle).toBe(isLocked);
  });

  test('"can change" and "can assign" give the answer that the change would, and change nothing', () => {
    for (const make of [camp, inBattle]) {
      for (const slot of [0, 1, 2, 3]) {
        for (const member of ['kael', 'bryn', 'tala', 'pike']) {
          const { game, run } = make();
          const before = game.hash();
          const reason = whyNotAssign(game, game.host, slot, member);
          expect(game.hash()).toBe(before);
          expect(run(`.swap ${slot} ${member}`).reason).toBe(reason);
        }
      }
    }
    expect([whyNotChange(camp().party), whyNotChange(inBattle().party)]).toEqual([undefined, 'in-battle']);
  });
});

describe('leader-only abilities', () => {
  test('they move with the player', () => {
    const game = camp();
    const able = () => game.party.bodies.filter((body) => hasAbility(game.world, body, 'interact')).map(({ id }) => id);
    expect(able()).toEqual(['kael']);
    game.run('.switch bryn');
    expect(able()).toEqual(['bryn']);
  });

  test("one that is not leader-only has to be the body's own", () => {
    const mod = `
- { kind: settings, id: party, leaderOnly: [] }
- { kind: body, id: kael, abilities: [switch] }`;
    const game = scene(CAMP, { mod });
    expect(game.do({ type: 'interact' }).reason).toBe('no-ability');
    expect(game.run('.switch next').ok).toBe(true);
    expect(game.run('.switch next').reason).toBe('no-ability');
  });

  test('"can assign" knows when the leader has no way to hand over', () => {
    const { game, run } = camp(['party.leaderOnly=interact']);
    expect(whyNotAssign(game, game.host, 0, 'mira')).toBe('no-ability');
    expect(run('.swap 0 mira').reason).toBe('no-ability');
  });
});
