import type { Effect } from './content/effects.ts';
import type { Gambit } from './content/gambits.ts';
import type { Layer } from './content/grounds.ts';
import type { LegendEntry } from './content/places.ts';
import type { RouteDefinition } from './content/routes.ts';
import type { Action, Option } from './content/script.ts';
import type { Difficulty } from './content/settings.ts';
import type { Stakes } from './content/stakes.ts';
import type { Cell, Direction } from './grid/geometry.ts';
import type { Objective } from './minds/combat/state.ts';
import type { Mind } from './minds/mind.ts';
import type { PlacedRole, Society } from './minds/social/state.ts';

/** All that the rules know outside the charts. It is plain data: saving is writing it down. */
export interface WorldState {
  seed: number;
  difficulty: Difficulty;
  stakes: Stakes;
  /** How many more wipes the party can wake from, if that is counted. */
  wakes: number | null;
  rank: number;
  /** How deep a run of the first release had gone, in which nobody could make a build. */
  depthWithoutBuilds?: number;
  tick: number;
  /** The world's own clock, on which every deadline is set. It lags `tick` in a wipe and stops in a chain attack. */
  now: number;
  /** The part of a tick that a slowed world has earned. */
  slowedTime: number;
  /** The map the party is on, and those it has left, as it left them. */
  level: Level;
  visited: Record<string, Level>;
  /** The drawn map that stands in for floor 0. */
  startMap: string | null;
  trial: TrialState | null;
  /** By depth: the ways to it that the run has offered, and once one is taken, only that. */
  ways: Record<number, Way[]>;
  /** The encounters that are `maybe` and were drawn for this run, once it has left its first floor. */
  drawn: string[] | null;
  /** The meetings that have been placed, and whether the party stopped for each. */
  meetings: Record<string, boolean>;
  /** Oldest first. The first is the open one. */
  choices: Choice[];
  counters: Record<string, number>;
  /** The build of which the party has the most pieces. */
  build: { id: string; pieces: number } | null;
  highlights: Highlights;
  /** The sheets of members who have no body. */
  benched: Record<string, Sheet>;
  /** By id, guests among them. */
  wanderers: Record<string, Wanderer>;
  seats: Seat[];
  /** By party. */
  gauges: Record<string, number>;
  bag: Record<string, number>;
  /** The party's money. */
  bolts: number;
  chatter: Chatter;
  flags: Record<string, boolean>;
  quests: Record<string, 'active' | 'done'>;
  /** By kind of foe, leaving out those that a band brought down. */
  defeated: Record<string, number>;
  /** How many bodies of each kind have been made, and how many bands, to number the next. */
  serials: Record<string, number>;
  bandsMade: number;
  respawn: { forced: Place | null; recorded: Place | null };
  /** The debug menu's, as far as a tree or a developer has set them. */
  switches: Record<string, boolean>;
  wipes: number;
  /** The ticks that the party has spent farming. */
  farmed: number;
  outcome: 'won' | 'lost' | null;
}

/** A floor that stairs lead to, and the encounter that is its prize. */
export interface Way {
  floor: string;
  prize: string | null;
}

/** A question that waits for the player. */
export interface Choice {
  speaker: string | null;
  at: Cell;
  /** The map that it lapses with, if it does. */
  level: string | null;
  /** The lines that led up to it. */
  lines: { who: string | null; text: string }[];
  options: Option[];
  /** What was left of the script that asked it. */
  rest: Action[];
}

/** The party at its worst in one fight. */
export interface LowPoint {
  place: string;
  foe: string;
  health: number;
  standing: number;
}

/** What the summary tells of. */
export interface Highlights {
  /** Of the fight that is under way or was lost last, and of all those that were won. */
  low: LowPoint | null;
  closestCall: LowPoint | null;
}

/** What a trial's goal counts. */
export interface TrialState {
  id: string;
  falls: number;
  threats: number;
}

/** What the party has talked about. */
export interface Chatter {
  /** The exchange under way or waiting to begin, and its next line. */
  next: { banter: string; line: number; at: number; staleAt: number } | null;
  quietUntil: number;
  said: string[];
}

export interface Place extends Cell {
  level: string;
  name: string;
}

export const MODES = ['follow', 'protect', 'farm'] as const;
export type Mode = (typeof MODES)[number];

