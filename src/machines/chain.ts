import { assertEvent, assign, emit, setup } from 'xstate';

export interface ChainContext {
  /** Those still to cast; the first is casting now. */
  queue: string[];
  multiplier: number;
  casts: number;
  /** The health that foes have lost to it so far. */
  damage: number;
}

export type ChainEvent =
  | { type: 'begin'; members: string[] }
  | { type: 'cast'; growth: number; damage: number }
  | { type: 'pass' }
  | { type: 'end' };

/** The chain attack. While it is `casting`, the world's time stands still. */
export const chainMachine = setup({
  types: {
    context: {} as ChainContext,
    events: {} as ChainEvent,
    emitted: {} as { type: 'chain.began' } | { type: 'chain.ended'; damage: number },
  },
  guards: { hasEveryoneCast: ({ context }) => context.queue.length === 0 },
  actions: {
    lineUp: assign(({ event }) => {
      assertEvent(event, 'begin');
      return { queue: event.members, casts: 0 };
    }),
    grow: assign(({ context, event }) => {
      assertEvent(event, 'cast');
      return { multiplier: context.multiplier + event.growth, casts: context.casts + 1, damage: event.damage };
    }),
    next: assign({ queue: ({ context }) => context.queue.slice(1) }),
    reportBeginning: emit({ type: 'chain.began' as const }),
    reportEnd: emit(({ context }) => ({ type: 'chain.ended' as const, damage: context.damage })),
    reset: assign({ queue: [], multiplier: 1, casts: 0, damage: 0 }),
  },
}).createMachine({
  id: 'chain',
  context: { queue: [], multiplier: 1, casts: 0, damage: 0 },
  initial: 'none',
  states: {
    none: { entry: 'reset', on: { begin: { target: 'casting', actions: 'lineUp' } } },
    casting: {
      entry: 'reportBeginning',
      exit: 'reportEnd',
      always: { guard: 'hasEveryoneCast', target: 'none' },
      on: { cast: { actions: ['grow', 'next'] }, pass: { actions: 'next' }, end: 'none' },
    },
  },
});
