import { BOLD, type CellGrid, DIM_WITHOUT_COLOUR, HALVED } from '../../terminal/cell-grid.ts';
import { mix, rgbOf } from '../../terminal/colour.ts';
import { featuresOf } from '../../world/bodies/cells.ts';
import { definition } from '../../world/content/content.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { fullShrines } from '../../world/items/shrines.ts';
import { waitingRecruits } from '../../world/party/interaction.ts';
import { hasSeen } from '../../world/party/knowledge.ts';
import type { Session } from '../session/session.ts';
import { mayJoin } from '../session/situation.ts';
import { theme } from '../theme.ts';
import { PLAIN_REGION } from './ground.ts';

const PAGE = rgbOf(theme.background);
const LARGEST = 3;

export interface Landmark {
  at: Cell;
  name: string;
  glyph: string;
  colour: string;
}

/** What the party has found that is worth going back to. */
export function landmarksOf({ game, body }: Session): Landmark[] {
  const { world, routes } = game;
  const all = (cells: readonly Cell[], name: string, glyph: string, colour: string): Landmark[] =>
    cells.filter((at) => hasSeen(world, at)).map((at) => ({ at, name, glyph, colour }));
  const stairs = (glyph: string): Cell[] =>
    featuresOf(world, 'stairs').filter((at) => world.terrain.tileAt(at) === glyph);
  const { npcs } = world.crowd;
  const waiting = [...waitingRecruits(world, body), ...npcs.filter((npc) => mayJoin(game, npc))];
  const traders = npcs.filter(({ kind }) => definition(world.content, 'npc', kind).trades !== undefined);
  const work = routes.here.filter(({ phase }) => phase !== 'completed').map(({ points }) => points[0]);
  return [
    ...all(featuresOf(world, 'savePoint'), 'Save point', '◈', theme.magic),
    ...all(work, 'Work to do', '¤', theme.magic),
    ...all(waiting, 'Someone waiting', '!', theme.good),
    ...all(traders, 'Trader', '$', theme.accent),
    ...all(featuresOf(world, 'meeting'), 'Something to look at', '?', theme.good),
    ...all(fullShrines(world), 'Shrine', 'Ω', theme.magic),
    ...all(stairs('<'), 'Stairs up', '<', theme.accent),
    ...all(stairs('>'), 'Stairs down', '>', theme.accent),
    ...all([body], 'You', '@', 'white'),
  ];
}

/** The corners of what has been seen. */
function seenBounds({ game: { world }, body }: Session): [Cell, Cell] {
  const [first, last] = [
    { x: body.x, y: body.y },
    { x: body.x, y: body.y },
  ];
  for (let y = 0; y < world.terrain.height; y++) {
    for (let x = 0; x < world.terrain.width; x++) {
      if (!hasSeen(world, { x, y })) continue;
      [first.x, first.y] = [Math.min(first.x, x), Math.min(first.y, y)];
      [last.x, last.y] = [Math.max(last.x, x), Math.max(last.y, y)];
    }
  }
  return [first, last];
}

/** The seen ground, two cells to a character, in its region's colours and as large as fits. In ASCII, `-` is half wall and half floor. */
export function paintAtlas(session: Session, grid: CellGrid): void {
  const { world } = session.game;
  const region = world.content.region[world.level.region ?? ''] ?? PLAIN_REGION;
  const [first, last] = seenBounds(session);
  const [width, height] = [last.x - first.x + 1, last.y - first.y + 1];
  const fitting = Math.min(LARGEST, grid.width / width, (grid.height * 2) / height);
  const scale = fitting < 1 ? fitting : Math.floor(fitting);
  const [left, top] = [Math.floor((grid.width - width * scale) / 2), Math.floor(grid.height - (height * scale) / 2)];
  const floor = mix(rgbOf(region.floor), rgbOf(region.wall), 0.4);
  const wall = mix(rgbOf(region.floor), PAGE, 0.6);
  const colours: Record<string, number> = {
    '#': wall,
    '~': mix(rgbOf(region.water), PAGE, 0.4),
    '"': mix(floor, rgbOf(region.grass), 0.4),
    '^': mix(floor, rgbOf(region.hazard), 0.5),
    '+': 0xb07038,
  };
  const cellAt = (column: number, half: number): Cell => ({
    x: first.x + Math.floor((column - left) / scale),
    y: first.y + Math.floor((half - top) / scale),
  });
  const colourOf = (cell: Cell): number =>
    hasSeen(world, cell) ? (colours[world.terrain.tileAt(cell)] ?? floor) : PAGE;
  const isGround = (cell: Cell): boolean => hasSeen(world, cell) && world.terrain.isWalkable(cell);
  for (let row = 0; row < grid.height; row++) {
    for (let column = 0; column < grid.width; column++) {
      const [upper, lower] = [cellAt(column, row * 2), cellAt(column, row * 2 + 1)];
      const index = grid.indexOf(column, row);
      // The block is what shows where there are too few colours to halve a cell.
      const block = ' ▀▄█'.charAt(Number(isGround(upper)) + 2 * Number(isGround(lower)));
      if (!session.shell.preferences.ascii)
        grid.set(index, block, colourOf(upper), colourOf(lower), HALVED | DIM_WITHOUT_COLOUR);
      else if (block === '█') grid.set(index, '.', rgbOf(theme.text), PAGE, 0);
      else if (hasSeen(world, upper) || hasSeen(world, lower))
        grid.set(index, block === ' ' ? '#' : '-', rgbOf(region.wall), PAGE, 0);
      else grid.set(index, ' ', PAGE, PAGE, 0);
    }
  }
  for (const { at, glyph, colour } of landmarksOf(session)) {
    const [column, half] = [left + (at.x - first.x + 0.5) * scale, top + (at.y - first.y + 0.5) * scale];
    grid.set(grid.indexOf(Math.floor(column), Math.floor(half / 2)), glyph, rgbOf(colour), wall, BOLD);
  }
}
