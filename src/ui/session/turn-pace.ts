import type { Command } from '../../machines/commands.ts';
import { isDisabled } from '../../world/bodies/stats.ts';
import type { GameEvent } from '../../world/events.ts';
import type { Session } from './session.ts';

const BEAT_TICKS = 5;
const MOST_TICKS_A_KEY = 60;
const JOURNEYS: Command['type'][] = ['explore', 'stairs', 'goto', 'run'];

/** Turn pace runs the same ticks, but only those that a key has bought: one step, one swing, one art or a beat. */
export class TurnPace {
  private readonly session: Session;
  private isAlarmed = false;
  private journey: Command | null = null;
  /** The journey that danger has stopped, which the wait key takes up again. */
  private interrupted: Command | null = null;

  constructor(session: Session) {
    this.session = session;
  }

  get runsByItself(): boolean {
    const { game, party, body } = this.session;
    return party.isWiping || isDisabled(game.world, body) || (game.host.journey !== null && !this.isAlarmed);
  }

  hear(event: GameEvent): void {
    if (event.type === 'body.downed' || (event.type === 'art.begun' && event.telegraphed)) this.isAlarmed = true;
    if (event.type === 'journey.ended') this.interrupted = event.why === 'danger' ? this.journey : null;
  }

  buy(command: Command): void {
    const { game, body, cursorMode } = this.session;
    const { world } = game;
    this.isAlarmed = false;
    this.interrupted = null;
    this.journey = JOURNEYS.includes(command.type) ? command : null;
    if (this.journey !== null || cursorMode !== 'closed') return;
    const start = world.now;
    if (command.type === 'step' && body.movedAt !== start && game.host.waitingStep === null) {
      // It has walked into a foe. The turn ends just before the next swing would fall by itself.
      this.passWhile(() => (body.actedAt < start && world.now < start + 30) || world.now + 1 < body.swingAt, true);
    } else if (command.type === 'step')
      this.passWhile(() => game.host.waitingStep !== null || body.stepAt > world.now, false);
    else if (body.windUp !== null) this.passWhile(() => body.windUp !== null, true);
    else this.passWhile(() => world.now < start + BEAT_TICKS, true);
  }

  wait(): void {
    const { game, party } = this.session;
    const { interrupted } = this;
    this.isAlarmed = false;
    if (game.host.journey !== null || (interrupted !== null && !party.inBattle && this.session.act(interrupted).ok))
      return;
    const end = game.world.state.tick + BEAT_TICKS;
    this.passWhile(() => game.world.state.tick < end, false);
  }

  /** A long action hands the keys back early at a telegraph or a fall, so that nothing needs foresight. */
  private passWhile(isBusy: () => boolean, heedsAlarm: boolean): void {
    const { game, party } = this.session;
    for (
      let count = 0;
      count < MOST_TICKS_A_KEY && isBusy() && !party.isWiping && !(heedsAlarm && this.isAlarmed);
      count++
    )
      game.tick();
  }
}
