import { definition } from '../../world/content/content.ts';
import type { Action } from '../../world/content/script.ts';
import type { Body } from '../../world/state.ts';
import type { Game } from '../game.ts';
import { holds } from './conditions.ts';

/** The script that talking to this NPC would run now. */
export function branchFor(game: Game, npc: Body): Action[] {
  const { content } = game.world;
  const { dialogue } = definition(content, 'npc', npc.kind);
  const branches = dialogue === undefined ? [] : definition(content, 'dialogue', dialogue).branches;
  return branches.find(({ when }) => when === undefined || holds(game, when))?.script ?? [];
}
