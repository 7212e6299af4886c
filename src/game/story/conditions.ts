import { definition } from '../../world/content/content.ts';
import type { Action, Condition } from '../../world/content/script.ts';
import { countOf } from '../../world/items/bag.ts';
import { valuesUnder } from '../../world/plain-data.ts';
import type { Body } from '../../world/state.ts';
import { isAchieved } from '../../world/story/quests.ts';
import type { World } from '../../world/world.ts';
import type { CompanionService } from '../companions/service.ts';
import type { Party } from '../party/party.ts';

/** What conditions are asked of. */
interface StoryState {
  world: World;
  party: Party;
  companions: CompanionService;
}

type Tests = { [Name in keyof Condition]-?: (game: StoryState, value: NonNullable<Condition[Name]>) => boolean };

const TESTS: Tests = {
  flag: ({ world }, flag) => world.state.flags[flag] === true,
  'quest-done': ({ world }, quest) => world.state.quests[quest] === 'done',
  'quest-active': ({ world }, quest) => world.state.quests[quest] === 'active',
  'quest-met': (game, id) => {
    const quest = game.world.content.quest[id];
    // A goal that asks whether a quest is met could go round for ever, so there it never is.
    return (
      quest !== undefined &&
      isAchieved(game.world, quest, (until) => valuesUnder('quest-met', until).length === 0 && holds(game, until))
    );
  },
  'has-item': ({ world }, item) => countOf(world, item) > 0,
  'companion-exists': ({ companions }, id) => companions.get(id) !== undefined,
  recruited: ({ party }, member) => party.roster.includes(member),
  'party-size': ({ party }, size) => party.active.length >= size,
  bolts: ({ world }, bolts) => world.state.bolts >= bolts,
  not: (game, condition) => !holds(game, condition),
};

/** A condition holds when each of its keys does. */
export function holds(game: StoryState, condition: Condition): boolean {
  return Object.entries(condition).every(([name, value]) => TESTS[name as keyof Condition](game, value as never));
}

/** The script that talking to this NPC would run now. */
export function branchFor(game: StoryState, npc: Body): Action[] {
  const { content } = game.world;
  const { dialogue } = definition(content, 'npc', npc.kind);
  const branches = dialogue === undefined ? [] : definition(content, 'dialogue', dialogue).branches;
  return branches.find(({ when }) => when === undefined || holds(game, when))?.script ?? [];
}
