import type { AnyMachineSnapshot, EmittedFrom } from 'xstate';
import {
  type Actor,
  type ActorOptions,
  type AnyActorRef,
  type AnyEventObject,
  type AnyStateMachine,
  type ContextFrom,
  createActor,
  type EventFromLogic,
  type InputFrom,
  type SnapshotFrom,
  type StateValue,
} from 'xstate';

/** All that a save keeps of a chart: our own data, not XState's snapshot. */
export interface SavedChart {
  value: StateValue;
  context: unknown;
}

/** Is told of each event once a chart has taken it, with the state that it was in before. */
export type ChartListener = (event: AnyEventObject, before: StateValue) => void;

/** Is shown a chart, and gives what to do when that chart stops or the watch ends. */
export type ChartWatcher = (chart: AnyChart) => () => void;

/** What XState's `createActor` takes under that name. */
export type Inspect = ActorOptions<AnyStateMachine>['inspect'];

export type ChartOrigin<Machine extends AnyStateMachine> = { input: InputFrom<Machine> } | { saved: SavedChart };

/** A running statechart that cannot fail in silence, as a bare actor does when an action throws. */
export class Chart<Machine extends AnyStateMachine> {
  readonly id: string;
  readonly machine: Machine;
  readonly actor: Actor<Machine>;
  private readonly emitted: EmittedFrom<Machine>[] = [];
  private failure: { error: unknown } | null = null;

  private readonly listeners = new Set<ChartListener>();

  constructor(id: string, machine: Machine, origin: ChartOrigin<Machine>, inspect?: Inspect) {
    this.id = id;
    this.machine = machine;
    // `resolveState` throws at once on a state that no longer exists; a restored snapshot would crash later.
    const start = 'saved' in origin ? { snapshot: machine.resolveState(origin.saved) } : { input: origin.input };
    this.actor = createActor<AnyStateMachine>(machine, { id, inspect, ...start }) as Actor<Machine>;
    this.actor.subscribe({
      error: (error) => {
        this.failure = { error };
      },
    });
    (this.actor as AnyActorRef).on('*', (event) => this.emitted.push(event));
    this.actor.start();
  }

  get snapshot(): SnapshotFrom<Machine> {
    return this.actor.getSnapshot();
  }

  get context(): ContextFrom<Machine> {
    return (this.snapshot as AnyMachineSnapshot).context;
  }

  get value(): StateValue {
    return (this.snapshot as AnyMachineSnapshot).value;
  }

  /** Gives what the chart has emitted, which is what must follow in the world. */
  send(event: EventFromLogic<Machine>): EmittedFrom<Machine>[] {
    const before = this.value;
    this.actor.send(event);
    if (this.failure !== null) throw new Error(`The chart "${this.id}" failed.`, { cause: this.failure.error });
    for (const listener of this.listeners) listener(event, before);
    return this.emitted.splice(0);
  }

  /** Sends an event only if it would change something, so that a chart's history holds only news. */
  offer(event: EventFromLogic<Machine>): EmittedFrom<Machine>[] {
    return (this.snapshot as AnyMachineSnapshot).can(event) ? this.send(event) : [];
  }

  /** Gives a way to stop listening. */
  listen(listener: ChartListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  save(): SavedChart {
    return structuredClone({ value: this.value, context: this.context });
  }
}

/** What the map of a game's charts needs of each, whatever its machine. */
export interface AnyChart {
  readonly id: string;
  readonly actor: AnyActorRef;
  readonly value: StateValue;
  listen(listener: ChartListener): () => void;
  save(): SavedChart;
}

/** A game's actors, in one flat map. Nothing is spawned or invoked, since a restore would lose it. */
export class Charts {
  private readonly charts = new Map<string, AnyChart>();
  private readonly saved: Record<string, SavedChart>;
  /** For each watcher, how it lets go of each chart. */
  private readonly watchers = new Map<ChartWatcher, Map<string, () => void>>();

  private readonly inspect: Inspect;

  constructor(saved: Record<string, SavedChart> = {}, inspect?: Inspect) {
    this.inspect = inspect;
    this.saved = { ...saved };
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
    this.release(id);
    this.charts.set(id, chart);
    for (const [watcher, releases] of this.watchers) releases.set(id, watcher(chart));
    return chart;
  }

  stop(id: string): void {
    this.charts.get(id)?.actor.stop();
    this.charts.delete(id);
    this.release(id);
  }

  /** Shows a watcher every chart that runs now or starts later. Gives a way to end the watch. */
  watch(watcher: ChartWatcher): () => void {
    const releases = new Map(this.all().map((chart) => [chart.id, watcher(chart)]));
    this.watchers.set(watcher, releases);
    return () => {
      this.watchers.delete(watcher);
      for (const release of releases.values()) release();
      releases.clear();
    };
  }

  all(): AnyChart[] {
    return [...this.charts.values()];
  }

  save(): Record<string, SavedChart> {
    return Object.fromEntries(this.all().map((chart) => [chart.id, chart.save()]));
  }

  private release(id: string): void {
    for (const releases of this.watchers.values()) {
      releases.get(id)?.();
      releases.delete(id);
    }
  }
}
