import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { room, scene } from '../../../../test/support/scene.ts';
import { screenOf } from '../../../testing/screen.tsx';
import { Bindings } from '../../input/bindings.ts';
import { ACTIONS, PRESETS } from '../../input/presets.ts';
import { rebound, restored } from '../../input/rebinding.ts';
import { helpPages } from '../../wording/help-pages.ts';
import { LESSONS } from '../../wording/lessons.ts';
import { logLineFor } from '../../wording/log-lines.ts';

function play(preferences = {}, options = {}) {
  const game = scene(room(21, 11), { roster: ['kael', 'mira', 'bryn'] });
  const screen = screenOf(game, options);
  screen.shell.prefer(preferences);
  return { game, screen, shell: screen.shell, body: () => screen.shell.session.body };
}

function onKeyOf(action) {
  const { screen, ...rest } = play();
  rest.shell.go({ type: 'open.settings' });
  screen.text();
  screen.key('enter', ...Array(ACTIONS.indexOf(action)).fill('down'));
  return { screen, ...rest };
}

/** Clicks on the first place where the screen shows some text. */
function clickOn(screen, text, across = 0) {
  const rows = screen.text().split('\n');
  const row = rows.findIndex((each) => text.test(each));
  screen.bytes(`\x1b[<0;${rows[row].search(text) + across + 1};${row + 1}M`);
}

describe('the settings screen', () => {
  test('opens from the title, changes a preference, and restores the defaults when asked twice', () => {
    const screen = screenOf();
    while (!screen.text().includes('► Settings')) screen.key('down');
    screen.key('enter', 'down', 'right');
    expect(screen.text()).toMatchSnapshot();
    screen.key('up', 'up', 'enter');
    expect(screen.shell.preferences.keyPreset).toBe('numpad');
    screen.key('enter', 'escape');
    expect([screen.shell.preferences.keyPreset, screen.shell.screen]).toEqual(['standard', 'title']);
  });

  test('explains a conflict, swaps the keys, and gives both back', () => {
    const { screen, shell } = onKeyOf('switch-next');
    screen.key('enter', 'g');
    expect(screen.text()).toMatchSnapshot();
    screen.key('enter');
    expect([shell.keys.keyOf('switch-next'), shell.keys.keyOf('explore')]).toEqual(['G', 'C']);
    screen.key('backspace');
    expect(shell.preferences.keys).toEqual({});
  });

  test('a new key works, is named in the hints, and is nobody else’s', () => {
    const { game, screen } = onKeyOf('switch-next');
    screen.key('enter', '0', 'escape', 'escape', 'escape', 'c');
    expect(game.party.active[0]).toBe('kael');
    screen.key('0');
    expect(game.party.active[0]).toBe('mira');
    expect(screen.text()).toContain('Z/0 switch');
    expect(play().screen.text()).toContain('Z/C switch');
  });

  test('whatever is rebound, a key does one thing, menus work, and the defaults can be had again', () => {
    const keys = ['up', 'down', 'enter', 'c', 'z', '1', '0'];
    const wishes = fc.array(
      fc.record({ action: fc.constantFrom(...ACTIONS), key: fc.constantFrom(...keys), adds: fc.boolean() }),
    );
    const holds = (all) => {
      const own = all.reduce((each, wish) => rebound('standard', each, wish), {});
      const bindings = new Bindings('standard', own);
      const bound = ACTIONS.flatMap((action) => bindings.keysOf(action));
      expect(new Set(bound).size).toBe(bound.length);
      expect(['up', 'enter', 'escape'].map((key) => bindings.menuActionOf(key))).toEqual(['north', 'interact', 'back']);
      for (const { action } of all)
        expect(new Bindings('standard', restored('standard', own, action)).keysOf(action)).toEqual(
          PRESETS.standard[action],
        );
    };
    fc.assert(fc.property(wishes, holds), { seed: 1, numRuns: 50 });
  });
});

