import { ACCEPTED, type Answer, refuse } from '../world/answer.ts';
import { takeCharm } from '../world/charms/shrines.ts';
import type { OrderMode } from '../world/companions/steering.ts';
import { type Cell, cellOf, type Direction } from '../world/grid/geometry.ts';
import { equip, handOutBest, wear } from '../world/items/gear.ts';
import { trade } from '../world/items/trade.ts';
import { isRecord } from '../world/records.ts';
import type { GearSlot, Mode, Seat } from '../world/state.ts';
import { throwAt } from '../world/stealth/throwing.ts';
import { beginChain, cancelChain, castChainArt } from './battle/chain.ts';
import { cycleTarget, toggleWeapon, useArt } from './battle/fighting.ts';
import { faultIn } from './command-checks.ts';
import { escortNamed } from './companions/escorts.ts';
import type { Daring } from './companions/orders.ts';
import { call, order } from './companions/orders.ts';
import { releaseEscort, takeEscort } from './companions/taking-escorts.ts';
import { DEVELOPER_COMMANDS, type DeveloperCommands } from './developer-commands.ts';
import type { Game } from './game.ts';
import { stepPuppet } from './mind-commands.ts';
import { changeParty } from './party/changes.ts';
import { closeCursor, confirmCursor, moveCursor, openCursor } from './party/cursor.ts';
import { carryArt, outfit, useHerb } from './party/equipment.ts';
import { swap } from './party/roster.ts';
import { setLeader, switchBy, switchTo, undoSwitch } from './party/switching.ts';
import { cancelRoute, pressRoute, releaseRoute } from './routes/working.ts';
import { interact } from './seats/interacting.ts';
import { endJourney, setOut, travelToStairs } from './seats/journeys.ts';
import { mayCommand } from './seats/rights.ts';
import { step, toggleSneak } from './seats/stepping.ts';
import { joinSeat, leaveSeat, plainSaying } from './seats/visitors.ts';
import { setMode, takeBackControl } from './tactics/modes.ts';
import { fill, invite, joinBand } from './wanderers/joining.ts';
import { dismiss, leave } from './wanderers/parting.ts';

/** The one way in. Everything a person, a script or a bot does is one of these, accepted or refused with a reason. */
interface PlayerCommands {
  step: { direction: Direction };
  run: { direction: Direction };
  goto: { goal: Cell } & Daring;
  explore: object;
  stairs: { way: 'up' | 'down'; crossesHazards?: boolean };
  stop: object;
  sneak: object;
  interact: object;
  'route.press': object;
  'route.release': object;
  'route.cancel': object;
  target: { foe?: string };
  weapon: object;
  art: { slot: number; ally?: string };
  herb: { item?: string; member?: string };
  throw: { at: Cell; item?: string };
  'chain.begin': object;
  'chain.cast': { slot: number };
  'chain.end': object;
  'switch.by': { by: 1 | -1; undoable?: boolean };
  'switch.to': { member: string };
  'switch.undo': object;
  leader: { member: string };
  'cursor.open': object;
  'cursor.move': { by: 1 | -1 };
  'cursor.confirm': { slot?: number };
  'cursor.close': object;
  swap: { slot: number; member: string };
  bench: { slot: number };
  admit: { replacing: string | null };
  order: { who: string; mode: OrderMode; target?: Cell } & Daring;

  call: object;
  mode: { mode: Mode };
  invite: { name?: string };
  fill: { size?: number };
  'band.join': { name?: string };
  dismiss: { name: string };
  leave: object;
  carry: { member: string; slot: number; art: string };
  equip: { member: string; item: string };
  unequip: { member: string; slot: GearSlot };
  'equip.best': object;
  'charm.take': { item: string; member: string };
  buy: { item: string };
  sell: { item: string };
  say: { text: string };
  'seat.leave': object;
}

export type Commands = PlayerCommands & DeveloperCommands;

/** `seat` is 0, the host's, unless given. Only joining comes from a seat that is not there yet. */
export type Command =
  | { [Type in keyof Commands]: { type: Type; seat?: number } & Commands[Type] }[keyof Commands]
  | { type: 'seat.join'; seat: number; name: string; member: string };

export type Handlers<Table> = { [Type in keyof Table]: (game: Game, seat: Seat, command: Table[Type]) => Answer };

function accepted(_done: unknown): Answer {
  return ACCEPTED;
}

