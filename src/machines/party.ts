import { assertEvent, assign, emit, setup } from 'xstate';
import type { Reason } from '../world/answer.ts';
import { TRAVELLER } from '../world/content/content.ts';
import { assignSlot, cascade, nextAmong, rotate, without } from '../world/party/column.ts';

export interface PartyContext {
  /** Everyone recruited. Those not in `active` are the reserve. */
  roster: string[];
  /** Who is fielded. The leader is slot 0. */
  active: string[];
  /** Someone who joined a full party, until the player says who steps out. */
  newcomer: string | null;
}

/** What the switch rules need to know of the bodies and the cursor. */
export interface SwitchFacts {
  able: string[];
  leaderDisabled: boolean;
  cursorBusy: boolean;
}

export type SwitchEvent =
  | { type: 'switch.by'; by: 1 | -1; facts: SwitchFacts }
  | { type: 'switch.to'; member: string; facts: SwitchFacts }
  | { type: 'leader.set'; member: string; facts: SwitchFacts };

export type PartyEvent =
  | SwitchEvent
  | { type: 'switch.undo'; column: string[] }
  | { type: 'member.add'; member: string; activate: boolean; room: number }
  | { type: 'member.remove'; member: string }
  | { type: 'active.set'; members: string[]; room: number }
  | { type: 'newcomer.admit'; replacing: string | null }
  | { type: 'slot.swap'; slot: number; member: string; room: number }
  | { type: 'slot.clear'; slot: number }
  | { type: 'battle.began' | 'battle.ended' | 'party.fell' };

export type PartyEffect = 'beginBattle' | 'winBattle' | 'leaveBattle';

const factsOf = (event: PartyEvent): SwitchFacts => {
  assertEvent(event, ['switch.by', 'switch.to', 'leader.set']);
  return event.facts;
};

const named = (event: PartyEvent): string => ('member' in event ? event.member : '');
const leaderOf = (context: PartyContext): string => context.active[0] ?? TRAVELLER;

const party = setup({
  types: {
    context: {} as PartyContext,
    input: {} as Pick<PartyContext, 'roster' | 'active'>,
    /** The wipe has a chart of its own, so every event says whether one is running. */
    events: {} as PartyEvent & { isWiping?: boolean },
    emitted: {} as { type: PartyEffect },
  },
  guards: {
    isWiping: ({ event }) => event.isWiping === true,
    isStranger: ({ context, event }) => !context.roster.includes(named(event)),
    isRecruited: ({ context, event }) => context.roster.includes(named(event)),
    alreadyLeads: ({ context, event }) => leaderOf(context) === named(event),
    isNotAble: ({ event }) => !factsOf(event).able.includes(named(event)),
    isCursorBusy: ({ event }) => factsOf(event).cursorBusy,
    isLeaderDisabled: ({ event }) => factsOf(event).leaderDisabled,
    isNobodyElseAble: ({ context, event }) => without(factsOf(event).able, leaderOf(context)).length === 0,
    isLastMember: ({ context }) => context.active.length === 1,
    isBadSlot: ({ context, event }) => {
      assertEvent(event, ['slot.swap', 'slot.clear']);
      // Only someone from the reserve can be put in an empty slot.
      const slots =
        event.type === 'slot.swap' && !context.active.includes(event.member) ? event.room : context.active.length;
      return !Number.isInteger(event.slot) || event.slot < 0 || event.slot >= slots;
    },
    hasNoNewcomer: ({ context, event }) => {
      assertEvent(event, 'newcomer.admit');
      return context.newcomer === null || (event.replacing !== null && !context.active.includes(event.replacing));
    },
  },
  actions: {
    /** It changes nothing: whoever asks the chart reads the reason off the transition. */
    refuse: (_, _reason: Reason) => {},
    beginBattle: emit({ type: 'beginBattle' }),
    winBattle: emit({ type: 'winBattle' }),
    leaveBattle: emit({ type: 'leaveBattle' }),
    add: assign(({ context: { roster, active, newcomer }, event }) => {
      assertEvent(event, 'member.add');
      const fits = active.length < event.room;
      return {
        roster: [...roster, event.member],
        active: event.activate && fits ? [...active, event.member] : active,
        newcomer: event.activate && !fits ? event.member : newcomer,
      };
    }),
    remove: assign(({ context, event }) => {
      const left = without(context.roster, named(event));
      const roster = left.length > 0 ? left : [TRAVELLER];
      const active = without(context.active, named(event));
      return { roster, active: active.length > 0 ? active : roster.slice(0, 1), newcomer: null };
    }),
    setActive: assign(({ context, event }) => {
      assertEvent(event, 'active.set');
      const known = [...new Set(event.members)].filter((member) => context.roster.includes(member));
      return { active: known.length > 0 ? known.slice(0, event.room) : [leaderOf(context)], newcomer: null };
    }),
    admit: assign(({ context: { active, newcomer }, event }) => {
      assertEvent(event, 'newcomer.admit');
      const waits = event.replacing === null || newcomer === null;
      return {
        active: waits ? active : assignSlot(active, active.indexOf(event.replacing ?? ''), newcomer),
        newcomer: null,
      };
    }),
    swap: assign(({ context, event }) => {
      assertEvent(event, 'slot.swap');
      return { active: assignSlot(context.active, event.slot, event.member), newcomer: null };
    }),
    bench: assign(({ context, event }) => {
      assertEvent(event, 'slot.clear');
      return { active: context.active.toSpliced(event.slot, 1), newcomer: null };
    }),
    rotateToNext: assign(({ context, event }) => {
      assertEvent(event, 'switch.by');
      const leader = leaderOf(context);
      return {
        active: rotate(context.active, nextAmong(context.active, leader, event.by, event.facts.able) ?? leader),
      };
    }),
    rotateTo: assign({ active: ({ context, event }) => rotate(context.active, named(event)) }),
    cascadeTo: assign({ active: ({ context, event }) => cascade(context.active, named(event)) }),
    restoreColumn: assign(({ context, event }) => {
      assertEvent(event, 'switch.undo');
      return { active: rotate(context.active, event.column[0] ?? leaderOf(context)) };
    }),
  },
});

