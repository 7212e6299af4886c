import { type SnapshotFrom, transition } from 'xstate';
import { chainMachine } from '../../machines/chain.ts';
import { type PartyEvent, partyMachine } from '../../machines/party.ts';
import { tacticsMachine } from '../../machines/tactics.ts';
import { type WipePhase, wipeMachine } from '../../machines/wipe.ts';
import type { Reason } from '../../world/answer.ts';
import type { Body, Mode } from '../../world/state.ts';
import type { PartyView, World } from '../../world/world.ts';
import type { Chart, Charts } from '../chart.ts';

export const PLAYER_PARTY = 'main';

/** A party's charts, and what can be read off them. */
export class Party implements PartyView {
  readonly id: string;
  readonly chart: Chart<typeof partyMachine>;
  readonly wipe: Chart<typeof wipeMachine>;
  readonly chain: Chart<typeof chainMachine>;
  readonly tactics: Chart<typeof tacticsMachine>;
  // These are asked for hundreds of times a tick, so they are read off the charts once, whenever one takes an event.
  roster!: readonly string[];
  active!: readonly string[];
  inBattle!: boolean;
  wipePhase!: WipePhase | 'none';
  isChaining!: boolean;
  mode!: Mode;
  focus!: string | null;
  isDistressed!: boolean;
  brain!: SnapshotFrom<typeof tacticsMachine>['value']['brain'];
  captain!: string | null;
  /** The escort whose chart says that it is possessed. The host drives it in place of the leader. */
  drivenEscort: Body | undefined;
  readonly isBand: boolean;
  private readonly world: World;
  /** The bodies, with the two lists that they were found from. Both are replaced whenever they change. */
  private found: { active: readonly string[]; everyone: readonly Body[]; bodies: readonly Body[] };

  constructor(id: string, world: World, charts: Charts, lists: { roster: string[]; active: string[] }) {
    this.id = id;
    this.world = world;
    this.found = { active: [], everyone: [], bodies: [] };
    this.chart = charts.start(`party:${id}`, partyMachine, lists);
    this.wipe = charts.start(`wipe:${id}`, wipeMachine, undefined);
    this.chain = charts.start(`chain:${id}`, chainMachine, undefined);
    this.tactics = charts.start(`tactics:${id}`, tacticsMachine, undefined);
    this.isBand = id !== PLAYER_PARTY;
    this.readCharts();
    for (const chart of [this.chart, this.wipe, this.chain, this.tactics]) chart.listen(() => this.readCharts());
  }

  private readCharts(): void {
    const { value, context } = this.tactics.snapshot;
    this.roster = this.chart.context.roster;
    this.active = this.chart.context.active;
    this.inBattle = this.chart.value === 'fighting';
    this.wipePhase = this.wipe.snapshot.value;
    this.isChaining = this.chain.value === 'casting';
    this.mode = value.mode;
    this.focus = context.focus;
    this.isDistressed = value.distress === 'losing';
    this.brain = value.brain;
    this.captain = context.captain;
  }

  /** The body that the brain walks, if no person is leading. */
  get pilot(): Body | undefined {
    return this.mode === 'farm' ? this.world.crowd.get(this.captain ?? this.active[0]) : undefined;
  }

  /** Whom the others follow. */
  get head(): Body {
    return this.pilot ?? this.drivenEscort ?? this.leader;
  }

  get reserve(): string[] {
    return this.roster.filter((member) => !this.active.includes(member));
  }

  get bodies(): readonly Body[] {
    const { active, world } = this;
    const { everyone } = world.crowd;
    if (this.found.active !== active || this.found.everyone !== everyone)
      this.found = { active, everyone, bodies: world.bodiesOf(active) };
    return this.found.bodies;
  }

  get leader(): Body {
    const leader = this.bodies[0];
    if (leader === undefined || leader.id !== this.active[0])
      throw new Error(`The leader of the party "${this.id}" has no body.`);
    return leader;
  }

  /** Whether a wipe is running, in any of its phases. */
  get isWiping(): boolean {
    return this.wipePhase !== 'none';
  }

  /** Whether the party has fallen and not yet been put back on its feet. */
  get isWiped(): boolean {
    return this.isWiping && this.wipePhase !== 'fadeIn';
  }

  /** Why the chart would refuse an event if it had this column, found by a transition that changes nothing. */
  whyNot(event: PartyEvent, column: readonly string[] = this.active): Reason | undefined {
    const { snapshot } = this.chart;
    const supposed =
      column[0] === this.active[0]
        ? snapshot
        : partyMachine.resolveState({ value: snapshot.value, context: { ...snapshot.context, active: [...column] } });
    const [, actions] = transition(partyMachine, supposed, event);
    return actions.find(({ type }) => type === 'refuse')?.params as Reason | undefined;
  }
}
