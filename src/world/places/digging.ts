import { Map as Generators, RNG } from 'rot-js';
import { least } from '../choose.ts';
import type { Floor } from '../content/places.ts';
import { type Cell, shifted, squaredDistance } from '../grid/geometry.ts';
import { type Plan, paint, tileOf } from './plan.ts';
import { LARGE_FLOOR } from './spacing.ts';

const BLOCK = [
  { x: 1, y: 1 },
  { x: 2, y: 1 },
  { x: 1, y: 2 },
  { x: 2, y: 2 },
];

const DECK_SCALE = 2;

/** The least side of a section of a large floor. */
const SECTION = 40;

/** The digger's own limit is by the clock, which would break seeds. */
const NO_TIME_LIMIT = Number.POSITIVE_INFINITY;

function digCaves(width: number, height: number, dig: (cell: Cell) => void): void {
  const cellular = new Generators.Cellular(width, height);
  cellular.randomize(0.455);
  for (let generation = 0; generation < 3; generation++) cellular.create();
  // `connect` needs some open cell to start from.
  cellular.set(width >> 1, height >> 1, 1);
  cellular.connect((x, y, open) => open === 1 && dig({ x, y }), 1);
}

function digRooms(width: number, height: number, dig: (cell: Cell) => void): void {
  const digger = new Generators.Digger(width, height, {
    roomWidth: [5, 12],
    roomHeight: [4, 8],
    corridorLength: [4, 10],
    dugPercentage: 0.3,
    timeLimit: NO_TIME_LIMIT,
  });
  digger.create((x, y, solid) => solid === 0 && dig({ x, y }));
}

/** rot.js digs at half size and each of its cells becomes four, so corridors, doors and walls are all two cells across. */
function digDecks(width: number, height: number, dig: (cell: Cell, tile: '.' | '+') => void): void {
  const digger = new Generators.Digger(Math.floor(width / DECK_SCALE), Math.floor(height / DECK_SCALE), {
    roomWidth: [4, 8],
    roomHeight: [3, 6],
    corridorLength: [2, 6],
    dugPercentage: 0.5,
    timeLimit: NO_TIME_LIMIT,
  });
  const open = new Set<string>();
  const lay = (x: number, y: number, tileAt: (across: number, down: number) => '.' | '+'): void => {
    for (const across of [0, 1])
      for (const down of [0, 1]) dig({ x: x * DECK_SCALE + across, y: y * DECK_SCALE + down }, tileAt(across, down));
  };
  digger.create((x, y, solid) => {
    if (solid === 0) open.add(`${x},${y}`);
    if (solid === 0) lay(x, y, () => '.');
  });
  for (const room of digger.getRooms()) {
    room.getDoors((x, y) => {
      const isWall = (across: number, down: number): boolean => !open.has(`${x + across},${y + down}`);
      if (isWall(-1, 0) && isWall(1, 0)) lay(x, y, (_, down) => (down === 0 ? '+' : '.'));
      else if (isWall(0, -1) && isWall(0, 1)) lay(x, y, (across) => (across === 0 ? '+' : '.'));
    });
  }
}

/** The side of one bay of a hall or a maze, with its walls. */
const BAY = { hall: 7, maze: 6 };

/** One great room, with pillars and screens of wall that stand well apart. */
function digHalls(width: number, height: number, dig: (cell: Cell, tile: '.' | '#') => void): void {
  for (let y = 1; y < height - 1; y++) for (let x = 1; x < width - 1; x++) dig({ x, y }, '.');
  for (let top = 3; top < height - BAY.hall; top += BAY.hall) {
    for (let left = 3; left < width - BAY.hall; left += BAY.hall) {
      const [across, down] =
        RNG.getItem([
          [2, 2],
          [2, 2],
          [BAY.hall, 2],
          [2, BAY.hall],
          [4, 4],
          [0, 0],
        ]) ?? [];
      const [right, bottom] = [Math.min(width - 4, left + (across ?? 0)), Math.min(height - 4, top + (down ?? 0))];
      for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) dig({ x, y }, '#');
    }
  }
}

