import type { AnyEventObject, StateValue } from 'xstate';
import type { AnyChart } from '../../game/chart.ts';
import type { Game } from '../../game/game.ts';
import { statesEntered } from '../../machines/diagrams/states.ts';
import type { Shell } from '../../ui/session/shell.ts';
import { runningBranch } from '../../world/minds/inspecting.ts';
import { treeOf } from '../../world/minds/runner.ts';
import { actorIn, actorOfChart, branchOf, thinkersIn } from './actors.ts';
import type { Actor, Entry, Message } from './model.ts';

type Send = (message: Message) => void;

/** Tells the page of one game: each chart's events as they come, and whatever else has changed after each step. */
class Reporter {
  private readonly game: Game;
  private readonly screens: AnyChart;
  private readonly send: Send;
  /** What the page has been told of each actor. */
  private readonly told = new Map<string, { actor: Actor; json: string }>();
  private readonly trees = new Set<string>();
  private readonly stops: (() => void)[];

  constructor(game: Game, screens: AnyChart, send: Send) {
    this.game = game;
    this.screens = screens;
    this.send = send;
    const follow = (chart: AnyChart): (() => void) => chart.listen((event, before) => this.hear(chart, event, before));
    this.stops = [follow(screens), game.charts.watch(follow), game.onStep(() => this.survey())];
    this.survey();
  }

  close(): void {
    for (const stop of this.stops) stop();
  }

  private actorOf(chart: AnyChart): Actor | undefined {
    return chart === this.screens ? actorOfChart(chart, 'Seats and screens') : actorIn(this.game, chart);
  }

  private hear(chart: AnyChart, { type, ...facts }: AnyEventObject, before: StateValue): void {
    const entered = statesEntered(before, chart.value);
    const actor = this.actorOf(chart);
    // A chart that only wakes to sleep again would bury the other events.
    if (actor === undefined || (type === 'wake' && entered.length === 0)) return;
    this.tell(actor);
    this.addEntry(actor, { event: type, facts, ledTo: entered.join(', ') });
  }

  private survey(): void {
    const charts = [this.screens, ...this.game.charts.all()].flatMap((chart) => this.actorOf(chart) ?? []);
    const actors = [...charts, ...thinkersIn(this.game)];
    const names = new Set(actors.map(({ name }) => name));
    for (const name of this.told.keys())
      if (!names.has(name) && this.told.delete(name)) this.send({ type: 'gone', name });
    for (const actor of actors) this.tell(actor);
  }

  private tell(actor: Actor): void {
    const json = JSON.stringify(actor);
    const before = this.told.get(actor.name);
    if (json === before?.json) return;
    this.told.set(actor.name, { actor, json });
    const { tree, running = [], gambit } = actor.lit;
    if (tree !== undefined) this.tellOfTree(tree);
    this.send({ type: 'actor', actor });
    if (gambit !== undefined && gambit !== before?.actor.lit.gambit)
      this.addEntry(actor, { event: `gambit ${gambit + 1}`, facts: {}, ledTo: actor.gambits?.[gambit] ?? '' });
    const body = this.game.world.crowd.get(actor.name.split(/:(.*)/)[1]);
    if (body !== undefined && running.length > 0 && running.join() !== before?.actor.lit.running?.join())
      this.addEntry(actor, {
        event: 'think',
        facts: {},
        ledTo: runningBranch(this.game.world, body).slice(-2).join(' > '),
      });
  }

  private tellOfTree(id: string): void {
    if (this.trees.has(id)) return;
    this.trees.add(id);
    this.send({ type: 'tree', id, root: branchOf(treeOf(this.game.world, id).root) });
  }

  private addEntry({ name, lit }: Actor, entry: Omit<Entry, 'tick' | 'lit'>): void {
    this.send({ type: 'entry', name, entry: { tick: this.game.world.state.tick, ...entry, lit } });
  }
}

/** Reports whichever game a player is in. Gives a way to stop. */
export function feed(shell: Shell, send: Send): () => void {
  let game: Game | undefined;
  let reporter: Reporter | undefined;
  const follow = (): void => {
    if (shell.session?.game === game) return;
    reporter?.close();
    game = shell.session?.game;
    send({ type: 'game' });
    reporter = game && new Reporter(game, shell.screens, send);
  };
  const unsubscribe = shell.subscribe(follow);
  follow();
  return () => {
    unsubscribe();
    reporter?.close();
  };
}
