import { type RoutePhase, routeMachine } from '../../machines/route.ts';
import { featuresOf } from '../../world/bodies/cells.ts';
import type { Attempt, Participant } from '../../world/routes/attempt.ts';
import type { RoutePoint } from '../../world/routes/points.ts';
import type { Level } from '../../world/state.ts';
import type { World } from '../../world/world.ts';
import type { Chart, Charts } from '../chart.ts';

type RouteChart = Chart<typeof routeMachine>;

const CHART_PREFIX = 'route:';

/** One thing on a map that can be worked: its linked points, and its chart. */
export class Route {
  readonly level: string;
  readonly points: readonly [RoutePoint, ...RoutePoint[]];
  readonly chart: RouteChart;

  constructor(level: string, points: Route['points'], chart: RouteChart) {
    this.level = level;
    this.points = points;
    this.chart = chart;
  }

  get target(): string {
    return this.points[0].target;
  }

  get phase(): RoutePhase {
    return this.chart.snapshot.value;
  }

  get isUnderWay(): boolean {
    return this.phase === 'waiting' || this.phase === 'active';
  }

  get attempt(): Attempt | null {
    return this.chart.context.attempt;
  }

  /** Those who have entered and are still at it. */
  get participants(): readonly Participant[] {
    return (this.isUnderWay && this.attempt?.participants) || [];
  }

  participant(body: string): Participant | undefined {
    return this.participants.find(({ id }) => id === body);
  }
}

/** The routes of a game. Those on floors that it has left keep their charts, so that what is done stays done. */
export class Routes {
  private readonly world: World;
  private readonly charts: Charts;
  private readonly started = new Map<string, RouteChart>();
  private level: Level | null = null;
  private current: Route[] = [];

  constructor(world: World, charts: Charts) {
    this.world = world;
    this.charts = charts;
    for (const name of charts.waiting(CHART_PREFIX)) this.chartOf(name);
  }

  /** As of the last `arrive`. */
  get here(): readonly Route[] {
    return this.current;
  }

  /** Finds the routes of a map that the party has just come to, and gives those of the map that it has left. */
  arrive(): Route[] {
    const { level } = this.world;
    if (level === this.level) return [];
    const left = this.current;
    const points = featuresOf(this.world, 'route');
    const firsts = points.filter((point) => points.find(({ target }) => target === point.target) === point);
    this.level = level;
    this.current = firsts.map((first) => {
      const linked = points.filter((point) => point !== first && point.target === first.target);
      return new Route(level.id, [first, ...linked], this.chartOf(`${level.id}/${first.target}`));
    });
    return left;
  }

  /** A wipe puts a boss back as it was, and with it the routes that are there to be used against it. */
  rearm(): void {
    this.current = this.current.map((route) => {
      if (route.phase !== 'completed' || route.points[0].definition.rearms !== true) return route;
      const name = `${route.level}/${route.target}`;
      this.started.delete(name);
      return new Route(route.level, route.points, this.chartOf(name));
    });
  }

  /** The route that a body has entered. */
  of(body: string): Route | undefined {
    return this.current.find((route) => route.participant(body) !== undefined);
  }

  private chartOf(name: string): RouteChart {
    const chart = this.started.get(name) ?? this.charts.start(CHART_PREFIX + name, routeMachine, undefined);
    this.started.set(name, chart);
    return chart;
  }
}
