import { transition } from 'xstate';
import type { Reason } from '../../world/answer.ts';
import type { Body } from '../../world/state.ts';
import type { PartyView, World } from '../../world/world.ts';
import { chainMachine } from '../battle/chain-machine.ts';
import type { Chart, Charts } from '../chart.ts';
import { type PartyEvent, partyMachine } from './party-machine.ts';
import { type WipePhase, wipeMachine } from './wipe-machine.ts';

/** A party's three charts, and what can be read off them. */
export class Party implements PartyView {
  readonly id: string;
  readonly chart: Chart<typeof partyMachine>;
  readonly wipe: Chart<typeof wipeMachine>;
  readonly chain: Chart<typeof chainMachine>;
  private readonly world: World;

  constructor(id: string, world: World, charts: Charts, lists: { roster: string[]; active: string[] }) {
    this.id = id;
    this.world = world;
    this.chart = charts.start(`party:${id}`, partyMachine, lists);
    this.wipe = charts.start(`wipe:${id}`, wipeMachine, undefined);
    this.chain = charts.start(`chain:${id}`, chainMachine, undefined);
  }

  get roster(): readonly string[] {
    return this.chart.snapshot.context.roster;
  }

  get active(): readonly string[] {
    return this.chart.snapshot.context.active;
  }

  get reserve(): string[] {
    return this.roster.filter((member) => !this.active.includes(member));
  }

  get bodies(): Body[] {
    return this.world.bodiesOf(this.active);
  }

  get leader(): Body {
    const leader = this.world.crowd.get(this.active[0]);
    if (leader === undefined) throw new Error(`The leader of the party "${this.id}" has no body.`);
    return leader;
  }

  get inBattle(): boolean {
    return this.chart.snapshot.value === 'fighting';
  }

  get wipePhase(): WipePhase | 'none' {
    return this.wipe.snapshot.value;
  }

  /** Whether a wipe is running, in any of its phases. */
  get isWiping(): boolean {
    return this.wipePhase !== 'none';
  }

  /** Whether the party has fallen and not yet been put back on its feet. */
  get isWiped(): boolean {
    return this.isWiping && this.wipePhase !== 'fadeIn';
  }

  get isChaining(): boolean {
    return this.chain.snapshot.value === 'casting';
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
