import type { Cell } from '../grid/geometry.ts';

export const SENSES = ['visual', 'heard-movement', 'heard-combat', 'damaged', 'touched'] as const;
export const AWARENESS = [
  'dead',
  'stunned',
  'unaware',
  'suspicious',
  'searching-area',
  'searching-last-sensed',
  'aware',
] as const;
export const MOODS = ['neutral', 'scared', 'panicked', 'aggressive', 'suspicious'] as const;
export const SHUTDOWNS = ['graceful', 'expedient', 'critical'] as const;
export const THRESHOLDS = { trace: 0.05, lower: 0.3, activated: 0.6, upper: 0.9 } as const;

export type Sense = (typeof SENSES)[number];
export type Awareness = (typeof AWARENESS)[number];
export type Mood = (typeof MOODS)[number];
export type Shutdown = (typeof SHUTDOWNS)[number];
export type Threshold = keyof typeof THRESHOLDS;

/** A sense's last stimulus. Its present activation is worked out from how long ago that was. */
export interface Reading extends Cell {
  activation: number;
  at: number;
  /** When it last stood above each threshold. */
  above: Partial<Record<Threshold, number>>;
}

/** What a running node keeps from one think to the next. */
export type Memory = Record<string, number>;

/** The whole state of a body that runs on a tree. */
export interface Mind {
  tree: string;
  /** Which shape of that tree `running` belongs to, since content may change under a save. */
  shape: number;
  /** The running nodes, by their index in the tree. */
  running: Record<number, Memory>;
  /** How the running action gives way. */
  shutdown: Shutdown;
  thinkAt: number;
  asleep: boolean;
  squad: string | null;
  awareness: Awareness;
  mood: Mood;
  senses: Partial<Record<Sense, Reading>>;
  /** Where and when it last knew an enemy to be. */
  lastSensed: (Cell & { at: number }) | null;
  timers: Record<string, number>;
  flags: Record<string, boolean>;
  gauges: { retreat: number; stun: number };
  /** When its squad last had each notice. */
  notices: Record<string, number>;
}

export function freshMind(tree: string, squad: string | null, thinkAt: number): Mind {
  return {
    tree,
    shape: 0,
    running: {},
    shutdown: 'critical',
    thinkAt,
    asleep: false,
    squad,
    awareness: 'unaware',
    mood: 'neutral',
    senses: {},
    lastSensed: null,
    timers: {},
    flags: {},
    gauges: { retreat: 0, stun: 0 },
    notices: {},
  };
}
