import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { room, SEVEN, scene } from '../../test/support/scene.ts';
import { screenOf } from '../testing/screen.tsx';

const YARD = `
  ###############
  #.............#
  #..M.@....."".#
  #..B.......~~.#
  #.............#
  ###############`;

const SLOTS = [{ slot: 'auto-1', about: 'Landfall, 2:10 played', isOver: false }];

describe('before a run', () => {
  test.each([
    ['the title', []],
    ['a new game', ['down', 'enter', 'right', '4', '2']],
    ['the saves', ['down', 'down', 'enter']],
    ['a save that cannot be loaded', ['enter']],
  ])('%s', (_name, keys) => {
    const screen = screenOf(undefined, { slots: SLOTS });
    screen.key(...keys);
    expect(screen.text()).toMatchSnapshot();
  });
});

describe('in a run', () => {
  const SCREENS = [
    ['the map', []],
    ['the cursor', ['x', 'down']],
    ['the party', ['p', 'down']],
    ['the arts', ['p', 'a', 'down']],
    ['the items', ['i', 'down', 'enter']],
    ['the orders', ['o']],
    ['the orders for one', ['o', 'down', 'enter']],
    ['looking', ['v', 'tab']],
    ['the floor map', ['m']],
    ['the quests', ['m', 'tab']],
    ['the messages', ['m', 'tab', 'tab']],
    ['help', ['?']],
    ['the menu', ['escape']],
    ['naming a save', ['escape', 'down', 'down', 'enter', 'a']],
    ['the console', ['.', 'h', 'tab', 'enter']],
  ];
  const inYard = (keys) => {
    const game = scene(YARD);
    for (const line of ['.recruit juno bench', '.give heartleaf 2', '.give scrap-blade']) game.run(line);
    const screen = screenOf(game);
    screen.wait(0.1);
    screen.key(...keys);
    return screen;
  };

  test.each(SCREENS)('%s', (_name, keys) => {
    expect(inYard(keys).text()).toMatchSnapshot();
  });

  test.each(SCREENS.slice(1))('Esc leads back to the map from %s', (_name, keys) => {
    const screen = inYard(keys);
    const isOnMap = () => screen.shell.screen === 'map' && screen.shell.session.cursorMode === 'closed';
    expect(isOnMap()).toBe(false);
    for (let count = 0; count < 2 && !isOnMap(); count++) screen.key('escape');
    expect(isOnMap()).toBe(true);
  });

  test('a terminal that is too small pauses the game and says what it needs', () => {
    const game = scene(YARD);
    const screen = screenOf(game, { size: { columns: 60, rows: 20 } });
    screen.wait(1);
    expect(game.state().tick).toBe(0);
    expect(screen.text()).toMatchSnapshot();
  });

  test('a message keeps its colour on every line that it wraps to', () => {
    const screen = screenOf(scene(YARD));
    screen.shell.session.log.write({ text: 'A message too long for one line. '.repeat(3), colour: '#010203' });
    screen.key('m', 'left');
    expect(screen.coloured().split('38;2;1;2;3m').length - 1).toBeGreaterThan(1);
  });

  test('a conversation', () => {
    const game = scene('#####\n#@S.#\n#####', {
      legend: { S: { script: [{ say: { who: 'kael', text: 'Mind the step.' } }, { say: 'It creaks.' }] } },
    });
    const screen = screenOf(game);
    screen.key('right');
    expect(screen.text()).toMatchSnapshot();
    screen.key('e');
    expect(screen.text()).toMatch(/┃ It creaks\./);
  });

  test('victory', () => {
    const game = scene(room(), { roster: SEVEN });
    const screen = screenOf(game);
    game.world.scriptCalls.push({
      script: [{ say: { text: 'It is quiet.' } }, { win: true }],
      speaker: null,
      at: { x: 1, y: 1 },
    });
    screen.wait(0.05);
    expect(screen.text()).toMatchSnapshot();
  });

  test('wide and combining characters in a name do not break a row', () => {
    const screen = screenOf(scene(YARD, { mod: 'kind: member\nid: mira\nname: "美羅e\\u0301美羅美羅美羅美羅美羅"' }));
    const row = screen.text().split('\n')[3];
    expect(row).toContain('美羅e\u0301美羅');
    expect(stringWidth(row.slice(0, row.indexOf('│')))).toBe(24);
  });

  test("a wide name is drawn by its id's initial, and is cut short of the next column", () => {
    const screen = screenOf(scene(YARD, { mod: 'kind: member\nid: mira\nname: 雪村さくら子' }));
    expect(screen.text()).toMatch(/M.雪村さくら子/);
    screen.key('p');
    expect(screen.text()).toContain('雪村さく… healer');
    screen.key('escape', 'o');
    expect(screen.text()).toContain('雪村さく… follow');
  });
});

