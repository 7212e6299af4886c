import { Map as Generators, RNG } from 'rot-js';
import type { Floor } from '../content/places.ts';
import { type Cell, shifted } from '../grid/geometry.ts';
import { type Plan, paint } from './plan.ts';

const BLOCK = [
  { x: 1, y: 1 },
  { x: 2, y: 1 },
  { x: 1, y: 2 },
  { x: 2, y: 2 },
];

const DECK_SCALE = 2;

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

/** Bare rock and floor from rot.js. Each cell that it opens is dug two by two, so no passage is narrower than that. */
export function digFloor({ width, height, generator }: Floor, seed: number): Plan {
  const plan: Plan = {
    tiles: Array.from({ length: height }, () => new Array(width).fill('#')),
    placements: [],
    start: null,
  };
  const dig = (cell: Cell): void => {
    for (const offset of BLOCK) paint(plan, shifted(cell, offset), '.');
  };
  // The generators draw only from the global stream, so it is seeded just before them and used for nothing else.
  RNG.setSeed(seed);
  if (generator === 'decks') digDecks(width, height, (cell, tile) => paint(plan, cell, tile));
  else (generator === 'caves' ? digCaves : digRooms)(width - 3, height - 3, dig);
  return plan;
}
