import type { ALERTNESS, Foe, Npc } from '../content/cast.ts';
import type { LegendEntry } from '../content/places.ts';
import type { Cell } from '../grid/geometry.ts';
import type { Stalking } from './backstage/stalking.ts';
import { freshTactics, type Notice, type Tactics } from './combat/state.ts';
import { freshSocialMind, type SocialMind } from './social/state.ts';

export const SENSES = [
  'visual',
  'heard-movement',
  'heard-combat',
  'damaged',
  'touched',
  'flamethrower',
  'light',
] as const;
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
export const WITHDRAWALS = ['not', 'needs-to', 'withdrawing'] as const;
export const SHUTDOWNS = ['graceful', 'expedient', 'critical'] as const;
export const MIND_EVENTS = ['sensed-target', 'sensed-item', 'target-hid', 'suspect-response', 'searched'] as const;
export const THRESHOLDS = { trace: 0.05, lower: 0.3, activated: 0.6, upper: 0.9 } as const;

export type Sense = (typeof SENSES)[number];
export type Awareness = (typeof AWARENESS)[number];
export type Mood = (typeof MOODS)[number];
export type Shutdown = (typeof SHUTDOWNS)[number];
export type MindEvent = (typeof MIND_EVENTS)[number];
export type Spring = 'vent' | 'trap';
export type Threshold = keyof typeof THRESHOLDS;

/** A sense's last stimulus. Its present activation is worked out from how long ago that was. */
export interface Reading extends Cell {
  activation: number;
  at: number;
  /** Until when it stood above each threshold, or will as it decays. */
  above: Partial<Record<Threshold, number>>;
}

/** What a running node keeps from one think to the next. */
export type Memory = Record<string, number>;

/** The whole state of a body that runs on a tree. */
export interface Mind {
  /** The legend entry that put it on the map, with whatever orders that gave it. */
  placement: LegendEntry;
  tree: string;
  /** Which shape of that tree `running` belongs to, since content may change under a save. */
  shape: number;
  /** The running nodes, each with its index in the tree. */
  running: { index: number; memory: Memory }[];
  /** What it holds for as long as some running node goes on claiming it. Change it only through the crowd. */
  claims: string[];
  /** How the running action gives way. */
  shutdown: Shutdown;
  /** When its tree last ran, and when it next thinks. */
  ranAt: number;
  thinkAt: number;
  asleep: boolean;
  squad: string | null;

  awareness: Awareness;
  /** When a think last left it unaware. */
  unawareAt: number | null;
  /** One who ignores senses only blows, and one who is only alert watches its target but is in no fight. */
  alertness: (typeof ALERTNESS)[number];
  mood: Mood;
  withdrawal: (typeof WITHDRAWALS)[number];
  /** The behaviours that are switched on for it. */
  motivations: string[];

  senses: Partial<Record<Sense, Reading>>;
  /** Where and when it last knew an enemy to be. */
  lastSensed: (Cell & { at: number }) | null;

  timers: Record<string, number>;
  flags: Record<string, boolean>;
  gauges: { retreat: number; stun: number };
  /** A heavy blow or a blast that it has yet to react to: where it came from, and the share of full health that it took. */
  jolt: (Cell & { at: number; share: number }) | null;
  /** The wind-up of a blow from a vent's mouth or from lying still. It is no art, and so not the body's `windUp`. */
  lunge: { kind: Spring; landsAt: number } | null;
  /** When each thing last happened to it. */
  events: Partial<Record<MindEvent, number>>;
  /** When its squad last had each notice. */
  notices: Partial<Record<Notice, number>>;
  tactics: Tactics;
  social: SocialMind;
  stalking: Stalking | null;
}

export function freshMind(creature: Foe | Npc, placement: LegendEntry, thinkAt: number): Mind {
  return {
    placement,
    tree: placement.tree ?? creature.tree,
    shape: 0,
    running: [],
    claims: [],
    shutdown: 'critical',
    ranAt: thinkAt,
    thinkAt,
    asleep: false,
    squad: placement.squad ?? null,

    awareness: 'unaware',
    unawareAt: null,
    alertness: creature.alertness,
    mood: 'neutral',
    withdrawal: 'not',
    motivations: [...(placement.motivations ?? creature.motivations)],

    senses: {},
    lastSensed: null,

    timers: {},
    flags: {},
    gauges: { retreat: 0, stun: 0 },
    jolt: null,
    lunge: null,
    events: {},
    notices: {},
    tactics: freshTactics(),
    social: freshSocialMind(),
    stalking: null,
  };
}
