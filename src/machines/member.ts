import { assertEvent, assign, emit, or, type SnapshotFrom, setup, stateIn } from 'xstate';
import type { CompanionConfig } from '../world/content/settings.ts';
import type { Cell } from '../world/grid/geometry.ts';
import type { Activity } from '../world/world.ts';

/** What ties a companion to a body on the map. */
export interface Binding {
  /** The tag of its owner; `player` is the leader. */
  ownerTag: string;
  damageable: boolean;
  /** The escort document that bound it, if it is no member. */
  escort: string | null;
}

/** A member's place at a route. */
export interface Station {
  target: string;
  point: Cell;
}

export interface MemberContext {
  preset: string | null;
  config: Partial<CompanionConfig>;
  binding: Binding | null;
  /** The cell of a `move` order. */
  target: Cell | null;
  station: Station | null;
  wakeAt: number | null;
  /** For one that another game steps: the seconds until it sets off after its owner. */
  delayLeft: number;
}

export type MemberEvent =
  | { type: 'wait'; delayLeft: number }
  | { type: 'order.follow' | 'order.hold' | 'arrived' | 'possess' | 'release' }
  | { type: 'order.move'; target: Cell }
  | { type: 'configure'; preset: string | null; config: Partial<CompanionConfig> }
  | { type: 'bind'; binding: Binding }
  | { type: 'route.joined'; station: Station }
  | { type: 'route.left' }
  | { type: 'strayed' | 'recovered' | 'fell' | 'stood' }
  | { type: 'owner.left' | 'owner.stopped' | 'displaced' | 'settled' | 'wake'; wakeAt: number | null }
  | { type: 'battle.began' | 'battle.ended' | 'fall-back' | 'rally' | 'owner.hid' | 'hiding.ended' }
  | { type: 'danger.seen' | 'danger.passed' }
  | { type: `gambit.${'attack' | 'revive' | 'guard' | 'keep-away' | 'wait' | 'ended'}` | 'tree.started' };

/** What takes a follower away from whatever it is doing. */
const interruptions = { possess: 'choosing', 'order.hold': 'choosing', 'order.move': 'choosing' } as const;

/** Each way of fighting lasts until another gambit is chosen, or there is something to dodge. */
const stance = { on: { 'gambit.ended': 'escorting', 'danger.seen': 'dodging' } } as const;

export type MemberEffect = 'sheathe' | 'leavePost';

/**
 * A member, or an escorted NPC. Its order and who holds it are regions of their own, so that both outlast a fight,
 * a fall or a spell under the player's hand with no history state.
 */
