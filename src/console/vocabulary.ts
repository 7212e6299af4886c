import type { Command } from '../game/commands/commands.ts';
import type { Daring } from '../game/companions/orders.ts';
import type { Cell } from '../world/grid/geometry.ts';
import { DIRECTIONS } from '../world/grid/geometry.ts';
import { HIGHEST_LEVEL } from '../world/party/experience.ts';
import { MODES } from '../world/state.ts';
import { ticks } from '../world/time.ts';
import { BadArguments, type Words } from './words.ts';

/** Who may use a command. Each audience has the commands of those before it. */
const AUDIENCES = ['player', 'developer', 'script'] as const;

export type Audience = (typeof AUDIENCES)[number];

const KEY_NAMES = [
  'up',
  'down',
  'left',
  'right',
  'home',
  'end',
  'pageup',
  'pagedown',
  'enter',
  'escape',
  'tab',
  'space',
  'backspace',
  'f2',
];

/** A line that changes nothing in the game. The console panel or `septet run` carries it out. */
export type Errand =
  | { errand: 'help'; topic: string | undefined }
  | { errand: 'save'; file: string | undefined }
  | { errand: 'wait'; ticks: number; until?: 'threat' }
  | { errand: 'key'; key: string; phases: ('down' | 'up')[] }
  | { errand: 'screen'; columns: number; rows: number }
  | { errand: 'state' | 'events' | 'observe' };

export interface Entry {
  audience: Audience;
  usage: string;
  about: string;
  read(words: Words, audience: Audience): Command | Errand;
}

const entry =
  (audience: Audience) =>
  (usage: string, about: string, read: Entry['read']): Entry => ({ audience, usage, about, read });
const [player, developer, script] = [entry('player'), entry('developer'), entry('script')];

const LONGEST_WAIT = ticks(24 * 3600);

function readSwitch(words: Words): Command {
  const member = words.name('next|prev|WHO');
  if (member === 'called') return { type: 'switch.called' };
  if (member === 'next' || member === 'prev') return { type: 'switch.by', by: member === 'next' ? 1 : -1 };
  return { type: 'switch.to', member };
}

/** A walk crosses a hazard only with `anyway`. Developers and scripts may also send it to cells that nobody has seen. */
function readDaring(words: Words, audience: Audience): Daring {
  return { heedless: audience !== 'player', crossesHazards: !words.isEmpty && words.oneOf('anyway') === 'anyway' };
}

function readOrder(words: Words, audience: Audience): Command {
  const who = words.name('WHO|all');
  const mode = words.oneOf('follow', 'hold', 'move');
  return { type: 'order', who, mode, ...(mode === 'move' && { target: words.cell(), ...readDaring(words, audience) }) };
}

/** A name of several words is one id. */
function named(words: Words): { name?: string } {
  return words.isEmpty ? {} : { name: words.names().join('-') };
}

/** Nothing, a body's id, or a cell. */
function readAim(words: Words): { who?: string; at?: Cell } {
  if (words.isEmpty) return {};
  return words.hasNumberNext ? { at: words.cell() } : { who: words.name() };
}

function readArt(words: Words): Command {
  const slot = words.whole('SLOT', 0, 3);
  const { who, at } = readAim(words);
  return { type: 'art', slot, ...(who && { ally: who }), ...(at && { at }) };
}

function readParty(words: Words): Command {
  const mode = words.oneOf('fill', ...MODES);
  if (mode !== 'fill') return { type: 'mode', mode };
  return { type: 'fill', ...(!words.isEmpty && { size: words.whole('N', 1, 7) }) };
}

function readGambits(words: Words): Command {
  const member = words.name();
  if (words.isEmpty) return { type: 'gambits.show', member };
  if (words.oneOf('use', 'reset') === 'reset') return { type: 'gambits.set', member, gambits: null };
  return { type: 'gambits.use', member, preset: words.name('PRESET') };
}

function readChain(words: Words): Command {
  if (words.isEmpty) return { type: 'chain.begin' };
  const member = words.name();
  return member === 'end' && words.isEmpty
    ? { type: 'chain.end' }
    : { type: 'chain.cast', member, slot: words.whole('SLOT', 0, 3) };
}

function readSay(words: Words): Command {
  if (words.isEmpty) throw new BadArguments('TEXT is missing.');
  return { type: 'say', text: words.rest() };
}

function readRecruit(words: Words): Command {
  const member = words.name();
  const flags: string[] = [];
  while (!words.isEmpty) flags.push(words.oneOf('bench', 'own-level'));
  return { type: 'recruit', member, activate: !flags.includes('bench'), atPartyLevel: !flags.includes('own-level') };
}

function readDebug(words: Words): Command {
  if (words.isEmpty) return { type: 'debug' };
  const [, text = '', value] = /^(.*?)(?: (on|off))?$/.exec(words.names().join(' ')) ?? [];
  return { type: 'debug', text, ...(value !== undefined && { value: value === 'on' }) };
}

