import { assign, emit, setup } from 'xstate';
import type { Place } from '../world/state.ts';

export type WipePhase = 'defeated' | 'fadeOut' | 'hold' | 'fadeIn';

export interface WipeContext {
  /** The tick on which the present phase began, and the one on which it ends. */
  since: number;
  wakeAt: number | null;
  lengths: Record<WipePhase, number> | null;
  respawn: Place | null;
  /** Whether the party had no wake left when it fell. */
  isFinal: boolean;
}

export type WipeEvent =
  | { type: 'party.fell'; tick: number; lengths: Record<WipePhase, number>; respawn: Place; isFinal: boolean }
  | { type: 'wake'; tick: number };

export type WipeEffect = 'standDown' | 'respawn' | 'heal' | 'loseRun';

const AT_REST: WipeContext = { since: 0, wakeAt: null, lengths: null, respawn: null, isFinal: false };

const phase = (name: WipePhase) => ({ type: 'sleepThrough', params: name }) as const;

/** The defeat beat, from the fall of the party to its waking, or with no wake left to the end of the run. */
export const wipeMachine = setup({
  types: { context: {} as WipeContext, events: {} as WipeEvent, emitted: {} as { type: WipeEffect } },
  guards: { hasNoWake: ({ context }) => context.isFinal },
  actions: {
    remember: assign(({ event }) =>
      event.type === 'party.fell' ? { lengths: event.lengths, respawn: event.respawn, isFinal: event.isFinal } : {},
    ),
    sleepThrough: assign(({ context, event }, name: WipePhase) => ({
      since: event.tick,
      wakeAt: event.tick + (context.lengths?.[name] ?? 0),
    })),
    stopWaiting: assign({ wakeAt: null }),
    rest: assign(AT_REST),
    standDown: emit({ type: 'standDown' }),
    respawn: emit({ type: 'respawn' }),
    heal: emit({ type: 'heal' }),
    loseRun: emit({ type: 'loseRun' }),
  },
}).createMachine({
  id: 'wipe',
  context: AT_REST,
  initial: 'none',
  states: {
    none: { entry: 'rest', on: { 'party.fell': { target: 'defeated', actions: 'remember' } } },
    defeated: { entry: [phase('defeated'), 'standDown'], on: { wake: 'fadeOut' } },
    fadeOut: { entry: phase('fadeOut'), on: { wake: [{ guard: 'hasNoWake', target: 'runLost' }, 'hold'] } },
    hold: { entry: [phase('hold'), 'respawn'], on: { wake: 'fadeIn' } },
    fadeIn: { entry: [phase('fadeIn'), 'heal'], on: { wake: 'none' } },
    runLost: { entry: ['stopWaiting', 'loseRun'], type: 'final' },
  },
});
