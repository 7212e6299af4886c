import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { content, SEVEN, scene } from '../../test/support/scene.ts';
import { completions, interpret, isMistake, LONGEST_LINE } from './interpreter.ts';
import { commandsFor, VOCABULARY } from './vocabulary.ts';

const YARD = `
  ##########
  #........#
  #.BM@.^.d#
  #........#
  ##########`;

/** Runs a line as one audience. An errand is answered with itself. */
const as = (audience, { game }, line) =>
  interpret(line, {
    audience,
    execute: (command) => game.execute(command),
    runErrand: (errand) => ({ ok: true, ...errand }),
  });

const active = (game) => game.party.active.join(' ');
const bodyOf = (game, id) => game.state().bodies.find((body) => body.id === id);

describe('each command', () => {
  const EFFECTS = [
    ['.leader bryn', active, 'bryn kael mira'],
    ['.switch bryn', active, 'bryn kael mira'],
    ['.switch next', active, 'mira bryn kael'],
    ['.swap 1 bryn', active, 'kael bryn mira'],
    ['.bench 1', active, 'kael bryn'],
    ['.order all hold', (game) => ['mira', 'bryn'].map(game.activity), ['ordered.hold', 'ordered.hold']],
    ['.order mira move 1 1', (game) => game.activity('mira'), 'ordered.move'],
    ['.goto 7 2', (game) => [game.wait(2), game.party.leader.x, game.eventsOf('body.hurt')], [undefined, 7, []]],
    ['.say Hello,  \u001b[2JYou', (game) => game.eventsOf('line.said')[0].text, 'Hello,   [2JYou'],
    ['.recruit tala', active, 'kael mira bryn tala'],
    ['.recruit tala own-level bench', (game) => game.party.reserve, ['tala']],
    ['.remove mira', (game) => game.party.roster, ['kael', 'bryn']],
    ['.active bryn kael', active, 'bryn kael'],
    ['.down mira', (game) => bodyOf(game, 'mira').state, 'downed'],
    ['.down mira\n.revive mira', (game) => game.body('mira').hp > 0, true],
    ['.hurt 7', (game) => game.state().bodies.map(({ hp, maxHp }) => maxHp - hp), [7, 7, 7, 0]],
    ['.wipe', (game) => game.state().party.wipe, 'defeated'],
    ['.respawn 1 3', (game) => game.world.state.respawn.recorded, expect.objectContaining({ x: 1, y: 3 })],
    ['.status dummy-1 break 1.5', (game) => game.body('dummy-1').statuses.map(({ until }) => until), [30]],
    ['.status mira slow 9\n.status mira slow 0', (game) => game.body('mira').statuses, []],
    ['.gauge 250', (game) => game.state().party.gauge, 250],
    ['.level mira 12', (game) => bodyOf(game, 'mira').level, 12],
    ['.level dummy-1 12', (game) => bodyOf(game, 'dummy-1').level, 12],
    ['.place bryn 7 2', (game) => game.row(2), '#..M@.^Bd#'],
    ['.spawn rat 1 1 4', (game) => bodyOf(game, 'rat-1'), expect.objectContaining({ x: 1, y: 1, level: 4 })],
    ['.floor 1', (game) => [game.state().floor, game.party.bodies.length], [1, 3]],
    ['.give heartleaf 3', (game) => game.state().bag, { heartleaf: 3 }],
    ['.step northeast', (game) => game.row(1), '#....@...#'],
    ['  .LEADER\tBryn  ', active, 'bryn kael mira'],
  ];

  const ERRANDS = [
    ['.save', { errand: 'save', file: undefined }],
    ['.save My Saves/Camp.json', { errand: 'save', file: 'My Saves/Camp.json' }],
    ['.wait 2.5s', { errand: 'wait', ticks: 50 }],
    ['.wait 0.01s', { errand: 'wait', ticks: 1 }],
    ['.wait 0.35s', { errand: 'wait', ticks: 7 }],
    ['.wait 50t', { errand: 'wait', ticks: 50 }],
    ['.key C', { errand: 'key', key: 'C', phases: ['down', 'up'] }],
    ['.key Enter down', { errand: 'key', key: 'enter', phases: ['down'] }],
    ['.state', { errand: 'state' }],
    ['.events', { errand: 'events' }],
    ['.screen', { errand: 'screen', columns: 80, rows: 24 }],
    ['.screen 120X40', { errand: 'screen', columns: 120, rows: 40 }],
    ['.help .bench', { help: ['.bench SLOT: Sends a slot to the reserve.'] }],
  ];

  test.each(EFFECTS)('%j', (lines, look, expected) => {
    const game = scene(YARD);
    for (const line of lines.split('\n')) expect(game.run(line).ok).toBe(true);
    expect(look(game)).toEqual(expected);
  });

  test.each(ERRANDS)('%s', (line, errand) => {
    expect(as('script', scene(YARD), line)).toEqual({ ok: true, ...errand });
  });

  test('.spawn answers the id, and finds room beside a cell that is taken', () => {
    const game = scene('#@.#');
    expect([game.run('.spawn dummy 1 0'), game.row(0)]).toEqual([{ ok: true, id: 'dummy-1' }, '#@d#']);
  });

  test('.place on someone makes them give way', () => {
    const game = scene('#@M#');
    game.run('.place kael 2 0');
    expect(game.row(0)).toBe('#M@#');
  });
});

