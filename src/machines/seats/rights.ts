import type { Seat } from '../../world/state.ts';
import type { Command } from '../commands.ts';

/** What a visitor may do. A command that is not listed, as any new one, is the host's alone. */
const OPEN_TO_VISITORS = new Set<Command['type']>([
  'step',
  'run',
  'goto',
  'explore',
  'stairs',
  'stop',
  'sneak',
  'interact',
  'target',
  'weapon',
  'art',
  'herb',
  'throw',
  'chain.cast',
  'switch.by',
  'switch.to',
  'switch.undo',
  'cursor.open',
  'cursor.move',
  'cursor.confirm',
  'cursor.close',
  'route.press',
  'route.release',
  'route.cancel',
  'say',
  'seat.leave',
]);

export function mayCommand({ visitor }: Seat, command: Command): boolean {
  if (visitor === undefined) return true;
  if (command.type === 'carry' || command.type === 'equip' || command.type === 'unequip')
    return command.member === visitor.member;
  return OPEN_TO_VISITORS.has(command.type);
}
