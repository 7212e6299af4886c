import { isAimed } from '../battle/areas.ts';
import type { Character, Origin } from '../bodies/stats.ts';
import { roleOf } from '../bodies/stats.ts';
import type { Role } from '../content/cast.ts';
import type { Preset } from '../content/companions.ts';
import type { Content } from '../content/content.ts';
import type { Gambit, GambitAction, GambitTarget } from '../content/gambits.ts';
import { isAboutFoes } from '../content/gambits.ts';
import { hashOf, isEmpty, valuesUnder } from '../plain-data.ts';
import type { World } from '../world.ts';

/** Which list of gambits a member has, and which of its rows can never fire. */

const NO_GAMBITS: readonly Gambit[] = [];

export function defaultPresetOf(role: Role): string {
  return `default-${role}`;
}

/** A preset's list for a member, which is their role's if it has none. */
export function gambitsOfPreset(content: Content, preset: Preset | undefined, who: Origin): readonly Gambit[] {
  const ofRole = content.preset[defaultPresetOf(roleOf(content, who) ?? 'attacker')];
  return preset?.gambits ?? ofRole?.gambits ?? NO_GAMBITS;
}

function presetOf({ content, charts }: World, { kind }: Origin): Preset | undefined {
  return content.preset[
    charts.presetOf(kind) ?? content.member[kind]?.controller ?? content.settings.party.defaultController
  ];
}

export function gambitsOf(world: World, who: Character): readonly Gambit[] {
  return who.sheet.gambits ?? gambitsOfPreset(world.content, presetOf(world, who), who);
}

/** The behaviour tree that a member fights by, if it has one in place of gambits. */
export function fightingTreeOf(world: World, who: Character): string | undefined {
  const { gambits, tree = presetOf(world, who)?.tree } = who.sheet;
  return gambits === undefined && tree !== undefined && tree in world.content.tree ? tree : undefined;
}

/** Whether an action can be done to that kind of target. What is aimed at nobody only needs the target to be there. */
export function suits(content: Content, action: GambitAction, target: GambitTarget): boolean {
  const isFoe = isAboutFoes(target);
  if (action === 'attack' || action === 'flank') return isFoe;
  if (action === 'guard' || action === 'revive') return !isFoe && target !== 'self';
  if (typeof action === 'string') return true;
  if ('item' in action) {
    const type = content.item[action.item]?.type;
    return type === 'scroll' || type === (isFoe ? 'throwable' : 'herb');
  }
  const art = content.art[action.art];
  return art !== undefined && (isAimed(art) ? isFoe : art.shape !== 'ally' || !isFoe);
}

const NAMED = {
  art: 'art',
  item: 'item',
  'has-item': 'item',
  'has-status': 'status',
  'on-ground': 'ground',
  threat: 'threat',
} as const;
const IS_WHOLE = new WeakMap<Content, WeakMap<Gambit, boolean>>();

/** Whether the content has all that a gambit names. It is asked on every think, so the answer is kept. */
function isWhole(content: Content, gambit: Gambit): boolean {
  const answers = IS_WHOLE.get(content) ?? new WeakMap<Gambit, boolean>();
  const answer =
    answers.get(gambit) ??
    Object.entries(NAMED).every(([key, kind]) => valuesUnder(key, gambit).every((id) => String(id) in content[kind]));
  IS_WHOLE.set(content, answers.set(gambit, answer));
  return answer;
}

export type Flaw = 'off' | 'missing' | 'not-carried' | 'unsuited';

/** What keeps a gambit from firing in any fight. It stays in the list, in case that changes. */
export function flawOf(content: Content, { sheet }: Character, gambit: Gambit): Flaw | undefined {
  const { do: action, target, off } = gambit;
  if (off) return 'off';
  if (!isWhole(content, gambit)) return 'missing';
  if (typeof action === 'object' && 'art' in action && !sheet.arts.includes(action.art)) return 'not-carried';
  return suits(content, action, target) ? undefined : 'unsuited';
}

/** Whether one gambit takes every think on which another, lower down, could have fired. */
function overshadows(above: Gambit, below: Gambit): boolean {
  const isAlways = above.when === undefined || isEmpty(above.when);
  const isSurer = isAlways || hashOf(above.when) === hashOf(below.when ?? {});
  const isOnSame = above.target === below.target || (above.target === 'foe' && below.target === 'leaders-target');
  const isSure = above.do === 'attack' || above.do === 'wait' || above.do === 'keep-away';
  if (isSurer && isOnSame && (isSure || hashOf(above.do) === hashOf(below.do))) return true;
  return isSure && isAlways && above.target !== 'leaders-target';
}

/** The row above that always fires first, if there is one. */
export function shadowOver(
  content: Content,
  who: Character,
  gambits: readonly Gambit[],
  row: number,
): number | undefined {
  const below = gambits[row] as Gambit;
  const above = gambits.findIndex((each) => flawOf(content, who, each) === undefined && overshadows(each, below));
  return above >= 0 && above < row ? above : undefined;
}
