import type { Command } from '../../game/commands/commands.ts';
import type { Game } from '../../game/game.ts';
import { isAble } from '../../world/bodies/stats.ts';
import type { CompanionConfig } from '../../world/content/settings.ts';
import type { GameEvent } from '../../world/events.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import type { Body } from '../../world/state.ts';
import type { World } from '../../world/world.ts';

/** What the counters are shown: positions, events and the player's own word. Never what a companion meant to do. */

export interface Move {
  /** None for a body that has just appeared. */
  from: Cell | null;
  /** Whether it walked there, and was not swapped, pushed or placed. */
  walked: boolean;
}

/** What one tick or one command did. */
export interface Moment {
  game: Game;
  world: World;
  leader: Body;
  /** The active members whom nobody drives. */
  companions: Body[];
  /** Those of them whom the promises bind: able, ordered to follow, and neither called to a route nor hiding with the leader. */
  followers: Body[];
  moves: Map<Body, Move>;
  events: GameEvent[];
  command: Command | undefined;
  /** When "fall back" was called, for as long as it stands. */
  calledBackAt: number | null;
}

export type Report = (who: Body | string, what: string) => void;

/** Made afresh for each game, and shown each moment of it. */
export type Counter = (report: Report) => (moment: Moment) => void;

export function isFollower(game: Game, body: Body): boolean {
  const { world, companions } = game;
  if (game.party.leader.hiding !== null) return false;
  return isAble(world, body) && companions.get(body.id)?.isFollowing === true && !world.charts.isStationed(body.id);
}

export function configOf({ game, world }: Moment, body: Body): CompanionConfig {
  return game.companions.get(body.id)?.config ?? world.settings.companion;
}

/** Times how long something has been true of each body. */
export class Stopwatches {
  private readonly spells = new Map<Body, { since: number; until: number }>();
  private readonly limit: number;

  constructor(limit: number) {
    this.limit = limit;
  }

  /** True once for each unbroken spell that outlasts the limit. */
  runsOut(body: Body, holds: boolean, now: number): boolean {
    if (!holds) {
      if (this.spells.size > 0) this.spells.delete(body);
      return false;
    }
    const last = this.spells.get(body);
    // A body that was not asked about on the last tick was being driven, or away.
    const since = last !== undefined && now - last.until <= 1 ? last.since : now;
    const isOver = now - since > this.limit;
    this.spells.set(body, { since: isOver ? Number.POSITIVE_INFINITY : since, until: now });
    return isOver;
  }
}