/** rot.js's maze with wide passages, and with some of its walls knocked through so that there are ways round. */
function digMaze(width: number, height: number, dig: (cell: Cell, tile: '.') => void): void {
  const bays = (side: number): number => 2 * Math.floor((side - 2) / BAY.maze) + 1;
  // The maze's even lines are walls, two cells thick, and its odd ones passages.
  const edge = (line: number): number => (line >> 1) * BAY.maze + (line % 2) * 2;
  const [columns, rows] = [bays(width), bays(height)];
  new Generators.EllerMaze(columns, rows).create((column, row, solid) => {
    const isInnerWall = (column + row) % 2 === 1 && column > 0 && row > 0 && column < columns - 1 && row < rows - 1;
    if (solid === 1 && !(isInnerWall && RNG.getUniform() < 0.3)) return;
    for (let y = edge(row); y < edge(row + 1); y++)
      for (let x = edge(column); x < edge(column + 1); x++) dig({ x, y }, '.');
  });
}

/** Digs a rectangle of the plan, and gives the open cell that is nearest its middle. */
function digSection(plan: Plan, generator: Floor['generator'], corner: Cell, width: number, height: number): Cell {
  const opened: Cell[] = [];
  const open = (cell: Cell, tile: '.' | '+' | '#'): void => {
    const at = shifted(corner, cell);
    paint(plan, at, tile);
    opened.push(at);
  };
  const dig = (cell: Cell): void => {
    for (const offset of BLOCK) open(shifted(cell, offset), '.');
  };
  if (generator === 'caves' || generator === 'rooms')
    ({ caves: digCaves, rooms: digRooms })[generator](width - 3, height - 3, dig);
  else ({ decks: digDecks, halls: digHalls, maze: digMaze })[generator](width, height, open);
  const middle = shifted(corner, { x: width >> 1, y: height >> 1 });
  return (
    least(
      opened.filter((cell) => tileOf(plan, cell) !== '#'),
      (cell) => squaredDistance(cell, middle),
    ) ?? middle
  );
}

/** Across and then down, two cells wide. */
function digTunnel(plan: Plan, from: Cell, to: Cell): void {
  for (const at = { ...from }; at.x !== to.x || at.y !== to.y; ) {
    if (at.x === to.x) at.y += Math.sign(to.y - at.y);
    else at.x += Math.sign(to.x - at.x);
    for (const offset of BLOCK) {
      const cell = { x: at.x + offset.x - 1, y: at.y + offset.y - 1 };
      if (tileOf(plan, cell) === '#') paint(plan, cell, '.');
    }
  }
}

/**
 * Bare rock and floor from rot.js. Each cell that it opens is dug two by two, so no passage is narrower than that.
 * Its time grows with the square of the area, so a large floor is dug in sections, each joined to its neighbours.
 */
export function digFloor({ width, height, generator }: Floor, seed: number): Plan {
  const plan: Plan = {
    tiles: Array.from({ length: height }, () => new Array(width).fill('#')),
    placements: [],
    start: null,
  };
  const sectionsIn = (side: number): number => (width * height > LARGE_FLOOR ? Math.floor(side / SECTION) || 1 : 1);
  const [columns, rows] = [sectionsIn(width), sectionsIn(height)];
  const cornerOf = (column: number, row: number): Cell => ({
    x: Math.floor((column * width) / columns),
    y: Math.floor((row * height) / rows),
  });
  // The generators draw only from the global stream, so it is seeded just before them and used for nothing else.
  RNG.setSeed(seed);
  const middles: Cell[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const [corner, end] = [cornerOf(column, row), cornerOf(column + 1, row + 1)];
      const middle = digSection(plan, generator, corner, end.x - corner.x, end.y - corner.y);
      if (column > 0) digTunnel(plan, middle, middles.at(-1) ?? middle);
      if (row > 0) digTunnel(plan, middle, middles.at(-columns) ?? middle);
      middles.push(middle);
    }
  }
  return plan;
}
