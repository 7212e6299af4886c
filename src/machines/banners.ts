import type { SnapshotFrom } from 'xstate';
import { assertEvent, assign, setup } from 'xstate';

export interface Banner {
  /** Whom it is about. */
  subject: string;
  isGood: boolean;
  text: string;
}

export interface BannersContext {
  queue: Banner[];
  current: Banner | null;
  /** On the screen's clock, in milliseconds. */
  wakeAt: number;
}

type BannersEvent = { type: 'add'; banner: Banner } | { type: 'hold' } | { type: 'wake'; now: number };

const SHOWN = 2000;

/** One player's banners. They queue while the game is held, and play once it runs, leavers first. No save has them. */
export const bannersMachine = setup({
  types: { context: {} as BannersContext, events: {} as BannersEvent },
  guards: {
    hasNext: ({ context }) => context.queue.length > 0,
    isOver: ({ context, event }) => event.type === 'wake' && event.now >= context.wakeAt,
  },
  actions: {
    add: assign(({ context: { queue }, event }) => {
      assertEvent(event, 'add');
      const waiting = queue.find(({ subject }) => subject === event.banner.subject);
      if (waiting === undefined)
        return {
          queue: [...queue, event.banner].sort((first, second) => Number(first.isGood) - Number(second.isGood)),
        };
      // Benching someone and fielding them again before the game runs is no news.
      return { queue: queue.filter((banner) => banner !== waiting || banner.isGood === event.banner.isGood) };
    }),
    takeNext: assign(({ context: { queue } }) => ({ current: queue[0] ?? null, queue: queue.slice(1) })),
    showFor: assign(({ event }, length: number) => ({ wakeAt: (event.type === 'wake' ? event.now : 0) + length })),
  },
}).createMachine({
  id: 'banners',
  context: { queue: [], current: null, wakeAt: 0 },
  initial: 'none',
  on: { add: { actions: 'add' } },
  states: {
    none: { on: { wake: { guard: 'hasNext', target: 'next' } } },
    next: {
      always: [
        { guard: 'hasNext', target: 'showing', actions: ['takeNext', { type: 'showFor', params: SHOWN }] },
        { target: 'none', actions: 'takeNext' },
      ],
    },
    showing: { on: { hold: 'held', wake: { guard: 'isOver', target: 'next' } } },
    held: { on: { wake: { target: 'showing', actions: { type: 'showFor', params: SHOWN / 2 } } } },
  },
});

export function bannerOf({ value, context }: SnapshotFrom<typeof bannersMachine>): Banner | null {
  return value === 'showing' ? context.current : null;
}
