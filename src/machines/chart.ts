import {
  type Actor,
  type AnyStateMachine,
  type ContextFrom,
  createActor,
  type EventFromLogic,
  type InputFrom,
  type InspectionEvent,
  type SnapshotFrom,
  type StateValue,
} from 'xstate';

/** All that a save keeps of a chart: our own data, not XState's snapshot. */
export interface SavedChart {
  value: StateValue;
  context: unknown;
}

export type Inspect = (event: InspectionEvent) => void;

export type ChartOrigin<Machine extends AnyStateMachine> = { input: InputFrom<Machine> } | { saved: SavedChart };

/** A running statechart that cannot fail in silence, as a bare actor does when an action throws. */
export class Chart<Machine extends AnyStateMachine> {
  readonly id: string;
  readonly machine: Machine;
  readonly actor: Actor<Machine>;
  snapshot: SnapshotFrom<Machine>;
  private failure: { error: unknown } | null = null;

  constructor(id: string, machine: Machine, origin: ChartOrigin<Machine>, inspect?: Inspect) {
    this.id = id;
    this.machine = machine;
    // `resolveState` throws at once on a state that no longer exists; a restored snapshot would crash later.
    const start = 'saved' in origin ? { snapshot: machine.resolveState(origin.saved) } : { input: origin.input };
    this.actor = createActor<AnyStateMachine>(machine, { id, ...start, ...(inspect && { inspect }) }) as Actor<Machine>;
    this.actor.subscribe({
      error: (error) => {
        this.failure = { error };
      },
    });
    this.snapshot = this.actor.start().getSnapshot();
  }

  get context(): ContextFrom<Machine> {
    return (this.snapshot as SavedChart).context as ContextFrom<Machine>;
  }

  send(event: EventFromLogic<Machine>): void {
    this.actor.send(event);
    if (this.failure !== null) throw new Error(`The chart "${this.id}" failed.`, { cause: this.failure.error });
    this.snapshot = this.actor.getSnapshot();
  }

  save(): SavedChart {
    const { value, context } = this.snapshot as SavedChart;
    return structuredClone({ value, context });
  }
}

/** What the map of a game's charts needs of each, whatever its machine. */
interface AnyChart {
  readonly id: string;
  readonly actor: { stop(): unknown };
  save(): SavedChart;
}

/** A game's actors, in one flat map. Nothing is spawned or invoked, since a restore would lose it. */
export class Charts {
  private readonly charts = new Map<string, AnyChart>();
  private readonly saved: Record<string, SavedChart>;
  private readonly inspect: Inspect | undefined;

  constructor(saved: Record<string, SavedChart> = {}, inspect?: Inspect) {
    this.saved = { ...saved };
    this.inspect = inspect;
  }

  /** The ids of saved charts of one family that have not been started yet. */
  waiting(prefix: string): string[] {
    return Object.keys(this.saved).flatMap((id) => (id.startsWith(prefix) ? [id.slice(prefix.length)] : []));
  }

  /** Starts a chart where the save left it, or else afresh. */
  start<Machine extends AnyStateMachine>(id: string, machine: Machine, input: InputFrom<Machine>): Chart<Machine> {
    const saved = this.saved[id];
    delete this.saved[id];
    const chart = new Chart(id, machine, saved === undefined ? { input } : { saved }, this.inspect);
    this.charts.set(id, chart);
    return chart;
  }

  stop(id: string): void {
    this.charts.get(id)?.actor.stop();
    this.charts.delete(id);
  }

  all(): AnyChart[] {
    return [...this.charts.values()];
  }

  save(): Record<string, SavedChart> {
    return Object.fromEntries(this.all().map((chart) => [chart.id, chart.save()]));
  }
}
