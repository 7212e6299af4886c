import {
  type Activity,
  activityOf,
  type MemberContext,
  type MemberEvent,
  type memberMachine,
} from '../../machines/member.ts';
import type { SteeringState } from '../../world/companions/steering.ts';
import type { CompanionConfig } from '../../world/content/settings.ts';
import { CLOSE_RANKS } from '../../world/party/distress.ts';
import type { Chart } from '../chart.ts';

type MemberChart = Chart<typeof memberMachine>;

/** One companion of the service: its chart, and what is read off that chart on every tick. */
export class Companion {
  readonly id: string;
  readonly chart: MemberChart;
  activity!: Activity;
  isTravelling = false;
  isFighting = false;
  isPossessed = false;
  isFollowing = false;
  isFar = false;
  config!: CompanionConfig;
  /** The same with a short leash, for a party that has closed ranks. */
  closeConfig!: CompanionConfig;
  private readonly resolve: (context: MemberContext) => CompanionConfig;

  constructor(id: string, chart: MemberChart, resolve: (context: MemberContext) => CompanionConfig) {
    this.id = id;
    this.chart = chart;
    this.resolve = resolve;
    this.readChart();
    this.configure();
  }

  get context(): MemberContext {
    return this.chart.context;
  }

  get state(): SteeringState {
    const { value, context } = this.chart.snapshot;
    return {
      mode: value.order,
      target: context.target && { x: context.target.x, y: context.target.y },
      possessed: value.control === 'possessed',
    };
  }

  send(event: MemberEvent): void {
    this.chart.send(event);
    this.readChart();
    if (event.type === 'configure') this.configure();
  }

  private readChart(): void {
    const { snapshot } = this.chart;
    this.activity = activityOf(snapshot);
    this.isTravelling = this.activity.startsWith('travel');
    this.isFighting = this.activity.startsWith('battle');
    this.isPossessed = snapshot.value.control === 'possessed';
    this.isFollowing = snapshot.value.order === 'follow';
    this.isFar = snapshot.value.range === 'far';
  }

  private configure(): void {
    this.config = this.resolve(this.context);
    this.closeConfig = { ...this.config, leashDistance: Math.min(CLOSE_RANKS, this.config.leashDistance) };
  }
}
