import { targetOf } from '../../battle/weapons.ts';
import { isRestful } from '../../bodies/cells.ts';
import { creatureOf, reachOf } from '../../bodies/stats.ts';
import { least, most } from '../../choose.ts';
import { flood, type Reached } from '../../grid/flood.ts';
import {
  CARDINALS,
  type Cell,
  cellOf,
  degreesOff,
  OFFSETS,
  sameCell,
  shifted,
  stepsBetween,
} from '../../grid/geometry.ts';
import { hasLineOfFire } from '../../grid/sight.ts';
import type { Body } from '../../state.ts';
import type { World } from '../../world.ts';
import { aliensOf } from '../backstage/director.ts';
import { isPassable } from '../legs.ts';
import type { Mind } from '../mind.ts';
import { readingsOf } from '../senses.ts';
import { hasClearShot } from './guns.ts';
import { isInAreaOf, readOrders } from './orders.ts';
import { PROTECTED_ARC } from './protection.ts';
import type { CoverRequest, Slot } from './state.ts';

/** Finding and judging slots behind low cover and corners. */

/** Narrower than what it protects, so that one step by the threat does not spoil a new slot. */
const CHOSEN_ARC = 50;
const TOO_NEAR = 2;
/** The distance that each type of request wants from the threat, as a share of its weapon's reach. */
const WANTED_RANGE = { default: 0.75, aggressive: 0.4, defensive: 1.2, alien: 2 };

/** Where it believes the danger to be. */
export function dangerTo(mind: Mind): Cell | undefined {
  return mind.lastSensed ?? most(readingsOf(mind, 'combined'), (reading) => reading.at);
}

export function degreesRound(slot: Slot, threat: Cell): number {
  return degreesOff(slot, OFFSETS[slot.side], threat);
}

function shelters({ terrain }: World, cell: Cell, side: Slot['side']): boolean {
  const tile = terrain.tileAt(shifted(cell, OFFSETS[side]));
  return tile === '%' || tile === '#';
}

export function isSlotValid(world: World, self: Body, mind: Mind): boolean {
  const { slot } = mind.tactics;
  const threat = dangerTo(mind);
  if (slot === null || !shelters(world, slot, slot.side) || !world.crowd.isVacantFor(self, slot)) return false;
  return threat === undefined || (degreesRound(slot, threat) <= PROTECTED_ARC && stepsBetween(slot, threat) > 1);
}

/** The best free slot within a walk. With a valid slot of its own, only one that beats it. */
export function findSlot(world: World, self: Body, mind: Mind, { radius, type }: CoverRequest): Slot | undefined {
  const alien = type === 'alien' ? least(aliensOf(world), (each) => stepsBetween(each, self)) : undefined;
  const threat = alien ?? dangerTo(mind);
  if (threat === undefined) return undefined;
  const reach = reachOf(world, self);
  const mates = world.crowd.squad(mind.squad).filter((mate) => mate !== self);
  const isPromised = (cell: Cell): boolean =>
    mates.some(({ mind: theirs }) => theirs?.tactics.slot && sameCell(theirs.tactics.slot, cell));
  const wantsShot = type === 'default' || type === 'aggressive';
  const worthOf = (cell: Reached): number => {
    const distance = stepsBetween(cell, threat);
    if (wantsShot && (distance > reach || !hasLineOfFire(world.terrain, cell, threat))) return Number.NEGATIVE_INFINITY;
    // A flank is a new angle on the threat.
    const swing = degreesOff(threat, shifted(self, threat, -1), cell);
    const flanking = type === 'aggressive' ? Math.min(90, swing) / 10 : 0;
    return flanking - Math.abs(distance - reach * WANTED_RANGE[type]) - cell.steps * 0.5;
  };

  const isApproachable = (cell: Cell): boolean =>
    isPassable(world, self, cell) && stepsBetween(cell, threat) >= Math.min(TOO_NEAR, stepsBetween(self, threat));
  const slots = flood(world.terrain, self, { within: radius, enters: isApproachable }).flatMap((cell) => {
    const side = CARDINALS.find(
      (each) => shelters(world, cell, each) && degreesOff(cell, OFFSETS[each], threat) <= CHOSEN_ARC,
    );
    const fits = side !== undefined && stepsBetween(cell, threat) > TOO_NEAR && isRestful(world, cell);
    return fits && isInAreaOf(self, cell) && !isPromised(cell) ? [{ cell, side }] : [];
  });
  const best = most(slots, ({ cell }) => worthOf(cell));
  const held = mind.tactics.slot;
  if (best === undefined || (held !== null && isSlotValid(world, self, mind) && sameCell(best.cell, held)))
    return undefined;
  return { ...cellOf(best.cell), side: best.side };
}

/** What a mind keeps up to date on every think, whichever branch of its tree is running. */
export function reviewTactics(world: World, self: Body, mind: Mind): void {
  const { tactics, gauges } = mind;
  tactics.orders ??= readOrders(world, self, mind);
  if (tactics.request !== null && tactics.request.answerAt <= world.now) {
    tactics.slot = findSlot(world, self, mind, tactics.request) ?? tactics.slot;
    tactics.request = null;
  }
  const target = targetOf(world, self);
  if (target !== undefined && hasClearShot(world, self, target)) tactics.clearShotAt = world.now;

  // Each loss in a fight weighs more on the people who are left.
  const size = world.crowd.squad(mind.squad).length;
  if (size < tactics.squadSize && target !== undefined && creatureOf(world.content, self).class === 'human')
    gauges.retreat = Math.min(1, gauges.retreat + (tactics.squadSize - size) / size);
  tactics.squadSize = size;
}
