import type { Condition } from '../../world/content/conditions.ts';
import { definition } from '../../world/content/content.ts';
import type { Action } from '../../world/content/script.ts';
import { conditionHolds } from '../../world/effects/conditions.ts';
import type { Body } from '../../world/state.ts';
import type { World } from '../../world/world.ts';
import type { Party } from '../party/party.ts';

/** What conditions are asked of. */
interface StoryState {
  world: World;
  party: Party;
}

/** In the story, a condition is asked of the leader. */
export function holds({ world, party }: StoryState, condition: Condition): boolean {
  return conditionHolds(world, condition, { body: party.leader });
}

/** The script that talking to this NPC would run now. */
export function branchFor(game: StoryState, npc: Body): Action[] {
  const { content } = game.world;
  const { dialogue } = definition(content, 'npc', npc.kind);
  const branches = dialogue === undefined ? [] : definition(content, 'dialogue', dialogue).branches;
  return branches.find(({ when }) => when === undefined || holds(game, when))?.script ?? [];
}
