import fc from 'fast-check';
import { DIRECTIONS } from '../../src/world/grid/geometry.ts';
import { SEVEN } from './scene.ts';

/** Random commands for property tests. Many are refused, which is part of what is tested. */

const member = fc.constantFrom(...SEVEN, 'juno', 'traveller', 'nobody');
const slot = fc.integer({ min: -1, max: 7 });
const by = fc.constantFrom(1, -1);
const command = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });

export const partyCommand = fc.oneof(
  command('recruit', { member, activate: fc.boolean(), atPartyLevel: fc.boolean() }),
  command('recruit', { member }),
  command('remove', { member }),
  command('active', { members: fc.array(member, { maxLength: 9 }) }),
  command('admit', { replacing: fc.option(member) }),
  command('swap', { slot, member }),
  command('bench', { slot }),
  command('leader', { member }),
  command('switch.by', { by, undoable: fc.boolean() }),
  command('switch.to', { member }),
  command('switch.undo'),
  command('cursor.open'),
  command('cursor.move', { by }),
  command('cursor.confirm'),
  command('cursor.close'),
);

export const playCommand = fc.oneof(
  command('step', { direction: fc.constantFrom(...DIRECTIONS) }),
  command('goto', { goal: fc.record({ x: fc.nat(30), y: fc.nat(8) }), heedless: fc.constant(true) }),
  command('art', { slot: fc.nat(3) }),
  command('order', { who: member, mode: fc.constantFrom('follow', 'hold') }),
  command('down', { who: member }),
  command('status', { who: member, status: fc.constantFrom('topple', 'poison'), seconds: fc.nat(3) }),
  command('chain.cast', { slot: fc.nat(3) }),
  fc.constantFrom(...['weapon', 'interact', 'call', 'sneak', 'chain.begin', 'chain.end'].map((type) => ({ type }))),
);

/** Commands, each with the ticks that pass after it. */
export const sequenceOf = (commands, mostTicks, constraints) =>
  fc.array(fc.tuple(commands, fc.nat(mostTicks)), { size: 'max', ...constraints });

export function playOut(game, sequence, check = () => {}) {
  for (const [each, ticks] of sequence) {
    game.execute(each);
    check();
    for (let tick = 0; tick < ticks; tick++) game.tick();
    check();
  }
}