describe('a line that cannot be carried out changes nothing', () => {
  function refused(line, audience = 'script') {
    const game = scene(YARD);
    const before = game.game.hash();
    const reply = as(audience, game, line);
    expect([reply.ok, game.game.hash()]).toEqual([false, before]);
    return reply;
  }

  test.each([
    ['.leader pike', 'unknown-member'],
    ['.down __proto__', 'unknown-member'],
    ['.order pike hold', 'unknown-member'],
    ['.bench 9', 'bad-slot'],
    ['.revive mira', 'not-downed'],
    ['.goto 0 0', 'bad-cell'],
    ['.place mira 0 0', 'bad-cell'],
    ['.respawn 99 -1', 'bad-cell'],
    ['.spawn rat -5 0', 'bad-cell'],
    ['.spawn constructor 1 1', 'unknown-foe'],
    ['.status mira cosy 1', 'unknown-status'],
    ['.floor 77', 'unknown-floor'],
    ['.give constructor', 'no-item'],
  ])('%s is refused as %s, which is no mistake', (line, reason) => {
    const reply = refused(line);
    expect([reply.reason, isMistake(reply)]).toEqual([reason, false]);
  });

  test.each([
    ['.recrut bryn', 'unknown-command', 'Did you mean .recruit?'],
    ['recruit bryn', 'unknown-command', 'A command begins with a full stop. Did you mean .recruit?'],
    ['.constructor', 'unknown-command', 'Try .help.'],
    ['', 'unknown-command', 'begins with a full stop'],
    ['.leader', 'bad-arguments', 'WHO is missing. Usage: .leader WHO'],
    ['.leader mira bryn', 'bad-arguments', '"bryn" is more than it takes'],
    ['.bench one', 'bad-arguments', 'SLOT should be a whole number, not "one"'],
    ['.bench 1.5', 'bad-arguments', 'whole number'],
    ['.order mira folow', 'bad-arguments', 'Did you mean follow?'],
    ['.order mira move 3', 'bad-arguments', 'Y is missing'],
    ['.recruit tala benched', 'bad-arguments', 'Did you mean bench?'],
    ['.gauge 301', 'bad-arguments', 'from 0 to 300'],
    ['.level mira 0', 'bad-arguments', 'from 1 to 99'],
    ['.hurt -5', 'bad-arguments', 'from 0'],
    ['.wait 5', 'bad-arguments', 'such as 2.5s or 50t'],
    ['.wait 99999999s', 'bad-arguments', 'a day at most'],
    ['.key return', 'bad-arguments', 'one character, or one of'],
    ['.screen 0x0', 'bad-arguments', 'such as 80x24'],
    ['.say', 'bad-arguments', 'TEXT is missing'],
    ['.help nonsense', 'bad-arguments', 'There is no command .nonsense'],
  ])('%j is a mistake: %s', (line, reason, words) => {
    const reply = refused(line);
    expect([reply.reason, reply.message, isMistake(reply)]).toEqual([reason, expect.stringContaining(words), true]);
  });

  test('one over 4,096 characters is refused by name', () => {
    expect(refused('.say '.padEnd(LONGEST_LINE + 1, 'a')).message).toContain('limit of 4,096');
  });

  test("a player has no developer's commands, and a developer none of a script's", () => {
    expect(refused('.wipe', 'player').message).toBe('.wipe works only with --dev, for the host.');
    expect(refused('.wait 1s', 'developer').message).toBe('.wait works only in septet run.');
    expect(as('player', scene(YARD), '.help').help).toHaveLength(commandsFor('player').length);
  });

  test('a player can only go to cells that have been seen', () => {
    const game = scene('#@.+..#');
    expect([as('player', game, '.goto 5 0').reason, as('developer', game, '.goto 5 0').ok]).toEqual(['unseen', true]);
  });
});

