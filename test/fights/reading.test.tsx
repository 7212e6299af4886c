import { expect, test } from 'vitest';
import { inAscii } from '../../src/terminal/ascii.ts';
import { CellGrid } from '../../src/terminal/cell-grid.ts';
import { screenOf } from '../../src/testing/screen.tsx';
import { Bindings } from '../../src/ui/input/bindings.ts';
import { ITEM_GLYPHS } from '../../src/ui/map/ground.ts';
import { Viewport } from '../../src/ui/map/viewport.ts';
import { MessageLog } from '../../src/ui/session/message-log.ts';
import { secondsLeftOf } from '../../src/ui/wording/threat-words.ts';
import { Terrain } from '../../src/world/grid/terrain.ts';
import { arena } from '../support/arena.ts';
import { content, scene } from '../support/scene.ts';
import { stageOf } from '../support/stage.ts';
import { threatened } from './support.ts';

test('a threat shows on the foe and in the column, and two keys and a third answer it', () => {
  const play = threatened('plating', ['kael', 'mira', 'tala']);
  const stage = stageOf(play);
  if (stage.shell.isPaused) stage.key('space');
  expect(stage.text()).toMatchSnapshot();
  stage.key('8', '7');
  expect([stage.shell.session.timeRuns, stage.text()]).toEqual([
    false,
    expect.stringContaining('Live Wire  stops Plated'),
  ]);
  expect(stage.text()).toMatchSnapshot();
  stage.key('7');
  play.wait(0.2);
  expect(play.outcome()).toBe('threat.answered');
});

test('the first threat of a kind is taught by a hint, until one has been answered', () => {
  const play = threatened('chant', ['mira', 'kael']);
  const screen = screenOf(play, { teaches: true });
  expect(screen.text()).toContain('Chanting! Interrupt, move or shock it. Press 8, then 7 twice.');
  screen.key('8', '7', '7');
  screen.wait(0.3);
  expect(screen.shell.preferences.learned).toContain('threat-chant');
});

test('a screen reader hears a threat, the time left, and who can end it', () => {
  const { hear } = stageOf(threatened('seize', ['tala', 'mira', 'kael']), { screenReader: true });
  expect(hear().join('\n')).toMatch(
    /Threat! Menace, 6 east: Seizing \(Mira\), 7 s\. Interrupt or burn it, or haul them out\. 8: Kael stops Seizing/,
  );
});

test('a visitor switches to whoever is called for, and uses their talent', () => {
  const play = threatened('plating', ['kael', 'mira', 'tala']);
  play.do({ type: 'seat.join', seat: 1, name: 'Ada', member: 'mira' });
  for (const type of ['switch.called', 'talent']) expect(play.do({ type, seat: 1 })).toEqual({ ok: true });
  play.wait(0.2);
  expect([play.outcome(), play.party.leader.id]).toEqual(['threat.answered', 'kael']);
});

test('a new default key gives way to one that the player has bound', () => {
  const keys = new Bindings('standard', { herb: ['7'], look: ['8'] });
  expect([keys.actionOf('7'), keys.actionOf('8'), keys.keyOf('talent')]).toEqual(['herb', 'look', '`']);
});

test('at turn pace one wait runs on until something changes, and stops before a threat lands', () => {
  const play = threatened('bark', ['mira']);
  const screen = screenOf(play, { pace: 'turn' });
  screen.key('space');
  expect(secondsLeftOf(play.world, play.foe)).toBe(2);
});

test('at turn pace an art that is out of range closes in and then goes off', () => {
  const play = threatened('bark', ['kael']);
  screenOf(play, { pace: 'turn' }).key('2');
  expect(play.eventsOf('art.landed')).toMatchObject([{ body: 'kael', art: 'backslash' }]);
});

test("an ally art's key, pressed again, casts it on the member under the cursor", () => {
  const play = scene('#@.B#', { roster: ['mira', 'bryn'] });
  screenOf(play).key('1', 'down', '1');
  expect(play.eventsOf('art.begun')).toMatchObject([{ art: 'mend', target: 'bryn' }]);
});

