import { describe, expect, test } from 'vitest';
import { restoreGame } from '../../src/game/restore.ts';
import { goToLevel } from '../../src/game/seats/interacting.ts';
import { screenOf } from '../../src/testing/screen.tsx';
import { partyLevel, shareXp } from '../../src/world/party/experience.ts';
import { content, drive, SEVEN, scene } from '../support/scene.ts';

const CAMP = `
  ####################################
  #..................................#
  #.@M..w.........................z..#
  #.......a..k...h...................#
  #..........cc......................#
  #........y.........................#
  ####################################`;

const LEGEND = {
  w: { wanderer: 'healer', name: 'Wren' },
  a: { wanderer: 'attacker', name: 'Ash' },
  y: { wanderer: 'buffer', name: 'Lyre' },
  h: { wanderer: 'defender', name: 'Hale' },
  z: { wanderer: 'healer', name: 'Zinnia' },
  k: { wanderer: 'attacker', name: 'Rook', band: 'crows', leads: true, level: 2 },
  c: { wanderer: 'archer', band: 'crows' },
};

function camp(changes = {}, options = {}) {
  const legend = Object.fromEntries(Object.entries(LEGEND).map(([key, entry]) => [key, { ...entry, ...changes[key] }]));
  return scene(CAMP, { legend, ...options });
}

const teamOf = (game, id) => game.state().bodies.find((body) => body.id === id)?.team;

describe('.invite', () => {
  test('makes a guest who is a member in every way', () => {
    const game = camp();
    expect(game.run('.invite WREN')).toEqual({ ok: true });
    expect([game.party.active, teamOf(game, 'wren')]).toEqual([['kael', 'mira', 'wren'], 'party']);
    expect(['.order wren hold', '.switch wren', '.bench 1'].map((line) => game.run(line).ok)).toEqual([
      true,
      true,
      true,
    ]);
    expect(game.activity('wren')).toBe('driven');
  });

  test('with no name takes the one targeted', () => {
    const game = camp();
    expect(game.run('.invite').reason).toBe('no-target');
    game.do({ type: 'target' });
    game.wait(1);
    expect([game.run('.invite').ok, game.party.active.at(-1)]).toEqual([true, 'wren']);
  });

  test.each([
    [11, 20, true],
    [11, 21, false],
    [11, 2, true],
    [11, 1, false],
  ])('by a party of level %i, of a wanderer of level %i', (own, level, joins) => {
    const game = camp({ w: { level } });
    game.run(`.level kael ${own}`);
    const refusal = {
      reason: 'level-gap',
      message: `Wren is level ${level} and your party level ${own}: more than 9 apart.`,
    };
    expect(game.run('.invite wren')).toMatchObject(joins ? { ok: true } : refusal);
  });

  test('and experience read one setting', () => {
    const game = camp({ w: { level: 4 } }, { set: ['battle.levelBand=2'] });
    expect(game.run('.invite wren').reason).toBe('level-gap');
  });
});

test.each([
  ['.invite zinnia', 'too-far', []],
  ['.invite rook', 'in-a-band', []],
  ['.invite nobody', 'unknown-wanderer', []],
  ['.recruit wren', 'unknown-member', []],
  ['.dismiss mira', 'not-a-guest', []],
  ['.dismiss wren', 'not-a-guest', []],
  ['.leave', 'not-a-guest', []],
  ['.inviteme zinnia', 'too-far', []],
  ['.invite wren', 'party-full', SEVEN.map((id) => `.recruit ${id}`)],
  ['.party fill', 'party-full', SEVEN.map((id) => `.recruit ${id}`)],
  ['.inviteme rook', 'party-full', SEVEN.slice(0, 5).map((id) => `.recruit ${id}`)],
  ...['.invite ash', '.party fill', '.inviteme', '.dismiss wren', '.leave'].map((line) => [
    line,
    'in-battle',
    ['.invite wren', 'draw'],
  ]),
])('%s is refused with %s, and changes nothing', (line, reason, before) => {
  const game = camp();
  for (const each of before) each === 'draw' ? game.do({ type: 'weapon' }) : game.run(each);
  const hash = game.game.hash();
  expect([game.run(line).reason, game.game.hash()]).toEqual([reason, hash]);
});

test.each([
  ['.invte wren', '.invite'],
  ['.party frm', 'farm'],
  ['.invite wran', 'wren'],
  ['.dismiss asj', 'ash'],
])('%s gets a suggestion, and changes nothing', (line, meant) => {
  const game = camp();
  game.run('.invite ash');
  const hash = game.game.hash();
  expect(game.run(line)).toMatchObject({ ok: false, message: expect.stringContaining(`Did you mean ${meant}?`) });
  expect(game.game.hash()).toBe(hash);
});

