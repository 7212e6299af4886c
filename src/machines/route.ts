import { assertEvent, assign, emit, setup } from 'xstate';
import { type Attempt, hasQuorum, isFilled, type RouteIdentity } from '../world/routes/attempt.ts';
import { type Change, changed, nextChange } from '../world/routes/meters.ts';
import type { Rules } from '../world/routes/rules.ts';

export type RoutePhase = 'idle' | 'waiting' | 'active' | 'completed';

export interface RouteContext {
  /** How many attempts have begun. */
  runs: number;
  attempt: Attempt | null;
  /** On the world's clock. */
  wakeAt: number | null;
}

export type RouteChange = Change | { type: 'begin'; who: string; identity: RouteIdentity; rules: Rules };

export type RouteEffect = 'announceQuorum' | 'runActions' | 'announceCancel' | 'relieveHelpers';
type RouteEvent = RouteChange & { now: number };

const route = setup({
  types: { context: {} as RouteContext, events: {} as RouteEvent, emitted: {} as { type: RouteEffect } },
  guards: {
    isDeserted: ({ context: { attempt } }) => attempt?.participants.length === 0,
    hasQuorum: ({ context: { attempt } }) => attempt !== null && hasQuorum(attempt),
    lacksQuorum: ({ context: { attempt } }) => attempt === null || !hasQuorum(attempt),
    isFilled: ({ context: { attempt } }) => attempt !== null && isFilled(attempt),
    cannotBeCancelled: ({ context: { attempt } }) => attempt?.rules.cancelKey === null,
    isInitiator: ({ context: { attempt }, event }) => 'who' in event && attempt?.participants[0]?.id === event.who,
  },
  actions: {
    begin: assign(({ event }) => {
      assertEvent(event, 'begin');
      const { identity, rules, who, now } = event;
      const empty = { identity, rules, participants: [], pool: 0, at: now };
      const attempt = changed(empty, now, { type: 'enter', who, point: identity.activationPoint });
      return { runs: identity.run, attempt, wakeAt: nextChange(attempt) };
    }),
    moveMeters: assign(({ context, event }) => {
      if (context.attempt === null || event.type === 'begin') return {};
      const attempt = changed(context.attempt, event.now, event);
      return { attempt, wakeAt: nextChange(attempt) };
    }),
    forget: assign({ attempt: null, wakeAt: null }),
    rest: assign({ wakeAt: null }),
    announceQuorum: emit({ type: 'announceQuorum' }),
    announceCancel: emit({ type: 'announceCancel' }),
    runActions: emit({ type: 'runActions' }),
    relieveHelpers: emit({ type: 'relieveHelpers' }),
  },
});

const underWay = {
  enter: { actions: 'moveMeters' },
  press: { actions: 'moveMeters' },
  release: { actions: 'moveMeters' },
  leave: { actions: 'moveMeters' },
  wake: { actions: 'moveMeters' },
  cancel: [
    { guard: 'cannotBeCancelled' },
    { guard: 'isInitiator', target: 'idle', actions: ['announceCancel', 'relieveHelpers'] },
    { actions: 'moveMeters' },
  ],
} as const;

/** Every route, whatever its modes. People and companions send it the same presses and releases. */
export const routeMachine = route.createMachine({
  id: 'route',
  context: { runs: 0, attempt: null, wakeAt: null },
  initial: 'idle',
  states: {
    idle: { entry: 'forget', on: { begin: { target: 'waiting', actions: 'begin' } } },
    waiting: {
      always: [
        { guard: 'isDeserted', target: 'idle', actions: 'relieveHelpers' },
        { guard: 'hasQuorum', target: 'active' },
      ],
      on: underWay,
    },
    active: {
      entry: 'announceQuorum',
      always: [
        { guard: 'isFilled', target: 'completed' },
        { guard: 'lacksQuorum', target: 'waiting' },
      ],
      on: underWay,
    },
    completed: { entry: ['rest', 'runActions', 'relieveHelpers'], type: 'final' },
  },
});
