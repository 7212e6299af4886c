import type { Route } from '../game/routes/routes.ts';
import { attemptAt, participantSnapshot, routeSnapshot, whyLocked } from '../game/routes/snapshots.ts';
import { foeOf, healthOf, isAble } from '../world/bodies/stats.ts';
import type { Reached } from '../world/grid/flood.ts';
import { hasSeen } from '../world/party/knowledge.ts';
import { valuesUnder } from '../world/plain-data.ts';
import { isAtPoint } from '../world/routes/points.ts';
import type { Body } from '../world/state.ts';
import { NEVER, TICKS_PER_SECOND } from '../world/time.ts';
import type { Player } from './player.ts';

const TICKS_BETWEEN_TAPS = 5;
const PATIENCE_TICKS = 25 * TICKS_PER_SECOND;
const TICKS_BETWEEN_TRIES = 45 * TICKS_PER_SECOND;
/** A boss's route is kept for when the fight has turned hard. */
const BOSS_HEALTH = 0.6;

/** Does the routes that a bot has seen, with the same presses and releases as a player. */
export class RouteWorker {
  private readonly player: Player;
  /** When each route was last given up on, by its chart. */
  private readonly givenUpAt = new Map<string, number>();
  private enteredAt = 0;

  constructor(player: Player) {
    this.player = player;
  }

  /** Goes on with the route that it has entered, and says whether it is busy there. */
  work(): boolean {
    const { player } = this;
    const { game, world, body } = player;
    const route = game.routes.of(body.id);
    const part = route && participantSnapshot(game, route, body.id);
    if (route === undefined || part === undefined || !this.isWorthTrying(route)) return false;
    const { participants, coming, required } = routeSnapshot(game, route);
    if (participants.length + coming.length < required || world.now - this.enteredAt > PATIENCE_TICKS) {
      this.givenUpAt.set(route.chart.id, world.now);
      player.give({ type: 'route.release' });
      return false;
    }
    if (part.mode !== 'hold' && part.isDown) player.give({ type: 'route.release' });
    else if (!part.isDown && world.now % TICKS_BETWEEN_TAPS === 0) player.give({ type: 'route.press' });
    return true;
  }

  /** Sets out for the nearest route that the party has the hands for, or enters it. */
  seek(): boolean {
    const spot = this.nearestSpot(Number.POSITIVE_INFINITY);
    return spot !== undefined && (spot.steps > 0 ? this.player.walkTo(spot) : this.enter());
  }

  /** One tick of turning a route on a boss, if it is time to. */
  turnOn(foes: readonly Body[]): boolean {
    const { player } = this;
    const { world } = player;
    const boss = foes.find((foe) => foeOf(world.content, foe)?.boss && healthOf(world, foe) < BOSS_HEALTH);
    if (boss === undefined) return false;
    const isAgainstIt = ({ points }: Route): boolean => valuesUnder('foe', points[0].definition).includes(boss.kind);
    const spot = this.nearestSpot(world.settings.battle.radius * 2, isAgainstIt);
    if (spot?.steps === 0) return this.enter();
    player.stepToward(spot);
    return spot !== undefined;
  }

  private enter(): boolean {
    this.enteredAt = this.player.world.now;
    return this.player.give({ type: 'route.press' });
  }

  private isWorthTrying({ chart, phase }: Route): boolean {
    return (
      phase !== 'completed' && this.player.world.now - (this.givenUpAt.get(chart.id) ?? NEVER) > TICKS_BETWEEN_TRIES
    );
  }

  private nearestSpot(within: number, isWanted = (_route: Route): boolean => true): Reached | undefined {
    const { player } = this;
    const { game, world } = player;
    const hands = game.party.bodies.filter((body) => isAble(world, body)).length;
    const points = game.routes.here
      .filter(
        (route) =>
          isWanted(route) &&
          this.isWorthTrying(route) &&
          whyLocked(game, route) === null &&
          attemptAt(game, route).rules.required <= hands,
      )
      .flatMap((route) => route.points)
      .filter((point) => hasSeen(world, point));
    if (points.length === 0) return undefined;
    return player.find((cell) => points.some((point) => isAtPoint(world.terrain, cell, point)), within);
  }
}