const refusing = <const Why extends Reason>(reason: Why) => ({ actions: { type: 'refuse', params: reason } }) as const;

const unlessWiping = { guard: 'isWiping', ...refusing('wiping') } as const;
const mayHandOver = [
  { guard: 'isCursorBusy', ...refusing('cursor-busy') },
  { guard: 'isLeaderDisabled', ...refusing('leader-disabled') },
] as const;

const mayTakeOver = [
  unlessWiping,
  { guard: 'isStranger', ...refusing('unknown-member') },
  ...mayHandOver,
  { guard: 'alreadyLeads' },
  { guard: 'isNotAble', ...refusing('unavailable') },
] as const;

const fitsSlot = [
  unlessWiping,
  { guard: 'isStranger', ...refusing('unknown-member') },
  { guard: 'isBadSlot', ...refusing('bad-slot') },
] as const;

/**
 * Who is in the party and in what order. Leading is only slot 0, so switching is only a change of order. A key, the
 * party screen, a script and the console all ask this chart, and get the same answer for the same reason.
 */
export const partyMachine = party.createMachine({
  id: 'party',
  context: ({ input }) => ({ ...input, newcomer: null }),
  initial: 'travelling',
  on: {
    // The story's changes are never locked.
    'member.add': [{ guard: 'isRecruited' }, { actions: 'add' }],
    'member.remove': [{ guard: 'isStranger', ...refusing('unknown-member') }, { actions: 'remove' }],
    'active.set': { actions: 'setActive' },
    'newcomer.admit': [{ guard: 'hasNoNewcomer', ...refusing('unknown-member') }, { actions: 'admit' }],

    'switch.by': [
      unlessWiping,
      ...mayHandOver,
      { guard: 'isNobodyElseAble', ...refusing('nobody-available') },
      { actions: 'rotateToNext' },
    ],
    'switch.to': [...mayTakeOver, { actions: 'rotateTo' }],
    'leader.set': [...mayTakeOver, { actions: 'cascadeTo' }],
    'switch.undo': [unlessWiping, { actions: 'restoreColumn' }],
  },
  states: {
    travelling: {
      on: {
        'slot.swap': [...fitsSlot, { actions: 'swap' }],
        'slot.clear': [
          unlessWiping,
          { guard: 'isBadSlot', ...refusing('bad-slot') },
          { guard: 'isLastMember', ...refusing('last-member') },
          { actions: 'bench' },
        ],
        'battle.began': 'fighting',
      },
    },
    fighting: {
      entry: 'beginBattle',
      exit: 'leaveBattle',
      on: {
        'slot.swap': [...fitsSlot, refusing('in-battle')],
        'slot.clear': [{ guard: 'isBadSlot', ...refusing('bad-slot') }, refusing('in-battle')],
        'battle.ended': { target: 'travelling', actions: 'winBattle' },
        'party.fell': 'travelling',
      },
    },
  },
});

export function reserveOf({ roster, active }: PartyContext): string[] {
  return roster.filter((member) => !active.includes(member));
}
