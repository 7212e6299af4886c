import { describe, expect, test } from 'vitest';
import { scene } from '../../../test/support/scene.ts';

const COLUMN = `
  ##########
  #........#
  #.OBM@d..#
  #........#
  ##########`;

const ARTS = `
- { kind: art, id: patch, name: Patch, shape: ally, range: 9, heal: 1, windUp: 0.2 }
- { kind: art, id: heave, name: Heave, shape: foe, power: 1, windUp: 1 }
- { kind: body, id: kael, arts: [patch, heave] }`;

const initials = (game) => game.party.active.map((id) => id[0].toUpperCase()).join('');
const tap = (game, by = 1) => game.do({ type: 'switch.by', by, undoable: true });
const under = (game) => game.state().party.cursor;

function fighting(options = {}) {
  const game = scene(COLUMN, options);
  game.do({ type: 'weapon' });
  expect(game.body('kael').target).toBe('dummy-1');
  return game;
}

describe('switching', () => {
  test.each([
    ['a tap goes down the column', '.switch next', 'MBOK'],
    ['the other tap goes up it, wrapping round', '.switch prev', 'OKMB'],
    ['choosing a member turns the column like a wheel', '.switch bryn', 'BOKM'],
    ['setting the leader lifts them out and puts them first', '.leader bryn', 'BKMO'],
  ])('%s', (_, line, order) => {
    const game = scene(COLUMN);
    game.run(line);
    expect(initials(game)).toBe(order);
    expect(game.state().bodies.flatMap(({ id, state }) => (state === 'driven' ? id : []))).toEqual([
      game.party.active[0],
    ]);
    expect(game.eventsOf('party.switched')).toMatchObject([
      { from: 'kael', to: game.party.active[0], before: ['kael', 'mira', 'bryn', 'oswin'] },
    ]);
  });

  test('tapping on visits everyone, and nobody moves', () => {
    const game = scene(COLUMN);
    const rows = [1, 2, 3, 4].map(() => tap(game) && game.row(2));
    expect(rows).toEqual(['#.OB@Kd..#', '#.O@MKd..#', '#.@BMKd..#', '#.OBM@d..#']);
  });

  test('the keys then move the new leader', () => {
    const game = scene(COLUMN);
    tap(game);
    game.press('up');
    expect(game.row(1)).toBe('#...@....#');
  });

  test('choosing the one who leads already is no switch', () => {
    const game = scene(COLUMN);
    expect([game.run('.switch kael').ok, game.run('.leader kael').ok]).toEqual([true, true]);
    expect(game.eventsOf('party.changed')).toEqual([]);
  });

  test.each(['.down mira', '.status mira topple 5', '.status mira daze 5', '.status mira launch 5'])(
    'after %s a tap passes over her, and naming her is refused',
    (line) => {
      const game = scene(COLUMN);
      game.run(line);
      expect([
        game.run('.switch mira').reason,
        game.run('.leader mira').reason,
        game.run('.swap 0 mira').reason,
      ]).toEqual(['unavailable', 'unavailable', 'unavailable']);
      tap(game);
      expect(initials(game)).toBe('BOKM');
    },
  );

  test('someone in reserve is unavailable, and a stranger is unknown', () => {
    const game = scene(COLUMN);
    game.run('.bench 3');
    expect([game.run('.switch oswin').reason, game.run('.leader pike').reason]).toEqual([
      'unavailable',
      'unknown-member',
    ]);
  });

  test.each([
    ['the leader is toppled', ['.status kael topple 5'], 'leader-disabled'],
    ['the leader is dazed', ['.status kael daze 5'], 'leader-disabled'],
    ['a wipe is running', ['.wipe'], 'wiping'],
    ['nobody else is able', ['.down mira', '.down bryn', '.status oswin daze 5'], 'nobody-available'],
    ['the leader is alone', ['.active kael'], 'nobody-available'],
  ])('a tap and the cursor are refused when %s', (_, lines, reason) => {
    const game = scene(COLUMN);
    for (const line of lines) game.run(line);
    expect([tap(game).reason, game.do({ type: 'cursor.open' }).reason]).toEqual([reason, reason]);
    expect(game.eventsOf('party.switchRefused')).toMatchObject([{ reason }, { reason }]);
    expect([game.party.leader.id, under(game)]).toEqual(['kael', null]);
  });

  test('an airborne leader can be left', () => {
    const game = scene(COLUMN);
    game.run('.status kael launch 5');
    expect(tap(game).ok).toBe(true);
  });

  test('a leader who is down can be left, but the game never does it', () => {
    const game = fighting();
    game.run('.down kael');
    game.wait(1);
    expect([game.party.leader.id, game.party.leader.hp]).toEqual(['kael', 0]);
    tap(game);
    expect([game.party.leader.id, game.activity('kael')]).toEqual(['mira', 'downed']);
  });

  test("in battle the new leader draws and takes the old leader's target", () => {
    const game = fighting();
    game.run('.switch oswin');
    expect(game.body('oswin')).toMatchObject({ drawn: true, target: 'dummy-1' });
    expect(game.party.inBattle).toBe(true);
    expect(game.eventsOf('battle.ended')).toEqual([]);
  });

  test('out of battle a switch starts no fight', () => {
    const game = scene(COLUMN);
    tap(game);
    game.wait(1);
    expect(game.eventsOf('battle.began')).toEqual([]);
  });

  test('the old leader finishes its art under its own AI', () => {
    const game = fighting({ mod: ARTS });
    game.do({ type: 'art', slot: 1 });
    game.wait(0.5);
    tap(game);
    game.wait(0.6);
    expect(game.eventsOf('art.landed').filter(({ art }) => art === 'heave')).toMatchObject([
      { body: 'kael', tick: 20 },
    ]);
  });

  test('no cooldown, gauge, status or wound is touched', () => {
    const game = fighting({ mod: ARTS });
    game.do({ type: 'art', slot: 1 });
    game.wait(1.5);
    for (const line of ['.gauge 150', '.status kael slow 9', '.status mira haste 9', '.hurt 5']) game.run(line);
    const kept = () =>
      structuredClone([
        game.world.state.gauges,
        game.world.crowd.party.map((body) => [body.hp, body.cooldowns, body.statuses, body.swingAt, body.windUp]),
      ]);
    const before = kept();
    tap(game);
    expect(kept()).toEqual(before);
  });
});

