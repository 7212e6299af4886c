import type { AnyChart } from '../../game/chart.ts';
import type { Game } from '../../game/game.ts';
import { statesEntered } from '../../machines/diagrams/states.ts';
import type { Seat } from '../../world/state.ts';

export interface Transition {
  tick: number;
  /** A member's id, or what a route opens, or else the kind of chart. */
  who: string;
  event: string;
  entered: string[];
}

const KEPT = 40;

/** The last changes of state in one seat's party, its members, its cursor and the routes. The newest is first. */
export class Transitions {
  readonly last: Transition[] = [];
  readonly close: () => void;
  private readonly game: Game;
  private readonly seat: Seat;

  constructor(game: Game, seat: Seat) {
    this.game = game;
    this.seat = seat;
    this.close = game.charts.watch((chart) => this.follow(chart));
  }

  private follow(chart: AnyChart): () => void {
    const [kind = '', ...rest] = chart.id.split(':');
    const owner = rest.join(':');
    const who = kind === 'member' || kind === 'route' ? owner.slice(owner.lastIndexOf('/') + 1) : kind;
    return chart.listen((event, before) => {
      const entered = this.concerns(kind, owner) ? statesEntered(before, chart.value) : [];
      if (entered.length === 0) return;
      this.last.unshift({ tick: this.game.world.state.tick, who, event: event.type, entered });
      if (this.last.length > KEPT) this.last.pop();
    });
  }

  private concerns(kind: string, owner: string): boolean {
    const party = this.game.partyOf(this.seat);
    if (kind === 'member') return party.active.includes(owner);
    return kind === 'route' || owner === (kind === 'cursor' ? String(this.seat.id) : party.id);
  }
}