test('the numpad preset walks with the digits, Num Lock on or off, and names the arts by their keys', () => {
  const { screen, body, shell } = play({ keyPreset: 'numpad' });
  const { x, y } = body();
  for (const bytes of ['6', '\x1bOy', '\x1b[5~']) {
    screen.bytes(bytes);
    screen.wait(0.5);
  }
  expect([body().x - x, body().y - y]).toEqual([3, -2]);
  expect(screen.text()).toMatch(/^ A \w.* S \w/m);
  expect(ACTIONS.filter((action) => shell.keys.keysOf(action).join() !== PRESETS.numpad[action].join())).toEqual([]);
});

test('the log names a key as it is bound', () => {
  const event = { type: 'gauge.filled', bars: 3 };
  expect(logLineFor(play().game.game, event, new Bindings('standard', { chain: ['f5'] })).text).toContain('F5 starts');
});

describe('the mouse', () => {
  test('walks to a cell, switches to a row and targets a foe', () => {
    const { game, screen, body } = play();
    const { x, y } = body();
    clickOn(screen, /(?<=│.*)@/, 7);
    screen.wait(2);
    expect([body().x, body().y]).toEqual([x + 3, y]);
    clickOn(screen, /Bryn/);
    expect(game.party.active[0]).toBe('bryn');
    game.run(`.spawn rat ${x + 6} ${y + 3}`);
    screen.wait(0.05);
    clickOn(screen, /(?<=│.*[ ·])r\b/);
    expect(game.world.crowd.get(body().target).from).toBe('foe');
  });

  test('does nothing when it is turned off', () => {
    const { game, screen } = play({ mouse: false });
    clickOn(screen, /Bryn/);
    expect(game.party.active[0]).toBe('kael');
  });
});