export interface Wanderer {
  name: string;
  calling: string;
  home: Cell & { level: string };
  band: string | null;
  leads: boolean;
  keepsLead: boolean;
  herbs: string[];
  /** When it may be retired. One whom a map placed stays. */
  leavesAt: number | null;
}

export interface Level {
  id: string;
  name: string;
  depth: number;
  region: string | null;
  rows: string[];
  /** One bit for each cell that the party has seen, thirty to a number. */
  seen: number[];
  /** Where the party last saw each foe and NPC. */
  lastSeen: Record<string, Cell>;
  /** When the party last left it. */
  leftAt: number;
  start: Cell | null;
  forcedRespawn: Cell | null;
  bodies: Body[];
  features: Feature[];
  /** By squad: where the leader came near it unseen, or how that ended. */
  slippingPast: Record<string, Cell | 'seen' | 'passed'>;
  /** The foes whose experience has been earned by slipping past them. */
  slippedPast: string[];
  society: Society;
  /** By layer, and then by the index of the cell. Change it only through `world.ground`. */
  ground: Record<Layer, Record<number, Patch>>;
  zones: Zone[];
  /** The meter of its alarm, on which a step is 100, and how many steps have come. */
  alarm: { meter: number; step: number };
}

/** A ground on one cell. */
export interface Patch {
  id: string;
  since: number;
  until: number | null;
  /** How many more cells it may drift. */
  reach: number;
  /** Who laid or lit it. */
  by: string | null;
}

/** Whose bodies an effect lands on, as its user sees them. */
export type Allegiance = 'friends' | 'enemies' | 'everyone';

/** Cells in which effects land again and again. */
export interface Zone {
  cells: Cell[];
  effects: Effect[];
  user: string;
  side: Allegiance;
  source: string | null;
  nextAt: number;
  every: number;
  until: number;
}

/** Something at a cell that is neither a tile nor a body. */
export type Feature = Cell &
  (
    | { type: 'stairs'; to: string }
    | { type: 'trigger'; trigger: LegendEntry }
    | { type: 'savePoint'; name: string | null; respawn: boolean; offset: Cell; rested?: boolean }
    | { type: 'item'; item: string }
    | { type: 'scenery'; scenery: string }
    | { type: 'gate'; name: string }
    | { type: 'marker'; name: string }
    /** A point carries its route, as a trigger does its script, so that a save needs no map file. */
    | { type: 'route'; route: string; target: string; capacity: number; definition: RouteDefinition }
    | { type: 'locker' }
    | { type: 'meeting'; meeting: string }
    | { type: 'shrine'; charms: string[]; opened: boolean }
    | { type: 'objective'; objective: Objective; squad: string | null }
    | { type: 'combatArea'; squad: string | null }
    | { type: 'exploitable'; radius: number }
    | { type: 'role'; role: PlacedRole; for: string[]; doing: string | null; facing: Direction | null }
    | { type: 'corpse'; kind: string }
    | { type: 'den'; entry: LegendEntry; occupant: string | null; refillAt: number }
  );

export type Team = 'party' | 'foe' | 'wanderer' | 'neutral';

export type GearSlot = 'weapon' | 'armour' | 'charm' | 'secondCharm';

/** What is remembered of someone whether or not they have a body. */
export interface Sheet {
  level: number;
  xp: number;
  arts: string[];
  gear: Record<GearSlot, string | null>;
  /** How the player has told a member to fight. With neither, it fights as its preset says. */
  gambits?: Gambit[];
  tree?: string;
  upgrades?: string[];
  /** A foe has that of the floor that it was made on. */
  strength?: { hp: number; attack: number };
  wounds?: number;
}

export interface Status {
  id: string;
  since: number;
  until: number;
  power: number;
  source: string | null;
}

/** An art between its start and its landing. */
export interface WindUp {
  art: string;
  target: string | null;
  /** The cell that it is aimed at, if it has no target. */
  aim: Cell | null;
  /** The cells that an area or telegraphed art will land on. */
  cells: Cell[] | null;
  since: number;
  landsAt: number;
  /** A companion chose it, and so holds it back if its foe gives up the fight meanwhile. */
  isCompanions?: boolean;
}

/** A threat between its announcement and its end. */
export interface Threat {
  id: string;
  since: number;
  landsAt: number;
  victim: string | null;
}

