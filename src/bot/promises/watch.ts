import type { Command } from '../../machines/commands.ts';
import type { Game } from '../../machines/game.ts';
import type { GameEvent } from '../../world/events.ts';
import { type Cell, cellOf, sameCell } from '../../world/grid/geometry.ts';
import type { Body } from '../../world/state.ts';
import { blocked } from './blocked.ts';
import { dithering } from './dithering.ts';
import { hazard } from './hazard.ts';
import { leftBehind } from './left-behind.ts';
import { lost } from './lost.ts';
import { isFollower, type Moment, type Move } from './moment.ts';
import { overreach } from './overreach.ts';
import { passive } from './passive.ts';
import { reckless } from './reckless.ts';

const COUNTERS = { blocked, hazard, leftBehind, lost, dithering, overreach, passive, reckless };

export type PromiseName = keyof typeof COUNTERS;

export const PROMISES = Object.keys(COUNTERS) as PromiseName[];

export interface Breach {
  promise: PromiseName;
  tick: number;
  floor: number;
  who: string;
  what: string;
}

/** Counts the breaches of the companions' promises in one game. It must look after every tick and every command. */
export class Watch {
  readonly breaches: Breach[] = [];
  private readonly game: Game;
  private readonly counters: ((moment: Moment) => void)[];
  private readonly positions = new WeakMap<Body, Cell & { movedAt: number }>();
  private readonly events: GameEvent[] = [];
  private calledBackAt: number | null = null;

  constructor(game: Game) {
    this.game = game;
    const { state } = game.world;
    this.counters = PROMISES.map((promise) =>
      COUNTERS[promise]((body, what) => {
        const who = typeof body === 'string' ? body : body.id;
        this.breaches.push({ promise, tick: state.tick, floor: state.level.depth, who, what });
      }),
    );
    game.onEvent((event) => this.events.push(event));
    this.look();
  }

  look(command?: Command): void {
    const { game } = this;
    const { world, party } = game;
    const { leader } = party;
    const events = this.events.splice(0);
    for (const event of events) {
      if (event.type === 'party.called') this.calledBackAt = event.call === 'fall-back' ? world.now : null;
    }
    if (leader.drawn || leader.hp <= 0 || !party.inBattle || command?.type === 'order') this.calledBackAt = null;
    const companions = party.bodies.slice(1);
    const moment: Moment = {
      game,
      world,
      leader,
      companions,
      followers: companions.filter((body) => isFollower(game, body)),
      moves: this.moves(),
      events,
      command,
      calledBackAt: this.calledBackAt,
    };
    for (const counter of this.counters) counter(moment);
  }

  private moves(): Map<Body, Move> {
    const moves = new Map<Body, Move>();
    for (const body of this.game.world.level.bodies) {
      const last = this.positions.get(body);
      if (last === undefined) moves.set(body, { from: null, walked: false });
      else if (!sameCell(last, body)) moves.set(body, { from: cellOf(last), walked: last.movedAt !== body.movedAt });
      else if (last.movedAt === body.movedAt) continue;
      this.positions.set(body, { x: body.x, y: body.y, movedAt: body.movedAt });
    }
    return moves;
  }
}