describe('.party fill', () => {
  test('5 among mixed wanderers takes a healer, then a defender, then the nearest', () => {
    const game = scene(CAMP.replace('M', '.').replace('w', 'n').replace('..z', 'z..').replace('...h.', 'w..h.'), {
      legend: { ...LEGEND, n: { wanderer: 'archer', name: 'Ness' } },
    });
    expect(game.run('.party fill 5')).toMatchObject({ ok: true, joined: ['wren', 'hale', 'ness', 'ash'], short: null });
    expect(game.party.active).toHaveLength(5);
  });

  test('follows wanderers.composition, in which a role may repeat', () => {
    const joinedBy = (composition) =>
      scene(CAMP, { legend: LEGEND, set: [`wanderers.composition=${composition}`] }).run('.party fill 3').joined;
    expect(['defender', 'attacker,attacker', 'healer,healer'].map(joinedBy)).toEqual([['hale'], ['ash'], ['wren']]);
  });

  test('says who joined and why it is short', () => {
    expect(camp({ y: { level: 30 } }).run('.party fill')).toMatchObject({
      joined: ['hale', 'wren', 'ash'],
      short: 'level-gap',
      message: expect.stringMatching(/^Hale, Wren and Ash joined. That makes 5 of 7. Lyre is level 30/),
    });
  });
});

describe('.inviteme', () => {
  test.each([
    ['nine levels above', { level: 10 }, true],
    ['ten levels above', { level: 11 }, false],
    ['marked keepsLead', { keepsLead: true }, false],
  ])('with a leader %s', (_, change, promoted) => {
    const game = camp({ k: change });
    expect(game.run('.inviteme')).toEqual({ ok: true, promoted });
    expect([game.party.active.length, game.activity('kael')]).toEqual([5, 'driven']);
    const refusal = { reason: 'wanderer-led', message: expect.stringContaining('Rook') };
    expect(game.run('.party follow')).toMatchObject(promoted ? { ok: true } : refusal);
  });

  test('a visitor cannot sit down as the captain', () => {
    const game = camp({ k: { keepsLead: true } });
    game.run('.inviteme rook');
    const join = (member) => game.do({ type: 'seat.join', seat: 1, name: 'ada', member });
    expect([join('rook').reason, join('mira').ok]).toEqual(['wanderer-led', true]);
  });

  test('under a captain, the band goes its own way and the player drives their own body', () => {
    const game = camp({ k: { keepsLead: true } });
    game.run('.inviteme rook');
    const ways = ['.dismiss rook', '.bench 2', '.leader rook'];
    expect(ways.map((line) => game.run(line).reason)).toEqual(ways.map(() => 'wanderer-led'));
    game.run('.spawn rat 24 4');
    game.press('down');
    game.until(() => game.eventsOf('foe.defeated').length === 1);
    expect(game.body('kael')).toMatchObject({ x: 2, y: 3 });
    game.until(() => !game.party.inBattle);
    expect([game.run('.leave').ok, game.state().party]).toMatchObject([
      true,
      { active: ['kael', 'mira'], mode: 'protect' },
    ]);
  });
});

describe('guests', () => {
  function withGuests() {
    const game = camp();
    game.run('.invite wren');
    game.run('.inviteme rook');
    return game;
  }

  test.each([
    ['stairs', ['.floor 1']],
    ['a wipe', ['.wipe']],
    ['distance', ['.order all hold', '.place kael 34 5']],
  ])('survive %s', (_, lines) => {
    const game = withGuests();
    const { active } = game.party;
    for (const line of lines) game.run(line);
    game.wait(20);
    expect(game.party.bodies.map(({ id }) => id)).toEqual(active);
  });

  test('and bands survive a save, with the same hash', () => {
    const game = withGuests();
    for (const line of ['.bench 2', '.spawn rat 20 3', '.spawn tusker 30 4', '.party farm']) game.run(line);
    game.wait(3);
    const loaded = drive(restoreGame(content, JSON.parse(JSON.stringify(game.game.snapshot()))));
    for (const each of [game, loaded]) each.wait(30);
    expect([loaded.game.hash(), loaded.party.reserve]).toEqual([game.game.hash(), ['wren']]);
  });

  test('who are dismissed hand back their gear and walk home', () => {
    const game = withGuests();
    game.run('.give scrap-blade');
    game.do({ type: 'equip', member: 'wren', item: 'scrap-blade' });
    game.run('.place wren 30 5');
    expect(game.run('.dismiss Wren').ok).toBe(true);
    expect([teamOf(game, 'wren'), game.party.roster.includes('wren'), game.state().bag]).toEqual([
      'wanderer',
      false,
      { 'scrap-blade': 1 },
    ]);
    game.until(() => game.body('wren').x <= 9);
  });

  test('all go back to their own fields on .leave, and a band is a band again', () => {
    const game = withGuests();
    game.run('.switch rook');
    game.run('.goto 33 5');
    game.wait(6);
    expect([game.run('.leave').ok, game.party.roster]).toEqual([true, ['kael', 'mira']]);
    game.until(() => game.body('rook').x <= 12 && game.body('wren').x <= 7);
    expect(game.run('.invite rook').reason).toBe('in-a-band');
  });

  test('dismissed on another floor make for the stairs, and are gone', () => {
    const game = withGuests();
    game.run('.floor 3');
    game.run('.place wren 20 13');
    game.run('.dismiss wren');
    game.until(() => game.body('wren')?.x < 8);
    game.until(() => game.body('wren') === undefined);
  });

  test.each([
    [20, 11, 100],
    [20, 10, 30],
    [20, 6, 30],
    [20, 5, 0],
    [5, 14, 100],
    [5, 15, 30],
    [5, 20, 0],
  ])('in a party of level %i, at level %i, earn %i of 100 and do not raise its level', (own, level, earned) => {
    const game = withGuests();
    game.run(`.level kael ${own}`);
    game.run(`.level wren ${level}`);
    shareXp(game.world, game.party, 100);
    expect([game.body('wren').sheet.xp, partyLevel(game.world, game.party)]).toEqual([earned, own]);
  });

  test('are offered first when a recruit needs room', () => {
    const game = camp({}, { set: ['party.maxActive=3'] });
    const screen = screenOf(game);
    for (const line of ['.invite wren', '.swap 1 wren', '.recruit bryn']) game.run(line);
    screen.text();
    screen.key('down', 'enter');
    expect(game.party.active).toEqual(['kael', 'bryn', 'mira']);
  });

  test('keep a few herbs and use them when hurt, and the rest goes to the bag', () => {
    const legend = { ...LEGEND, o: { item: 'heartleaf' }, s: { item: 'scrap-blade' } };
    const game = scene('##########\n#@woooos.#\n##########', { legend });
    game.run('.invite wren');
    game.run('.order wren move 8 1');
    game.wait(2);
    expect(game.state().bag).toEqual({ heartleaf: 1, 'scrap-blade': 1 });
    game.body('wren').hp = 20;
    game.wait(0.5);
    expect(game.eventsOf('item.used')).toMatchObject([{ member: 'wren' }]);
    expect([game.state().bag.heartleaf, game.world.state.wanderers.wren.herbs.length]).toEqual([1, 2]);
  });
});

