import * as z from 'zod';
import type { Answer } from '../../world/answer.ts';
import { ACCEPTED } from '../../world/answer.ts';
import type { Seat } from '../../world/state.ts';
import type { GameState } from '../state.ts';

/** What a command is like, which decides when it is refused before it is tried. */
export type Trait =
  /** A visitor may give it. Any other is the host's alone. */
  | 'visitors'
  /** It moves the driven body or takes time, for which a wipe or a chain attack leaves no room. */
  | 'bodily'
  /** It ends the mode `farm`, in which the game drives the leader. */
  | 'moves'
  /** It needs a member: an escort cannot do it. */
  | 'fights'
  /** It changes who is driven, which a chain attack leaves no room for. */
  | 'switches';

/** A command's fields, its traits and its rule, in one place. */
export interface CommandEntry<Fields = never> {
  schema: z.ZodType;
  traits: readonly Trait[];
  run(game: GameState, seat: Seat, fields: Fields): Answer;
}

export function command<Shape extends z.ZodRawShape>(
  traits: readonly Trait[],
  fields: Shape,
  run: (game: GameState, seat: Seat, fields: z.output<z.ZodObject<Shape>>) => Answer,
): CommandEntry<keyof Shape extends never ? object : z.output<z.ZodObject<Shape>>> {
  return { schema: z.object(fields), traits, run: run as CommandEntry['run'] } as CommandEntry<object>;
}

/** For a command that cannot be refused, and has done its work. */
export function accepted(_done: unknown): Answer {
  return ACCEPTED;
}
