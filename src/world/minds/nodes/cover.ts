import { canStepNow, face } from '../../bodies/movement.ts';
import { creatureOf } from '../../bodies/stats.ts';
import { least } from '../../choose.ts';
import { nearest, trail } from '../../grid/flood.ts';
import { OFFSETS, sameCell, shifted, squaredDistance, stepsBetween, turned } from '../../grid/geometry.ts';
import { ticks } from '../../time.ts';
import { dangerTo, degreesRound, findSlot, isSlotValid } from '../combat/cover.ts';
import { PROTECTED_ARC, slotHeldBy } from '../combat/protection.ts';
import { COVER_TYPES, type CoverRequest } from '../combat/state.ts';
import { isPassable, openNeighbours, stride } from '../legs.ts';
import { action, type Catalogue, condition, instant, isEntering, type NodeStatus, type Thought } from '../node.ts';
import { amount, word, yesOrNo } from '../options.ts';

const FARTHEST_SLOT = 20;
const A_SHORT_DASH: CoverRequest = { radius: 7, type: 'default' };
const TICKS_TO_ANSWER = 4;
const PEEK_TICKS = ticks(1);

/** A slot that it cannot get to is given up. */
function goToSlot(thought: Thought): NodeStatus {
  const { world, self, mind } = thought;
  const { slot } = mind.tactics;
  if (slot === null) return 'failure';
  if (sameCell(self, slot)) {
    self.facing = slot.side;
    return 'success';
  }
  if (!canStepNow(world, self) || self.windUp !== null) return 'running';
  const way = nearest(world.terrain, self, (cell) => sameCell(cell, slot), {
    within: FARTHEST_SLOT,
    enters: (cell) => isPassable(world, self, cell),
  });
  const [next] = way === undefined ? [] : trail(way);
  if (next === undefined) mind.tactics.slot = null;
  else stride(thought, next, 'fast');
  return next === undefined ? 'failure' : 'running';
}

export const coverNodes: Catalogue = {
  'should-use-cover': condition({
    about: 'Its kind uses cover, and it knows of a threat that is not already upon it.',
    holds: ({ world, self, mind, target }) =>
      creatureOf(world.content, self).usesCover &&
      target !== undefined &&
      stepsBetween(self, dangerTo(mind) ?? self) > 1,
  }),
  'request-cover': instant({
    about:
      'Asks for a slot within a walk of `radius`, and has its answer a moment later. `aggressive` is near and on a flank, `defensive` is far from the threat, and `alien` far from the nearest alien. `invalidate` gives up its present slot first.',
    options: {
      radius: amount('cells', FARTHEST_SLOT).default(8),
      type: word(COVER_TYPES).default('default'),
      invalidate: yesOrNo,
    },
    run: ({ world, mind: { tactics } }, { radius, type, invalidate }) => {
      if (invalidate) tactics.slot = null;
      tactics.request = { radius, type, answerAt: tactics.request?.answerAt ?? world.now + TICKS_TO_ANSWER };
    },
  }),
  'is-requesting-cover': condition({
    about: 'It has asked for cover and has no answer yet.',
    holds: ({ mind }) => mind.tactics.request !== null,
  }),
  'move-to-cover': action({
    about: 'Walks to the slot it was given and takes it, first waiting for an answer that is due.',
    classes: ['human'],
    run: (thought) => (thought.mind.tactics.request === null ? goToSlot(thought) : 'running'),
  }),
  'is-in-cover': condition({
    about: 'It is in a cover slot.',
    holds: ({ self }) => slotHeldBy(self) !== undefined,
  }),
  'is-current-cover-valid': condition({
    about: 'Its slot still exists, is its own and faces the threat.',
    holds: ({ world, self, mind }) => isSlotValid(world, self, mind),
  }),
  'is-cover-exposed': condition({
    about: 'The target is more than that angle round from the side that its cover protects.',
    options: { angle: amount('degrees', 180).default(PROTECTED_ARC) },
    holds: ({ mind }, { angle }) => {
      const threat = dangerTo(mind);
      return mind.tactics.slot !== null && threat !== undefined && degreesRound(mind.tactics.slot, threat) > angle;
    },
  }),
  'has-valid-cover-to-change-to': condition({
    about: 'A better free slot is a short dash away.',
    holds: ({ world, self, mind }) => findSlot(world, self, mind, A_SHORT_DASH) !== undefined,
  }),
  'change-cover': action({
    about: 'Moves to a better free slot. Fails if there is none.',
    classes: ['human'],
    run: (thought, _values, memory) => {
      const { world, self, mind } = thought;
      if (isEntering(memory)) {
        const better = findSlot(world, self, mind, A_SHORT_DASH);
        if (better === undefined) return 'failure';
        mind.tactics.slot = better;
      }
      return goToSlot(thought);
    },
  }),
  'idle-in-cover': action({
    about: 'Stays low in its slot for a second, and then peeks at the threat. Fails out of cover.',
    shutdown: 'critical',
    run: ({ world, self, mind }, _values, memory) => {
      const slot = slotHeldBy(self);
      if (slot === undefined) return 'failure';
      memory.peeksAt ??= world.now + PEEK_TICKS;
      self.facing = slot.side;
      if (world.now < memory.peeksAt) return 'running';
      face(self, dangerTo(mind) ?? shifted(self, OFFSETS[turned(slot.side, world.random.getUniformInt(-1, 1))]));
      return 'success';
    },
  }),
  'broken-cover': instant({
    about: 'Steps out of cover and gives up the slot.',
    classes: ['human'],
    run: (thought) => {
      const { world, self, mind } = thought;
      const slot = slotHeldBy(self);
      mind.tactics.slot = null;
      mind.tactics.request = null;
      if (slot === undefined || !canStepNow(world, self)) return;
      const behind = shifted(slot, OFFSETS[slot.side], -1);
      const out = least(openNeighbours(thought), (cell) => squaredDistance(cell, behind));
      if (out !== undefined) stride(thought, out, 'fast');
    },
  }),
};
