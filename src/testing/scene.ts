import { check } from '../files/content/issues.ts';
import { shippedContent } from '../files/content/loading.ts';
import { withOverrides } from '../files/content/overrides.ts';
import type { NewGameOptions } from '../game/new-game.ts';
import { newGame } from '../game/new-game.ts';
import { relocate } from '../world/bodies/movement.ts';
import type { Content } from '../world/content/content.ts';
import { TRAVELLER } from '../world/content/content.ts';
import type { DrawnMap } from '../world/content/places.ts';
import { mapSchema } from '../world/content/places.ts';
import type { Cell } from '../world/grid/geometry.ts';
import { isRecord } from '../world/plain-data.ts';
import type { Play } from './play.ts';
import { drive } from './play.ts';

export interface SceneOptions extends Omit<NewGameOptions, 'map'> {
  /** The shipped content, unless given. */
  content?: Content;
  /** Ignored, so that what `loadContent` gives can be passed whole. */
  warnings?: string[];
  /** Adds to or replaces the letters, as a map's legend does. */
  legend?: Record<string, object>;
  /** The party, its leader first. */
  roster?: string[];
  /** Settings, as for `--set`. */
  set?: string[];
  /** Further keys of the map, such as `routes`. */
  map?: object | string | undefined;
}

/** These are fielded in this order, and have the first claim to their initials. */
const USUAL = ['kael', 'mira', 'bryn', 'oswin', 'tala', 'ferro', 'isolde', 'juno', 'pike'];
const FOES = { r: 'rat', d: 'dummy', t: 'tusker' };

let shipped: Content | undefined;

function unindent(drawing: string): string[] {
  const rows = drawing.split(/\r?\n/).filter((row) => row.trim() !== '');
  const indent = Math.min(...rows.map((row) => row.search(/\S/)));
  return rows.map((row) => row.slice(indent));
}

function membersIn(rows: string[], content: Content, legend: object): (Cell & { id: string; initial: string })[] {
  const taken = new Set(Object.keys(legend));
  return [...USUAL, ...Object.keys(content.member)].flatMap((id) => {
    const initial = id.charAt(0).toUpperCase();
    const y = rows.findIndex((row) => row.includes(initial));
    if (y < 0 || taken.has(initial) || id === TRAVELLER || !(id in content.member)) return [];
    taken.add(initial);
    return { id, initial, x: rows[y]?.indexOf(initial) ?? 0, y };
  });
}

function mapOf(grid: string, content: Content, { legend, map }: SceneOptions): DrawnMap {
  const foes = Object.entries(FOES).flatMap(([letter, foe]) => (foe in content.foe ? [[letter, { foe }]] : []));
  const written = {
    id: 'scene',
    name: 'The Scene',
    legend: { ...Object.fromEntries(foes), ...legend },
    grid,
    ...(isRecord(map) && map),
  };
  const { value, faults } = check(mapSchema, written, 'the scene');
  if (value === undefined) throw new Error(`The scene is malformed: ${faults[0]?.message}.`);
  const stray = grid.match(/[\p{L}\p{N}]/gu)?.find((letter) => !(letter in value.legend));
  if (stray !== undefined)
    throw new Error(`The scene has "${stray}", which is neither a member's initial nor in its legend.`);
  return value;
}

/**
 * A game on a drawn map. `@` is the leader, and other members stand at their initials. They make up the party unless
 * `roster` says otherwise. `r`, `d` and `t` are a rat, a dummy and a tusker.
 */
export function scene(drawing: string, options: SceneOptions = {}): Play {
  shipped ??= shippedContent();
  const { content = shipped, legend = {}, roster, set = [], map: _, warnings: __, ...start } = options;
  const rows = unindent(drawing);
  const placed = membersIn(rows, content, legend);
  const grid = placed.reduce((text, { initial }) => text.replace(initial, '.'), rows.join('\n'));
  const leader = 'kael' in content.member ? 'kael' : (content.settings.party.startingRoster[0] ?? TRAVELLER);
  const members = roster ?? [leader, ...placed.map(({ id }) => id)];
  const played = withOverrides(content, [`party.startingRoster=${members}`, ...set]);
  const game = newGame(
    { ...played, map: { ...played.map, scene: mapOf(grid, content, options) } },
    { ...start, map: 'scene' },
  );

  const { world } = game;
  const fielded = placed.flatMap(({ id, x, y }) => world.bodiesOf([id]).map((body) => ({ body, x, y })));
  // All step off the map first, so that nobody is put on a cell that another has yet to leave.
  for (const { body } of fielded) world.crowd.put(body, { x: 0, y: 0 });
  for (const { body, x, y } of fielded) relocate(world, body, { x, y });
  game.flushEvents();
  return drive(game);
}
