import { featuresOf } from '../bodies/cells.ts';
import type { Condition } from '../content/conditions.ts';
import { definition } from '../content/content.ts';
import type { Quest } from '../content/story.ts';
import { type Cell, cellOf, stepsBetween } from '../grid/geometry.ts';
import { countOf } from '../items/bag.ts';
import type { World } from '../world.ts';

const NEAR_ENOUGH = 3;

export function beginQuest(world: World, quest: string): void {
  if (world.state.quests[quest] !== undefined) return;
  world.state.quests[quest] = 'active';
  world.emit({ type: 'quest.begun', quest });
}

export function finishQuest(world: World, quest: string, at: Cell): void {
  if (world.state.quests[quest] === 'done') return;
  world.state.quests[quest] = 'done';
  world.emit({ type: 'quest.done', quest });
  world.scriptCalls.push({ script: definition(world.content, 'quest', quest).reward, speaker: null, at: cellOf(at) });
}

type Holds = (condition: Condition) => boolean;

function hasArrived(world: World, { npc, to }: NonNullable<Quest['bring']>): boolean {
  const marker = featuresOf(world, 'marker').find(({ name }) => name === to);
  return (
    marker !== undefined &&
    world.crowd.npcs.some((each) => each.kind === npc && stepsBetween(each, marker) <= NEAR_ENOUGH)
  );
}

export function squadsSlippedPast({ level }: World): number {
  return Object.values(level.slippingPast).filter((pass) => pass === 'passed').length;
}

/** Any one of its goals is enough. */
export function isAchieved(world: World, { defeat, bring, gather, slipPast, until }: Quest, holds: Holds): boolean {
  return (
    (until !== undefined && holds(until)) ||
    (gather !== undefined && countOf(world, gather.item) >= gather.count) ||
    (slipPast !== undefined && squadsSlippedPast(world) >= slipPast) ||
    (defeat !== undefined && (world.state.defeated[defeat.foe] ?? 0) >= defeat.count) ||
    (bring !== undefined && hasArrived(world, bring))
  );
}

export function finishAchievedQuests(world: World, at: Cell, holds: Holds): void {
  for (const [quest, progress] of Object.entries(world.state.quests)) {
    const goals = definition(world.content, 'quest', quest);
    if (progress === 'active' && !goals.handIn && isAchieved(world, goals, holds)) finishQuest(world, quest, at);
  }
}
