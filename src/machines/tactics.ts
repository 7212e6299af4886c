import { assertEvent, assign, setup } from 'xstate';
import type { Cell } from '../world/grid/geometry.ts';
import type { Mode } from '../world/state.ts';

export interface TacticsContext {
  /** The wanderer who leads although a person is in the party. */
  captain: string | null;
  focus: string | null;
  /** The middle of the area that it is hunting, and where it was last at peace. */
  area: Cell | null;
  haven: Cell | null;
  /** Where the brain is walking to, and since when it has been doing what it does. */
  goal: Cell | null;
  since: number;
  shunned: (Cell & { until: number })[];
}

export type BrainPlan = 'rest' | 'roam' | 'stalk' | 'fight' | 'gather' | 'retreat' | 'go-home';

export type TacticsEvent =
  | { type: `mode.${Mode}` | 'distress.began' | 'distress.ended' | 'focus.lost' | 'pilot.left' }
  | { type: 'captain.set'; captain: string | null }
  | { type: 'focus.found'; foe: string }
  | { type: 'shun'; at: Cell; now: number; until: number }
  | { type: `plan.${BrainPlan}`; goal: Cell | null; now: number };

const tactics = setup({
  types: { context: {} as TacticsContext, events: {} as TacticsEvent },
  actions: {
    setCaptain: assign({ captain: ({ event }) => ('captain' in event ? event.captain : null) }),
    setFocus: assign({ focus: ({ event }) => ('foe' in event ? event.foe : null) }),
    setOut: assign(({ event }) => ('goal' in event ? { goal: event.goal, since: event.now } : {})),
    chooseArea: assign({ area: ({ context }) => context.goal }),
    noteHaven: assign({ haven: ({ context }) => context.goal ?? context.haven }),
    shun: assign(({ context, event }) => {
      assertEvent(event, 'shun');
      return {
        shunned: [...context.shunned.filter(({ until }) => until > event.now), { ...event.at, until: event.until }],
      };
    }),
    forget: assign({ area: null, haven: null, goal: null }),
  },
});

const atPeace = {
  'plan.rest': { target: 'resting', reenter: true },
  'plan.roam': { target: 'roaming', reenter: true },
  'plan.stalk': { target: 'stalking', reenter: true },
  'plan.gather': { target: 'gathering', reenter: true },
  'plan.go-home': 'goingHome',
  'plan.fight': 'fighting',
} as const;

/**
 * The four parts that decide for any party, the player's or a band: what it was asked, what it attacks, whether it is
 * losing, and what its head does next. The brain only attends for as long as a person leads.
 */
export const tacticsMachine = tactics.createMachine({
  id: 'tactics',
  type: 'parallel',
  context: { captain: null, focus: null, area: null, haven: null, goal: null, since: 0, shunned: [] },
  on: { 'captain.set': { actions: 'setCaptain' }, shun: { actions: 'shun' } },
  states: {
    mode: {
      initial: 'protect',
      on: { 'mode.follow': '.follow', 'mode.protect': '.protect', 'mode.farm': '.farm' },
      states: { follow: {}, protect: {}, farm: {} },
    },
    focus: {
      initial: 'none',
      on: { 'focus.found': { target: '.fixed', actions: 'setFocus' } },
      states: { none: {}, fixed: { on: { 'focus.lost': { target: 'none', actions: 'setFocus' } } } },
    },
    distress: {
      initial: 'calm',
      states: { calm: { on: { 'distress.began': 'losing' } }, losing: { on: { 'distress.ended': 'calm' } } },
    },
    brain: {
      initial: 'attending',
      on: { 'pilot.left': '.attending' },
      states: {
        attending: { entry: 'forget', on: { 'plan.rest': 'resting' } },
        resting: { entry: ['setOut', 'noteHaven'], on: atPeace },
        roaming: { entry: ['setOut', 'chooseArea'], on: atPeace },
        stalking: { entry: 'setOut', on: atPeace },
        gathering: { entry: 'setOut', on: atPeace },
        goingHome: { entry: 'setOut', on: atPeace },
        fighting: { entry: 'setOut', on: { 'plan.rest': 'resting', 'plan.retreat': 'retreating' } },
        retreating: {
          entry: 'setOut',
          on: { 'plan.rest': 'resting', 'plan.fight': 'cornered' },
        },
        cornered: { entry: 'setOut', on: { 'plan.rest': 'resting' } },
      },
    },
  },
});
