import type { Command } from '../../game/commands/commands.ts';
import { partAtRoute, routeSnapshot } from '../../game/routes/snapshots.ts';
import { artsOf, isReady, paintedAgainst } from '../../world/battle/arts.ts';
import { FULL_GAUGE, gaugeOf } from '../../world/battle/gauge.ts';
import { aimToAnswer, readyTalentOf, threateningFoes } from '../../world/battle/talents.ts';
import { targetOf } from '../../world/battle/weapons.ts';
import { healthOf, isDisabled } from '../../world/bodies/stats.ts';
import type { Art } from '../../world/content/battle.ts';
import type { GameEvent } from '../../world/events.ts';
import { sameCell } from '../../world/grid/geometry.ts';
import { isOnBadGround } from '../../world/ground/footing.ts';
import { puppetOf, threatsInSight } from '../../world/party/knowledge.ts';
import { inputOf } from '../../world/routes/attempt.ts';
import type { Body } from '../../world/state.ts';
import { ticks } from '../../world/time.ts';
import type { ClosingIn } from './closing-in.ts';
import type { SeatControl } from './seat-view.ts';

const BEAT_TICKS = 5;
const MOST_TICKS_A_KEY = 60;
const LONGEST_WAIT = ticks(8);
/** A wait stops this long before a threat lands, and when the driven body falls under this share of its health. */
const LAST_CALL = ticks(2);
const HURT = 0.35;
const JOURNEYS: Command['type'][] = ['explore', 'stairs', 'goto', 'run'];

/** Turn pace runs the same ticks, but only those that a key has bought: one step, one swing, one art, or a wait until something changes. */
export class TurnPace {
  private readonly session: SeatControl;
  /** The ticks that the last key passed, if it was a wait in a fight. */
  waited = 0;
  private isAlarmed = false;
  private foesInSight = 0;
  private journey: Command | null = null;
  /** The journey that danger has stopped, which the wait key takes up again. */
  private interrupted: Command | null = null;

  constructor(session: SeatControl) {
    this.session = session;
  }

  get runsByItself(): boolean {
    const { game, party, body } = this.session;
    if (party.isWiping || isDisabled(game.world, body)) return true;
    if (this.isAlarmed) return false;
    return (
      this.session.seat.journey !== null ||
      (this.needsNoKeys && threatsInSight(game.world, body).length <= this.foesInSight)
    );
  }

  /** Whether danger has stopped something that the wait key would take up again. */
  get isInterrupted(): boolean {
    const { seat, party } = this.session;
    return (
      !this.runsByItself &&
      (seat.journey !== null || this.needsNoKeys || (this.interrupted !== null && !party.inBattle))
    );
  }

  private get isInHarmsWay(): boolean {
    const { game, body } = this.session;
    return isOnBadGround(game.world, body) || paintedAgainst(game.world, body).some((cell) => sameCell(cell, body));
  }

  private get needsNoKeys(): boolean {
    return this.session.party.pilot === this.session.body || this.isHoldingRoute;
  }

  /** Whether the player has nothing to do at a route but keep hold, or wait for the others. */
  private get isHoldingRoute(): boolean {
    const { game, body } = this.session;
    const part = partAtRoute(game, body);
    const route = game.routes.of(body.id);
    if (part === undefined || route === undefined) return false;
    if (part.committed && !part.quorum) {
      const { participants, coming, required } = routeSnapshot(game, route);
      return participants.length + coming.length >= required;
    }
    return part.satisfied || (part.mode === 'hold' && part.isDown);
  }

  hear(event: GameEvent): void {
    if (event.type === 'battle.ended' || event.type === 'party.modeSet') this.calmDown();
    if (
      event.type === 'body.downed' ||
      event.type === 'threat.began' ||
      (event.type === 'art.begun' && event.telegraphed)
    )
      this.isAlarmed = true;
    if (event.type === 'journey.ended') this.interrupted = event.why === 'danger' ? this.journey : null;
  }

  buy(command: Command): void {
    const { game, body, cursorMode } = this.session;
    const { world } = game;
    this.calmDown();
    this.interrupted = null;
    this.waited = 0;
    this.journey = JOURNEYS.includes(command.type) ? command : null;
    if (this.journey !== null || cursorMode !== 'closed') return;
    const start = world.now;
    if (puppetOf(world, this.session.seat) !== undefined) this.passWhile(() => world.now < start + BEAT_TICKS, false);
    else if (command.type === 'step' && body.movedAt !== start && this.session.seat.waitingStep === null) {
      // It has walked into a foe. The turn ends just before the next swing would fall by itself.
      this.passWhile(() => (body.actedAt < start && world.now < start + 30) || world.now + 1 < body.swingAt, true);
    } else if (command.type === 'step')
      this.passWhile(() => this.session.seat.waitingStep !== null || body.stepAt > world.now, false);
    else if (body.windUp !== null) this.passWhile(() => body.windUp !== null, true);
    else if (command.type === 'route.press') this.buyTap();
    else this.passWhile(() => world.now < start + BEAT_TICKS, true);
  }

