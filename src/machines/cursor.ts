import { assertEvent, assign, setup } from 'xstate';
import { nextAmong } from '../world/party/column.ts';

export interface CursorContext {
  /** The member under it. */
  member: string | null;
  /** The art that is being aimed. */
  art: string | null;
}

type CursorEvent =
  | { type: 'open'; member: string }
  | { type: 'aim'; member: string; art: string }
  | { type: 'move'; by: 1 | -1; column: readonly string[]; eligible: readonly string[] }
  | { type: 'close' };

/** A seat's cursor on the party column: for choosing a leader, or the ally that an art is for. */
export const cursorMachine = setup({
  types: { context: {} as CursorContext, events: {} as CursorEvent },
  actions: {
    start: assign(({ event }) => {
      assertEvent(event, ['open', 'aim']);
      return { member: event.member, art: event.type === 'aim' ? event.art : null };
    }),
    move: assign(({ context: { member }, event }) => {
      assertEvent(event, 'move');
      return { member: nextAmong(event.column, member ?? '', event.by, event.eligible) ?? member };
    }),
    forget: assign({ member: null, art: null }),
  },
}).createMachine({
  id: 'cursor',
  context: { member: null, art: null },
  initial: 'closed',
  states: {
    closed: { entry: 'forget', on: { open: 'choosing', aim: 'aiming' } },
    choosing: { entry: 'start', on: { move: { actions: 'move' }, close: 'closed' } },
    aiming: { entry: 'start', on: { move: { actions: 'move' }, close: 'closed' } },
  },
});
