import { creatureOf } from '../../bodies/stats.ts';
import { type Cell, stepsBetween } from '../../grid/geometry.ts';
import type { Body } from '../../state.ts';
import { ticks } from '../../time.ts';
import type { World } from '../../world.ts';
import { KEENNESS, plainnessOf } from '../eyes.ts';
import type { Mind } from '../mind.ts';
import { type Inquiry, PRIORITIES, type Priority, STAGES, type Stage, type SuspiciousItem } from './state.ts';

/** Suspicious items: what is out of place, and who has noticed. */

export const PRIORITY_OF: Record<SuspiciousItem['kind'], Priority> = { door: 'low', noise: 'medium', corpse: 'high' };

const STAGES_OF: Record<Priority, readonly Stage[]> = {
  low: ['first-sensed', 'initial-reaction', 'move-close', 'close-reaction'],
  medium: ['first-sensed', 'initial-reaction', 'move-close', 'close-reaction', 'search-area'],
  high: STAGES,
};

/** A map keeps only the latest, so that looking for them costs the same however long the party has been there. */
const ITEMS_KEPT = 16;
const DOOR_STALE_AFTER = ticks(60);
/** It drops an item that its tree has left alone for this long, or that has taken it this long in all. */
const NEGLECT = ticks(4);
const LONGEST_INQUIRY = ticks(75);
const CALL_CARRIES = 24;

const rankOf = ({ kind }: SuspiciousItem): number => PRIORITIES.indexOf(PRIORITY_OF[kind]);

export function newSuspiciousItem(world: World, kind: SuspiciousItem['kind'], { x, y }: Cell): SuspiciousItem {
  return { id: ++world.level.society.suspiciousItemsMade, kind, x, y, at: world.now, knownTo: [] };
}

/** Leaves something for a foe to come across. */
export function leaveSuspiciousItem(world: World, kind: 'corpse' | 'door', at: Cell): void {
  const { society } = world.level;
  society.suspiciousItems = [...society.suspiciousItems, newSuspiciousItem(world, kind, at)].slice(-ITEMS_KEPT);
}

export function inquiryOf(world: World, { mind, target }: Body): Inquiry | undefined {
  const inquiry = mind?.social.inquiry;
  if (!inquiry || target !== null || inquiry.stages.length === 0) return undefined;
  return world.now - inquiry.attendedAt > NEGLECT || world.now - inquiry.since > LONGEST_INQUIRY ? undefined : inquiry;
}

/** Has a mind take an item up, unless it is busy with an enemy or a graver item. Says whether it did. */
export function takeUp(world: World, body: Body, item: SuspiciousItem, called = false): boolean {
  const { mind } = body;
  if (mind === null || mind.alertness === 'ignore' || body.target !== null) return false;
  const held = inquiryOf(world, body)?.item;
  // Only a noise gives way to another of its kind, so that a second bolt draws a guard on.
  if (held !== undefined && rankOf(held) >= rankOf(item) && !(held.kind === 'noise' && item.kind === 'noise'))
    return false;
  mind.social.inquiry = {
    item: { ...item, knownTo: [] },
    stages: [...STAGES_OF[PRIORITY_OF[item.kind]]],
    called,
    since: world.now,
    attendedAt: world.now,
    arrival: null,
  };
  mind.events['sensed-item'] = world.now;
  mind.asleep = false;
  return true;
}

/** One of a squad is enough to see to a door, and a squad raises the alarm once for the bodies that lie together. */
function makeKnown(world: World, finder: Body, item: SuspiciousItem): void {
  const ids = [finder, ...world.crowd.squad(finder.mind?.squad)].map(({ id }) => id);
  for (const other of world.level.society.suspiciousItems) {
    if (other.kind === item.kind && stepsBetween(other, item) <= 4)
      other.knownTo = [...new Set([...other.knownTo, ...ids])];
  }
}

/** Notices the corpses and opened doors in its cone. What it sees in a fight is no mystery afterwards. */
export function noticeSuspiciousItems(world: World, self: Body, mind: Mind): void {
  if (self.team !== 'foe' || self.backstage || mind.alertness === 'ignore') return;
  const creature = creatureOf(world.content, self);
  if (creature.class === 'beast') return;
  const farthest = creature.sight * KEENNESS;
  for (const item of world.level.society.suspiciousItems) {
    if (Math.abs(item.x - self.x) > farthest || Math.abs(item.y - self.y) > farthest) continue;
    if (item.kind === 'door' && world.now - item.at > DOOR_STALE_AFTER) continue;
    if (item.knownTo.includes(self.id) || plainnessOf(world, self, item, false) === 0) continue;
    if (self.target !== null || takeUp(world, self, item)) makeKnown(world, self, item);
  }
}

export function callSquadTo(world: World, caller: Body, item: SuspiciousItem): void {
  for (const mate of world.crowd.squad(caller.mind?.squad)) {
    if (mate !== caller && world.acoustics.carries(caller, mate, CALL_CARRIES)) takeUp(world, mate, item, true);
  }
}

/** The squadmates who are dealing with the same item, and how far each has got. */
export function groupOf(world: World, self: Body): { mate: Body; inquiry: Inquiry }[] {
  const item = inquiryOf(world, self)?.item;
  return world.crowd.squad(self.mind?.squad).flatMap((mate) => {
    const inquiry = mate === self ? undefined : inquiryOf(world, mate);
    return inquiry !== undefined && inquiry.item.id === item?.id ? [{ mate, inquiry }] : [];
  });
}

const GATHERED = 3;

/** Those who have yet to come up with it, or with the item. */
export function stragglersOf(world: World, self: Body): Body[] {
  return groupOf(world, self)
    .filter(({ mate, inquiry }) => inquiry.stages.includes('move-close') && stepsBetween(mate, self) > GATHERED)
    .map(({ mate }) => mate);
}
