import { describe, expect, test } from 'vitest';
import { drive, room, scene } from '../../../test/support/scene.ts';
import { restoreGame } from '../restore.ts';

const FOUR = ['kael', 'mira', 'bryn', 'oswin'];

function withVisitor(drawing = room(), options = { roster: FOUR }) {
  const played = scene(drawing, options);
  expect(played.do({ type: 'seat.join', seat: 1, name: 'ada', member: 'mira' }).ok).toBe(true);
  return {
    ...played,
    visit: (command) => played.do({ ...command, seat: 1 }),
    member: () => played.game.seatAt(1)?.visitor.member,
    driven: () => played.party.active.filter((member) => played.activity(member) === 'driven'),
  };
}

describe('a visitor', () => {
  test('drives their own member, which the AI has back when they leave', () => {
    const { visit, body, wait, driven } = withVisitor('#########\n#@...M..#\n#########', {});
    wait(1);
    visit({ type: 'step', direction: 'east' });
    wait(2);
    expect([body('kael').x, body('mira').x, driven()]).toEqual([1, 6, ['kael', 'mira']]);
    visit({ type: 'seat.leave' });
    expect(driven()).toEqual(['kael']);
    wait(3);
    expect(body('mira').x).toBeLessThan(6);
  });

  test.each([
    [2, 'kael', 'taken'],
    [2, 'mira', 'taken'],
    [2, 'pike', 'unknown-member'],
    [0, 'bryn', 'no-seat'],
    [1, 'bryn', 'no-seat'],
    [7, 'bryn', 'no-seat'],
  ])('cannot join in seat %i as %s: %s', (seat, member, reason) => {
    expect(withVisitor().do({ type: 'seat.join', seat, name: 'bo', member }).reason).toBe(reason);
  });

  test('switches among undriven bodies without reordering the column, and the host skips them', () => {
    const { visit, member, party, run, driven } = withVisitor();
    visit({ type: 'switch.by', by: -1, undoable: true });
    expect([member(), party.active, driven()]).toEqual(['oswin', FOUR, ['kael', 'oswin']]);
    visit({ type: 'switch.undo' });
    expect(member()).toBe('mira');
    expect(visit({ type: 'switch.to', member: 'kael' }).reason).toBe('taken');
    for (const line of ['.switch mira', '.leader mira', '.swap 0 mira']) expect(run(line).reason).toBe('taken');
    run('.switch next');
    expect([party.active[0], member()]).toEqual(['bryn', 'mira']);
  });

  test('with nobody free has nobody to switch to', () => {
    const { visit, run } = withVisitor(room(), { roster: ['kael', 'mira'] });
    expect(visit({ type: 'switch.by', by: 1 }).reason).toBe('nobody-available');
    expect(run('.switch next').reason).toBe('nobody-available');
  });

  test("keeps a body that the host's tap had left, when that tap is taken back", () => {
    const played = withVisitor();
    played.do({ type: 'switch.by', by: 1, undoable: true });
    played.visit({ type: 'switch.to', member: 'kael' });
    expect(played.do({ type: 'switch.undo' }).ok).toBe(false);
    expect([played.party.active[0], played.member()]).toEqual(['bryn', 'kael']);
  });

  test.each([
    { type: 'bench', slot: 2 },
    { type: 'swap', slot: 2, member: 'oswin' },
    { type: 'leader', member: 'bryn' },
    { type: 'admit', replacing: null },
    { type: 'order', who: 'all', mode: 'hold' },
    { type: 'call' },
    { type: 'chain.begin' },
    { type: 'equip.best' },
    { type: 'unequip', member: 'kael', slot: 'weapon' },
    { type: 'wipe' },
    { type: 'floor', depth: 1 },
  ])('is refused $type, and nothing changes', (command) => {
    const { visit, game } = withVisitor();
    const before = game.hash();
    expect(visit(command).reason).toBe('host-only');
    expect(game.hash()).toBe(before);
  });

  test('cannot take stairs, but comes along by them and through a wipe', () => {
    const { visit, run, wait, until, party, world, driven } = withVisitor('######\n#@.M>#\n######', {});
    wait(1);
    visit({ type: 'step', direction: 'east' });
    expect(visit({ type: 'interact' }).reason).toBe('host-only');
    run('.floor 1');
    expect([world.level.depth, driven()]).toEqual([1, ['kael', 'mira']]);
    run('.wipe');
    until(() => !party.isWiping);
    expect(driven()).toEqual(['kael', 'mira']);
  });

  test.each(['.bench 1', '.remove mira', '.active mira'])('loses the seat by %s', (line) => {
    const { run, member, driven, party, eventsOf } = withVisitor();
    run(line);
    expect([member(), driven()]).toEqual([undefined, [party.active[0]]]);
    expect(eventsOf('seat.left')).toHaveLength(1);
  });

  test('keeps their member when the leader is benched', () => {
    const { run, party, driven } = withVisitor();
    run('.bench 0');
    expect([party.active, driven()]).toEqual([
      ['bryn', 'mira', 'oswin'],
      ['bryn', 'mira'],
    ]);
  });

  test('begins a fight by drawing, and casts in a chain only in their own turn', () => {
    const played = withVisitor('########\n#@M..d.#\n########', {});
    played.visit({ type: 'weapon' });
    expect(played.party.inBattle).toBe(true);
    played.run('.gauge 300');
    played.do({ type: 'target' });
    expect(played.do({ type: 'chain.begin' }).ok).toBe(true);
    expect(played.visit({ type: 'chain.cast', slot: 0 }).ok).toBe(false);
    played.do({ type: 'chain.cast', slot: 0 });
    expect(played.visit({ type: 'chain.cast', slot: 0 }).ok).toBe(true);
  });

  test('lets go of a hold by leaving', () => {
    const routes = { crank: { label: 'Turn the crank', pattern: { mode: 'hold', seconds: 60 } } };
    const options = { legend: { L: { route: 'crank' } }, map: { routes } };
    const { visit, game } = withVisitor('########\n#@...ML#\n########', options);
    const isDown = () => game.routes.of('mira').participant('mira').isDown;
    visit({ type: 'route.press' });
    expect(isDown()).toBe(true);
    visit({ type: 'seat.leave' });
    expect(isDown()).toBe(false);
  });

  test('is part of a snapshot, which goes on as its game does', () => {
    const first = withVisitor();
    first.visit({ type: 'cursor.open' });
    const second = drive(restoreGame(first.world.content, first.game.snapshot()));
    for (const each of [first, second]) {
      each.do({ type: 'cursor.confirm', slot: 3, seat: 1 });
      each.wait(2);
    }
    expect([first.member(), second.game.hash()]).toEqual(['oswin', first.game.hash()]);
  });

  test('has no control codes in their name or their chat', () => {
    const played = withVisitor();
    played.do({ type: 'seat.join', seat: 2, name: '\x1b[2Jbo\n-with-a-long-name', member: 'bryn' });
    played.visit({ type: 'say', text: `a\x1b\u009b\u202eb${'c'.repeat(500)}` });
    expect(played.game.seatAt(2).visitor.name).toBe('2Jbo-with-a-');
    expect(played.eventsOf('line.said').at(-1).text).toBe('a   b'.padEnd(200, 'c'));
  });
});
