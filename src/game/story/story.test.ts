import { describe, expect, test } from 'vitest';
import { scene } from '../../../test/support/scene.ts';
import { takeStep } from '../../world/bodies/movement.ts';

const PATH = `
  #########
  #.......#
  #..@x.y.#
  #.......#
  #########`;

const said = (game) => game.eventsOf('line.said').map(({ text }) => text);

function walkedInto(x, { y = { marker: 'far' }, before = [], ...options } = {}) {
  const game = scene(PATH, { legend: { x, y }, ...options });
  for (const line of before) game.run(line);
  game.press('right');
  return game;
}

describe('a trigger', () => {
  test('recruits at party level when the leader walks in, runs its script, and is gone', () => {
    const game = walkedInto({ recruit: 'bryn', script: { say: 'Room for one more?' } }, { before: ['.level kael 5'] });
    expect([game.party.active, game.body('bryn').sheet.level]).toEqual([['kael', 'bryn'], 5]);
    expect(game.eventsOf('line.said')).toMatchObject([{ who: 'bryn', text: 'Room for one more?' }]);
    game.run('.remove bryn');
    game.press('left', 'right');
    expect(game.party.roster).toEqual(['kael']);
  });

  test('can send its recruit to the reserve, at their own level', () => {
    const game = walkedInto({ recruit: 'bryn', activate: false, atPartyLevel: false }, { before: ['.level kael 5'] });
    expect([game.party.reserve, game.world.state.benched.bryn.level]).toEqual([['bryn'], 1]);
  });

  test('that is kept recruits again, but says nothing to a party that has them already', () => {
    const game = walkedInto({ recruit: 'bryn', removeAfter: false, script: { say: 'Hello' } });
    game.press('left', 'right');
    expect(said(game)).toEqual(['Hello']);
    game.run('.remove bryn');
    game.press('left', 'right');
    expect([game.party.roster, said(game)]).toEqual([
      ['kael', 'bryn'],
      ['Hello', 'Hello'],
    ]);
  });

  test('that is not for walking in waits for a script to fire it', () => {
    const game = walkedInto({ recruit: 'bryn', id: 'cell', onEnter: false }, { y: { script: { fire: 'cell' } } });
    expect(game.party.roster).toEqual(['kael']);
    game.press('right', 'right');
    expect(game.party.roster).toEqual(['kael', 'bryn']);
  });

  test('waits for its condition', () => {
    const game = walkedInto({ recruit: 'bryn', when: { flag: 'paid' } }, { y: { script: { 'set-flag': 'paid' } } });
    expect(game.party.roster).toEqual(['kael']);
    game.press('right', 'right', 'left', 'left');
    expect(game.party.roster).toEqual(['kael', 'bryn']);
  });

  test('is not set off by a companion', () => {
    const game = scene('#@Mx#', { legend: { x: { recruit: 'bryn' } } });
    game.run('.order mira move 3 0');
    game.until(() => game.body('mira').x === 3);
    expect(game.party.roster).toEqual(['kael', 'mira']);
  });

  test('can be spoken to from the next cell', () => {
    const game = scene('#.@x#', { legend: { x: { recruit: 'bryn' } } });
    game.do({ type: 'interact' });
    expect(game.party.active).toEqual(['kael', 'bryn']);
  });

  test('that fires itself for ever does not hang the game', () => {
    const game = walkedInto({ id: 'loop', removeAfter: false, script: [{ fire: 'loop' }, { fire: 'loop' }] });
    game.wait(1);
    expect(game.world.scriptCalls).toEqual([]);
  });
});

describe('an NPC', () => {
  const withSmith = (recruit) =>
    scene('#..@s.d#', {
      legend: { s: { npc: 'test-smith' } },
      mod: `
- { kind: npc, id: test-smith, name: Smith, tree: inert, dialogue: test-smith, recruit: ${recruit} }
- { kind: quest, id: test-straw, name: Straw, defeat: { foe: dummy }, reward: { say: Done. } }
- kind: dialogue
  id: test-smith
  branches:
    - { when: { quest-done: test-straw }, script: { say: Lead on. } }
    - script: [{ say: Break that dummy. }, { start-quest: test-straw }]`,
    });

  test('joins at party level when spoken to, and leaves the map', () => {
    const game = withSmith('ferro');
    game.run('.level kael 4');
    game.do({ type: 'interact' });
    expect([game.body('ferro').sheet.level, game.body('test-smith-1')]).toEqual([4, undefined]);
  });

  test('can stay where they are, and give a recruit of their own level', () => {
    const game = withSmith('{ member: ferro, leaves: false, atPartyLevel: false }');
    game.run('.level kael 4');
    game.do({ type: 'interact' });
    expect([game.body('ferro').sheet.level, game.body('test-smith-1').x]).toEqual([1, 4]);
  });

  test('joins only after their quest', () => {
    const game = withSmith('{ member: ferro, afterQuest: test-straw }');
    game.do({ type: 'interact' });
    expect(game.party.roster).toEqual(['kael']);
    game.run('.down dummy-1');
    game.do({ type: 'interact' });
    expect(game.party.roster).toEqual(['kael', 'ferro']);
    expect(said(game)).toEqual(['Break that dummy.', 'Done.', 'Lead on.']);
  });
});

