import { interpret } from '../../src/console/interpreter.ts';
import { publicState } from '../../src/console/state.ts';
import { compileContent } from '../../src/files/content/compile.ts';
import { yamlFilesUnder } from '../../src/files/content/folders.ts';
import { shippedContent } from '../../src/files/content/loading.ts';
import { withOverrides } from '../../src/files/content/overrides.ts';
import { parseSource, readSource } from '../../src/files/content/source.ts';
import { describeProblem } from '../../src/files/problems.ts';
import { newGame } from '../../src/game/new-game.ts';
import { relocate } from '../../src/world/bodies/movement.ts';
import { mapSchema } from '../../src/world/content/places.ts';

export const content = shippedContent();

export const SEVEN = ['kael', 'mira', 'bryn', 'oswin', 'tala', 'ferro', 'pike'];

const INITIALS = {
  K: 'kael',
  M: 'mira',
  B: 'bryn',
  O: 'oswin',
  T: 'tala',
  F: 'ferro',
  I: 'isolde',
  J: 'juno',
  P: 'pike',
};
const FOES = { r: { foe: 'rat' }, d: { foe: 'dummy' }, t: { foe: 'tusker' } };
const DIRECTIONS = { up: 'north', down: 'south', left: 'west', right: 'east' };

let shippedLayer = null;
const compiledMods = new Map();

/** The shipped content with a mod, written as YAML, laid over it. */
export function modded(yaml) {
  if (compiledMods.has(yaml)) return compiledMods.get(yaml);
  const problems = [];
  shippedLayer ??= ['content', 'maps']
    .flatMap((folder) => yamlFilesUnder(folder, problems))
    .flatMap((file) => readSource(file, problems));
  const result = compileContent([shippedLayer, parseSource('mod.yaml', yaml, problems)], problems);
  if (result === undefined) throw new Error(problems.map(describeProblem).join('\n'));
  compiledMods.set(yaml, result);
  return result;
}

function unindent(drawing) {
  const rows = drawing.split('\n').filter((row) => row.trim() !== '');
  const indent = Math.min(...rows.map((row) => row.search(/\S/)));
  return rows.map((row) => row.slice(indent));
}

/** Wraps a game in the few verbs that tests need. */
export function drive(game) {
  const events = [];
  game.onEvent((event) => events.push(event));
  const host = {
    audience: 'script',
    execute: (command) => game.execute(command),
    runErrand: () => ({ ok: true }),
  } as const;
  const wait = (seconds) => {
    for (let tick = 0; tick < Math.round(seconds * 20); tick++) game.tick();
  };
  const body = (id) => game.world.crowd.get(id);
  const glyphOf = (each) => {
    if (each === game.party.leader) return '@';
    return each.from === 'member' ? each.kind[0].toUpperCase() : each.kind[0];
  };
  return {
    game,
    world: game.world,
    party: game.party,
    events,
    body,
    wait,
    /** Runs a console line. */
    run: (line) => interpret(line, host),
    do: (command) => game.execute(command),
    /** Takes steps as the direction keys would, each as soon as the body is ready. */
    press: (...keys) => {
      for (const key of keys) {
        while (game.party.leader.stepAt > game.world.now && !game.party.isWiping) game.tick();
        game.execute({ type: 'step', direction: DIRECTIONS[key] ?? key });
      }
    },
    /** Passes ticks until a test holds, and gives the seconds that took. */
    until: (holds, seconds = 30) => {
      for (let tick = 0; tick <= seconds * 20; tick++) {
        if (holds()) return tick / 20;
        game.tick();
      }
      throw new Error(`It did not happen within ${seconds} s: ${holds}`);
    },
    state: () => publicState(game),
    activity: (id) => game.companions.get(id)?.activity,
    eventsOf: (type) => events.filter((event) => event.type === type),
    row: (y) =>
      [...game.world.level.rows[y]]
        .map((tile, x) => (game.world.crowd.at({ x, y }) ? glyphOf(game.world.crowd.at({ x, y })) : tile))
        .join(''),
  };
}

/**
 * A game on a drawn map. `@` is the leader, Kael. Other members stand at their initials, and make up the party unless
 * `roster` says otherwise. `r`, `d` and `t` are a rat, a dummy and a tusker; `legend` adds to or replaces all these.
 */
export function scene(
  drawing,
  { legend = {}, roster = undefined, set = [], seed = 1, mod = undefined, map = {}, ...options } = {},
) {
  const rows = unindent(drawing);
  const placed = Object.entries(INITIALS).flatMap(([initial, id]) => {
    const y = initial in legend ? -1 : rows.findIndex((row) => row.includes(initial));
    return y < 0 ? [] : [{ id, initial, x: rows[y].indexOf(initial), y }];
  });
  const grid = placed.reduce((text, { initial }) => text.replace(initial, '.'), rows.join('\n'));
  const members = roster ?? ['kael', ...placed.map(({ id }) => id)];
  const base = withOverrides(mod === undefined ? content : modded(mod), [`party.startingRoster=${members}`, ...set]);
  const drawn = mapSchema.parse({ id: 'scene', name: 'The Scene', legend: { ...FOES, ...legend }, grid, ...map });
  const game = newGame({ ...base, map: { ...base.map, scene: drawn } }, { map: 'scene', seed, ...options });

  const { world } = game;
  // All step off the map first, so that nobody is put on a cell that another has yet to leave.
  for (const { id } of placed) world.crowd.put(world.crowd.get(id), { x: 0, y: 0 });
  for (const { id, x, y } of placed) relocate(world, world.crowd.get(id), { x, y });
  game.flushEvents();
  return drive(game);
}

/** An empty walled room with the leader in the middle. */
export function room(width = 21, height = 11) {
  const inside = (y) =>
    y === height >> 1 ? `${'.'.repeat((width >> 1) - 1)}@`.padEnd(width - 2, '.') : '.'.repeat(width - 2);
  return Array.from({ length: height }, (_, y) =>
    y === 0 || y === height - 1 ? '#'.repeat(width) : `#${inside(y)}#`,
  ).join('\n');
}