function readWait(words: Words): Errand {
  const written = words.name('A time');
  if (written === 'threat') return { errand: 'wait', ticks: ticks(60), until: 'threat' };
  const [, amount, unit] = /^(\d+\.?\d*|\.\d+)([st])$/.exec(written) ?? [];
  const count = unit === 's' ? ticks(Number(amount)) : Math.ceil(Number(amount));
  if (!(count <= LONGEST_WAIT))
    throw new BadArguments(`"${written}" should be a time such as 2.5s or 50t, and a day at most.`);
  return { errand: 'wait', ticks: count };
}

function readKey(words: Words): Errand {
  const written = words.raw('NAME');
  const key = [...written].length === 1 ? written : written.toLowerCase();
  if ([...key].length > 1 && !KEY_NAMES.includes(key))
    throw new BadArguments(`"${written}" should be one character, or one of ${KEY_NAMES.join(' ')}.`);
  return { errand: 'key', key, phases: words.isEmpty ? ['down', 'up'] : [words.oneOf('down', 'up')] };
}

function readScreen(words: Words): Errand {
  const written = words.isEmpty ? '80x24' : words.name();
  const [columns = 0, rows = 0] = /^\d+x\d+$/.test(written) ? written.split('x').map(Number) : [];
  if (Math.min(columns, rows) < 1 || Math.max(columns, rows) > 1000)
    throw new BadArguments(`"${written}" should be a size such as 80x24, up to 1000 a side.`);
  return { errand: 'screen', columns, rows };
}

