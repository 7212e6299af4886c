import { expect, test } from 'vitest';
import { createActor, createMachine, getInitialMicrosteps, getMicrosteps } from 'xstate';
import { getShortestPaths, getStateNodes } from 'xstate/graph';
import { rulesOf } from '../world/routes/rules.ts';
import { MACHINES } from './diagrams/outline.ts';

/** Every object with one of the values given for each key. */
const combinations = (choices) =>
  Object.entries(choices).reduce(
    (objects, [key, values]) => objects.flatMap((object) => values.map((value) => ({ ...object, [key]: value }))),
    [{}],
  );
const plain = (machine) => machine.events.filter((type) => !type.includes('*')).map((type) => ({ type }));
const YES_OR_NO = [true, false];
const [HERE, THERE] = [
  { x: 0, y: 0 },
  { x: 20, y: 0 },
];
const look = (seen) => ({ type: 'look', now: 20, at: HERE, focus: null, ...seen });
const prey = (isInReach) => ({ at: HERE, home: HERE, isInReach });

/** For each chart: the events to try in every state, and what of its context its guards tell apart. */
const WALKS = {
  party: {
    input: { roster: ['kael'], active: ['kael'] },
    events: () => combinations({ type: ['battle.began', 'battle.ended', 'party.fell'] }),
  },
  member: {
    input: { preset: null, config: {} },
    events: (machine) =>
      [
        ...plain(machine),
        { type: 'route.left' },
        { type: 'route.joined', station: { target: 'gate', point: HERE } },
      ].flatMap((event) => YES_OR_NO.map((inBattle) => ({ ...event, inBattle }))),
    tellsApart: ({ station }) => station !== null,
  },
  tactics: {
    events: (machine) => [
      ...plain(machine)
        .filter(({ type }) => type !== 'look')
        .map((event) => ({ ...event, now: 0, goal: THERE })),
      ...['isUnderAttack', 'isRested', 'isStalled', 'isPursued', 'isAtBay'].map((fact) => look({ [fact]: true })),
      ...YES_OR_NO.map((isInReach) => look({ focus: prey(isInReach) })),
      look({ at: THERE }),
    ],
  },
  route: {
    events: () => [
      {
        type: 'begin',
        who: 'kael',
        now: 0,
        identity: { run: 1, activationPoint: HERE },
        rules: rulesOf('gate', { required: 2, pattern: { mode: 'hold', seconds: 1 } }, null),
      },
      ...combinations({
        type: ['enter', 'press', 'release', 'leave', 'cancel'],
        who: ['kael', 'mira'],
        point: [THERE],
        now: [0],
      }),
      { type: 'wake', now: 100 },
    ],
    tellsApart: ({ attempt }) =>
      attempt?.participants.slice(0, 2).map(({ id, committed, isDown }) => [id, committed, isDown]),
  },
  cursor: {
    events: (machine) => plain(machine).map((event) => ({ ...event, member: 'kael', column: [], eligible: [], by: 1 })),
  },
  wipe: {
    events: () => combinations({ type: ['party.fell', 'wake'], tick: [0], isFinal: YES_OR_NO }),
    tellsApart: ({ isFinal }) => isFinal,
  },
  chain: {
    events: (machine) => plain(machine).map((event) => ({ ...event, members: ['kael', 'mira'], growth: 1, damage: 1 })),
    tellsApart: ({ queue }) => queue.length,
  },
  screens: { events: plain },
  banners: {
    events: () => [
      { type: 'add', banner: { subject: 'kael', isGood: true, text: 'Kael joins' } },
      { type: 'hold' },
      ...combinations({ type: ['wake'], now: [0, 5000] }),
    ],
    tellsApart: ({ queue }) => queue.length,
  },
};

/** Runs each path on a real actor, and gives the states that no path, nor one more event after it, ever enters. */
function unreachedStates(machine, { input, events, tellsApart = () => null }) {
  const samples = events(machine);
  const serializeState = ({ value, context }) => JSON.stringify([value, tellsApart(context)]);
  // A state that only chooses another is seen between microsteps, and nowhere else.
  const seen = getInitialMicrosteps(machine, input).map(([snapshot]) => snapshot);
  for (const { state, steps } of getShortestPaths(machine, { input, events: samples, serializeState })) {
    const actor = createActor(machine, { input }).start();
    for (const { event } of steps.slice(1)) actor.send(event);
    expect(actor.getSnapshot().value).toEqual(state.value);
    if (state.status === 'active')
      seen.push(...samples.flatMap((event) => getMicrosteps(machine, state, event).map(([snapshot]) => snapshot)));
  }
  const values = new Map(seen.map((snapshot) => [JSON.stringify(snapshot.value), snapshot]));
  const isEntered = ({ path }) => [...values.values()].some((snapshot) => snapshot.matches(path.join('.')));
  return getStateNodes(machine)
    .filter((node) => !isEntered(node))
    .map(({ id }) => id);
}

test.each(MACHINES.map((machine) => [machine.id, machine]))(
  'every state of the %s chart can be reached',
  (id, machine) => {
    expect(unreachedStates(machine, WALKS[id])).toEqual([]);
  },
);

test('a state with no way in, or behind a guard that never passes, is found', () => {
  const machine = createMachine({
    id: 'house',
    initial: 'hall',
    states: {
      hall: { on: { up: 'stairs', down: { guard: () => false, target: 'cellar' } } },
      stairs: { always: 'landing' },
      landing: {},
      cellar: {},
      attic: {},
    },
  });
  expect(unreachedStates(machine, { events: plain })).toEqual(['house.cellar', 'house.attic']);
});
