import { transition } from 'xstate';
import { chainMachine } from '../../machines/chain.ts';
import type { PartyEvent } from '../../machines/party.ts';
import { partyMachine, reserveOf } from '../../machines/party.ts';
import type { Brain } from '../../machines/tactics.ts';
import { brainOf, tacticsMachine } from '../../machines/tactics.ts';
import type { WipePhase } from '../../machines/wipe.ts';
import { wipeMachine } from '../../machines/wipe.ts';
import type { Reason } from '../../world/answer.ts';
import type { Body, Mode } from '../../world/state.ts';
import type { PartyView, World } from '../../world/world.ts';
import type { Chart, Charts } from '../chart.ts';

export const PLAYER_PARTY = 'main';

/** A party's charts, and what can be read off them. */
export class Party implements PartyView {
  readonly id: string;
  readonly isBand: boolean;
  readonly chart: Chart<typeof partyMachine>;
  readonly wipe: Chart<typeof wipeMachine>;
  readonly chain: Chart<typeof chainMachine>;
  readonly tactics: Chart<typeof tacticsMachine>;
  /** The escort whose chart says that it is possessed. The host drives it in place of the leader. */
  drivenEscort: Body | undefined;
  private readonly world: World;
  /** The bodies, with the two lists that they were found from. Both are replaced whenever they change. */
  private found: { active: readonly string[]; everyone: readonly Body[]; bodies: readonly Body[] } = {
    active: [],
    everyone: [],
    bodies: [],
  };

  constructor(id: string, world: World, charts: Charts, lists: { roster: string[]; active: string[] }) {
    this.id = id;
    this.isBand = id !== PLAYER_PARTY;
    this.world = world;
    this.chart = charts.start(`party:${id}`, partyMachine, lists);
    this.wipe = charts.start(`wipe:${id}`, wipeMachine, undefined);
    this.chain = charts.start(`chain:${id}`, chainMachine, undefined);
    this.tactics = charts.start(`tactics:${id}`, tacticsMachine, undefined);
  }

  get roster(): readonly string[] {
    return this.chart.context.roster;
  }

  get active(): readonly string[] {
    return this.chart.context.active;
  }

  get reserve(): string[] {
    return reserveOf(this.chart.context);
  }

  get inBattle(): boolean {
    return this.chart.value === 'fighting';
  }

  get isChaining(): boolean {
    return this.chain.value === 'casting';
  }

  get mode(): Mode {
    return this.tactics.snapshot.value.mode;
  }

  get focus(): string | null {
    return this.tactics.context.focus;
  }

  get captain(): string | null {
    return this.tactics.context.captain;
  }

  get isDistressed(): boolean {
    return this.tactics.snapshot.value.distress === 'losing';
  }

  get brain(): Brain {
    return brainOf(this.tactics.snapshot);
  }

  /** A run that is lost stays in the dark. */
  get wipePhase(): WipePhase | 'none' {
    const { value } = this.wipe.snapshot;
    return value === 'runLost' ? 'fadeOut' : value;
  }

  /** Whether a wipe is running, in any of its phases. */
  get isWiping(): boolean {
    return this.wipe.value !== 'none';
  }

  /** Whether the party has fallen with no wake left. */
  get isLost(): boolean {
    return this.wipe.context.isFinal;
  }

  /** Whether the party has fallen and not yet been put back on its feet. */
  get isWiped(): boolean {
    return this.isWiping && this.wipe.value !== 'fadeIn';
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

  /** The body that the brain walks, if no person is leading. */
  get pilot(): Body | undefined {
    return this.mode === 'farm' ? this.world.crowd.get(this.captain ?? this.active[0]) : undefined;
  }

  /** Whom the others follow. */
  get head(): Body {
    return this.pilot ?? this.drivenEscort ?? this.leader;
  }

  /** Why the chart would refuse an event if it had this column, found by a transition that changes nothing. */
  whyNot(event: PartyEvent, column: readonly string[] = this.active): Reason | undefined {
    const { snapshot } = this.chart;
    const supposed =
      column[0] === this.active[0]
        ? snapshot
        : partyMachine.resolveState({ value: snapshot.value, context: { ...snapshot.context, active: [...column] } });
    const [, actions] = transition(partyMachine, supposed, { ...event, isWiping: this.isWiping });
    return actions.find(({ type }) => type === 'refuse')?.params as Reason | undefined;
  }
}
