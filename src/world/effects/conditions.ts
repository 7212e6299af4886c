import { gaugeOf } from '../battle/gauge.ts';
import { comboOn, statusOn } from '../battle/statuses.ts';
import { areEnemies, foeOf, healthOf, roleOf } from '../bodies/stats.ts';
import type { Condition } from '../content/conditions.ts';
import { stepsBetween } from '../grid/geometry.ts';
import { countOf } from '../items/bag.ts';
import { valuesUnder } from '../plain-data.ts';
import type { Body } from '../state.ts';
import { isAchieved } from '../story/quests.ts';
import { guardOf } from '../threats/guarding.ts';
import type { World } from '../world.ts';

/** Whom a condition is asked about, and who is asking. In a script both are the leader. */
export interface Subject {
  body: Body;
  user?: Body | undefined;
}

type Tests = {
  [Name in keyof Condition]-?: (world: World, value: NonNullable<Condition[Name]>, subject: Subject) => boolean;
};

const NEAR = 3;

const KINDS: Record<NonNullable<Condition['is']>, (world: World, subject: Subject) => boolean> = {
  friend: (_world, { body, user = body }) => !areEnemies(user, body),
  enemy: (_world, { body, user = body }) => areEnemies(user, body),
  driven: ({ charts }, { body }) => charts.isDriven(body.id),
  leader: ({ charts }, { body }) => charts.partyOf(body.id)?.active[0] === body.id,
  down: (_world, { body }) => body.hp <= 0,
  threatening: (_world, { body }) => body.threat !== null,
  guarded: (world, { body }) => guardOf(world, body) < 1,
  'winding-up': (_world, { body }) => body.windUp !== null,
  'open-to-combo': (world, { body }) => {
    const open = comboOn(world, body);
    return open !== undefined && Object.values(world.content.status).some(({ after }) => after === open.id);
  },
  boss: ({ content }, { body }) => foeOf(content, body)?.boss === true,
  fighting: ({ charts }, { body }) => charts.partyOf(body.id)?.inBattle ?? body.target !== null,
};

function isHunting(world: World, whom: string, { body, user = body }: Subject): boolean {
  const prey = world.crowd.get(body.target);
  if (prey === undefined) return false;
  if (whom === 'me') return prey === user;
  return whom === 'leader'
    ? KINDS.leader(world, { body: prey })
    : whom === prey.id || whom === roleOf(world.content, prey);
}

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
  counter: ({ state }, { counter, atLeast }) => (state.counters[counter] ?? 0) >= atLeast,
  'health-below': (world, share, { body }) => healthOf(world, body) < share,
  'health-above': (world, share, { body }) => healthOf(world, body) > share,
  'has-status': (_world, status, { body }) => statusOn(body, status) !== undefined,
  'on-ground': ({ ground }, wanted, { body }) => ground.at(body).some(({ id }) => id === wanted),
  'foes-within': ({ crowd }, cells, { body }) =>
    crowd
      .candidatesFor(body)
      .some((other) => other.hp > 0 && stepsBetween(other, body) <= cells && areEnemies(other, body)),
  'foes-near': ({ crowd }, count, { body, user = body }) =>
    crowd
      .candidatesFor(user)
      .filter((other) => other.hp > 0 && stepsBetween(other, body) <= NEAR && areEnemies(other, user)).length >= count,
  within: (_world, cells, { body, user = body }) => stepsBetween(body, user) <= cells,
  beyond: (_world, cells, { body, user = body }) => stepsBetween(body, user) > cells,
  role: ({ content }, role, { body }) => roleOf(content, body) === role,
  member: (_world, member, { body }) => body.id === member,
  hunting: isHunting,
  threat: (_world, threat, { body }) => body.threat?.id === threat,
  phase: ({ crowd }, phase) => crowd.thinkers.some(({ hp, mind }) => hp > 0 && mind?.flags[phase] === true),
  gauge: (world, amount, { body, user = body }) => gaugeOf(world, user) >= amount,
  'gauge-below': (world, amount, { body, user = body }) => gaugeOf(world, user) < amount,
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