test.each([
  ['.le', ['.leader', '.leave', '.level']],
  ['.switch ', ['next', 'prev', 'called', 'kael', 'mira', 'bryn']],
  ['.swap 1 M', ['mira']],
  ['.order all h', ['hold']],
  ['.active kael b', ['bryn']],
  ['.recruit osw', ['oswin']],
  ['.spawn dumm', ['dummy']],
  ['.nonsense ', []],
])('%j completes to %j', (line, words) => {
  expect(completions(line, scene(YARD).game, 'developer')).toEqual(words);
});

test('no line at all makes the console throw, or answer with control codes', () => {
  const odd = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 6 }),
    fc.string({ unit: 'binary-ascii', maxLength: 6 }),
    fc.constantFrom('constructor', '__proto__', '-0', '1e9', '999999999', 'NaN', '0.5', 'default'),
  );
  const who = fc.constantFrom(...SEVEN, 'all', 'traveller', 'dummy-1', 'rat-1', 'default');
  const PLACEHOLDERS = {
    WHO: who,
    FOE: fc.constantFrom(...Object.keys(content.foe)),
    NAME: fc.constantFrom(...Object.keys(content.status)),
    ITEM: fc.constantFrom(...Object.keys(content.item)),
    DIRECTION: fc.constantFrom('north', 'east', 'southwest'),
  };
  const fitting = (slot) =>
    fc.oneof(
      ...slot
        .replace(/[[\].]/g, '')
        .split('|')
        .map(
          (word) => PLACEHOLDERS[word] ?? (/^[a-z]/.test(word) ? fc.constant(word) : fc.integer({ min: -1, max: 9 })),
        ),
    );
  // Most lines nearly fit their command, or few would get as far as the game.
  const nearly = Object.entries(VOCABULARY).map(([name, { usage }]) =>
    fc
      .tuple(
        ...usage
          .split(' ')
          .filter(Boolean)
          .map((slot) => fc.oneof({ arbitrary: fitting(slot), weight: 8 }, odd)),
      )
      .map((words) => `.${name} ${words.join(' ')}`),
  );
  const line = fc.oneof(
    ...nearly,
    odd,
    odd.map((text) => `.${text}`),
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 50, size: 'max' }), (lines) => {
      const game = scene(YARD);
      for (const each of lines) {
        const reply = as('script', game, each);
        if (!reply.ok) expect(reply.message).toMatch(/^\P{Cc}+$/u);
        completions(each, game.game, 'script');
        game.wait(0.1);
      }
    }),
    { seed: 3, numRuns: 120 },
  );
});