describe('in a fight', () => {
  const OGRE = `
- { kind: foe, id: ogre, name: Ogre, hp: 5000, attack: 1, arts: [smash], tree: rooted }
- { kind: art, id: smash, name: Smash, shape: line, range: 4, telegraph: true, windUp: 9, power: 1 }`;
  const fight = () => {
    const game = scene(
      `
      #############
      #.T.......O.#
      #...B@o.....#
      #.M...P..F..#
      #############`,
      { mod: OGRE, legend: { o: { foe: 'ogre', facing: 'west' } } },
    );
    game.run('.order all hold');
    game.press('right');
    game.run('.status ogre-1 break 9');
    game.run('.down tala');
    game.wait(0.3);
    return game;
  };

  test('it shows who is driven, who is hunted, what is about to land and who can go on with the combo', () => {
    expect(screenOf(fight()).text()).toMatchSnapshot();
  });

  test('a chain attack', () => {
    const game = fight();
    game.run('.gauge 300');
    const screen = screenOf(game);
    screen.key('q', '2');
    expect(screen.text()).toMatchSnapshot();
  });

  test('backing out of a chain attack costs the gauge only once someone has cast', () => {
    const game = fight();
    game.run('.gauge 300');
    const screen = screenOf(game);
    screen.key('q', 'escape');
    expect(game.state().party.gauge).toBe(300);
    screen.key('q', '2', 'escape');
    expect(game.state().party.gauge).toBe(0);
  });

  test('a row shows two statuses by their whole names', () => {
    const game = scene(YARD);
    game.run('.status mira poison 20');
    game.run('.status mira burn 12');
    expect(screenOf(game).text()).toContain('Poison Burn│');
  });

  test('a locked change shows a dialog that says why', () => {
    const screen = screenOf(fight());
    screen.key('p', 'down', 'b');
    expect(screen.text()).toMatchSnapshot();
  });

  test("only the leader pick works on the party screen: the leader's row, then another", () => {
    const game = fight();
    screenOf(game).key('p', 'enter', 'down', 'down', 'enter');
    expect(game.party.active.slice(0, 3)).toEqual(['bryn', 'kael', 'mira']);
  });

  test('the cursor ring and the aggro ring can both be seen on one body without colour', () => {
    const game = fight();
    game.body('ogre-1').target = 'kael';
    const screen = screenOf(game);
    // On the map the ring would share a gap with the target's mark, which wins it.
    expect(screen.text().match(/\(@./g)).toEqual(['(@)']);
    screen.key('x');
    expect(screen.text().match(/\{@\}/g)).toHaveLength(2);
  });

  test('an art that cannot be used says why', () => {
    const screen = screenOf(scene('##########\n#@......d#\n##########'));
    screen.key('1');
    expect(screen.text()).toContain('Too far away.');
  });
});

describe('banners', () => {
  test.each([
    ['joining', '.recruit tala'],
    ['leaving', '.remove mira'],
  ])('%s', (_name, line) => {
    const game = scene(YARD);
    const screen = screenOf(game);
    game.run(line);
    expect(screen.text()).toMatchSnapshot();
  });

  test('the starting roster raises none', () => {
    expect(screenOf(scene(YARD)).text()).not.toContain('the party');
  });

  test('they wait while the game is paused, and then play leavers first', () => {
    const game = scene(YARD);
    const screen = screenOf(game);
    screen.key('space');
    game.run('.recruit tala');
    game.run('.bench 1');
    screen.wait(10);
    expect(screen.text()).not.toContain('the party');
    screen.key('space');
    expect(screen.text()).toContain('Mira left the party');
    screen.wait(2.1);
    expect(screen.text()).toContain('Tala joined the party');
    screen.wait(2.1);
    expect(screen.text()).not.toContain('the party');
  });

  test('a full party asks who steps out', () => {
    const game = scene(YARD, { set: ['party.maxActive=3'] });
    const screen = screenOf(game);
    game.run('.recruit tala');
    expect(screen.text()).toMatchSnapshot();
    screen.key('down', 'enter');
    expect(game.party.active).toEqual(['kael', 'mira', 'tala']);
  });
});

describe('a wipe', () => {
  const wipeAt = (seconds, set = []) => {
    const game = scene(YARD, { set });
    const screen = screenOf(game);
    game.run('.hurt 9999');
    screen.wait(seconds);
    return { game, screen };
  };

  test.each([
    ['defeated', 1.5],
    ['fadeOut', 3],
    ['hold', 3.7],
    ['fadeIn', 4.5],
  ])('%s', (phase, seconds) => {
    const { game, screen } = wipeAt(seconds);
    expect(game.party.wipePhase).toBe(phase);
    expect(screen.text()).toMatchSnapshot();
  });

  test('its word, colour and bell are settings', () => {
    const { screen } = wipeAt(2, ['wipe.text=Alas', 'wipe.textColour=#010203', 'wipe.bell=on']);
    expect(screen.coloured()).toMatch(/38;2;1;2;3m(.\[[\d;]+m)*Alas/);
    expect(screen.counts.bells).toBe(1);
  });
});

test('a save is never given a name that would make it a file outside the saves', () => {
  const screen = screenOf(scene(YARD));
  screen.shell.go({ type: 'open.saveAs' });
  screen.text();
  screen.key(...'_-a_b', 'enter');
  expect(screen.text()).toContain('The game is saved as "a_b".');
});
