import { isAimed } from '../../world/battle/areas.ts';
import type { Condition } from '../../world/content/conditions.ts';
import type { Content } from '../../world/content/content.ts';
import type { Gambit, GambitAction } from '../../world/content/gambits.ts';
import { isAboutFoes } from '../../world/content/gambits.ts';
import { conditionWords } from '../../world/effects/condition-words.ts';
import { firingRow } from '../../world/gambits/deeds.ts';
import type { Flaw } from '../../world/gambits/lists.ts';
import { flawOf, gambitsOf, shadowOver } from '../../world/gambits/lists.ts';
import { characterOf } from '../../world/party/fielding.ts';
import { withArticle } from '../../world/spelling.ts';
import type { Body, Setback } from '../../world/state.ts';
import type { World } from '../../world/world.ts';

/** A gambit as a sentence, in the member's own voice, and why one has not fired. */

const VERBS: Record<Exclude<GambitAction, object>, string> = {
  attack: 'Attack',
  flank: 'Get behind',
  guard: 'Guard',
  revive: 'Revive',
  'keep-away': 'Keep away from',
  wait: 'Wait',
  'best-art': 'Use my best art on',
};

export function nameOfAction(content: Content, action: Extract<GambitAction, object>): string {
  return 'art' in action
    ? (content.art[action.art]?.name ?? action.art)
    : (content.item[action.item]?.name ?? action.item);
}

/** The verb for an action that is done to nobody, and for which the target is only the occasion. */
function bareVerb(content: Content, { do: action, target }: Gambit): string | undefined {
  if (action === 'wait') return 'Wait';
  if (action === 'keep-away') return isAboutFoes(target) ? undefined : 'Keep away from foes';
  const art = typeof action === 'object' && 'art' in action ? content.art[action.art] : undefined;
  return art === undefined || art.shape === 'ally' || isAimed(art) ? undefined : `Use ${art.name}`;
}

/** The target as a noun, and what is left of the condition once the noun has said its part. */
function nounOf(
  content: Content,
  { target, pick, when = {} }: Gambit,
): { noun: string; isOne: boolean; rest: Condition } {
  const { member, ...others } = when;
  if (target === 'ally' && member !== undefined)
    return { noun: conditionWords(content, { member }), isOne: true, rest: others };
  if (target === 'ally' || target === 'foe') {
    const { role, ...rest } = when;
    const kind = role ?? target;
    return { noun: pick === undefined ? withArticle(kind) : `the ${pick} ${kind}`, isOne: false, rest };
  }
  return {
    noun: { self: 'myself', leader: 'the leader', 'leaders-target': "the leader's target" }[target],
    isOne: true,
    rest: when,
  };
}

export function gambitSentence(content: Content, gambit: Gambit): string {
  const { do: action, target } = gambit;
  const { noun, isOne, rest } = nounOf(content, gambit);
  const state = conditionWords(content, rest);
  const isClause = state === '' || state.startsWith('while');
  const described = `${noun} ${/^(an? |not |\p{Lu})/u.test(state) && !isOne ? 'who is ' : ''}${state}`.trim();
  const bare = bareVerb(content, gambit);
  if (bare === undefined) {
    const verb = typeof action === 'string' ? VERBS[action] : `Use ${nameOfAction(content, action)} on`;
    return `${verb} ${isOne && !isClause ? `${noun}, if ${state}` : described}`;
  }
  if (target === 'self') return isClause ? `${bare} ${state}`.trim() : `${bare} if I am ${state}`;
  return isOne && !isClause ? `${bare} if ${noun} is ${state}` : `${bare} if there is ${described}`;
}

const FLAWS: Record<Flaw, [mark: string, why: string]> = {
  off: ['off', 'It is switched off.'],
  missing: ['gone', 'It names something that is misspelt, or from a mod that is not loaded, so it is passed over.'],
  'not-carried': ['no art', 'That art is not carried, so it is passed over.'],
  unsuited: ['never', 'That cannot be done to such a target, so it is passed over.'],
};

const SETBACK_WORDS: Record<Setback, string> = {
  nobody: 'there was no such target',
  'none-left': 'there was none in the bag',
  'gauge-low': 'the gauge had no bar to spend',
  'cooling-down': 'nothing was ready when it was wanted',
  'out-of-range': 'the target was too far off, or out of the line of fire',
  unsafe: 'it would have hurt a friend, or woken another foe',
  'no-use': 'it would have done no good',
};

export interface RowReport {
  /** A word or a count, for beside the sentence. */
  mark: string;
  why: string;
  isDead: boolean;
}

/** How a row has fared in the present fight or the last. */
export function reportOn(world: World, member: string, row: number): RowReport {
  const who = characterOf(world, member);
  const gambits = gambitsOf(world, who);
  const flaw = flawOf(world.content, who, gambits[row] as Gambit);
  if (flaw !== undefined) return { mark: FLAWS[flaw][0], why: FLAWS[flaw][1], isDead: true };
  const shadow = shadowOver(world.content, who, gambits, row);
  if (shadow !== undefined)
    return {
      mark: 'never',
      why: `It is never reached: row ${shadow + 1} always fires first. Move it above that.`,
      isDead: true,
    };
  const body = world.crowd.get(member);
  const fight = world.charts.partyOf(member)?.inBattle ? 'this fight' : 'the last fight';
  const { fired = 0, setback = null } = body?.deliberation?.tallies[row] ?? {};
  if (!body?.deliberation?.tallies.some((tally) => tally.fired > 0 || tally.setback !== null))
    return {
      mark: '',
      why: 'It has not been tried in a fight yet. Whoever you are playing uses no gambits.',
      isDead: false,
    };
  const count = `${fired} ${fired === 1 ? 'time' : 'times'}`;
  if (firingRow(world, body) === row)
    return { mark: `now ${fired}×`, why: `It is firing now. That makes ${count} in ${fight}.`, isDead: false };
  const cause = setback === null ? 'it was not reached' : SETBACK_WORDS[setback];
  return {
    mark: `${fired}×`,
    why: fired > 0 ? `It fired ${count} in ${fight}.` : `It did not fire in ${fight}: ${cause}.`,
    isDead: false,
  };
}

/** For looking at a companion. */
export function followedGambit(world: World, body: Body): string | undefined {
  const row = firingRow(world, body);
  const gambit = gambitsOf(world, body)[row ?? -1];
  return gambit && `By gambit ${(row ?? 0) + 1}, "${gambitSentence(world.content, gambit)}"`;
}