test.each(['.give glasscap', '.down dummy-1'])('a quest with several goals is finished by any of them: %s', (deed) => {
  const game = scene(PATH, {
    legend: { x: { script: { 'start-quest': 'test-either' } }, y: { foe: 'dummy' } },
    mod: '{ kind: quest, id: test-either, name: Either, defeat: { foe: dummy }, gather: { item: glasscap }, until: { flag: never } }',
  });
  game.press('right');
  expect(game.world.state.quests['test-either']).toBe('active');
  game.run(deed);
  expect(game.world.state.quests['test-either']).toBe('done');
});

describe('a script', () => {
  test('recruits, removes and sets the active list, in battle too', () => {
    const script = [
      { recruit: 'bryn' },
      { recruit: { member: 'tala', activate: false } },
      { recruit: 'pike' },
      { remove: 'kael' },
      { 'set-active': ['tala', 'bryn'] },
    ];
    const game = scene(PATH, { legend: { x: { script }, y: { foe: 'dummy' } } });
    game.do({ type: 'weapon' });
    game.press('right');
    expect([game.party.active, game.party.reserve, game.party.inBattle]).toEqual([['tala', 'bryn'], ['pike'], true]);
  });

  test('can take away a leader who is walking by themselves', () => {
    const game = scene(PATH, {
      roster: ['kael', 'mira'],
      legend: { x: { script: { remove: 'kael' } }, y: { marker: 'far' } },
    });
    game.run('.goto 7 2');
    game.wait(2);
    expect([game.party.active, game.game.host.journey]).toEqual([['mira'], null]);
  });

  test('gives and takes items, gives experience, and skips what its conditions rule out', () => {
    const mod = '{ kind: item, id: pebble, name: Pebble, type: keepsake }';
    const script = [
      { take: 'pebble' },
      { say: 'none', when: { not: { 'has-item': 'pebble' } } },
      { give: { item: 'pebble', count: 3 } },
      { take: 'pebble' },
      { say: 'some', when: { 'has-item': 'pebble', recruited: 'kael', 'companion-exists': 'kael' } },
      { say: 'never', when: { 'has-item': 'pebble', recruited: 'pike' } },
      { say: { who: 'pike', text: 'I am not here.' } },
      { xp: 1 },
    ];
    const game = walkedInto({ script }, { mod });
    expect([said(game), game.state().bag, game.party.leader.sheet.xp]).toEqual([['none', 'some'], { pebble: 2 }, 1]);
  });

  test('opens gates', () => {
    const game = scene('#@xg.#', { legend: { x: { script: { open: 'way' } }, g: { gate: 'way' } } });
    expect(game.row(0)).toBe('#@.|.#');
    game.press('right', 'right', 'right');
    expect(game.party.leader.x).toBe(4);
  });

  test('spawns foes at a marker', () => {
    expect(walkedInto({ script: { spawn: { foe: 'dummy', at: 'far' } } }).row(2)).toBe('#...@.d.#');
  });

  test('gives orders', () => {
    const game = walkedInto({ script: { order: { mode: 'hold' } } }, { roster: ['kael', 'mira'] });
    expect(game.activity('mira')).toBe('ordered.hold');
  });

  test('wins the run', () => {
    expect(walkedInto({ script: { win: true } }).state().outcome).toBe('won');
  });
});

test('a trigger under an item goes off once, though a companion picks the item up', () => {
  const play = scene('########\n#@.M.X.#\n########', {
    legend: { X: { item: 'silver-spoon', script: [{ recruit: 'pike' }] } },
  });
  play.press('right');
  expect(play.party.roster).not.toContain('pike');
  play.world.crowd.put(play.body('mira'), { x: 4, y: 1 });
  takeStep(play.world, play.body('mira'), { x: 5, y: 1 });
  play.press('left', 'right');
  play.wait(0.1);
  expect(play.eventsOf('party.joined')).toMatchObject([{ member: 'pike' }]);
});