export const memberMachine = setup({
  types: {
    context: {} as MemberContext,
    input: {} as Pick<MemberContext, 'preset' | 'config'>,
    /** The battle is the party's, so every event says whether there is one. */
    events: {} as MemberEvent & { inBattle?: boolean },
    emitted: {} as { type: MemberEffect },
  },
  guards: {
    isPossessed: stateIn({ control: 'possessed' }),
    isFree: stateIn({ control: 'free' }),
    isInBattle: ({ event }) => event.inBattle === true,
    isAtPeace: ({ event }) => event.inBattle !== true,
    hasStation: ({ context }) => Boolean(context.station),
    isWithOwner: or([stateIn({ activity: 'travel' }), stateIn({ activity: 'battle' })]),
    mustHold: stateIn({ order: 'hold' }),
    mustMove: stateIn({ order: 'move' }),
  },
  actions: {
    setTarget: assign({ target: ({ event }) => (event.type === 'order.move' ? event.target : null) }),
    sleep: assign({ wakeAt: ({ event }) => ('wakeAt' in event ? event.wakeAt : null) }),
    setStation: assign({ station: ({ event }) => (event.type === 'route.joined' ? event.station : null) }),
    stopWaiting: assign({ wakeAt: null }),
    sheathe: emit({ type: 'sheathe' }),
    leavePost: emit({ type: 'leavePost' }),
    wait: assign({ delayLeft: ({ event }) => (event.type === 'wait' ? event.delayLeft : 0) }),
    configure: assign(({ event }) => {
      assertEvent(event, 'configure');
      return { preset: event.preset, config: event.config };
    }),
    bind: assign({ binding: ({ event }) => (event.type === 'bind' ? event.binding : null) }),
  },
}).createMachine({
  id: 'member',
  type: 'parallel',
  context: ({ input }) => ({ ...input, binding: null, target: null, station: null, wakeAt: null, delayLeft: 0 }),
  on: { configure: { actions: 'configure' }, bind: { actions: 'bind' }, wait: { actions: 'wait' } },
  states: {
    order: {
      initial: 'follow',
      on: {
        'order.follow': { target: '.follow', actions: ['setTarget', 'setStation'] },
        'order.hold': { target: '.hold', actions: ['setTarget', 'setStation'] },
        'order.move': { target: '.move', actions: ['setTarget', 'setStation'] },
      },
      states: { follow: {}, hold: {}, move: { on: { arrived: { target: 'hold', actions: 'setTarget' } } } },
    },
    control: {
      initial: 'free',
      states: {
        free: { on: { possess: 'possessed', 'battle.ended': { actions: 'sheathe' } } },
        possessed: { on: { release: [{ guard: 'isAtPeace', target: 'free', actions: 'sheathe' }, 'free'] } },
      },
    },
    range: {
      initial: 'near',
      states: { near: { on: { strayed: 'far' } }, far: { on: { recovered: 'near' } } },
    },
    activity: {
      initial: 'travel',
      on: {
        fell: '.downed',
        'owner.hid': { guard: 'isWithOwner', target: '.hiding' },
        'route.*': { target: '.choosing', actions: 'setStation' },
      },
      states: {
        choosing: {
          always: [
            { guard: 'isPossessed', target: 'driven' },
            { guard: 'hasStation', target: 'route' },
            { guard: 'mustMove', target: 'ordered.move' },
            { guard: 'mustHold', target: 'ordered.hold' },
            { guard: 'isInBattle', target: 'battle' },
            { target: 'travel' },
          ],
        },
        driven: { entry: 'leavePost', always: { guard: 'isFree', target: 'choosing' } },
        hiding: { on: { 'hiding.ended': 'choosing', 'fall-back': 'battle.fallingBack', ...interruptions } },
        downed: { on: { stood: 'choosing', 'route.*': { actions: 'setStation' } } },
        route: { exit: 'stopWaiting', on: { wake: { actions: 'sleep' }, possess: 'choosing', 'order.*': 'choosing' } },
        travel: {
          initial: 'hold',
          entry: 'leavePost',
          exit: 'stopWaiting',
          on: { 'battle.began': 'battle', ...interruptions },
          states: {
            hold: {
              entry: 'sleep',
              on: { wake: { actions: 'sleep' }, 'owner.left': 'follow', displaced: 'recalculate' },
            },
            follow: {
              initial: 'reacting',
              on: { 'owner.stopped': 'recalculate' },
              states: { reacting: { entry: 'sleep', on: { wake: 'trailing' } }, trailing: { entry: 'stopWaiting' } },
            },
            recalculate: {
              initial: 'waiting',
              on: { 'owner.left': 'follow' },
              states: {
                waiting: { entry: 'sleep', on: { wake: 'walking' } },
                walking: { entry: 'stopWaiting', on: { settled: '#member.activity.travel.hold' } },
              },
            },
          },
        },
        ordered: {
          initial: 'hold',
          on: { possess: 'choosing', 'order.*': 'choosing' },
          states: { hold: {}, move: { entry: 'leavePost', on: { arrived: 'hold' } } },
        },
        battle: {
          initial: 'escorting',
          entry: 'leavePost',
          on: { 'battle.ended': 'travel', 'fall-back': '.fallingBack', ...interruptions },
          states: {
            escorting: {
              on: {
                'gambit.attack': 'engaging',
                'gambit.revive': 'reviving',
                'gambit.guard': 'guarding',
                'gambit.keep-away': 'keepingAway',
                'gambit.wait': 'waiting',
                'tree.started': 'onTree',
                'danger.seen': 'dodging',
              },
            },
            engaging: stance,
            reviving: stance,
            guarding: stance,
            keepingAway: stance,
            waiting: stance,
            onTree: stance,
            dodging: { on: { 'danger.passed': 'escorting' } },
            fallingBack: { on: { rally: 'escorting', 'order.follow': 'escorting' } },
          },
        },
      },
    },
  },
});

/** The activity by the name that the console gives it: two levels deep. */
export function activityOf({ value: { activity } }: SnapshotFrom<typeof memberMachine>): Activity {
  if (typeof activity === 'string') return activity as Activity;
  const [outer, inner] = Object.entries(activity)[0] ?? [];
  return `${outer}.${typeof inner === 'string' ? inner : Object.keys(inner ?? {})[0]}` as Activity;
}
