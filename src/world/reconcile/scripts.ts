import { foeOf } from '../bodies/stats.ts';
import type { Content, Kind } from '../content/content.ts';
import { lookUp } from '../content/content.ts';
import type { Action } from '../content/script.ts';
import { Terrain } from '../grid/terrain.ts';
import { isRecord, valuesUnder } from '../plain-data.ts';
import type { Choice, Level, WorldState } from '../state.ts';

/** Mends the triggers, routes and legend entries that a save carries. Only the part that names what is gone goes. */

/** The kind of document that each key of an action, a condition or a legend entry names. */
const NAMED_BY = new Map<string, Kind>([
  ['foe', 'foe'],
  ['call-off', 'foe'],
  ['npc', 'npc'],
  ['item', 'item'],
  ['take', 'item'],
  ['has-item', 'item'],
  ['member', 'member'],
  ['recruit', 'member'],
  ['recruited', 'member'],
  ['scenery', 'scenery'],
  ['status', 'status'],
  ['has-status', 'status'],
  ['ground', 'ground'],
  ['on-ground', 'ground'],
  ['art', 'art'],
  ['tree', 'tree'],
  ['start-quest', 'quest'],
  ['finish-quest', 'quest'],
  ['quest-done', 'quest'],
  ['quest-active', 'quest'],
  ['quest-met', 'quest'],
]);

const SCRIPTS = ['script', 'actions', 'onQuorum', 'effects'];

export function isSound(losses: Losses, key: string, value: unknown): boolean {
  const kind = NAMED_BY.get(key);
  if (kind !== undefined && typeof value === 'string') return losses.has(kind, value);
  return (
    typeof value !== 'object' ||
    value === null ||
    Object.entries(value).every(([inner, field]) => isSound(losses, inner, field))
  );
}

/** A test that could never pass again is dropped, so that it locks nothing for good. Under `not` it does no harm. */
function mendCondition(losses: Losses, condition: Record<string, unknown>): void {
  for (const [test, value] of Object.entries(condition)) {
    if (test !== 'not' && !isSound(losses, test, value)) delete condition[test];
  }
}

/** Takes a legend entry, a route, or one of a route's variants. */
export function mendScripted(losses: Losses, holder: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(holder)) {
    if (key === 'when' && isRecord(value)) mendCondition(losses, value);
    else if (key === 'variants' && Array.isArray(value)) for (const variant of value) mendScripted(losses, variant);
    else if (SCRIPTS.includes(key) && Array.isArray(value)) {
      const actions: Action[] = value;
      holder[key] = actions.filter(({ when: _, ...action }) => isSound(losses, key, action));
      for (const { when } of actions) if (isRecord(when)) mendCondition(losses, when);
    } else if (!isSound(losses, key, value)) delete holder[key];
  }
}

export function mendChoice(losses: Losses, choice: Choice): void {
  const sound = (script: Action[]): Action[] => script.filter((action) => isSound(losses, 'script', action));
  choice.rest = sound(choice.rest);
  for (const option of choice.options) option.script = sound(option.script);
}

/** What has gone may have been all that could open a gate or set a flag. Whatever waited for it then waits no more. */
export function unlockStranded({ content }: Losses, state: WorldState, level: Level): void {
  const { dialogue, quest, routine } = content;
  const foes = level.bodies.map((body) => foeOf(content, body));
  const opened = valuesUnder('open', [level.features, foes, dialogue, quest, routine]);
  const stranded = level.features.filter((feature) => feature.type === 'gate' && !opened.includes(feature.name));
  const terrain = new Terrain(level.rows);
  for (const gate of stranded) terrain.setTile(gate, "'");
  level.features = level.features.filter((feature) => !stranded.includes(feature));

  const settable = valuesUnder('flag', valuesUnder('set-flag', [content, level.features, state.visited]));
  for (const when of valuesUnder('when', level.features).filter(isRecord)) {
    if (typeof when.flag === 'string' && !state.flags[when.flag] && !settable.includes(when.flag)) delete when.flag;
  }
}

/** Answers whether the content still has something that a save names, and keeps a list of what it has not. */
export class Losses {
  readonly content: Content;
  /** In words, such as `the item "medal"`. */
  readonly names = new Set<string>();

  constructor(content: Content) {
    this.content = content;
  }

  has(kind: Kind, id: string): boolean {
    const isThere = lookUp(this.content, kind, id) !== undefined;
    if (!isThere) this.names.add(`the ${kind} "${id}"`);
    return isThere;
  }

  /** Deletes the entries of a record whose keys are ids that are gone. */
  prune(record: Record<string, unknown>, kind: Kind): void {
    for (const id of Object.keys(record)) if (!this.has(kind, id)) delete record[id];
  }
}