export const VOCABULARY: Record<string, Entry> = {
  help: player('[COMMAND]', 'Lists the commands, or explains one.', (words) => ({
    errand: 'help',
    topic: words.isEmpty ? undefined : words.name().replace(/^\./, ''),
  })),
  leader: player('WHO', 'Lifts a member to the front of the column.', (words) => ({
    type: 'leader',
    member: words.name(),
  })),
  switch: player(
    'next|prev|called|WHO',
    'Turns the column until that member leads, or takes over an escort.',
    readSwitch,
  ),
  art: player('SLOT [WHO|X Y]', "Uses the driven body's art, counted from 0.", readArt),
  talent: player('[WHO|X Y]', "Uses the driven body's talent, by default where it is most wanted.", (words) => ({
    type: 'talent',
    ...readAim(words),
  })),
  target: player('FOE', 'Targets a foe in sight, by its id.', (words) => ({ type: 'target', foe: words.name('FOE') })),
  chain: player('[WHO SLOT|end]', 'Begins a chain attack, has a member cast an art in it, or ends it.', readChain),
  throw: player('X Y', 'Throws a bolt.', (words) => ({ type: 'throw', at: words.cell() })),
  use: player('ITEM [WHO|X Y]', 'Uses or throws an item.', (words) => ({
    type: 'use',
    item: words.name('ITEM'),
    ...readAim(words),
  })),
  door: player('', 'Shuts the door beside you, or bars a shut one.', () => ({ type: 'door' })),
  swap: player('SLOT WHO', 'Puts a member in a slot, counted from 0.', (words) => ({
    type: 'swap',
    slot: words.whole('SLOT'),
    member: words.name(),
  })),
  bench: player('SLOT', 'Sends a slot to the reserve.', (words) => ({ type: 'bench', slot: words.whole('SLOT') })),
  order: player('WHO|all follow|hold|move X Y [anyway]', 'Gives an order.', readOrder),
  gambits: player(
    'WHO [use|reset] [PRESET]',
    "Lists a member's gambits, gives them a preset's or a kept list, or resets them.",
    readGambits,
  ),
  goto: player(
    'X Y [anyway]',
    'Walks to a cell, round hazards; `anyway` crosses those that there is no way round.',
    (words, audience) => ({
      type: 'goto',
      goal: words.cell(),
      ...readDaring(words, audience),
    }),
  ),
  choose: player('N', 'Answers the open choice, counted from 0.', (words) => ({
    type: 'choose',
    index: words.whole('N'),
  })),
  upgrade: player('WHO UPGRADE', 'Takes one of the upgrades that wait for a member.', (words) => ({
    type: 'upgrade',
    member: words.name(),
    upgrade: words.name('UPGRADE'),
  })),
  save: player('[FILE]', 'Saves the game.', (words) => ({
    errand: 'save',
    file: words.isEmpty ? undefined : words.rest(),
  })),
  invite: player('[WANDERER]', 'Takes a wanderer, or the one targeted, as a guest.', (words) => ({
    type: 'invite',
    ...named(words),
  })),
  inviteme: player('[WANDERER]', "Joins that wanderer's band, or the nearest.", (words) => ({
    type: 'band.join',
    ...named(words),
  })),
  party: player(
    'fill|follow|protect|farm [N]',
    "Sets the party's mode, or fills it with wanderers until it is N strong.",
    readParty,
  ),
  dismiss: player('WHO', 'Sends a guest home.', (words) => ({ type: 'dismiss', name: words.names().join('-') })),
  leave: player('', 'Sends every guest home.', () => ({ type: 'leave' })),
  say: player('TEXT', 'Says something in party chat.', readSay),

  recruit: developer('WHO [bench] [own-level]', 'Adds a member to the roster.', readRecruit),
  remove: developer('WHO', 'Takes a member out of the story.', (words) => ({ type: 'remove', member: words.name() })),
  active: developer('WHO...', 'Replaces the active list.', (words) => ({ type: 'active', members: words.names() })),
  down: developer('WHO', 'Takes a body to 0 HP.', (words) => ({ type: 'down', who: words.name() })),
  revive: developer('WHO', 'Revives a member at no cost.', (words) => ({ type: 'revive', who: words.name() })),
  hurt: developer('HP', 'Hurts the whole party.', (words) => ({ type: 'hurt', hp: words.whole('HP', 0, 1e9) })),
  wipe: developer('', 'Wipes the party.', () => ({ type: 'wipe' })),
  respawn: developer('X Y', 'Records a respawn point.', (words) => ({ type: 'respawn', at: words.cell() })),
  status: developer('WHO NAME SECONDS', 'Puts a status on a body; 0 seconds takes it off.', (words) => ({
    type: 'status',
    who: words.name(),
    status: words.name('NAME'),
    seconds: words.number('SECONDS', 0, 86_400),
  })),
  gauge: developer('0-300', 'Sets the party gauge.', (words) => ({
    type: 'gauge',
    value: words.number('The gauge', 0, 300),
  })),
  ground: developer('ID X Y [RADIUS]', 'Lays a ground.', (words) => ({
    type: 'ground',
    ground: words.name('ID'),
    at: words.cell(),
    radius: words.isEmpty ? 0 : words.whole('RADIUS', 0, 100),
  })),
  level: developer('WHO N', 'Sets a level.', (words) => ({
    type: 'level',
    who: words.name(),
    level: words.whole('N', 1, HIGHEST_LEVEL),
  })),
  place: developer('WHO X Y', 'Puts a body on a cell.', (words) => ({
    type: 'place',
    who: words.name(),
    at: words.cell(),
  })),
  spawn: developer('FOE X Y [LEVEL]', 'Spawns a foe, and answers its id.', (words) => ({
    type: 'spawn',
    foe: words.name('FOE'),
    at: words.cell(),
    ...(!words.isEmpty && { level: words.whole('LEVEL', 1, HIGHEST_LEVEL) }),
  })),
  floor: developer('N', 'Goes to a floor, as by stairs.', (words) => ({ type: 'floor', depth: words.whole('N') })),
  puppet: developer('[WHO]', 'Gives a foe or NPC the direction keys and the camera; alone, lets go.', (words) => ({
    type: 'puppet',
    ...(!words.isEmpty && { who: words.name() }),
  })),
  debug: developer('[SWITCH] [on|off]', 'Flips or sets a switch that trees declare, and lists them all.', readDebug),
  flag: developer('FLAG [on|off]', 'Sets a flag of the story.', (words) => ({
    type: 'flag',
    flag: words.name('FLAG'),
    value: words.isEmpty || words.oneOf('on', 'off') === 'on',
  })),
  give: developer('ITEM [COUNT]', 'Puts an item in the bag.', (words) => ({
    type: 'give',
    item: words.name('ITEM'),
    count: words.isEmpty ? 1 : words.whole('COUNT', 1, 99),
  })),

  step: script('DIRECTION', 'Steps north, northeast and so on, with no key.', (words) => ({
    type: 'step',
    direction: words.oneOf(...DIRECTIONS),
  })),
  wait: script(
    '2.5s|50t|threat',
    'Passes time, rounded up to ticks; or a minute at most, until a threat is under way.',
    readWait,
  ),
  key: script('NAME [down|up]', 'Presses and releases a key, or does one of the two.', readKey),
  state: script('', 'Answers the state of the game.', () => ({ errand: 'state' })),
  observe: script('', 'Answers what a player could know, and the commands that would be accepted.', () => ({
    errand: 'observe',
  })),
  events: script('', 'Answers the events since it was last asked.', () => ({ errand: 'events' })),
  screen: script('[80x24]', 'Answers what a terminal of that size would show.', readScreen),
};

export function commandsFor(audience: Audience): [name: string, entry: Entry][] {
  return Object.entries(VOCABULARY).filter(
    ([, each]) => AUDIENCES.indexOf(each.audience) <= AUDIENCES.indexOf(audience),
  );
}
