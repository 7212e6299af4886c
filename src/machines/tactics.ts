import type { SnapshotFrom } from 'xstate';
import { and, assertEvent, assign, emit, raise, setup, stateIn } from 'xstate';
import type { Cell } from '../world/grid/geometry.ts';
import { stepsBetween } from '../world/grid/geometry.ts';
import type { Mode } from '../world/state.ts';
import { TICKS_PER_SECOND } from '../world/time.ts';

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
  /** Places that it has fled from, or could not get at. */
  shunned: (Cell & { until: number })[];
}

/** What the head of a party that steers itself sees when it looks up. */
export interface Look {
  now: number;
  at: Cell;
  focus: { at: Cell; home: Cell; isInReach: boolean } | null;
  isUnderAttack: boolean;
  /** Everyone is fit, and the rest has been long enough. */
  isRested: boolean;
  /** Nobody has moved or struck for some seconds. */
  isStalled: boolean;
  isPursued: boolean;
  /** It has stopped running, and a pursuer is upon it. */
  isAtBay: boolean;
}

export type Search = 'item' | 'prey' | 'ground' | 'home' | 'stroll' | 'refuge';

export type TacticsEvent =
  | { type: `mode.${Mode}` | 'distress.began' | 'distress.ended' | 'focus.lost' | 'pilot.left' }
  | { type: 'captain.set'; captain: string | null }
  | { type: 'focus.found'; foe: string }
  | ({ type: 'look' } & Look)
  | { type: 'found' | 'prey.seen' | 'dismissed'; now: number; goal: Cell | null; foe?: string | undefined }
  | { type: 'nothing'; now: number };

/** A `search` is answered at once, with `found` or `nothing`. */
export type TacticsEffect = { type: 'search'; wanted: Search } | { type: 'sayRetreat' | 'sayIdle' };

/** How near its prey a party comes before it attacks. */
export const POUNCE = 6;
const SHUN_TICKS = 180 * TICKS_PER_SECOND;
const LONGEST_RETREAT = 20 * TICKS_PER_SECOND;

function lookIn(event: TacticsEvent): Look {
  assertEvent(event, 'look');
  return event;
}

const tactics = setup({
  types: { context: {} as TacticsContext, events: {} as TacticsEvent, emitted: {} as TacticsEffect },
  guards: {
    isUnderAttack: ({ event }) => lookIn(event).isUnderAttack,
    isRested: ({ event }) => lookIn(event).isRested,
    isStalled: ({ event }) => lookIn(event).isStalled,
    isAtBay: ({ event }) => lookIn(event).isAtBay,
    isLosing: stateIn({ distress: 'losing' }),
    isFightOn: ({ event }) => lookIn(event).isUnderAttack && !lookIn(event).isStalled,
    hasArrived: ({ context: { goal }, event }, within: number) =>
      goal === null || stepsBetween(lookIn(event).at, goal) <= within,
    hasNoFocus: ({ event }) => lookIn(event).focus === null,
    canPounce: ({ event }) => lookIn(event).focus?.isInReach === true,
    hasPreyMoved: ({ context: { goal }, event }) =>
      goal !== null && stepsBetween(lookIn(event).focus?.at ?? goal, goal) > 3,
    hasPreyGone: ({ event }) => {
      const { at, focus } = lookIn(event);
      return focus === null || stepsBetween(focus.at, at) > 2 * POUNCE;
    },
    // It considers running once a second. One that has only just run, and been caught, stands and fights.
    shouldRun: and([
      stateIn({ distress: 'losing' }),
      ({ context, event }: { context: TacticsContext; event: TacticsEvent }) => {
        const { now } = lookIn(event);
        return (
          now % TICKS_PER_SECOND === 0 &&
          context.shunned.every(({ until }) => until - SHUN_TICKS + 2 * LONGEST_RETREAT <= now)
        );
      },
    ]),
    hasGotAway: ({ context, event }) => !lookIn(event).isPursued || lookIn(event).now - context.since > LONGEST_RETREAT,
    hasJustStopped: ({ context, event }) => 'now' in event && event.now - context.since < 2 * TICKS_PER_SECOND,
  },
  actions: {
    setCaptain: assign({ captain: ({ event }) => ('captain' in event ? event.captain : null) }),
    setFocus: assign({ focus: ({ event }) => ('foe' in event && event.foe) || null }),
    begin: assign(({ event }) => ({
      goal: 'goal' in event ? event.goal : null,
      since: 'now' in event ? event.now : 0,
    })),
    followPrey: assign({ goal: ({ event }) => lookIn(event).focus?.at ?? null }),
    fixOnPrey: raise(({ event }) => ({ type: 'focus.found' as const, foe: ('foe' in event && event.foe) || '' })),
    dropFocus: raise({ type: 'focus.lost' }),
    chooseArea: assign({ area: ({ context }) => context.goal }),
    noteHaven: assign({ haven: ({ event }) => lookIn(event).at }),
    noteDanger: assign({ goal: ({ event }) => lookIn(event).focus?.home ?? lookIn(event).at }),
    shun: assign(({ context: { goal, shunned }, event }) => {
      assertEvent(event, ['look', 'found']);
      const place = (event.type === 'look' && event.focus?.home) || goal;
      const kept = shunned.filter(({ until }) => until > event.now);
      return { shunned: place === null ? kept : [...kept, { ...place, until: event.now + SHUN_TICKS }] };
    }),
    forget: assign({ area: null, haven: null, goal: null }),
    search: emit((_, wanted: Search) => ({ type: 'search' as const, wanted })),
    sayRetreat: emit({ type: 'sayRetreat' }),
    sayIdle: emit({ type: 'sayIdle' }),
  },
});

