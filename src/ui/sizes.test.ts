import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { content, room, SEVEN, scene } from '../../test/support/scene.ts';
import { stageOf } from '../../test/support/stage.ts';
import { KeyDecoder } from '../terminal/keys/decoder.ts';

const LARGE = { columns: 200, rows: 60 };
const SCREENS = [[], ['x'], ['p'], ['p', 'a'], ['i'], ['o'], ['v', 'tab'], ['m'], ['m', 'tab'], ['f2'], ['escape']];

test.each(SCREENS.map((keys) => [keys]))('wide and combining characters in a name break no row after %j', (keys) => {
  const edges = (name) => {
    const game = scene(room(), { roster: ['mira', 'kael'], mod: `kind: member\nid: mira\nname: "${name}"` });
    game.run('.give scrap-blade');
    const stage = stageOf(game);
    stage.key(...keys);
    return stage
      .frame()
      .rows()
      .map((row) => [
        stringWidth(row),
        ...[...row.matchAll(/[│╮╯]/g)].map(({ index }) => stringWidth(row.slice(0, index))),
      ]);
  };
  expect(edges('美羅e\\u0301美羅')).toEqual(edges('Mirabella'));
});

test.each(Object.values(content.member).map(({ id }) => id))("nothing of %s's is cut off at 80x24", (member) => {
  const game = scene(room(), { roster: [member, member === 'kael' ? 'mira' : 'kael'] });
  const { key, text } = stageOf(game);
  expect(text()).not.toContain('…');
  key('p');
  expect(text()).not.toContain('…');
  expect(text()).toMatch(/│ +Charm/);
});

describe('a large terminal', () => {
  const large = () => stageOf(scene(room(), { roster: SEVEN }), {}, LARGE);

  test('draws the map twice the size', () => {
    expect(large().text()).toContain('#'.repeat(21 * 4));
    expect(stageOf(scene(room())).text()).not.toContain('#'.repeat(21 * 2 + 1));
  });

  test("shows every member's card at once", () => {
    const { key, text } = large();
    key('p');
    expect(text().match(/Defence \d+/g)).toHaveLength(7);
  });

  test('has a night sky and seven lanterns behind the title', () => {
    expect(stageOf(undefined, {}, LARGE).frame().rows().slice(45).join('').match(/@/g)).toHaveLength(7);
  });

  test('takes a click for the cell that is drawn there', () => {
    const { shell, frame } = large();
    const { characters, width } = frame();
    const { body, seat } = shell.session;
    const at = characters.lastIndexOf('@') + 3 * 4 + 2 * 2 * width;
    for (const event of new KeyDecoder().feed(`\x1b[<0;${(at % width) + 1};${Math.floor(at / width) + 1}M`, 0))
      shell.press(event);
    expect(seat.journey).toMatchObject({ goal: { x: body.x + 3, y: body.y + 2 } });
  });

  test('keeps the map behind a page that it has no room to spread', () => {
    const { key, text } = stageOf(scene(room(41, 11)), {}, { columns: 200, rows: 48 });
    key('i');
    expect(text()).toMatch(/Items and gear[\s\S]*│####/);
  });
});

describe.each([{ columns: 80, rows: 24 }, LARGE])('at %j', (size) => {
  test('every word of the history can be scrolled to', () => {
    const { shell, key, text } = stageOf(scene(room()), {}, size);
    const words = Array.from({ length: 1200 }, (_, index) => `word${index}`);
    for (let first = 0; first < words.length; first += 20)
      shell.session.log.write({ text: words.slice(first, first + 20).join(' '), colour: '#ffffff' });
    key('m', 'left');
    expect(text()).toContain('word1199');
    expect(text()).not.toContain('word0');
    const read = new Set();
    for (let pages = 0; pages < 10; pages++) {
      for (const word of text().match(/word\d+/g)) read.add(word);
      key('pageup');
    }
    expect(read.size).toBe(words.length);
  });

  test('quests show their progress, and stay once they are done', () => {
    const mod = `
- { kind: quest, id: hunt, name: Hunt, about: Thin them out., defeat: { foe: dummy, count: 9 } }
- { kind: quest, id: herbs, name: Herbs, gather: { item: heartleaf, count: 3 } }
- { kind: quest, id: chore, name: Chore, about: Sweep up. }`;
    const game = scene(room(), { mod });
    Object.assign(game.world.state.quests, { hunt: 'active', herbs: 'active', chore: 'done' });
    const { key, text } = stageOf(game, {}, size);
    key('m', 'tab');
    expect(text()).toContain('Herbs (0/3)');
    expect(text()).toMatch(/Hunt \(0\/9\)[\s\S]*Thin them out\.[\s\S]*Chore \(done\)/);
  });
});

describe.each([false, true])('with reduced motion %s', (reducedMotion) => {
  test('a switch pans and slides only without it', () => {
    const game = scene('##########\n#@......M#\n##########');
    const { motion } = stageOf(game, { reducedMotion }).shell.session;
    game.run('.leader mira');
    expect([motion.camera.x, motion.placeOf('mira', 0)]).toEqual(reducedMotion ? [8, 0] : [1, 1]);
  });

  test('rows can be drawn while the clock moves under them', () => {
    const game = scene('##########\n#@......M#\n##########');
    const { clock, text } = stageOf(game, { reducedMotion });
    let now = 0;
    Object.defineProperty(clock, 'now', { get: () => (now += 0.001) });
    game.run('.leader mira');
    expect(text()).toContain('Mira');
  });

  test('a hit flashes and its number rises only without it', () => {
    const game = scene(room());
    const { frame, clock } = stageOf(game, { reducedMotion });
    game.run('.hurt 3');
    const moment = () => {
      const { characters, backgrounds } = frame();
      return { number: characters.indexOf('-'), ground: backgrounds[characters.lastIndexOf('@')] };
    };
    const early = moment();
    clock.now += 600;
    const late = moment();
    expect(late.number).toBeGreaterThan(0);
    expect([early.number === late.number, early.ground === late.ground]).toEqual([reducedMotion, reducedMotion]);
  });
});
