import type { Command } from '../../game/commands/commands.ts';
import type { Game } from '../../game/game.ts';
import type { GameEvent } from '../../world/events.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import type { Body } from '../../world/state.ts';
import { dithering } from './dithering.ts';
import { blocked, hazard } from './footing.ts';
import { leftBehind, lost } from './keeping-up.ts';
import { isFollower, type Moment, type Move } from './moment.ts';
import { passive } from './passive.ts';
import { overreach, reckless } from './restraint.ts';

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

interface Position extends Cell {
  body: Body;
  movedAt: number;
}

/** Counts the breaches of the companions' promises in one game. It must look after every tick and every command. */
export class Watch {
  readonly breaches: Breach[] = [];
  private readonly game: Game;
  private readonly counters: ((moment: Moment) => void)[];
  private readonly known = new WeakMap<Body, Position>();
  /** The bodies on the map when it last looked, and where they were. */
  private everyone: readonly Body[] = [];
  private positions: Position[] = [];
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
    const { everyone } = this.game.world.crowd;
    if (everyone !== this.everyone) {
      this.everyone = everyone;
      this.positions = everyone.map((body) => {
        const known = this.known.get(body) ?? { body, x: body.x, y: body.y, movedAt: body.movedAt };
        if (!this.known.has(body)) moves.set(body, { from: null, walked: false });
        this.known.set(body, known);
        return known;
      });
    }
    for (const last of this.positions) {
      const { x, y, movedAt } = last.body;
      if (x !== last.x || y !== last.y)
        moves.set(last.body, { from: { x: last.x, y: last.y }, walked: last.movedAt !== movedAt });
      last.x = x;
      last.y = y;
      last.movedAt = movedAt;
    }
    return moves;
  }
}
