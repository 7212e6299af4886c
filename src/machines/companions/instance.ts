import type { SteeringState } from '../../world/companions/steering.ts';
import type { CompanionConfig } from '../../world/content/settings.ts';
import type { Chart } from '../chart.ts';
import {
  type Activity,
  activityOf,
  type MemberContext,
  type MemberEvent,
  type memberMachine,
} from './member-machine.ts';

type MemberChart = Chart<typeof memberMachine>;

/** One companion of the service: its chart, and what is read off that chart on every tick. */
export class Instance {
  readonly id: string;
  readonly chart: MemberChart;
  activity: Activity;
  config: CompanionConfig;
  private readonly resolve: (context: MemberContext) => CompanionConfig;

  constructor(id: string, chart: MemberChart, resolve: (context: MemberContext) => CompanionConfig) {
    this.id = id;
    this.chart = chart;
    this.resolve = resolve;
    this.activity = activityOf(chart.snapshot);
    this.config = resolve(chart.context);
  }

  get context(): MemberContext {
    return this.chart.snapshot.context;
  }

  get state(): SteeringState {
    const { value, context } = this.chart.snapshot;
    return {
      mode: value.order,
      target: context.target && { ...context.target },
      possessed: value.control === 'possessed',
    };
  }

  get isPossessed(): boolean {
    return this.chart.snapshot.value.control === 'possessed';
  }

  get isFollowing(): boolean {
    return this.chart.snapshot.value.order === 'follow';
  }

  get isFar(): boolean {
    return this.chart.snapshot.value.range === 'far';
  }

  send(event: MemberEvent): void {
    this.chart.send(event);
    this.activity = activityOf(this.chart.snapshot);
    if (event.type === 'configure') this.config = this.resolve(this.context);
  }
}