const to = <const State extends string>(state: State) =>
  ({ target: `#tactics.brain.${state}`, actions: 'begin' }) as const;
const fightsBack = { guard: 'isUnderAttack', ...to('fighting') } as const;
const givesUp = { guard: 'isStalled', target: 'resting', actions: ['shun', 'dropFocus', 'begin'] } as const;
const arrives = (within: number) => ({ guard: { type: 'hasArrived', params: within }, ...to('resting') }) as const;
const searches = (wanted: Search) => ({ type: 'search', params: wanted }) as const;
const stalks = { target: '#tactics.brain.stalking', actions: ['begin', 'fixOnPrey'] } as const;
const fightsOn = [
  { guard: 'isFightOn' },
  { guard: 'hasPreyGone', ...to('resting') },
  { guard: 'isLosing', ...to('resting') },
  givesUp,
] as const;

/**
 * The four parts that decide for any party, the player's or a band: what it was asked, what it attacks, whether it is
 * losing, and what its head does next. The brain only attends for as long as a person leads.
 */
export const tacticsMachine = tactics.createMachine({
  id: 'tactics',
  type: 'parallel',
  context: { captain: null, focus: null, area: null, haven: null, goal: null, since: 0, shunned: [] },
  on: { 'captain.set': { actions: 'setCaptain' } },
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
        attending: { entry: 'forget', on: { look: { target: 'resting', actions: ['begin', 'noteHaven'] } } },
        resting: {
          on: {
            look: [fightsBack, { guard: 'isRested', target: 'seeking', actions: 'noteHaven' }],
            dismissed: to('goingHome'),
          },
        },
        seeking: {
          initial: 'item',
          states: {
            item: { entry: searches('item'), on: { found: to('gathering'), nothing: 'prey' } },
            prey: { entry: searches('prey'), on: { found: stalks, nothing: 'ground' } },
            ground: { entry: searches('ground'), on: { found: to('roaming'), nothing: 'home' } },
            home: { entry: searches('home'), on: { found: to('goingHome'), nothing: 'stroll' } },
            stroll: {
              entry: searches('stroll'),
              on: {
                found: to('gathering'),
                nothing: [
                  { guard: 'hasJustStopped', target: '#tactics.brain.resting', actions: 'sayIdle' },
                  '#tactics.brain.resting',
                ],
              },
            },
          },
        },
        roaming: {
          tags: 'walking',
          entry: 'chooseArea',
          on: { look: [fightsBack, arrives(2), givesUp], 'prey.seen': stalks },
        },
        stalking: {
          tags: 'walking',
          on: {
            look: [
              fightsBack,
              { guard: 'hasNoFocus', ...to('resting') },
              { guard: 'canPounce', ...to('fighting') },
              { guard: 'hasPreyMoved', actions: ['begin', 'followPrey'] },
              arrives(1),
              givesUp,
            ],
          },
        },
        gathering: { tags: 'walking', on: { look: [fightsBack, arrives(0), givesUp] } },
        goingHome: { tags: 'walking', on: { look: [fightsBack, arrives(1), givesUp] } },
        fighting: {
          on: { look: [{ guard: 'shouldRun', target: 'seekingRefuge', actions: 'noteDanger' }, ...fightsOn] },
        },
        seekingRefuge: {
          entry: searches('refuge'),
          on: { found: { target: 'retreating', actions: ['shun', 'dropFocus', 'begin'] }, nothing: 'fighting' },
        },
        retreating: {
          tags: ['walking', 'fallingBack'],
          entry: 'sayRetreat',
          on: {
            look: [
              { guard: 'isAtBay', ...to('cornered') },
              { guard: 'hasGotAway', ...to('resting') },
            ],
          },
        },
        cornered: { on: { look: fightsOn } },
      },
    },
  },
});

type Snapshot = SnapshotFrom<typeof tacticsMachine>;

/** What a party is seen to be doing. A search is over within the tick that began it. */
export type Brain = Exclude<Extract<Snapshot['value']['brain'], string>, 'seekingRefuge'>;

export function brainOf({ value: { brain } }: Snapshot): Brain {
  if (typeof brain !== 'string') return 'resting';
  return brain === 'seekingRefuge' ? 'fighting' : brain;
}