const PLAYER_COMMANDS: Handlers<PlayerCommands> = {
  step: (game, seat, { direction }) => (stepPuppet(game, seat, direction) ? ACCEPTED : step(game, seat, direction)),
  run: (game, seat, { direction }) => setOut(game, seat, { type: 'run', direction }),
  goto: (game, seat, { goal, heedless = false, crossesHazards = heedless }) =>
    setOut(game, seat, { type: 'goto', goal: cellOf(goal), heedless, crossesHazards }),
  explore: (game, seat) => setOut(game, seat, { type: 'explore' }),
  stairs: (game, seat, { way, crossesHazards }) => travelToStairs(game, seat, way, crossesHazards),
  stop: (game, seat) => accepted(endJourney(game, seat, 'arrived')),
  sneak: toggleSneak,
  interact,
  'route.press': (game, seat) => pressRoute(game, game.drivenBy(seat)),
  'route.release': (game, seat) => releaseRoute(game, game.drivenBy(seat)),
  'route.cancel': (game, seat) => cancelRoute(game, game.drivenBy(seat)),
  target: (game, seat, { foe }) => cycleTarget(game, seat, foe),
  weapon: toggleWeapon,
  art: (game, seat, { slot, ally }) => useArt(game, seat, slot, ally),
  herb: (game, seat, { item, member }) => useHerb(game, seat, item, member),
  throw: (game, seat, { at, item }) => throwAt(game.world, game.drivenBy(seat), at, item),
  'chain.begin': beginChain,
  'chain.cast': (game, seat, { slot }) => castChainArt(game, seat, slot),
  'chain.end': (game, seat) => cancelChain(game, game.partyOf(seat)),
  'switch.by': (game, seat, { by, undoable }) => switchBy(game, seat, by, undoable),
  'switch.to': (game, seat, { member }) =>
    escortNamed(game, member) === undefined ? switchTo(game, seat, member) : takeEscort(game, seat, member),
  'switch.undo': undoSwitch,
  leader: (game, seat, { member }) => setLeader(game, seat, member),
  'cursor.open': openCursor,
  'cursor.move': (game, seat, { by }) => moveCursor(game, seat, by),
  'cursor.confirm': (game, seat, { slot }) => confirmCursor(game, seat, slot),
  'cursor.close': closeCursor,
  swap: (game, seat, { slot, member }) => swap(game, seat, slot, member),
  bench: (game, seat, { slot }) => changeParty(game, game.partyOf(seat), { type: 'slot.clear', slot }),
  admit: (game, seat, { replacing }) => changeParty(game, game.partyOf(seat), { type: 'newcomer.admit', replacing }),
  order: (game, seat, { who, mode, target, ...daring }) => order(game, game.partyOf(seat), who, mode, target, daring),

  call,
  mode: (game, seat, { mode }) => setMode(game, seat, mode),
  invite: (game, seat, { name }) => invite(game, seat, name),
  fill: (game, seat, { size }) => fill(game, seat, size),
  'band.join': (game, seat, { name }) => joinBand(game, seat, name),
  dismiss: (game, seat, { name }) => dismiss(game, seat, name),
  leave,
  carry: (game, seat, { member, slot, art }) => outfit(game, seat, member, () => carryArt(game, member, slot, art)),
  equip: (game, seat, { member, item }) => outfit(game, seat, member, () => equip(game.world, member, item)),
  unequip: (game, seat, { member, slot }) =>
    outfit(game, seat, member, () => accepted(wear(game.world, member, slot, null))),
  'equip.best': (game, seat) =>
    outfit(game, seat, null, () => accepted(handOutBest(game.world, game.partyOf(seat).active))),
  'charm.take': (game, seat, { item, member }) =>
    outfit(game, seat, member, () => takeCharm(game.world, game.drivenBy(seat), item, member)),
  buy: (game, seat, { item }) => outfit(game, seat, null, () => trade(game.world, game.drivenBy(seat), 'buy', item)),
  sell: (game, seat, { item }) => outfit(game, seat, null, () => trade(game.world, game.drivenBy(seat), 'sell', item)),
  say: (game, seat, { text }) =>
    accepted(
      game.world.emit({
        type: 'line.said',
        who: game.drivenBy(seat).id,
        text: plainSaying(text),
        scripted: false,
        seat: seat.id,
      }),
    ),
  'seat.leave': leaveSeat,
};

const HANDLERS: Handlers<Commands> = { ...PLAYER_COMMANDS, ...DEVELOPER_COMMANDS };

export function isCommandType(type: unknown): type is Command['type'] {
  return typeof type === 'string' && (type === 'seat.join' || Object.hasOwn(HANDLERS, type));
}

/** The commands that move the driven body or take time, which a wipe or a chain attack leaves no room for. */
const BODILY = new Set<Command['type']>([
  'step',
  'run',
  'goto',
  'explore',
  'stairs',
  'sneak',
  'interact',
  'route.press',
  'weapon',
  'art',
  'herb',
  'throw',
  'chain.begin',
  'call',
]);
/** Those that end farming. */
const MOVING = new Set<Command['type']>(['step', 'run', 'goto', 'explore', 'stairs', 'route.press', 'call']);
const FIGHTING = new Set<Command['type']>(['weapon', 'art', 'throw', 'chain.begin', 'route.press']);
const REORDERING = new Set<Command['type']>(['switch.by', 'switch.to', 'switch.undo', 'leader', 'swap', 'cursor.open']);

export function carryOut(game: Game, command: Command): Answer {
  if (!isRecord(command)) return refuse('bad-arguments', 'A command should be an object with a "type".');
  if (!isCommandType(command.type)) return refuse('unknown-command', `There is no command "${command.type}".`);
  const fault = faultIn(command);
  if (fault !== undefined) return refuse('bad-arguments', `The command "${command.type}" is malformed: ${fault}.`);
  const isOver = game.world.state.outcome !== null;
  if (command.type === 'seat.join')
    return isOver ? refuse('game-over') : joinSeat(game, command.seat, command.name, command.member);
  const seat = game.seatAt(command.seat ?? 0);
  if (seat === undefined) return refuse('unknown-seat');
  const party = game.partyOf(seat);
  if (isOver && command.type !== 'seat.leave') return refuse('game-over');
  if (!mayCommand(seat, command)) return refuse('host-only');
  if (party.isWiped && BODILY.has(command.type)) return refuse('wiping');
  if (party.isChaining && (BODILY.has(command.type) || REORDERING.has(command.type))) return refuse('chaining');
  const escort = game.drivenBy(seat).from === 'npc' ? game.drivenBy(seat) : undefined;
  if (escort !== undefined && FIGHTING.has(command.type))
    return refuse('no-ability', 'They are no fighter. Switch back to the party.');
  if (escort !== undefined && REORDERING.has(command.type)) {
    releaseEscort(game);
    if (command.type === 'switch.by') return ACCEPTED;
  }
  if (MOVING.has(command.type)) takeBackControl(game, seat);
  return HANDLERS[command.type](game, seat, command as never);
}
