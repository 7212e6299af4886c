import { describe, expect, test } from 'vitest';
import { scene } from '../../../test/support/scene.ts';
import { maxHpOf } from '../../world/bodies/stats.ts';
import { cellOf } from '../../world/grid/geometry.ts';
import { respawnPoint } from '../../world/places/stairs.ts';

const HALL = `
  ############
  #..........#
  #.M@.S...d.#
  #..........#
  ############`;

const hall = ({ legend = {}, ...options } = {}) =>
  scene(HALL, { legend: { S: { savePoint: {} }, ...legend }, ...options });

const isWhole = (game) => game.party.bodies.every((body) => body.hp === maxHpOf(game.world, body));

/** How many ticks each phase lasts, from now until the wipe is over. */
function phasesOf(game) {
  const lengths = {};
  while (game.party.isWiping) {
    lengths[game.party.wipePhase] = (lengths[game.party.wipePhase] ?? 0) + 1;
    game.game.tick();
  }
  return lengths;
}

function wakesAt(game) {
  game.run('.wipe');
  game.until(() => !game.party.isWiping);
  return cellOf(game.party.leader);
}

describe('being downed', () => {
  test('a member at 0 HP stays down, and in the party, while the fight lasts', () => {
    const game = hall();
    game.do({ type: 'weapon' });
    game.run('.down mira');
    game.wait(8);
    expect([game.body('mira').hp, game.activity('mira'), game.party.isWiping]).toEqual([0, 'downed', false]);
  });

  test('a bar of the gauge gets them up, and less does not', () => {
    const game = hall();
    game.do({ type: 'weapon' });
    game.run('.down mira');
    game.run('.gauge 99');
    expect(game.do({ type: 'interact' }).reason).toBe('gauge-low');
    game.run('.gauge 130');
    game.do({ type: 'interact' });
    expect(game.body('mira').hp).toBeGreaterThan(0);
    expect(game.state().party.gauge).toBe(30);
  });

  test('when the fight is over they stand with 1 HP, and all heal in battle.restSeconds', () => {
    const game = hall({ set: ['battle.restSeconds=10'] });
    game.do({ type: 'weapon' });
    game.run('.down mira');
    game.wait(3);
    game.do({ type: 'weapon' });
    game.game.tick();
    expect(game.body('mira').hp).toBe(1);
    game.do({ type: 'order', who: 'mira', mode: 'hold' });
    game.body('mira').sheet.arts = [];
    const seconds = game.until(() => isWhole(game));
    expect(seconds).toBeGreaterThan(8);
    expect(seconds).toBeLessThanOrEqual(10.5);
  });
});

describe('what wipes a party', () => {
  test('the fall of its last standing member, whoever waits in reserve', () => {
    const game = hall();
    game.run('.recruit bryn bench');
    game.run('.down kael');
    expect(game.party.isWiping).toBe(false);
    game.run('.down mira');
    expect(game.party.wipePhase).toBe('defeated');
  });

  test('the loss of its last standing member to the story', () => {
    const game = hall();
    game.run('.down mira');
    game.run('.remove kael');
    expect(game.party.wipePhase).toBe('defeated');
  });

  test("with wipe.whenLeaderFalls, the leader's fall and nobody else's", () => {
    const game = hall({ roster: ['kael', 'mira', 'bryn'], set: ['wipe.whenLeaderFalls=on'] });
    game.run('.down mira');
    expect(game.party.isWiping).toBe(false);
    game.run('.down kael');
    expect(game.party.wipePhase).toBe('defeated');
  });

  test('a script', () => {
    const game = hall({ legend: { S: { script: { wipe: true } } } });
    game.press('right', 'right');
    expect(game.party.wipePhase).toBe('defeated');
  });
});

