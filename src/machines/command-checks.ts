import { DIRECTIONS } from '../world/grid/geometry.ts';
import { GEAR_SLOTS } from '../world/items/gear.ts';
import { HIGHEST_LEVEL } from '../world/party/experience.ts';
import { isRecord } from '../world/records.ts';
import { MODES } from '../world/state.ts';
import { type Check, firstFault, flag, ifGiven, must, name, oneOf } from './checks.ts';
import type { Command, Commands } from './commands.ts';

/** The types promise all this, but a command may come from plain JavaScript or from a recording. */

const number = must(Number.isFinite, 'a number');
const text = must((value) => typeof value === 'string', 'a text');
const between = (least: number, most: number): Check =>
  must(
    (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
    `a whole number from ${least} to ${most}`,
  );
const cell = must(
  (value) => isRecord(value) && Number.isInteger(value.x) && Number.isInteger(value.y),
  'a cell { x, y } of whole numbers',
);
const direction = oneOf(...DIRECTIONS);
const by = oneOf(1, -1);
const level = between(1, HIGHEST_LEVEL);
const [member, item, who] = [name, name, name];

/** The compiler holds this to a check for each field of each command that has any. */
const FIELDS: {
  [Type in keyof Commands as keyof Commands[Type] extends never ? never : Type]: Record<keyof Commands[Type], Check>;
} & Partial<Record<Command['type'], Record<string, Check>>> = {
  step: { direction },
  run: { direction },
  goto: { goal: cell, heedless: ifGiven(flag), crossesHazards: ifGiven(flag) },
  stairs: { way: oneOf('up', 'down'), crossesHazards: ifGiven(flag) },
  target: { foe: ifGiven(name) },
  art: { slot: number, ally: ifGiven(name) },
  herb: { item: ifGiven(item), member: ifGiven(member) },
  throw: { at: cell, item: ifGiven(item) },
  'chain.cast': { slot: number },
  'switch.by': { by, undoable: ifGiven(flag) },
  'switch.to': { member },
  leader: { member },
  'cursor.move': { by },
  'cursor.confirm': { slot: ifGiven(number) },
  swap: { slot: number, member },
  bench: { slot: number },
  admit: { replacing: must((value) => value === null || typeof value === 'string', 'a name or null') },
  order: {
    who,
    mode: oneOf('follow', 'hold', 'move'),
    target: ifGiven(cell),
    heedless: ifGiven(flag),
    crossesHazards: ifGiven(flag),
  },
  mode: { mode: oneOf(...MODES) },
  invite: { name: ifGiven(name) },
  fill: { size: ifGiven(number) },
  'band.join': { name: ifGiven(name) },
  dismiss: { name },
  carry: { member, slot: number, art: name },
  equip: { member, item },
  unequip: { member, slot: oneOf(...GEAR_SLOTS) },
  'charm.take': { item, member },
  buy: { item },
  sell: { item },
  say: { text },
  'seat.join': { seat: number, name, member },
  recruit: { member, activate: ifGiven(flag), atPartyLevel: ifGiven(flag) },
  remove: { member },
  active: { members: must((value) => Array.isArray(value) && !value.some(name), 'a list of names') },
  down: { who },
  revive: { who },
  hurt: { hp: between(0, 1e9) },
  respawn: { at: cell },
  status: { who, status: name, seconds: number },
  gauge: { value: number },
  level: { who, level },
  place: { who, at: cell },
  spawn: { foe: name, at: cell, level: ifGiven(level) },
  floor: { depth: number },
  puppet: { who: ifGiven(who) },
  debug: { text: ifGiven(text), value: ifGiven(flag) },
  give: { item, count: ifGiven(between(1, 99)) },
};

export function faultIn(command: Command): string | undefined {
  return firstFault(command, FIELDS[command.type] ?? {});
}
