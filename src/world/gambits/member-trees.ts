import { targetOf } from '../battle/weapons.ts';
import { creatureOf } from '../bodies/stats.ts';
import { least } from '../choose.ts';
import { fairGame, isFairGame } from '../companions/focus.ts';
import type { Follower } from '../companions/follower.ts';
import { cellOf, stepsBetween } from '../grid/geometry.ts';
import { freshMind } from '../minds/mind.ts';
import { givesWay, runTree } from '../minds/runner.ts';
import type { Body } from '../state.ts';
import { deliberationOf } from './trying.ts';

/** A member who fights by a behaviour tree in place of gambits. It needs no senses: it knows what its party is fighting. */

/** The leader's target; else what it was attacking; else the closest in the fight. */
export function foeForTree(follower: Follower): Body | undefined {
  const { world, body } = follower;
  const meant = [world.crowd.get(world.charts.partyOf(body.id)?.focus), targetOf(world, body)];
  return meant.find((foe) => isFairGame(follower, foe)) ?? least(fairGame(follower), (foe) => stepsBetween(foe, body));
}

export function fightByTree({ world, body }: Follower, tree: string, foe: Body): void {
  const deliberation = deliberationOf(body);
  deliberation.mind ??= freshMind(creatureOf(world.content, body), { tree }, world.now);
  const { mind } = deliberation;
  body.target = foe.id;
  mind.tree = tree;
  mind.senses.visual = { ...cellOf(foe), activation: 1, at: world.now, above: {} };
  mind.lastSensed = { ...cellOf(foe), at: world.now };
  if (givesWay(world, body, mind)) runTree(world, body, mind);
}