test("with hud.order: fixed the rows stay and the leader's mark moves", () => {
  const screen = screenOf(scene('#@MB#', { set: ['hud.order=fixed'] }));
  const rows = () =>
    screen
      .text()
      .split('\n')
      .flatMap((line) => /^(.) . (Kael|Mira|Bryn)/.exec(line)?.slice(1).join('') ?? []);
  screen.key('c');
  expect(rows()).toEqual([' Kael', '►Mira', ' Bryn']);
  screen.key('x', '3');
  expect(rows()).toEqual([' Kael', ' Mira', '►Bryn']);
});

test('a wipe names the threats that went unanswered, and what did the damage', () => {
  const play = threatened('chant', ['mira', 'tala']);
  const screen = screenOf(play);
  for (const body of play.party.bodies)
    Object.assign(body, { hp: 30, cooldowns: { mend: 9999, 'field-dressing': 9999 } });
  screen.wait(8);
  expect(screen.text()).toMatch(/Unanswered: Chanting\.[\s\S]*The last ten seconds: Chanting \d+/);
});

test('a bark is not repeated within five minutes', () => {
  const log = new MessageLog();
  const heard = [0, 5999, 6000].map((tick) => {
    log.lines = [];
    log.report({ text: 'Mira: "Ow."', colour: 'red', bark: 'Ow.' }, tick);
    return log.lines.length;
  });
  expect(heard).toEqual([1, 0, 1]);
});

test('the chain menu shows who can link, and what each art would do', () => {
  const play = scene('###########\n#.M.T.....#\n#.@.F..d..#\n#.O.......#\n###########');
  play.run('.gauge 300');
  play.run('.target dummy-1');
  const screen = screenOf(play);
  screen.key('q', '1', 'c', 'z');
  expect(screen.text()).toMatchSnapshot();
});

test('in a crowd no bracket stands between two letters that it could belong to', () => {
  const legend = { r: { foe: 'rat', level: 30 } };
  const play = scene('#########\n#.rBrMr.#\n#.r@rTr.#\n#########', { legend });
  play.do({ type: 'weapon' });
  for (const [index, foe] of play.world.crowd.foes.entries()) foe.target = play.party.active[index % 4];
  const rows = stageOf(play)
    .text()
    .split('\n')
    .map((row) => row.slice(25))
    .filter((row) => row.includes('##'));
  expect(rows.join('\n')).not.toMatch(/[()|]/);
  expect(rows.join('').match(/›r‹/g)).toHaveLength(1);
});

test('no scenery has the sign of something to pick up', () => {
  const loot = Object.values(ITEM_GLYPHS);
  const signs = Object.values(content.scenery).flatMap(({ glyph, ascii }) => [glyph, ascii ?? inAscii(glyph)]);
  expect(signs.filter((sign) => loot.includes(sign) || loot.map(inAscii).includes(sign))).toEqual([]);
});

test('a large view is not spent on what lies beyond the edge of the map', () => {
  const terrain = new Terrain(Array(60).fill('.'.repeat(100)));
  const lefts = [54, 138].map((columns) => new Viewport(new CellGrid(columns, 18), terrain, { x: 14, y: 30 }).left);
  expect(lefts).toEqual([1, 0]);
});

test('at turn pace a wait stops when a heavy attack is aimed at you, and then passes only a moment', () => {
  const play = arena('#######\n#@..o.#\n#.....#\n#######');
  const screen = screenOf(play, { pace: 'turn' });
  screen.key('f', 'space');
  while (play.body('ogre-1').windUp === null) screen.key('space');
  const { now } = play.world;
  screen.key('space');
  expect([play.world.now - now, play.body('kael').hp]).toEqual([5, 1000]);
});

test('drawing picks a foe that can fight over a nearer dummy', () => {
  const play = scene('#@d...r#');
  play.do({ type: 'weapon' });
  expect(play.body('kael').target).toBe('rat-1');
});
