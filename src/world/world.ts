import type { Content } from './content/content.ts';
import { withWanderers } from './content/content.ts';
import type { Action } from './content/script.ts';
import type { Settings } from './content/settings.ts';
import type { Rank } from './content/stakes.ts';
import { Crowd } from './crowd.ts';
import type { FollowUp } from './effects/landing.ts';
import type { GameEvent, Happening } from './events.ts';
import { FeatureIndex } from './feature-index.ts';
import { Acoustics } from './grid/acoustics.ts';
import { Distances } from './grid/distances.ts';
import type { Cell } from './grid/geometry.ts';
import { isRemembered, Sight } from './grid/sight.ts';
import { Terrain } from './grid/terrain.ts';
import { GroundMap } from './ground/ground-map.ts';
import type { Stream } from './random.ts';
import type { Body, Level, Mode, WorldState } from './state.ts';

export interface PartyView {
  id: string;
  active: readonly string[];
  roster: readonly string[];
  bodies: readonly Body[];
  /** A band is a party of wanderers, with no seat. */
  isBand: boolean;
  mode: Mode;
  focus: string | null;
  isDistressed: boolean;
  inBattle: boolean;
}

/** What a member's chart says that it is doing. */
export type Activity =
  | 'driven'
  | 'downed'
  | 'route'
  | 'hiding'
  | `travel.${'hold' | 'follow' | 'recalculate'}`
  | `ordered.${'hold' | 'move'}`
  | `battle.${'escorting' | 'engaging' | 'dodging' | 'reviving' | 'guarding' | 'keepingAway' | 'waiting' | 'onTree' | 'fallingBack'}`;

/** What the world may ask of the charts. It never sends them anything. */
export interface ChartView {
  playerParty(): PartyView;
  partyOf(member: string): PartyView | undefined;
  isDriven(body: string): boolean;
  /** The escorted NPC whom the host has taken over. */
  drivenEscort(): Body | undefined;
  /** Whether steering moves this body, in place of a tree. */
  isBound(body: string): boolean;
  isInvulnerable(body: string): boolean;
  activityOf(body: string): Activity | undefined;
  presetOf(member: string): string | undefined;
  /** Whether it is at a route, or on its way to one. */
  isStationed(body: string): boolean;
}

/** A script that the world has set off. The game runs it before the tick ends, since it may change the party. */
export interface ScriptCall {
  script: readonly Action[];
  speaker: string | null;
  /** The one member whom an action of a route is for. */
  participant?: string;
  at: Cell;
}

/** The state of the rules, with all that they need beside it. The indexes are derived, and change no result. */
export class World {
  readonly state: WorldState;
  readonly content: Content;
  /** Those that hold in this run. `settings` has what they change. */
  readonly ranks: readonly Rank[];
  readonly settings: Settings;
  readonly charts: ChartView;
  readonly random: Stream;
  readonly events: GameEvent[] = [];
  /** How many of the waiting events the rules have reacted to. */
  answered = 0;
  readonly scriptCalls: ScriptCall[] = [];
  /** Effects that others have set off. They land before the tick ends, so none is ever saved. */
  readonly followUps: FollowUp[] = [];
  /** The foes who have fallen since events were last answered. One may have left the map before its rules hear of it. */
  readonly justFallen: Body[] = [];
  readonly features = new FeatureIndex();

  terrain!: Terrain;
  ground!: GroundMap;
  crowd!: Crowd;
  sight!: Sight;
  distances!: Distances;
  /** The same over only the cells that the party has seen. */
  knownDistances!: Distances;
  acoustics!: Acoustics;
  /** The cells by a lamp, once anyone has asked. */
  lamplit: Set<number> | undefined;

  constructor(state: WorldState, content: Content, charts: ChartView, random: Stream) {
    this.state = state;
    this.content = withWanderers(content, state);
    this.ranks = Object.values(content.rank)
      .filter(({ rank }) => rank <= state.rank)
      .sort((first, second) => first.rank - second.rank);
    this.settings = {
      ...content.settings,
      stakes: Object.assign({ ...content.settings.stakes }, ...this.ranks.map(({ stakes }) => stakes)),
    };
    this.charts = charts;
    this.random = random;
    this.enter(state.level);
  }

  get now(): number {
    return this.state.now;
  }

  /** Whether there are wounds, an alarm and little to spare. */
  get isAtRisk(): boolean {
    return this.state.stakes !== 'story';
  }

  get level(): Level {
    return this.state.level;
  }

  enter(level: Level): void {
    this.state.level = level;
    this.terrain = new Terrain(level.rows);
    this.ground = new GroundMap(level, this.terrain, this.content.ground);
    this.crowd = new Crowd(level.bodies, this.terrain);
    this.sight = new Sight(this.terrain);
    this.distances = new Distances(this.terrain);
    this.knownDistances = new Distances(this.terrain, (index) => isRemembered(level.seen, index));
    this.acoustics = new Acoustics(this.terrain);
    this.lamplit = undefined;
  }

  emit(happening: Happening): void {
    this.events.push({ tick: this.state.tick, ...happening });
  }

  /** The bodies of a member's party in the column's order; for anyone else, just itself. */
  partyBodiesOf(body: Body): readonly Body[] {
    return this.charts.partyOf(body.id)?.bodies ?? [body];
  }

  bodiesOf(ids: readonly string[]): Body[] {
    return ids.map((id) => this.crowd.get(id)).filter((body) => body !== undefined);
  }
}