describe('a tap that turns out to be the start of a hold', () => {
  test('is taken back, with the column, targets and weapons as they were', () => {
    const game = fighting();
    const weapons = () => game.world.crowd.party.map(({ id, target, drawn }) => ({ id, target, drawn }));
    const before = weapons();
    tap(game, -1);
    expect(game.do({ type: 'switch.undo' }).ok).toBe(true);
    expect([initials(game), game.activity('kael'), weapons()]).toEqual(['KMBO', 'driven', before]);
    expect(game.eventsOf('party.switched')).toHaveLength(1);
    expect(game.eventsOf('party.switchUndone')).toHaveLength(1);
  });

  test('goes back even to a leader who is down', () => {
    const game = fighting();
    game.run('.down kael');
    tap(game);
    game.do({ type: 'switch.undo' });
    expect(initials(game)).toBe('KMBO');
  });

  test.each([
    ['twice', (game) => game.do({ type: 'switch.undo' })],
    ['after more than a second', (game) => game.wait(1.05)],
    ['after the party has changed', (game) => game.run('.remove kael')],
    ['after a bench that kept the leader', (game) => game.run('.bench 3')],
    ['after a plain switch', (game) => game.run('.switch next')],
  ])('cannot be taken back %s', (_, meanwhile) => {
    const game = scene(COLUMN);
    tap(game);
    meanwhile(game);
    const order = initials(game);
    expect(game.do({ type: 'switch.undo' }).ok).toBe(false);
    expect(initials(game)).toBe(order);
  });

  test('cannot be taken back in the middle of a chain attack', () => {
    const game = fighting();
    game.run('.gauge 300');
    tap(game);
    expect(game.do({ type: 'chain.begin' }).ok).toBe(true);
    expect(game.do({ type: 'switch.undo' }).reason).toBe('chaining');
  });
});