describe('hints', () => {
  const taught = (preferences) => play(preferences, { teaches: true });

  test('come one at a time, and go once done', () => {
    const { game, screen, shell, body } = taught({ keys: { 'switch-next': ['0'] } });
    expect(screen.text()).toMatchSnapshot();
    screen.key('right');
    expect(screen.text()).toContain('0 takes over the next member');
    screen.key('0', 'z');
    expect(shell.session.coach.current).toBeUndefined();
    game.run(`.spawn tusker ${body().x + 1} ${body().y}`);
    screen.wait(0.2);
    expect(screen.text()).toContain('Walk into a foe');
    screen.key('right');
    screen.wait(1.5);
    screen.key(/Press (\d) for/.exec(screen.text())[1]);
    expect(shell.preferences.learned).toEqual(['walk', 'switch', 'fight', 'art']);
  });

  /** A scene with a newcomer who has learned all but one thing. */
  const lacking = (id, drawing, options = {}) => {
    const game = scene(drawing, options);
    const screen = screenOf(game, { teaches: true });
    screen.shell.prefer({ learned: LESSONS.map((each) => each.id).filter((each) => each !== id) });
    return { game, screen, isLearned: () => screen.shell.preferences.learned.includes(id) };
  };
  const lift = { label: 'Lift the gate', participants: 2, pattern: { mode: 'hold', seconds: 1 }, actions: [{ xp: 1 }] };

  test.each([
    ['talk', 'Press E to talk to Ansa', { legend: { X: { npc: 'ansa' } } }],
    ['recruit', 'Press E to ask Oswin', { legend: { X: { npc: 'oswin-piper' } } }],
    ['hide', 'press E to hide', { legend: { X: { locker: true } } }],
    ['gate', 'Press E, and help comes', { legend: { X: { route: 'lift', capacity: 2 } }, map: { routes: { lift } } }],
  ])('%s is taught where it can be done, and learned by doing it', (id, hint, options) => {
    const { screen, isLearned } = lacking(id, '#######\n#.....#\n#M@X..#\n#.....#\n#######', options);
    expect(screen.text()).toContain(hint);
    expect(isLearned()).toBe(false);
    screen.bytes('e');
    screen.wait(3);
    expect(isLearned()).toBe(true);
  });

  test('the key that draws is not offered once it would sheathe', () => {
    const { screen } = lacking('fight', '##########\n#@......r#\n##########');
    expect(screen.text()).toContain('or press F');
    screen.key('f');
    expect(screen.text()).toContain('Your weapon is out.');
  });

  test('fighting is not taught over talk, unless the fight has begun', () => {
    const { game, screen } = lacking('fight', '############\n#@X......r.#\n############', {
      legend: { X: { npc: 'ansa' }, r: { foe: 'rat', facing: 'east' } },
    });
    expect(screen.text()).toContain('Walk into a foe');
    screen.key('e');
    expect(screen.shell.session.speech.current).toBeDefined();
    expect(screen.text()).not.toContain('Walk into a foe');
    screen.key('f');
    screen.wait(0.1);
    expect(game.party.inBattle).toBe(true);
    expect(screen.text()).toContain('Walk up to a foe');
  });

  test('sneaking and inviting are taught when there is someone to try them on', () => {
    const sneak = lacking('sneak', '############\n#@.......X.#\n############', {
      legend: { X: { foe: 'rat', facing: 'east' } },
    });
    sneak.game.world.level.depth = 1;
    expect(sneak.screen.text()).toContain('T sneaks');
    sneak.screen.key('t');
    expect(sneak.isLearned()).toBe(true);

    const invite = lacking('invite', '########\n#@X....#\n########', {
      legend: { X: { wanderer: 'healer', name: 'Wren' } },
    });
    expect(invite.screen.text()).toContain('Press E to team up with Wren');
    invite.screen.key('e', 'i');
    expect(invite.isLearned()).toBe(true);
  });

  test('reviving is taught when someone is down and the gauge allows it', () => {
    const { game, screen, isLearned } = lacking('revive', '#########\n#M@....d#\n#########');
    screen.key('f');
    game.run('.down mira');
    screen.wait(0.1);
    expect(screen.text()).not.toContain('to revive.');
    game.run('.gauge 100');
    expect(screen.text()).toContain('Mira is down. Stand beside them and press E');
    screen.key('e');
    screen.wait(3);
    expect(isLearned()).toBe(true);
  });

  test('the fallen are not told to revive, nor anyone to sneak past a boss, and exploring counts as walking', () => {
    const revive = lacking('revive', '#########\n#M@....d#\n#########');
    revive.screen.key('f');
    revive.game.run('.gauge 100');
    revive.game.run('.down kael');
    revive.screen.wait(0.1);
    expect(revive.screen.shell.session.body.hp).toBe(0);
    expect(revive.screen.shell.session.coach.current).toBeUndefined();

    const sneak = lacking('sneak', '############\n#@.......X.#\n############', {
      legend: { X: { foe: 'root-mother', facing: 'east' } },
    });
    sneak.game.world.level.depth = 1;
    expect(sneak.screen.text()).not.toContain('T sneaks');

    const walk = lacking('walk', '#######\n#@.+..#\n#######');
    walk.screen.key('g');
    expect(walk.isLearned()).toBe(true);
  });

  test('one that is ignored makes way, and is not counted as done', () => {
    const { screen, shell } = taught({ learned: ['walk'] });
    expect(screen.text()).toContain('takes over');
    screen.wait(26);
    expect(screen.text()).not.toContain('takes over');
    expect(shell.preferences.learned).toEqual(['walk']);
  });

  test('are not given when turned off, or in a game that does not teach', () => {
    expect(taught({ hints: false }).screen.text()).not.toContain('Walk with');
    expect(play().screen.text()).not.toContain('Walk with');
  });
});

test('each page of help fits 80x24, and a visitor is told only what they can do', () => {
  const { screen, shell } = play();
  screen.key('?');
  for (const { advice } of helpPages(shell.keys, true, true)) {
    expect(screen.text()).toContain(advice.at(-1).slice(-12));
    expect(screen.text()).toMatchSnapshot();
    screen.key('right');
  }
  expect(JSON.stringify(helpPages(shell.keys, false, true))).not.toMatch(/orders|pause|invite|fall back/);
});

test("a member's card names the keys that their arts are on", () => {
  const { screen } = play({ keyPreset: 'numpad' });
  const [art] = screen.shell.session.body.sheet.arts;
  screen.key('p');
  expect(screen.text()).toContain(`A ${screen.shell.session.game.world.content.art[art].name}`);
});
