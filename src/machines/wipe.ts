import { assign, setup } from 'xstate';
import type { Place } from '../world/state.ts';

export type WipePhase = 'defeated' | 'fadeOut' | 'hold' | 'fadeIn';

export interface WipeContext {
  /** The tick on which the present phase began, and the one on which it ends. */
  since: number;
  wakeAt: number | null;
  lengths: Record<WipePhase, number> | null;
  respawn: Place | null;
}

type WipeEvent =
  | { type: 'party.fell'; tick: number; lengths: Record<WipePhase, number>; respawn: Place }
  | { type: 'wake'; tick: number };

const AT_REST: WipeContext = { since: 0, wakeAt: null, lengths: null, respawn: null };

/** The defeat beat. It only keeps time; the party replaces the bodies when it reaches `hold`. */
export const wipeMachine = setup({
  types: { context: {} as WipeContext, events: {} as WipeEvent },
  actions: {
    remember: assign(({ event }) =>
      event.type === 'party.fell' ? { lengths: event.lengths, respawn: event.respawn } : {},
    ),
    sleepThrough: assign(({ context, event }, phase: WipePhase) => ({
      since: event.tick,
      wakeAt: event.tick + (context.lengths?.[phase] ?? 0),
    })),
    rest: assign(AT_REST),
  },
}).createMachine({
  id: 'wipe',
  context: AT_REST,
  initial: 'none',
  states: {
    none: { entry: 'rest', on: { 'party.fell': { target: 'defeated', actions: 'remember' } } },
    defeated: { entry: { type: 'sleepThrough', params: 'defeated' }, on: { wake: 'fadeOut' } },
    fadeOut: { entry: { type: 'sleepThrough', params: 'fadeOut' }, on: { wake: 'hold' } },
    hold: { entry: { type: 'sleepThrough', params: 'hold' }, on: { wake: 'fadeIn' } },
    fadeIn: { entry: { type: 'sleepThrough', params: 'fadeIn' }, on: { wake: 'none' } },
  },
});