describe('the four phases', () => {
  test.each([0, 0.3, 1])('last 50, 20, 10 and 20 ticks with the world at %s of its speed', (scale) => {
    const game = hall({ set: [`wipe.timeScale=${scale}`] });
    game.wait(0.35);
    game.run('.hurt 99999');
    expect(phasesOf(game)).toEqual({ defeated: 50, fadeOut: 20, hold: 10, fadeIn: 20 });
    const respawn = { x: 3, y: 2, name: 'The Scene' };
    expect(game.eventsOf('party.wiped')).toEqual([
      { type: 'party.wiped', tick: 7, phase: 'defeated', respawn },
      { type: 'party.wiped', tick: 87, phase: 'respawned', respawn },
    ]);
  });

  test('each has its own setting', () => {
    const set = ['delaySeconds=0.1', 'fadeOutSeconds=0.2', 'holdSeconds=0.3', 'fadeInSeconds=0.4'];
    const game = hall({ set: set.map((each) => `wipe.${each}`) });
    game.run('.wipe');
    expect(phasesOf(game)).toEqual({ defeated: 2, fadeOut: 4, hold: 6, fadeIn: 8 });
  });

  test('with all at 0 the party is back on its feet at once', () => {
    const game = hall({ set: ['delay', 'fadeOut', 'hold', 'fadeIn'].map((each) => `wipe.${each}Seconds=0`) });
    game.run('.hurt 99999');
    expect([game.party.isWiping, isWhole(game)]).toEqual([false, true]);
    expect(game.eventsOf('party.wiped').map(({ phase }) => phase)).toEqual(['defeated', 'respawned']);
  });

  test('the world runs at wipe.timeScale meanwhile', () => {
    const game = hall({ set: ['wipe.timeScale=0.25'] });
    game.run('.wipe');
    game.wait(2);
    expect(game.world.now).toBe(10);
  });

  test('the party is wiped until it fades in, and the wipe runs until that ends', () => {
    const game = hall();
    game.run('.wipe');
    const seen = ['defeated', 'fadeOut', 'hold', 'fadeIn', 'none'].map((phase) => {
      game.until(() => game.party.wipePhase === phase);
      return `${game.party.isWiped} ${game.party.isWiping}`;
    });
    expect(seen).toEqual(['true true', 'true true', 'true true', 'false true', 'false false']);
  });

  test('a second wipe does not restart one that is running', () => {
    const game = hall();
    game.run('.wipe');
    game.wait(1);
    expect(game.run('.wipe').reason).toBe('wiping');
    game.run('.hurt 99999');
    expect(phasesOf(game).defeated).toBe(30);
    expect(game.party.isWiping).toBe(false);
  });

  test('the fallen cannot walk or be rearranged, but the story can still change them', () => {
    const game = hall();
    game.run('.hurt 99999');
    for (const line of ['.step east', '.bench 1', '.swap 0 mira']) expect(game.run(line).reason).toBe('wiping');
    expect(game.run('.recruit bryn').ok).toBe(true);
    expect(phasesOf(game).defeated).toBe(50);
    expect(game.party.active).toEqual(['kael', 'mira', 'bryn']);
  });

  test('in the hold, new bodies stand at the respawn point with no status, target, order or battle', () => {
    const game = hall();
    for (const line of ['.place kael 8 2', '.status kael poison 99', '.order mira hold']) game.run(line);
    game.do({ type: 'weapon' });
    const old = game.body('kael');
    game.run('.wipe');
    game.until(() => game.party.wipePhase === 'hold');
    expect(game.body('kael')).not.toBe(old);
    expect(game.body('kael')).toMatchObject({ x: 3, y: 2, statuses: [], target: null, drawn: false });
    expect(game.activity('mira')).toMatch(/^travel/);
    game.until(() => !game.party.isWiping);
    expect(game.party.inBattle).toBe(false);
  });

  test('the fade in begins with everyone at full health', () => {
    const game = hall();
    game.run('.hurt 99999');
    game.until(() => game.party.wipePhase === 'hold');
    game.run('.hurt 3');
    game.until(() => game.party.wipePhase === 'fadeIn');
    expect(isWhole(game)).toBe(true);
  });

  test('foes lose interest, heal fully and return to their posts', () => {
    const mod = '{ kind: foe, id: ogre, name: Ogre, hp: 5000, attack: 1, sight: 6 }';
    const game = scene('#@......................o#', { mod, legend: { o: { foe: 'ogre', facing: 'west' } } });
    const ogre = game.body('ogre-1');
    game.run('.place kael 20 0');
    game.do({ type: 'weapon' });
    game.until(() => ogre.hp < 5000 && ogre.x < 24);
    game.run('.down kael');
    game.until(() => game.party.wipePhase === 'hold');
    expect(ogre).toMatchObject({ x: 24, hp: maxHpOf(game.world, ogre), target: null, aggro: {} });
  });

  test('a wipe takes nothing from the party', () => {
    const mod = '{ kind: item, id: pebble, name: Pebble, type: charm }';
    const game = hall({ mod });
    for (const line of ['.level mira 7', '.give pebble 2', '.recruit bryn bench', '.switch mira']) game.run(line);
    game.do({ type: 'equip', member: 'mira', item: 'pebble' });
    const owned = () =>
      structuredClone([game.party.roster, game.party.active, game.world.state.bag, game.party.leader.sheet]);
    const before = owned();
    wakesAt(game);
    expect(owned()).toEqual(before);
  });

  test('in ironman the run is lost as the screen goes dark, and nothing more happens', () => {
    const game = hall({ ironman: true });
    game.run('.hurt 99999');
    game.wait(10);
    expect(game.eventsOf('run.ended')).toMatchObject([{ tick: 70, outcome: 'lost' }]);
    expect(game.state()).toMatchObject({ tick: 70, outcome: 'lost' });
    expect([game.party.leader.hp, game.run('.step east').reason]).toEqual([0, 'game-over']);
  });
});

