import { assertEvent, assign, emit, setup } from 'xstate';
import { rotate } from '../world/party/column.ts';

export interface ChainContext {
  /** Those who are in it. The first is the one who is chosen just now. */
  queue: string[];
  /** The arts that have been cast in it, each as `member/art`. */
  spent: string[];
  /** Who cast last, and so may not go next. */
  last: string | null;
  multiplier: number;
  casts: number;
  /** The health that foes have lost to it so far. */
  damage: number;
}

export type ChainEvent =
  | { type: 'begin'; members: string[] }
  | { type: 'pick'; member: string }
  | { type: 'cast'; art: string; isLink: boolean; multiplier: number; damage: number }
  | { type: 'end' };

/** The chain attack. While it is `casting`, the world's time stands still. Each link earns another turn. */
export const chainMachine = setup({
  types: {
    context: {} as ChainContext,
    events: {} as ChainEvent,
    emitted: {} as { type: 'chain.began' } | { type: 'chain.ended'; damage: number },
  },
  guards: { isLink: ({ event }) => event.type === 'cast' && event.isLink },
  actions: {
    lineUp: assign(({ event }) => {
      assertEvent(event, 'begin');
      return { queue: event.members };
    }),
    pick: assign(({ context, event }) => {
      assertEvent(event, 'pick');
      return { queue: rotate(context.queue, event.member) };
    }),
    count: assign(
      ({
        context: {
          queue: [caster = '', ...others],
          spent,
          casts,
        },
        event,
      }) => {
        assertEvent(event, 'cast');
        const { art, multiplier, damage } = event;
        return {
          queue: [...others, caster],
          spent: [...spent, `${caster}/${art}`],
          last: caster,
          casts: casts + 1,
          multiplier,
          damage,
        };
      },
    ),
    reportBeginning: emit({ type: 'chain.began' as const }),
    reportEnd: emit(({ context, event }) => ({
      type: 'chain.ended' as const,
      damage: event.type === 'cast' ? event.damage : context.damage,
    })),
    reset: assign({ queue: [], spent: [], last: null, multiplier: 1, casts: 0, damage: 0 }),
  },
}).createMachine({
  id: 'chain',
  context: { queue: [], spent: [], last: null, multiplier: 1, casts: 0, damage: 0 },
  initial: 'none',
  states: {
    none: { entry: 'reset', on: { begin: { target: 'casting', actions: 'lineUp' } } },
    casting: {
      entry: 'reportBeginning',
      exit: 'reportEnd',
      on: {
        pick: { actions: 'pick' },
        cast: [
          { guard: 'isLink', actions: 'count' },
          { target: 'none', actions: 'count' },
        ],
        end: 'none',
      },
    },
  },
});
