import { retarget } from '../battle/aggro.ts';
import { interrupt } from '../battle/statuses.ts';
import { mend } from '../battle/upkeep.ts';
import { isAble, isDisabled, physiqueOf } from '../bodies/stats.ts';
import { leaveBadGround } from '../ground/escaping.ts';
import type { Body } from '../state.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import type { World } from '../world.ts';
import { overhear } from './backstage/overhearing.ts';
import { finishLunge } from './backstage/springing.ts';
import { poseOf } from './claims.ts';
import { reviewTactics } from './combat/cover.ts';
import { readTree } from './grammar.ts';
import type { Mind } from './mind.ts';
import type { CompiledTree, NodeStatus } from './node.ts';
import { die } from './nodes/living.ts';
import { isFarFromParty } from './reflexes.ts';
import { perceive } from './senses.ts';
import { noticeSuspiciousItems } from './social/suspicious-items.ts';
import { Thinking } from './thinking.ts';

/** Runs behaviour trees. All that a run keeps is in the mind, so a tree can be saved between any two thinks. */

const TICKS_BETWEEN_THINKS = { alert: 2, calm: 4, alone: 10, asleep: 10 };
const LULL = 5 * TICKS_PER_SECOND;
const GAUGE_DRAIN_A_TICK = { retreat: 0.001, stun: 0.008 };

/** Each game compiles its own trees, since their nodes note how they have run. */
const COMPILED = new WeakMap<World, Map<string, CompiledTree>>();

export function compiledTrees(world: World): Map<string, CompiledTree> {
  return COMPILED.get(world) ?? (COMPILED.set(world, new Map()).get(world) as Map<string, CompiledTree>);
}

export function treeOf(world: World, id: string): CompiledTree {
  const trees = compiledTrees(world);
  const tree = trees.get(id) ?? readTree(world.content.tree, id);
  trees.set(id, tree);
  return tree;
}

/** Whether the running action is ready to let the tree choose again. */
export function givesWay(world: World, self: Body, mind: Mind): boolean {
  if (poseOf(self) === 'frozen') return mind.shutdown === 'critical';
  const isStepping = self.stepAt > world.now;
  if (mind.shutdown === 'graceful') return !isStepping && self.windUp === null && mind.lunge === null;
  return mind.shutdown === 'critical' || !isStepping;
}

export function runTree(world: World, self: Body, mind: Mind, tree = treeOf(world, mind.tree)): NodeStatus {
  const { root, shape } = tree;
  const windUp = self.windUp ?? mind.lunge;
  const thought = new Thinking(world, self, mind, mind.shape === shape ? mind.running : []);

  mind.awareness = self.target === null ? 'unaware' : 'aware';
  mind.mood = 'neutral';
  mind.shutdown = 'expedient';
  const status = thought.run(root);
  mind.shape = shape;
  mind.running = thought.running;
  mind.ranAt = world.now;
  if (mind.awareness === 'unaware') mind.unawareAt = world.now;
  world.crowd.setClaims(self, thought.isGone ? [] : thought.claims);
  if (windUp !== null && (self.windUp ?? mind.lunge) === windUp && !thought.isSameAction) interrupt(world, self);
  return status;
}

function ticksBetweenThinks(world: World, self: Body, mind: Mind): number {
  if (self.target !== null) return TICKS_BETWEEN_THINKS.alert;
  const isAlone = mind.awareness === 'unaware' && !self.backstage && isFarFromParty(world, self);
  return isAlone ? TICKS_BETWEEN_THINKS.alone : TICKS_BETWEEN_THINKS.calm;
}

/** A foe mends whenever its enemies do, or a party could win any fight by stepping out of it to rest. */
function isAtPeace(world: World, self: Body, mind: Mind): boolean {
  if (self.target === null && mind.lastSensed === null) return true;
  if (self.backstage || world.now - Math.max(self.actedAt, self.hurtAt) < LULL) return false;
  const parties = Object.keys(self.aggro).map((id) => world.charts.partyOf(id));
  return parties.length > 0 && parties.every((party) => party?.inBattle === false);
}

export function think(world: World, self: Body): void {
  const { mind } = self;
  if (mind === null) return;
  if (self.hp <= 0) {
    // Death is always critical, and does not wait for a tree that has forgotten about it.
    runTree(world, self, mind);
    if (world.crowd.get(self.id) !== undefined) die(world, self);
    return;
  }
  if (mind.thinkAt > world.now) return;
  if (mind.asleep && isFarFromParty(world, self)) {
    mind.thinkAt = world.now + TICKS_BETWEEN_THINKS.asleep;
    mend(world, self, TICKS_BETWEEN_THINKS.asleep);
    return;
  }
  mind.asleep = false;
  finishLunge(world, self, mind);
  if (self.backstage) overhear(world, self);
  perceive(world, self, mind);
  retarget(world, self);
  reviewTactics(world, self, mind);
  if (self.windUp === null && isAble(world, self) && physiqueOf(world.content, self).speed > 1)
    leaveBadGround(world, self);
  noticeSuspiciousItems(world, self, mind);
  if (isDisabled(world, self)) {
    mind.awareness = 'stunned';
    mind.running = [];
    world.crowd.setClaims(self, []);
  } else if (givesWay(world, self, mind)) runTree(world, self, mind);

  const usual = ticksBetweenThinks(world, self, mind);
  // Thinking again just as a step ends keeps a chase at full speed.
  const pause = self.stepAt > world.now ? Math.min(usual, Math.ceil(self.stepAt - world.now)) : usual;
  mind.thinkAt = world.now + pause;
  mind.gauges.retreat = Math.max(0, mind.gauges.retreat - GAUGE_DRAIN_A_TICK.retreat * pause);
  mind.gauges.stun = Math.max(0, mind.gauges.stun - GAUGE_DRAIN_A_TICK.stun * pause);
  if (isAtPeace(world, self, mind)) mend(world, self, pause);
}
