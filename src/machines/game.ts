import type { Answer } from '../world/answer.ts';
import type { Content } from '../world/content/content.ts';
import type { GameEvent } from '../world/events.ts';
import { streamFrom } from '../world/random.ts';
import type { Body, Seat, WorldState } from '../world/state.ts';
import { World } from '../world/world.ts';
import { type Chart, Charts, type SavedChart } from './chart.ts';
import { type Command, carryOut } from './commands.ts';
import { CompanionService } from './companions/service.ts';
import { hashOf } from './hash.ts';
import { SNAPSHOT_VERSION } from './migration.ts';
import { cursorMachine } from './party/cursor-machine.ts';
import { Party, PLAYER_PARTY } from './party/party.ts';
import { Routes } from './routes/routes.ts';
import { settle } from './settle.ts';
import { holds } from './story/conditions.ts';
import { runTick } from './tick.ts';

/** The whole state of the rules, as plain data. */
export interface Snapshot {
  version?: number;
  world: WorldState;
  random: number[];
  charts: Record<string, SavedChart>;
}

/** One game: a world and its charts. It reads no clock; whoever holds it says when a tick passes. */
export class Game {
  readonly world: World;
  readonly charts: Charts;
  readonly companions: CompanionService;
  readonly routes: Routes;
  /** The player's, and then this map's bands. The list is replaced, so that a loop over it survives a change. */
  parties: readonly Party[];
  /** The player's. */
  readonly party: Party;
  /** What it went without when it was restored, because the content no longer had it. */
  dropped: readonly string[] = [];
  /** Set when a tick or a command has thrown. Such a game must not be saved. */
  failure: unknown = null;
  /** For a recorder: called after each command or tick, even one that threw, and before its events are heard. */
  onStep: ((command: Command | undefined) => void) | undefined;
  /** The party of each active member, until any party changes. */
  private memberships: Map<string, Party> | undefined;
  private readonly cursors = new Map<number, Chart<typeof cursorMachine>>();
  private readonly listeners = new Set<(event: GameEvent) => void>();

  /** Use `newGame` or `restoreGame`. The snapshot becomes the game's own. */
  constructor(content: Content, snapshot: Snapshot) {
    const view = {
      partyOf: (member: string) => this.partyWith(member),
      isDriven: (body: string) => this.seatDriving(body) !== undefined,
      drivenEscort: () => this.party.drivenEscort,
      isBound: (body: string) => Boolean(this.companions.instance(body)?.context.binding),
      isStationed: (body: string) => Boolean(this.companions.instance(body)?.context.station),
      isInvulnerable: (body: string) => this.companions.instance(body)?.context.binding?.damageable === false,
    };
    this.world = new World(snapshot.world, content, view, streamFrom().setState(snapshot.random));
    this.charts = new Charts(snapshot.charts);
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

  /** A command takes effect before it answers. */
  execute(command: Command): Answer {
    return this.guarded(() => {
      const answer = carryOut(this, command);
      settle(this, answer.ok && command.type !== 'step');
      return answer;
    }, command);
  }

  tick(): void {
    if (this.world.state.outcome === null) this.guarded(() => runTick(this));
  }

  /** Events reach a listener once the tick or command that caused them is over. Gives a way to stop listening. */
  onEvent(listener: (event: GameEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Hands on the events that are waiting, such as those of a new game's opening. */
  flushEvents(): void {
    if (this.world.events.length === 0) return;
    this.world.answered = 0;
    for (const event of this.world.events.splice(0)) {
      for (const listener of this.listeners) listener(event);
    }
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

  private guarded<Result>(work: () => Result, command?: Command): Result {
    let result: Result;
    try {
      result = work();
    } catch (error) {
      this.failure = error;
      throw error;
    } finally {
      this.onStep?.(command);
    }
    this.flushEvents();
    return result;
  }
}
