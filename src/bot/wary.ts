import { isEngaged } from '../world/battle/aggro.ts';
import { foeOf, healthOf, maxHpOf } from '../world/bodies/stats.ts';
import { type Cell, cellOf, sameCell, stepsBetween } from '../world/grid/geometry.ts';
import { bagItems } from '../world/items/bag.ts';
import { KILLTRAP } from '../world/minds/backstage/springing.ts';
import { foesInSight, partySees } from '../world/party/knowledge.ts';
import type { Body } from '../world/state.ts';
import { lockerAt, lockerBeside } from '../world/stealth/lockers.ts';
import { landingOf } from '../world/stealth/throwing.ts';
import { NEVER, ticks } from '../world/time.ts';
import type { World } from '../world/world.ts';
import type { Player } from './player.ts';

const BADLY_HURT = 0.4;
const NEAREST_LOCKER = 6;
const LONGEST_HIDE = ticks(25);
const BETWEEN_HIDES = ticks(50);

/** An alien with more health than the whole party is not one to go looking for. */
export function isDreaded(world: World, foe: Body): boolean {
  const kind = foeOf(world.content, foe);
  if (kind?.class !== 'alien' || kind.boss) return false;
  return maxHpOf(world, foe) > 2 * world.crowd.party.reduce((total, member) => total + maxHpOf(world, member), 0);
}

/** How the careful bot lives with the thing in the vents: it burns it when it must, and hides when it can. */
export class Wariness {
  private readonly player: Player;
  private hidAt = NEVER;
  /** The aliens among the foes, looked for again only when that list is replaced. */
  private known: { foes: readonly Body[]; aliens: Body[] } = { foes: [], aliens: [] };

  constructor(player: Player) {
    this.player = player;
  }

  /** Says whether that has taken up its attention. */
  act(): boolean {
    const { player } = this;
    const { world, body, game } = player;
    const isAfterUs = (foe: Body): boolean =>
      foe.mind?.withdrawal === 'not' && partySees(world, foe) && isDreaded(world, foe);
    const alien = this.aliens().some(isAfterUs) ? foesInSight(world, body).find(isAfterUs) : undefined;
    const drip = world.crowd.claimants(KILLTRAP).find((vent) => partySees(world, vent));
    // Firebombs are few, and are kept for when someone is badly hurt.
    const isDire = (): boolean => game.party.bodies.some((member) => healthOf(world, member) < BADLY_HURT);
    const mark = alien !== undefined && isDire() && isEngaged(world, alien, body) ? alien : drip;
    if (mark !== undefined && this.burn(mark)) return true;
    if (game.party.inBattle) return false;
    const waited = world.now - this.hidAt;
    if (alien !== undefined && waited > BETWEEN_HIDES) this.hidAt = world.now;
    else if (waited > LONGEST_HIDE || (alien === undefined && waited > LONGEST_HIDE / 2)) return false;
    return this.hide();
  }

  private aliens(): Body[] {
    const { content, crowd } = this.player.world;
    if (this.known.foes !== crowd.foes)
      this.known = { foes: crowd.foes, aliens: crowd.foes.filter((foe) => foeOf(content, foe)?.class === 'alien') };
    return this.known.aliens;
  }

  private burn(mark: Cell): boolean {
    const { world, body, give } = this.player;
    const bomb = bagItems(world).find(({ art }) => (world.content.art[art ?? '']?.fire ?? 0) > 0);
    if (bomb === undefined || stepsBetween(landingOf(world, body, mark), mark) > 0) return false;
    return give({ type: 'throw', at: cellOf(mark), item: bomb.id });
  }

  private hide(): boolean {
    const { player } = this;
    const { world, body } = player;
    if (body.hiding !== null) return true;
    const isFreeLocker = (cell: Cell): boolean =>
      lockerAt(world, cell) !== undefined && (sameCell(cell, body) || world.crowd.at(cell) === undefined);
    const locker = player.find(isFreeLocker, NEAREST_LOCKER);
    if (locker === undefined) return false;
    if (player.isWalking) player.give({ type: 'stop' });
    player.sneak(true);
    if (lockerBeside(world, body) !== undefined) return player.give({ type: 'interact' });
    player.stepToward(locker);
    return true;
  }
}
