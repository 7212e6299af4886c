import { cursorMachine } from '../machines/cursor.ts';
import type { Content } from '../world/content/content.ts';
import { hashOf } from '../world/plain-data.ts';
import { streamFrom } from '../world/random.ts';
import type { Body, Seat } from '../world/state.ts';
import { World } from '../world/world.ts';
import type { Inspect } from './chart.ts';
import { type Chart, Charts } from './chart.ts';
import { CompanionService } from './companions/service.ts';
import { Party, PLAYER_PARTY } from './party/party.ts';
import { Routes } from './routes/routes.ts';
import type { Snapshot } from './snapshot.ts';
import { SNAPSHOT_VERSION } from './snapshot.ts';
import { holds } from './story/conditions.ts';

/** A world and its charts. The rules in this folder work on it, and `Game` adds the two ways to change it. */
export class GameState {
  readonly world: World;
  readonly charts: Charts;
  readonly companions: CompanionService;
  readonly routes: Routes;
  /** The player's, and then this map's bands. The list is replaced, so that a loop over it survives a change. */
  parties: readonly Party[];
  /** The player's. */
  readonly party: Party;

  /** The party of each active member, until any party changes. */
  private memberships: Map<string, Party> | undefined;
  private readonly cursors = new Map<number, Chart<typeof cursorMachine>>();

  /** Use `newGame` or `restoreGame`. The snapshot becomes the game's own. */
  constructor(content: Content, snapshot: Snapshot, inspect?: Inspect) {
    const view = {
      playerParty: () => this.party,
      partyOf: (member: string) => this.partyWith(member),
      isDriven: (body: string) => this.seatDriving(body) !== undefined,
      drivenEscort: () => this.party.drivenEscort,
      isBound: (body: string) => Boolean(this.companions.get(body)?.context.binding),
      isStationed: (body: string) => Boolean(this.companions.get(body)?.context.station),
      activityOf: (body: string) => this.companions.get(body)?.activity,
      presetOf: (member: string) => this.companions.get(member)?.context.preset ?? undefined,
      isInvulnerable: (body: string) => this.companions.get(body)?.context.binding?.damageable === false,
    };
    this.world = new World(snapshot.world, content, view, streamFrom().setState(snapshot.random));
    this.charts = new Charts(snapshot.charts, inspect);
    this.party = this.startParty(PLAYER_PARTY, []);
    this.parties = [this.party];
    for (const id of this.charts.waiting('party:')) this.addParty(id, []);
    this.routes = new Routes(this.world, this.charts);
    for (const seat of snapshot.world.seats) this.startCursor(seat);
    this.companions = new CompanionService({
      settings: content.settings.companion,
      presets: content.preset,
      hooks: Object.values(content.hook),
      charts: this.charts,
      holds: (condition) => holds(this, condition),
      onEvent: (event) => this.world.emit(event),
      bodyOf: (id) => this.world.crowd.get(id),
      isInBattle: (id) => (this.partyWith(id) ?? this.party).inBattle,
    });
  }

  get host(): Seat {
    return this.world.state.seats[0] as Seat;
  }

  partyOf(seat: Seat): Party {
    for (const party of this.parties) if (party.id === seat.party) return party;
    return this.party;
  }

  private partyWith(member: string): Party | undefined {
    // One who is joining is in two for a moment, and the earlier party counts.
    this.memberships ??= new Map(this.parties.toReversed().flatMap((party) => party.active.map((id) => [id, party])));
    return this.memberships.get(member);
  }

  private startParty(id: string, members: string[]): Party {
    const party = new Party(id, this.world, this.charts, { roster: members, active: members });
    this.memberships = undefined;
    party.chart.listen(() => {
      this.memberships = undefined;
    });
    return party;
  }

  drivenBy(seat: Seat): Body {
    const party = this.partyOf(seat);
    return this.world.crowd.get(seat.visitor?.member) ?? party.drivenEscort ?? party.leader;
  }

  seatAt(id: number): Seat | undefined {
    return this.world.state.seats.find((seat) => seat.id === id);
  }

  seatDriving(body: string): Seat | undefined {
    for (const seat of this.world.state.seats)
      if ((seat.visitor?.member ?? this.partyOf(seat).drivenEscort?.id ?? this.partyOf(seat).active[0]) === body)
        return seat;
    return undefined;
  }

  /** Bands are kept in the order of their ids, which is the same after a load. */
  addParty(id: string, members: string[]): Party {
    const band = this.startParty(id, members);
    const bands = [...this.parties.slice(1), band].sort((first, second) => (first.id < second.id ? -1 : 1));
    this.parties = [this.party, ...bands];
    return band;
  }

  removeParty(band: Party): void {
    this.parties = this.parties.filter((other) => other !== band);
    this.memberships = undefined;
    for (const chart of [band.chart, band.wipe, band.chain, band.tactics]) this.charts.stop(chart.id);
  }

  addSeat(seat: Seat): void {
    this.world.state.seats.push(seat);
    this.startCursor(seat);
  }

  /** The list is replaced, so that a loop over the seats survives it. */
  removeSeat(seat: Seat): void {
    this.world.state.seats = this.world.state.seats.filter((other) => other !== seat);
    this.cursors.delete(seat.id);
    this.charts.stop(`cursor:${seat.id}`);
  }

  cursorOf(seat: Seat): Chart<typeof cursorMachine> {
    const cursor = this.cursors.get(seat.id);
    if (cursor === undefined) throw new Error(`Seat ${seat.id} has no cursor.`);
    return cursor;
  }

  snapshot(): Snapshot {
    return {
      version: SNAPSHOT_VERSION,
      world: structuredClone(this.world.state),
      random: this.world.random.getState(),
      charts: this.charts.save(),
    };
  }

  /** Covers all the state of the rules, and nothing of screens, pause, pace, camera or keys. */
  hash(): string {
    return hashOf({ world: this.world.state, random: this.world.random.getState(), charts: this.charts.save() });
  }

  private startCursor({ id }: Seat): void {
    this.cursors.set(id, this.charts.start(`cursor:${id}`, cursorMachine, undefined));
  }
}