  wait(): void {
    const { game, party } = this.session;
    const { interrupted } = this;
    this.calmDown();
    if (
      this.session.seat.journey !== null ||
      this.needsNoKeys ||
      (interrupted !== null && !party.inBattle && this.session.act(interrupted).ok)
    )
      return;
    // Someone who stands in harm's way is given only a moment, in case they have not noticed.
    const start = game.world.state.tick;
    const end = start + (party.inBattle && !this.isInHarmsWay ? LONGEST_WAIT : BEAT_TICKS);
    const before = this.news();
    const isQuiet = (): boolean => game.world.state.tick < end && this.news().every((each) => before.includes(each));
    this.passWhile(isQuiet, false, LONGEST_WAIT);
    this.waited = party.inBattle ? game.world.state.tick - start : 0;
  }

  /** An art's key waits for that art, unless there is something else to decide first. Says whether it is ready. */
  waitFor(art: Art): boolean {
    const { game, body } = this.session;
    const { world } = game;
    const before = [...this.news(), ...body.sheet.arts];
    const start = world.state.tick;
    this.calmDown();
    if (this.isInHarmsWay) return false;
    this.passWhile(
      () => !isReady(world, body, art) && this.news().every((each) => before.includes(each)),
      true,
      LONGEST_WAIT,
    );
    this.waited = world.state.tick - start;
    return isReady(world, body, art);
  }

  /** Walks on until the art can go off, or there is something new to decide. */
  closeIn(walk: ClosingIn): void {
    let command: Command | undefined;
    this.calmDown();
    this.passWhile(() => {
      command = walk.goOn();
      return walk.isUnderWay;
    }, true);
    walk.giveUp();
    if (command !== undefined) this.session.act(command);
  }

  /** All that would call for a decision, by name. A wait ends when there is a new one. */
  private news(): string[] {
    const { game, party, body } = this.session;
    const { world } = game;
    const isClose = ({ threat }: Body): boolean => (threat?.landsAt ?? 0) - world.now <= LAST_CALL;
    const threats = threateningFoes(world);
    // Another member's talent is news only if there is a use for it.
    const talents = party.bodies.filter((member) => {
      const talent = readyTalentOf(world, member);
      return talent !== undefined && (member === body || threats.some((foe) => aimToAnswer(world, talent, foe)));
    });
    return [
      `fighting ${party.inBattle}`,
      `target ${targetOf(world, body)?.id}`,
      ...(gaugeOf(world, body) >= FULL_GAUGE ? ['gauge'] : []),
      ...(this.isInHarmsWay ? ['danger'] : []),
      ...(healthOf(world, body) < HURT ? ['hurt'] : []),
      ...artsOf(world, body).flatMap((art) => (isReady(world, body, art) ? art.id : [])),
      ...talents.map(({ id }) => `${id} is charged`),
      ...party.bodies.flatMap(({ id, hp }) => (hp <= 0 ? `${id} is down` : [])),
      ...threats.map((foe) => `${foe.id} threatens ${isClose(foe)}`),
    ];
  }

  private calmDown(): void {
    this.isAlarmed = false;
    this.foesInSight = threatsInSight(this.session.game.world, this.session.body).length;
  }

  /** A tap's beat never outlasts its window, so that no route needs fast hands. */
  private buyTap(): void {
    const { game, body } = this.session;
    const route = game.routes.of(body.id);
    const participant = route?.participant(body.id);
    const window = route?.attempt && participant ? ticks(inputOf(route.attempt, participant).window) : BEAT_TICKS;
    const end = game.world.now + Math.min(BEAT_TICKS, window);
    this.passWhile(() => game.world.now < end, false);
  }

  /** A long action hands the keys back early at a telegraph or a fall, so that nothing needs foresight. */
  private passWhile(isBusy: () => boolean, heedsAlarm: boolean, most = MOST_TICKS_A_KEY): void {
    const { game, party } = this.session;
    for (
      let count = 0;
      count < most &&
      game.world.state.outcome === null &&
      isBusy() &&
      !party.isWiping &&
      !(heedsAlarm && this.isAlarmed);
      count++
    )
      game.tick();
    // The rules pick the next target a tick after the last one fell, and the player should not have to buy that.
    const { body } = this.session;
    if (party.inBattle && body.target !== null && (game.world.crowd.get(body.target)?.hp ?? 0) <= 0) game.tick();
  }
}
