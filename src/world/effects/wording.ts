import type { Content } from '../content/content.ts';
import type { Effect, Whom } from '../content/effects.ts';
import type { Occasion, Rule } from '../content/rules.ts';
import { entryOf } from './catalogue.ts';
import { conditionWords } from './condition-words.ts';
import type { Wording } from './entry.ts';
import { percent } from './entry.ts';
import { effectsOfRule } from './short-keys.ts';

/** What a list of effects does, in words and with the real numbers. */

const WHOM_WORDS: Record<Whom, string> = {
  self: 'self',
  other: 'the other',
  party: 'party',
  weakest: 'weakest ally',
  foes: 'foes near by',
  'foes-by-other': 'foes near it',
  friends: 'friends',
  enemies: 'foes',
  everyone: 'everyone',
};

export function describeEffects(
  content: Content,
  effects: readonly Effect[],
  attack?: number,
  isBrief = false,
): string {
  const wording: Wording = { content, attack, isBrief, list: (inner) => describeEffects(content, inner, attack) };
  return effects
    .map((effect) => {
      const { to, within, when, chance } = effect;
      const [entry, options] = entryOf(effect);
      const words = entry.words(options, wording);
      const notes = [
        to && WHOM_WORDS[to],
        within !== undefined && `within ${within}`,
        when && `if ${conditionWords(content, when)}`,
        chance && `${percent(chance)} chance`,
      ].filter(Boolean);
      return words === '' || notes.length === 0
        ? words
        : isBrief && when
          ? ''
          : isBrief
            ? words
            : `${words} (${notes.join(', ')})`;
    })
    .filter(Boolean)
    .join(', ');
}

const OCCASION_WORDS: Record<Occasion, string> = {
  battle: 'as a fight begins',
  hit: 'on a hit',
  critical: 'on a critical hit',
  flank: 'on a flanking hit',
  combo: 'on a combo step',
  kill: 'on a kill',
  struck: 'when struck',
  heal: 'on healing',
  herb: 'on a herb',
  down: 'on falling',
  'ally-down': 'when an ally falls',
  'switch-in': 'when taken over',
  'switch-out': 'when left',
  art: 'on an art',
  shove: 'on moving a foe',
  answer: 'on stopping a threat',
  second: 'each second',
};

/** The recipients that are friends, and the occasions on which the other is one. */
const FRIENDLY: (Rule['to'] | Occasion)[] = [
  'self',
  'party',
  'weakest',
  'heal',
  'herb',
  'ally-down',
  'switch-in',
  'switch-out',
];

/** "on a hit, once in 4 s: Burn for 5 s". Whom it acts on goes without saying if that is the wearer or their foe. */
export function describeRule(content: Content, rule: Rule): string {
  const { on, when, every, to } = rule;
  // The short keys harm only foes and heal only friends, so just one of the two is told.
  const side = FRIENDLY.includes(to === 'other' ? on : to) ? 'friend' : 'enemy';
  const effects = effectsOfRule(rule)
    .filter((effect) => rule.effects.includes(effect) || (effect.when?.is ?? side) === side)
    .map((effect) => (rule.effects.includes(effect) ? effect : { ...effect, when: undefined }));
  const occasion = [
    on === 'second' && every > 1 ? `every ${every} s` : OCCASION_WORDS[on],
    when && `if ${conditionWords(content, when)}`,
    on !== 'second' && every > 0 && `once in ${every} s`,
    to !== 'self' && to !== 'other' && `to ${WHOM_WORDS[to]}`,
  ];
  return `${occasion.filter(Boolean).join(', ')}: ${describeEffects(content, effects)}`;
}
