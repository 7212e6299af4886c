import type { Game } from '../game/game.ts';
import { definition } from '../world/content/content.ts';
import type { GameEvent } from '../world/events.ts';
import { wandererOf } from '../world/wanderers/register.ts';

/** What one member did. Damage that no art dealt is the rest of `damage`. */
export interface Deeds {
  damage: number;
  arts: Record<string, { uses: number; damage: number }>;
}

function artIn(deeds: Deeds, art: string): Deeds['arts'][string] {
  deeds.arts[art] ??= { uses: 0, damage: 0 };
  return deeds.arts[art];
}

/** Counts each story member's arts and damage. A burn or poison counts toward the art that left it. */
export class Ledger {
  readonly members: Record<string, Deeds> = {};
  private readonly game: Game;
  /** By victim and status, who put it there; by member and status, their last art that carried it. */
  private readonly sources = new Map<string, string | null>();
  private readonly carriers = new Map<string, string>();
  private readonly swungAt = new Map<string, number>();

  constructor(game: Game) {
    this.game = game;
  }

  hear(event: GameEvent): void {
    const { content } = this.game.world;
    if (event.type === 'status.applied') this.sources.set(`${event.body} ${event.status}`, event.by);
    if (event.type === 'art.landed') {
      const deeds = this.deedsOf(event.body);
      if (deeds === undefined) return;
      artIn(deeds, event.art).uses++;
      for (const { status } of definition(content, 'art', event.art).statuses)
        this.carriers.set(`${event.body} ${status}`, event.art);
    }
    if (event.type === 'body.hurt') {
      const member = event.by ?? this.sources.get(`${event.body} ${event.art}`);
      const art = event.by === null ? this.carriers.get(`${member} ${event.art}`) : event.art;
      // What a route does to a foe is put down to the leader, and is none of their own work.
      const deeds = this.isBlow(event) ? this.deedsOf(member) : undefined;
      if (deeds === undefined) return;
      deeds.damage += event.amount;
      if (art) artIn(deeds, art).damage += event.amount;
    }
    if (event.type === 'body.swung') this.swungAt.set(event.body, event.tick);
  }

  private isBlow({ art, by, tick }: Extract<GameEvent, { type: 'body.hurt' }>): boolean {
    return art !== null || this.swungAt.get(by ?? '') === tick;
  }

  private deedsOf(member: string | null | undefined): Deeds | undefined {
    const { party, world } = this.game;
    if (!member || !party.roster.includes(member) || wandererOf(world, member) !== undefined) return undefined;
    this.members[member] ??= { damage: 0, arts: {} };
    return this.members[member];
  }
}