describe('the cursor', () => {
  function opened(...lines) {
    const game = scene(COLUMN);
    for (const line of lines) game.run(line);
    game.do({ type: 'cursor.open' });
    return game;
  }
  const move = (game, by) => game.do({ type: 'cursor.move', by }) && under(game);

  test('starts at the leader and wraps both ways, with control where it was', () => {
    const game = opened();
    expect([under(game), move(game, -1), move(game, 1), move(game, 1)]).toEqual(['kael', 'oswin', 'kael', 'mira']);
    expect(game.party.leader.id).toBe('kael');
  });

  test('letting go rotates to the member under it', () => {
    const game = opened();
    move(game, 1);
    move(game, 1);
    game.do({ type: 'cursor.confirm' });
    expect([initials(game), under(game)]).toEqual(['BOKM', null]);
  });

  test('letting go on the leader does nothing', () => {
    const game = opened();
    expect(game.do({ type: 'cursor.confirm' }).ok).toBe(true);
    expect([initials(game), under(game), game.eventsOf('party.switched')]).toEqual(['KMBO', null, []]);
  });

  test('lands only on the able', () => {
    const game = opened('.down mira', '.status bryn topple 5');
    expect(move(game, 1)).toBe('oswin');
  });

  test('a digit picks its row at once', () => {
    const game = opened();
    game.do({ type: 'cursor.confirm', slot: 3 });
    expect([initials(game), under(game)]).toEqual(['OKMB', null]);
  });

  test('a digit for an empty row, or for one who is down, leaves it up', () => {
    const game = opened('.down mira');
    const reasons = [5, 1].map((slot) => game.do({ type: 'cursor.confirm', slot }).reason);
    expect([reasons, under(game)]).toEqual([['bad-slot', 'unavailable'], 'kael']);
  });

  test('slips off a member who falls under it', () => {
    const game = opened();
    move(game, 1);
    game.run('.down mira');
    expect(under(game)).toBe('bryn');
  });

  test.each(['.wipe', '.remove mira'])('closes on %s', (line) => {
    const game = opened();
    move(game, 1);
    game.run(line);
    expect(under(game)).toBeNull();
  });

  test('cannot be moved or confirmed while it is down', () => {
    const game = scene(COLUMN);
    expect([game.do({ type: 'cursor.move', by: 1 }).reason, game.do({ type: 'cursor.confirm' }).reason]).toEqual([
      'cursor-closed',
      'cursor-closed',
    ]);
  });

  test('an art for one ally opens it on the caster, and confirming casts', () => {
    const game = scene(COLUMN, { mod: ARTS });
    game.do({ type: 'art', slot: 0 });
    expect(under(game)).toBe('kael');
    move(game, -1);
    game.do({ type: 'cursor.confirm' });
    expect(game.eventsOf('art.begun')).toMatchObject([{ body: 'kael', art: 'patch', target: 'oswin' }]);
    expect([initials(game), under(game)]).toEqual(['KMBO', null]);
  });

  test('nobody can switch while an art is using it', () => {
    const game = scene(COLUMN, { mod: ARTS });
    game.do({ type: 'art', slot: 0 });
    const answers = [tap(game), game.run('.switch mira'), game.run('.leader mira'), game.do({ type: 'cursor.open' })];
    expect(answers.map(({ reason }) => reason)).toEqual(new Array(4).fill('cursor-busy'));
    game.do({ type: 'cursor.close' });
    expect(tap(game).ok).toBe(true);
  });
});
