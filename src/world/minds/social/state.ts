import type { Cell } from '../../grid/geometry.ts';
import { NEVER } from '../../time.ts';

export const PLACED_ROLES = ['patrol', 'guard', 'work', 'ambush', 'search'] as const;
export const ROLES = [...PLACED_ROLES, 'follow', 'search-hiding-place'] as const;
export const PRIORITIES = ['low', 'medium', 'high'] as const;
export const STAGES = [
  'first-sensed',
  'initial-reaction',
  'wait-for-team',
  'move-close',
  'close-reaction',
  'wait-for-group',
  'search-area',
] as const;

export type Role = (typeof ROLES)[number];
export type PlacedRole = (typeof PLACED_ROLES)[number];
export type Priority = (typeof PRIORITIES)[number];
export type Stage = (typeof STAGES)[number];

export interface SuspiciousItem extends Cell {
  id: number;
  kind: 'corpse' | 'door' | 'noise';
  at: number;
  /** Everyone who has taken it up, or has no need to. Nobody does so twice. */
  knownTo: string[];
}

/** One mind's dealings with one item. */
export interface Inquiry {
  item: SuspiciousItem;
  /** The stages that are left, the next one first. */
  stages: Stage[];
  /** It came on a squadmate's call, and did not find the item itself. */
  called: boolean;
  since: number;
  attendedAt: number;
  /** How many of its squad were there before it. */
  arrival: number | null;
}

export interface Search extends Cell {
  since: number;
  until: number;
  /** The spots and the hiding places that it has taken for its share. */
  spots: Cell[];
  lockers: Cell[];
  done: boolean;
}

/** A conversation that is under way, round its cell. */
export interface Talk extends Cell {
  conversation: string;
  /** The two who speak, and then any who listen. */
  members: string[];
  line: number;
  /** When it began, or its last line did. */
  movedOnAt: number;
  /** Who has joined since the last line. */
  newcomer: string | null;
  playerJoined: boolean;
  broken: { at: number; byPlayer: boolean; lastWord: string | null } | null;
}

/** What a map keeps of all this. */
export interface Society {
  suspiciousItems: SuspiciousItem[];
  suspiciousItemsMade: number;
  /** By the id of the first speaker. */
  talks: Record<string, Talk>;
  /** How often the party has heard each conversation to its end. */
  heard: Record<string, number>;
}

/** What one mind keeps. */
export interface SocialMind {
  inquiry: Inquiry | null;
  search: Search | null;
  /** The time of the last sighting whose place it has been to. */
  checkedSighting: number;
  /** When it last called out a suspicion. */
  calledOutAt: number;
  /** The faint stimulus that it last moved toward. */
  suspected: Cell | null;
  /** The places where it last did a job, the latest last. */
  rounds: Cell[];
  doing: { text: string; at: number } | null;
  routine: { id: string; step: number } | null;
  /** Its conversation, by the id of the first speaker. */
  talk: string | null;
  /** When its tree last had time for talk, and when it will next want any. */
  idleAt: number;
  talkativeAt: number;
  saying: { text: string; until: number } | null;
  inTheWay: { of: string; goal: Cell; at: number } | null;
}

export function freshSociety(): Society {
  return { suspiciousItems: [], suspiciousItemsMade: 0, talks: {}, heard: {} };
}

export function freshSocialMind(): SocialMind {
  return {
    inquiry: null,
    search: null,
    checkedSighting: NEVER,
    calledOutAt: NEVER,
    suspected: null,
    rounds: [],
    doing: null,
    routine: null,
    talk: null,
    idleAt: NEVER,
    talkativeAt: NEVER,
    saying: null,
    inTheWay: null,
  };
}
