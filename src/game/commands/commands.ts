import * as z from 'zod';
import type { Answer, Refusal } from '../../world/answer.ts';
import { ACCEPTED, refuse } from '../../world/answer.ts';
import { isRecord } from '../../world/plain-data.ts';
import type { Seat } from '../../world/state.ts';
import { faultIn, name, number } from '../checks.ts';
import { releaseEscort } from '../companions/taking-escorts.ts';
import { joinSeat } from '../seats/visitors.ts';
import type { GameState } from '../state.ts';
import { takeBackControl } from '../tactics/modes.ts';
import { DEVELOPER_COMMANDS } from './developer.ts';
import type { CommandEntry, Trait } from './entry.ts';
import { PLAYER_COMMANDS } from './player.ts';

/** The one way in. Everything a person, a script or a bot does is a command, accepted or refused with a reason. */

const COMMANDS = { ...PLAYER_COMMANDS, ...DEVELOPER_COMMANDS };

type Catalogue = typeof COMMANDS;
type FieldsOf<Entry> = Entry extends CommandEntry<infer Fields> ? Fields : never;

const joining = z.object({ seat: number, name, member: name });

/** `seat` is 0, the host's, unless given. Only joining comes from a seat that is not there yet. */
export type Command =
  | { [Type in keyof Catalogue]: { type: Type; seat?: number } & FieldsOf<Catalogue[Type]> }[keyof Catalogue]
  | ({ type: 'seat.join' } & z.output<typeof joining>);

export function isCommandType(type: unknown): type is Command['type'] {
  return typeof type === 'string' && (type === 'seat.join' || Object.hasOwn(COMMANDS, type));
}

function whyNotNow(game: GameState, seat: Seat, traits: readonly Trait[]): Refusal | undefined {
  const party = game.partyOf(seat);
  const is = (trait: Trait): boolean => traits.includes(trait);
  if (seat.visitor !== undefined && !is('visitors')) return refuse('host-only');
  if (party.isWiped && is('bodily')) return refuse('wiping');
  if (party.isChaining && (is('bodily') || is('switches'))) return refuse('chaining');
  if (is('fights') && game.drivenBy(seat).from === 'npc')
    return refuse('no-ability', 'They are no fighter. Switch back to the party.');
  return undefined;
}

/** The types promise a well-formed command, but one may come from plain JavaScript or from a recording. */
export function carryOut(game: GameState, command: Command): Answer {
  if (!isRecord(command)) return refuse('bad-arguments', 'A command should be an object with a "type".');
  if (!isCommandType(command.type)) return refuse('unknown-command', `There is no command "${command.type}".`);
  const fault = faultIn(command.type === 'seat.join' ? joining : COMMANDS[command.type].schema, command);
  if (fault !== undefined) return refuse('bad-arguments', `The command "${command.type}" is malformed: ${fault}.`);
  if (game.world.state.outcome !== null && command.type !== 'seat.leave') return refuse('game-over');
  if (command.type === 'seat.join') return joinSeat(game, command.seat, command.name, command.member);

  const seat = game.seatAt(command.seat ?? 0);
  if (seat === undefined) return refuse('unknown-seat');
  const { traits, run }: CommandEntry = COMMANDS[command.type];
  const refusal = whyNotNow(game, seat, traits);
  if (refusal !== undefined) return refusal;
  if (traits.includes('moves')) takeBackControl(game, seat);
  if (traits.includes('switches') && game.drivenBy(seat).from === 'npc') {
    releaseEscort(game);
    // The leader is the next in turn after an escort.
    if (command.type === 'switch.by') return ACCEPTED;
  }
  return run(game, seat, command as never);
}

/** Whether the moment allows a command of this type at all. */
export function isTimely(game: GameState, seat: Seat, type: Command['type']): boolean {
  return type === 'seat.join' || whyNotNow(game, seat, COMMANDS[type].traits) === undefined;
}

/** Each field's name, and whether it can be left out. */
export function fieldsOfCommand(type: Command['type']): [name: string, isOptional: boolean][] {
  const { shape } = (type === 'seat.join' ? joining : COMMANDS[type].schema) as z.ZodObject;
  return Object.entries(shape).map(([name, field]) => [name, field.safeParse(undefined).success]);
}

/** For a command that a person has written, in which a field that does not exist is a slip of the pen. */
export function refuseStrayField(command: unknown): Refusal | undefined {
  if (!isRecord(command) || !isCommandType(command.type)) return undefined;
  const fields = fieldsOfCommand(command.type).map(([field]) => field);
  const stray = Object.keys(command).find((key) => !['type', 'seat', ...fields].includes(key));
  if (stray === undefined) return undefined;
  const known = fields.length === 0 ? 'it takes none' : `its fields are ${fields.join(', ')}`;
  return refuse('bad-arguments', `The command "${command.type}" has no field "${stray}"; ${known}.`);
}
