import type { Condition } from '../../world/content/script.ts';
import { countOf } from '../../world/items/bag.ts';
import { valuesUnder } from '../../world/records.ts';
import { isAchieved } from '../../world/story/quests.ts';
import type { Game } from '../game.ts';

type Tests = { [Name in keyof Condition]-?: (game: Game, value: NonNullable<Condition[Name]>) => boolean };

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
  'companion-exists': ({ companions }, id) => companions.instance(id) !== undefined,
  recruited: ({ party }, member) => party.roster.includes(member),
  'party-size': ({ party }, size) => party.active.length >= size,
  bolts: ({ world }, bolts) => world.state.bolts >= bolts,
  not: (game, condition) => !holds(game, condition),
};

/** A condition holds when each of its keys does. */
export function holds(game: Game, condition: Condition): boolean {
  return Object.entries(condition).every(([name, value]) => TESTS[name as keyof Condition](game, value as never));
}
