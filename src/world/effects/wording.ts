import type { Content } from '../content/content.ts';
import type { Effect, Whom } from '../content/effects.ts';
import { entryOf } from './catalogue.ts';
import { conditionWords } from './condition-words.ts';
import type { Wording } from './entry.ts';
import { percent } from './entry.ts';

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