/** What a companion is doing and why, for the screen to put in words. */
export interface Intent {
  doing: string;
  whom: string | null;
  why: string | null;
}

/** Why a gambit was passed over, from the first test that it must pass to the last. */
export const SETBACKS = [
  'nobody',
  'none-left',
  'gauge-low',
  'cooling-down',
  'out-of-range',
  'unsafe',
  'no-use',
] as const;
export type Setback = (typeof SETBACKS)[number];

/** How one gambit has fared in a fight. Like an intent, it is only for showing. */
export interface Tally {
  fired: number;
  /** The nearest that it came to firing. */
  setback: Setback | null;
}

/** How a companion has been thinking since its last fight began. A row is a place in its list of gambits. */
export interface Deliberation {
  /** The gambit that decides where it stands, and when that was chosen. */
  stance: { row: number; target: string } | null;
  chosenAt: number;
  /** The gambit of its last art or item. */
  deed: number | null;
  tallies: Tally[];
  /** For one that fights by a tree. */
  mind: Mind | null;
}

export interface Body extends Cell {
  id: string;
  /** The member, foe or NPC document that it was made from. */
  from: 'member' | 'foe' | 'npc';
  kind: string;
  team: Team;
  /** Its faction. */
  alliance: string;
  /** The factions of other foes that it fights. */
  hunts: string[];
  facing: Direction;
  hp: number;
  sheet: Sheet;
  statuses: Status[];
  sneaking: boolean;
  hiding: { seenBy: string[] } | null;
  /** In the vents, where it fills no cell and cannot be seen or hit. Change it only through the crowd. */
  backstage: boolean;
  /** Whether its weapon is out. */
  drawn: boolean;
  target: string | null;
  aggro: Readonly<Record<string, number>>;
  windUp: WindUp | null;
  threat: Threat | null;
  /** When each art, or a thing such as `:herb`, is ready again. */
  cooldowns: Record<string, number>;
  /** When it may next step and swing. Both may fall between ticks, which keeps a speed exact over many steps. */
  stepAt: number;
  swingAt: number;
  /** When it last stepped, struck or cast, and was hurt. */
  movedAt: number;
  actedAt: number;
  hurtAt: number;
  hurtBy: string | null;
  /** The last time that it had a foe to keep its weapon out for. */
  waryAt: number;
  /** The cell that it goes back to: a foe's home, or where a companion holds. */
  post: Cell | null;
  /** The steps that it means to take, and when it chose them. */
  path: Cell[];
  plannedAt: number;
  /** A cell that it has the right to, and that nobody of a lower priority may take meanwhile. */
  reserved: (Cell & { priority: number; until: number }) | null;
  intent: Intent | null;
  /** Whom it has stopped to listen to. */
  attention: { whom: string; since: number } | null;
  mind: Mind | null;
  deliberation: Deliberation | null;
  /** Who called it up to fight on their side, and when it goes. */
  summoned: { by: string; until: number } | null;
  /** Whose body it is a part of, and which of that foe's `parts`. */
  partOf: { whole: string; index: number } | null;
}

export type Itinerary =
  /** A `heedless` walk goes through the unseen and stops for no foe. */
  | { type: 'goto'; goal: Cell; heedless: boolean; crossesHazards: boolean }
  | { type: 'explore' }
  | { type: 'run'; direction: Direction };

/** A walk that goes on by itself. It stops when more foes are in sight than were. */
export type Journey = Itinerary & { foesInSight: number };

/** Enough to take back a tap that turns out to have been the start of a hold. */
export interface LastSwitch {
  tick: number;
  column: string[];
  weapons: { id: string; target: string | null; drawn: boolean }[];
}

/** One player's place at the game. */
export interface Seat {
  id: number;
  party: string;
  /** Who sits here, and the member that they drive. The host has none, and drives the leader. */
  visitor?: { name: string; member: string };
  /** The body taken with `.puppet`, and the step that it has been told to take. */
  puppet?: { body: string; step: Direction | null };
  /** The one step that may wait for the body to be ready. */
  waitingStep: Direction | null;
  journey: Journey | null;
  lastSwitch: LastSwitch | null;
  /** When it last called "fall back". */
  calledBackAt: number;
}
