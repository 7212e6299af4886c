import fc from 'fast-check';
import { expect, test } from 'vitest';
import { partyCommand, playCommand, playOut, sequenceOf } from '../../../test/support/arbitraries.ts';
import { SEVEN, scene } from '../../../test/support/scene.ts';

const YARD = `
  ######################
  #.......#............#
  #...@...+.....d....r.#
  #.......#..........r.#
  #.......#............#
  ######################`;

function expectSoundParty({ party, world, companions }, room) {
  const { roster, active } = party;
  const bodies = world.level.bodies.filter(({ team }) => team === 'party');
  const driven = world.state.seats.map(({ visitor }) => visitor?.member ?? active[0]);
  expect(active.filter((id) => companions.get(id).isPossessed).sort()).toEqual(driven.sort());
  expect([new Set(roster).size, new Set(active).size]).toEqual([roster.length, active.length]);
  expect(active.length).toBeLessThanOrEqual(room);
  expect(active.filter((id) => !roster.includes(id))).toEqual([]);
  expect(bodies.map(({ id }) => id).sort()).toEqual(active.toSorted());
  expect(bodies.filter((body) => world.crowd.at(body) !== body || !world.terrain.isWalkable(body))).toEqual([]);
  expect(party.reserve.filter((id) => companions.get(id) !== undefined)).toEqual([]);
  expect(roster.filter((id) => id in world.state.benched)).toEqual(party.reserve);
}

test('whatever is done to a party, slot 0 leads, nobody is there twice, and exactly the active have bodies', () => {
  const commands = fc.oneof(
    { arbitrary: partyCommand, weight: 30 },
    { arbitrary: playCommand, weight: 10 },
    { arbitrary: fc.constant({ type: 'wipe' }), weight: 1 },
  );
  const start = fc.record({ roster: fc.shuffledSubarray(SEVEN), room: fc.integer({ min: 1, max: 7 }) });
  fc.assert(
    fc.property(start, sequenceOf(commands, 6, { maxLength: 60 }), ({ roster, room }, sequence) => {
      const { game } = scene(YARD, { roster, set: [`party.maxActive=${room}`] });
      playOut(game, sequence, () => expectSoundParty(game, room));
    }),
    { seed: 7, numRuns: 150 },
  );
});
test('whatever the host and two visitors do, each seat has a body of its own, and the AI has the rest', () => {
  const seat = fc.constantFrom(1, 2);
  const own = fc.oneof(partyCommand, playCommand);
  const commands = fc.oneof(
    { arbitrary: own, weight: 15 },
    { arbitrary: fc.tuple(own, seat).map(([command, id]) => ({ ...command, seat: id })), weight: 25 },
    {
      arbitrary: fc.record({
        type: fc.constant('seat.join'),
        seat,
        name: fc.string(),
        member: fc.constantFrom(...SEVEN),
      }),
      weight: 10,
    },
    { arbitrary: fc.record({ type: fc.constant('seat.leave'), seat }), weight: 1 },
    { arbitrary: fc.constant({ type: 'wipe' }), weight: 1 },
  );
  fc.assert(
    fc.property(sequenceOf(commands, 4, { maxLength: 80 }), (sequence) => {
      const { game } = scene(YARD, { roster: SEVEN });
      playOut(game, sequence, () => expectSoundParty(game, 7));
    }),
    { seed: 7, numRuns: 60 },
  );
});
