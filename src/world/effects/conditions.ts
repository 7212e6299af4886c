import { statusOn } from '../battle/statuses.ts';
import { areEnemies, foeOf, healthOf } from '../bodies/stats.ts';
import type { Condition } from '../content/conditions.ts';
import { stepsBetween } from '../grid/geometry.ts';
import { countOf } from '../items/bag.ts';
import { valuesUnder } from '../plain-data.ts';
import type { Body } from '../state.ts';
import { isAchieved } from '../story/quests.ts';
import type { World } from '../world.ts';

/** Whom a condition is asked about, and who is asking. In a script both are the leader. */
export interface Subject {
  body: Body;
  user?: Body | undefined;
}

type Tests = {
  [Name in keyof Condition]-?: (world: World, value: NonNullable<Condition[Name]>, subject: Subject) => boolean;
};

const KINDS: Record<NonNullable<Condition['is']>, (world: World, subject: Subject) => boolean> = {
  friend: (_world, { body, user = body }) => !areEnemies(user, body),
  enemy: (_world, { body, user = body }) => areEnemies(user, body),
  driven: ({ charts }, { body }) => charts.isDriven(body.id),
  boss: ({ content }, { body }) => foeOf(content, body)?.boss === true,
  fighting: ({ charts }, { body }) => charts.partyOf(body.id)?.inBattle ?? body.target !== null,
};

const TESTS: Tests = {
  flag: ({ state }, flag) => state.flags[flag] === true,
  'quest-done': ({ state }, quest) => state.quests[quest] === 'done',
  'quest-active': ({ state }, quest) => state.quests[quest] === 'active',
  'quest-met': (world, id, subject) => {
    const quest = world.content.quest[id];
    // A goal that asks whether a quest is met could go round for ever, so there it never is.
    const isMet = (until: Condition): boolean =>
      valuesUnder('quest-met', until).length === 0 && conditionHolds(world, until, subject);
    return quest !== undefined && isAchieved(world, quest, isMet);
  },
  'has-item': (world, item) => countOf(world, item) > 0,
  'companion-exists': ({ charts }, id) => charts.activityOf(id) !== undefined,
  recruited: ({ charts }, member) => charts.playerParty().roster.includes(member),
  'party-size': ({ charts }, size) => charts.playerParty().active.length >= size,
  bolts: ({ state }, bolts) => state.bolts >= bolts,
  'health-below': (world, share, { body }) => healthOf(world, body) < share,
  'health-above': (world, share, { body }) => healthOf(world, body) > share,
  'has-status': (_world, status, { body }) => statusOn(body, status) !== undefined,
  'on-ground': ({ ground }, wanted, { body }) => ground.at(body).some(({ id }) => id === wanted),
  'foes-within': ({ crowd }, cells, { body }) =>
    crowd
      .candidatesFor(body)
      .some((other) => other.hp > 0 && stepsBetween(other, body) <= cells && areEnemies(other, body)),
  is: (world, kind, subject) => KINDS[kind](world, subject),
  all: (world, conditions, subject) => conditions.every((each) => conditionHolds(world, each, subject)),
  any: (world, conditions, subject) => conditions.some((each) => conditionHolds(world, each, subject)),
  not: (world, condition, subject) => !conditionHolds(world, condition, subject),
};

/** A condition holds when each of its keys does. */
export function conditionHolds(world: World, condition: Condition, subject: Subject): boolean {
  return Object.entries(condition).every(([name, value]) =>
    TESTS[name as keyof Condition](world, value as never, subject),
  );
}
