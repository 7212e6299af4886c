import type { Cell, Direction } from '../../grid/geometry.ts';
import { NEVER } from '../../time.ts';

export const NOTICES = [
  'warning',
  'attacking',
  'lost-sense',
  'entered-cover',
  'left-cover',
  'retreating',
  'advancing',
  'suspicious-warning',
  'heard-backstage',
  'alien-sighted',
] as const;
export const OBJECTIVES = ['move', 'safe-point', 'cover'] as const;
export const COVER_TYPES = ['default', 'aggressive', 'defensive', 'alien'] as const;

export type Notice = (typeof NOTICES)[number];
export type Objective = (typeof OBJECTIVES)[number];

/** A place to crouch, and the side on which something is in the way. */
export interface Slot extends Cell {
  side: Direction;
}

export interface CoverRequest {
  radius: number;
  type: (typeof COVER_TYPES)[number];
}

/** A rectangle, edges included. */
export interface Area {
  west: number;
  north: number;
  east: number;
  south: number;
}

/** What the map has told it to hold, and where to go. */
export interface Orders {
  area: Area | null;
  objectives: Partial<Record<Objective, Cell>>;
}

/** The part of a mind that squads, guns and cover keep. */
export interface Tactics {
  /** Read from the map on its first think. */
  orders: Orders | null;
  slot: Slot | null;
  request: (CoverRequest & { answerAt: number }) | null;
  /** Shots since it last reloaded. */
  spent: number;
  clearShotAt: number;
  /** When each enemy last struck it from afar. */
  shotAt: Record<string, number>;
  warnings: { given: number; at: number; distance: number };
  /** When anyone in its squad last said anything aloud. */
  shoutAt: number;
  /** How many its squad had when it last counted. */
  squadSize: number;
}

export function freshTactics(): Tactics {
  return {
    orders: null,
    slot: null,
    request: null,
    spent: 0,
    clearShotAt: NEVER,
    shotAt: {},
    warnings: { given: 0, at: NEVER, distance: 0 },
    shoutAt: NEVER,
    squadSize: 0,
  };
}