describe('the dashboard', () => {
  function dashboard(game) {
    const screen = screenOf(game);
    screen.key('o', 'up', 'enter');
    return screen;
  }

  test('lists who is near, and greys what would be refused with the reason', () => {
    const screen = dashboard(camp());
    screen.key('down', 'down', 'down');
    expect(screen.text()).toMatchSnapshot();
  });

  test('has the mode, the focus, distress and the guests on its second page', () => {
    const screen = dashboard(camp());
    screen.key('i', 'i', 'tab');
    expect(screen.text()).toMatchSnapshot();
  });

  test('does everything that the console can', () => {
    const game = camp();
    const screen = dashboard(game);
    screen.key('down', 'down', 'down', 'j', 'f');
    expect(game.party.active).toHaveLength(7);
    screen.key('tab', 'down', 'enter', 'down', 'enter');
    expect([game.party.mode, game.party.active.length]).toEqual(['farm', 6]);
    screen.key('down', 'down', 'down', 'down', 'enter');
    expect(game.party.active).toEqual(['kael', 'mira']);
  });

  test('offers to bench someone when the party is full', () => {
    const game = camp({}, { set: ['party.maxActive=2'] });
    const screen = dashboard(game);
    screen.key('i');
    expect(screen.text()).toContain('Who waits in reserve?');
    screen.key('down', 'enter');
    expect([game.party.active, game.party.reserve]).toEqual([['kael', 'wren'], ['mira']]);
  });

  test('offers nobody first, and then guests', () => {
    const game = camp({}, { set: ['party.maxActive=3'] });
    game.run('.invite ash');
    const screen = dashboard(game);
    screen.key('i');
    expect(screen.text()).toMatch(/► Nobody.*\n.*Ash.*guest.*\n.*Mira/);
    expect(screen.text()).toMatchSnapshot();
    screen.key('enter');
    expect(game.party.active).toEqual(['kael', 'mira', 'ash']);
  });

  test('opens on the wanderer who is spoken to', () => {
    const game = camp();
    game.run('.place kael 9 4');
    const screen = screenOf(game);
    screen.key('e');
    expect(screen.text()).toMatch(/► {3}(Ash|Lyre)/);
  });
});

test.each([
  ['has taken the stairs', 30],
  ['is still on the way to them', 0],
])("a map's own wanderer, dismissed on another floor, is at home again once he %s", (_, seconds) => {
  const away = camp();
  for (const line of ['.invite ash', '.level ash 3', '.floor 1', '.dismiss ash']) expect(away.run(line).ok).toBe(true);
  away.wait(seconds);
  expect(away.body('ash') === undefined).toBe(seconds > 0);
  const game = drive(restoreGame(away.world.content, JSON.parse(JSON.stringify(away.game.snapshot()))));
  goToLevel(game.game, game.party, 'map:scene');
  game.do({ type: 'stop' });
  expect(game.body('ash')).toMatchObject({ team: 'wanderer', x: 8, y: 3, sheet: { level: 3 } });
  expect(game.run('.invite ash').ok).toBe(true);
});

test('a guest in reserve is not sent home', () => {
  const game = camp();
  for (const line of ['.invite ash', '.bench 2']) game.run(line);
  game.wait(2);
  expect([game.body('ash'), game.party.reserve]).toEqual([undefined, ['ash']]);
  expect(game.run('.leader ash')).toMatchObject({ reason: 'unavailable', message: 'They are in reserve.' });
});
