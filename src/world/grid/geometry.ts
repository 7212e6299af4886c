export interface Cell {
  x: number;
  y: number;
}

export function roundedCell({ x, y }: Cell): Cell {
  return { x: Math.round(x), y: Math.round(y) };
}

/** Clockwise from north. */
export const DIRECTIONS = [
  'north',
  'northeast',
  'east',
  'southeast',
  'south',
  'southwest',
  'west',
  'northwest',
] as const;

export type Direction = (typeof DIRECTIONS)[number];

export const CARDINALS = ['north', 'east', 'south', 'west'] as const;

export const OFFSETS: Readonly<Record<Direction, Cell>> = {
  north: { x: 0, y: -1 },
  northeast: { x: 1, y: -1 },
  east: { x: 1, y: 0 },
  southeast: { x: 1, y: 1 },
  south: { x: 0, y: 1 },
  southwest: { x: -1, y: 1 },
  west: { x: -1, y: 0 },
  northwest: { x: -1, y: -1 },
};

/** Straight steps come first, so that ties give paths that look direct. */
export const STEPS: readonly Cell[] = [0, 2, 4, 6, 1, 3, 5, 7].map((eighths) => OFFSETS[turned('north', eighths)]);

export function turned(direction: Direction, eighths: number): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + (eighths % 8) + 8) % 8] ?? direction;
}

/** How far apart two directions are, from 0 to 4 eighths of a turn. */
export function eighthsBetween(first: Direction, second: Direction): number {
  const apart = Math.abs(DIRECTIONS.indexOf(first) - DIRECTIONS.indexOf(second));
  return Math.min(apart, 8 - apart);
}

export function cellOf({ x, y }: Cell): Cell {
  return { x, y };
}

export function sameCell(first: Cell, second: Cell): boolean {
  return first.x === second.x && first.y === second.y;
}

export function shifted(cell: Cell, offset: Cell, times = 1): Cell {
  return { x: cell.x + offset.x * times, y: cell.y + offset.y * times };
}

/** The game's distance: a diagonal step counts as one. */
export function stepsBetween(first: Cell, second: Cell): number {
  return Math.max(Math.abs(first.x - second.x), Math.abs(first.y - second.y));
}

export function squaredDistance(first: Cell, second: Cell): number {
  return (first.x - second.x) ** 2 + (first.y - second.y) ** 2;
}

const TANGENT_OF_HALF_AN_EIGHTH = Math.SQRT2 - 1;

export function directionTo(from: Cell, to: Cell): Direction {
  const across = to.x - from.x;
  const down = to.y - from.y;
  if (Math.abs(down) < Math.abs(across) * TANGENT_OF_HALF_AN_EIGHTH) return across > 0 ? 'east' : 'west';
  if (Math.abs(across) <= Math.abs(down) * TANGENT_OF_HALF_AN_EIGHTH) return down > 0 ? 'south' : 'north';
  if (down > 0) return across > 0 ? 'southeast' : 'southwest';
  return across > 0 ? 'northeast' : 'northwest';
}

/** The angle at `from` between a heading and the way to a cell, from 0 to 180. */
export function degreesOff(from: Cell, heading: Cell, to: Cell): number {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const radians = Math.atan2(heading.x * down - heading.y * across, heading.x * across + heading.y * down);
  return Math.round(Math.abs((radians * 180) / Math.PI));
}

export function neighbours(cell: Cell): Cell[] {
  return STEPS.map((step) => shifted(cell, step));
}

export function cellsAround(centre: Cell, radius: number): Cell[] {
  const cells: Cell[] = [];
  for (let y = centre.y - radius; y <= centre.y + radius; y++) {
    for (let x = centre.x - radius; x <= centre.x + radius; x++) cells.push({ x, y });
  }
  return cells;
}

/** The cells of a straight line, without its start. It runs on past `to` if `length` asks. */
export function line(from: Cell, to: Cell, length: number = stepsBetween(from, to)): Cell[] {
  const span = stepsBetween(from, to);
  const cells: Cell[] = [];
  for (let step = 1; span > 0 && step <= length; step++) {
    cells.push({
      x: from.x + Math.round(((to.x - from.x) * step) / span),
      y: from.y + Math.round(((to.y - from.y) * step) / span),
    });
  }
  return cells;
}
