import type { Condition } from '../content/conditions.ts';
import type { Content } from '../content/content.ts';
import { withArticle } from '../spelling.ts';
import { percent } from './entry.ts';

type Phrases = { [Name in keyof Condition]-?: (value: NonNullable<Condition[Name]>, content: Content) => string };

const KINDS: Record<NonNullable<Condition['is']>, string> = {
  friend: 'a friend',
  enemy: 'an enemy',
  driven: 'being played',
  leader: 'leading',
  down: 'down',
  boss: 'a boss',
  fighting: 'in a fight',
  'winding-up': 'winding up',
  threatening: 'making a threat',
  guarded: 'guarded',
  'open-to-combo': 'open to the combo',
};

const nameOf = (catalogue: Record<string, { name: string }>, id: string): string => catalogue[id]?.name ?? id;
const bars = (gauge: number): string => `${gauge / 100} ${gauge === 100 ? 'bar' : 'bars'}`;
const cells = (count: number): string => `${count} ${count === 1 ? 'cell' : 'cells'}`;

export function preyWords(whom: string, content: Content): string {
  if (whom === 'me') return 'me';
  return content.member[whom]?.name ?? (whom === 'leader' ? 'the leader' : withArticle(whom));
}

/** Each follows a noun, or "if": "an ally under 40% health". */
const PHRASES: Phrases = {
  flag: (flag) => `once ${flag}`,
  'quest-done': (quest, content) => `with ${nameOf(content.quest, quest)} done`,
  'quest-active': (quest, content) => `during ${nameOf(content.quest, quest)}`,
  'quest-met': (quest, content) => `with ${nameOf(content.quest, quest)} met`,
  'has-item': (item, content) => `with ${nameOf(content.item, item)} in the bag`,
  'companion-exists': (id) => `with ${id} along`,
  recruited: (member, content) => `with ${nameOf(content.member, member)} recruited`,
  'party-size': (size) => `in a party of ${size}`,
  bolts: (bolts) => `with ${bolts} bolts`,
  counter: ({ counter, atLeast }) => `with ${counter} at ${atLeast} or more`,
  'health-below': (share) => `under ${percent(share)} health`,
  'health-above': (share) => `over ${percent(share)} health`,
  'has-status': (status, content) => `with ${nameOf(content.status, status)}`,
  'on-ground': (ground, content) => `in ${nameOf(content.ground, ground).toLowerCase()}`,
  'foes-within': (count) => `with an enemy within ${cells(count)}`,
  'foes-near': (count) => `among ${count} or more foes`,
  within: (count) => `within ${cells(count)}`,
  beyond: (count) => `over ${cells(count)} away`,
  role: withArticle,
  member: (member, content) => nameOf(content.member, member),
  hunting: (whom, content) => `hunting ${preyWords(whom, content)}`,
  threat: (threat, content) => nameOf(content.threat, threat).toLowerCase(),
  phase: (phase) => `once ${phase}`,
  gauge: (gauge) => `while the gauge has ${bars(gauge)}`,
  'gauge-below': (gauge) => `while the gauge is under ${bars(gauge)}`,
  is: (kind) => KINDS[kind],
  all: (conditions, content) => conditions.map((each) => conditionWords(content, each)).join(' and '),
  any: (conditions, content) => conditions.map((each) => conditionWords(content, each)).join(' or '),
  not: (condition, content) => `not ${conditionWords(content, condition)}`,
};

export function conditionWords(content: Content, condition: Condition): string {
  return Object.entries(condition)
    .map(([name, value]) => PHRASES[name as keyof Condition](value as never, content))
    .join(' and ');
}
