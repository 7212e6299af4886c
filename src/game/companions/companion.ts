import type { MemberContext, MemberEffect, MemberEvent } from '../../machines/member.ts';
import { activityOf, type memberMachine } from '../../machines/member.ts';
import type { SteeringState } from '../../world/companions/steering.ts';
import type { CompanionConfig } from '../../world/content/settings.ts';
import { cellOf } from '../../world/grid/geometry.ts';
import type { Body } from '../../world/state.ts';
import { NEVER } from '../../world/time.ts';
import type { Activity } from '../../world/world.ts';
import type { Chart } from '../chart.ts';

/** What ties a companion to a game. One that another game steers has neither. */
export interface Surroundings {
  bodyOf?(id: string): Body | undefined;
  isInBattle?(id: string): boolean;
}

const EFFECTS: Record<MemberEffect, (body: Body) => void> = {
  sheathe: (body) => {
    body.drawn = false;
    body.target = null;
  },
  leavePost: (body) => {
    body.post = null;
  },
};

/** One companion of the service: its chart, and its settings as its preset and its own keys make them. */
export class Companion {
  readonly id: string;
  readonly chart: Chart<typeof memberMachine>;
  activity: Activity;
  config: CompanionConfig;
  private readonly resolve: (context: MemberContext) => CompanionConfig;
  private readonly surroundings: Surroundings;

  constructor(id: string, chart: Companion['chart'], resolve: Companion['resolve'], surroundings: Surroundings) {
    this.id = id;
    this.chart = chart;
    this.resolve = resolve;
    this.surroundings = surroundings;
    this.activity = activityOf(chart.snapshot);
    this.config = resolve(chart.context);
  }

  get context(): MemberContext {
    return this.chart.context;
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

  get state(): SteeringState {
    const { value, context } = this.chart.snapshot;
    return { mode: value.order, target: context.target && cellOf(context.target), possessed: this.isPossessed };
  }

  /** Tells the chart, and does to the body what it emits. A body's plans end with the activity that made them. */
  send(event: MemberEvent): void {
    const { id, chart, activity, surroundings } = this;
    const effects = chart.send({ ...event, inBattle: surroundings.isInBattle?.(id) === true });
    this.activity = activityOf(chart.snapshot);
    if (event.type === 'configure') this.config = this.resolve(chart.context);
    const body = this.context.binding === null ? undefined : surroundings.bodyOf?.(id);
    if (body === undefined) return;
    for (const { type } of effects) EFFECTS[type](body);
    if (this.activity !== activity) Object.assign(body, { path: [], plannedAt: NEVER, intent: null });
  }
}
