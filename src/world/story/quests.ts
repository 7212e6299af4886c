import { featuresOf } from '../bodies/cells.ts';
import { definition } from '../content/content.ts';
import type { Condition } from '../content/script.ts';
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
  world.cues.push({ script: definition(world.content, 'quest', quest).reward, speaker: null, at: cellOf(at) });
}

type Holds = (condition: Condition) => boolean;

function isAchieved(world: World, { defeat, bring, gather, slipPast, until }: Quest, holds: Holds): boolean {
  if (until !== undefined) return holds(until);
  if (gather !== undefined) return countOf(world, gather.item) >= gather.count;
  if (slipPast !== undefined)
    return Object.values(world.level.slippingPast).filter((pass) => pass === 'passed').length >= slipPast;
  if (defeat !== undefined) return (world.state.defeated[defeat.foe] ?? 0) >= defeat.count;
  if (bring === undefined) return false;
  const marker = featuresOf(world, 'marker').find(({ name }) => name === bring.to);
  return (
    marker !== undefined &&
    world.crowd.npcs.some((npc) => npc.kind === bring.npc && stepsBetween(npc, marker) <= NEAR_ENOUGH)
  );
}

export function finishAchievedQuests(world: World, at: Cell, holds: Holds): void {
  for (const [quest, progress] of Object.entries(world.state.quests)) {
    if (progress === 'active' && isAchieved(world, definition(world.content, 'quest', quest), holds))
      finishQuest(world, quest, at);
  }
}