describe('where the party wakes', () => {
  function pastTheSavePoint(options) {
    const game = hall(options);
    game.press('right', 'right', 'right');
    return game;
  }

  test("with nothing recorded, at the map's start", () => {
    const game = hall();
    game.press('up', 'right');
    expect(wakesAt(game)).toEqual({ x: 3, y: 2 });
  });

  test('on a map with no start, where it fell', () => {
    const game = hall();
    game.world.level.start = null;
    game.press('up', 'right');
    expect(wakesAt(game)).toEqual({ x: 4, y: 1 });
  });

  test('at a save point that the leader has stepped on, by its name', () => {
    const game = pastTheSavePoint({ legend: { S: { savePoint: { name: 'The Well' } } } });
    expect(wakesAt(game)).toEqual({ x: 5, y: 2 });
    expect(game.eventsOf('party.wiped')[0].respawn.name).toBe('The Well');
  });

  test.each([[{ savePoint: { offset: [1, 1] } }], [{ savePoint: {}, offset: [1, 1] }]])('plus its offset: %j', (S) => {
    expect(wakesAt(pastTheSavePoint({ legend: { S } }))).toEqual({ x: 6, y: 3 });
  });

  test('not at one with "respawn: false", which still saves', () => {
    const game = pastTheSavePoint({ legend: { S: { savePoint: { respawn: false } } } });
    expect(game.eventsOf('savePoint.reached')).toHaveLength(1);
    expect(wakesAt(game)).toEqual({ x: 3, y: 2 });
  });

  test('not at one that only a companion has stood on', () => {
    const game = hall();
    game.run('.order mira move 5 2');
    game.until(() => game.body('mira').x === 5 && game.body('mira').y === 2);
    expect(wakesAt(game)).toEqual({ x: 3, y: 2 });
  });

  test('at the latest recorded point', () => {
    const game = pastTheSavePoint();
    game.run('.respawn 1 1');
    expect(wakesAt(game)).toEqual({ x: 1, y: 1 });
  });

  test('at a point that a script records', () => {
    const legend = { S: { script: { 'set-respawn': { at: [10, 3] } } } };
    expect(wakesAt(pastTheSavePoint({ legend }))).toEqual({ x: 10, y: 3 });
  });

  test('at a point that the map forces, before any recorded one', () => {
    expect(wakesAt(pastTheSavePoint({ map: { respawn: [10, 1] } }))).toEqual({ x: 10, y: 1 });
  });

  test('at a point that the story forces, until the story lets go', () => {
    const legend = {
      f: { script: { 'set-respawn': { at: [1, 0], forced: true } } },
      S: { savePoint: {} },
      g: { script: { 'release-respawn': true } },
    };
    const game = scene('#.@fSg#', { legend });
    game.press('right', 'right');
    expect(respawnPoint(game.world, game.party.leader).x).toBe(1);
    game.press('right');
    expect(wakesAt(game).x).toBe(4);
  });

  test.each([
    ['a wall', '.respawn 0 0', '#@....#'],
    ['a hazard', '.respawn 5 0', '#...@.#'],
  ])('on the nearest free cell when the point is %s', (_, line, row) => {
    const game = scene('#..@.^#');
    game.run(line);
    wakesAt(game);
    expect(game.row(0).replace('^', '.')).toBe(row);
  });

  test('back on the floor where the point was recorded', () => {
    const mod = `
- { kind: map, id: cellar, grid: "#<...#" }
- { kind: floor, id: cellar, depth: 90, name: Cellar, region: roots, map: cellar }`;
    const game = pastTheSavePoint({ mod });
    expect(game.run('.floor 90').ok).toBe(true);
    expect(wakesAt(game)).toEqual({ x: 5, y: 2 });
    expect(game.state().floor).toBe(0);
    expect(game.world.state.visited.cellar.bodies).toEqual([]);
  });
});
