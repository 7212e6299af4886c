import { face } from '../../bodies/movement.ts';
import { stepsBetween } from '../../grid/geometry.ts';
import { NEVER, ticks } from '../../time.ts';
import type { Memory } from '../mind.ts';
import { action, type Catalogue, condition, decorator, type NodeStatus, type Thought } from '../node.ts';
import { cells, speed, word, yesOrNo } from '../options.ts';
import { beSeen, matesOf, stroll } from '../social/errands.ts';
import { remark } from '../social/speech.ts';
import { type Inquiry, PRIORITIES, STAGES } from '../social/state.ts';
import { callSquadTo, groupOf, inquiryOf, PRIORITY_OF, stragglersOf } from '../social/suspicious-items.ts';
import { endOfWait, waiting } from '../waiting.ts';

const stage = word(STAGES);
const CALLING_OUT = ticks(3);
const LONGEST_WAIT = ticks(12);
const LOOKING_INTO = { corpse: 'looking into a death', door: 'checking a door', noise: 'looking into a noise' };

const inquiry = ({ world, self }: Thought): Inquiry | undefined => inquiryOf(world, self);

/** Without an item, every action here fails. */
function withItem<Values>(
  run: (thought: Thought, held: Inquiry, values: Values, memory: Memory) => NodeStatus,
): (thought: Thought, values: Values, memory: Memory) => NodeStatus {
  return (thought, values, memory) => {
    const held = inquiry(thought);
    return held === undefined ? 'failure' : run(thought, held, values, memory);
  };
}

const progressOf = ({ stages: [next = 'search-area'] }: Inquiry): number => STAGES.indexOf(next);

export const suspectingNodes: Catalogue = {
  'should-process-suspicious-item': condition({
    about: 'It knows a suspicious item that it has not dealt with: a corpse, a door left open, or a noise.',
    holds: (thought) => inquiry(thought) !== undefined,
  }),
  'suspicious-item-in-progress': decorator({
    about: 'While the child runs, it counts as dealing with its suspicious item. Left alone, an item is soon dropped.',
    run: (thought, _values, child) => {
      const held = inquiry(thought);
      if (held === undefined) return 'failure';
      held.attendedAt = thought.world.now;
      beSeen(thought, LOOKING_INTO[held.item.kind]);
      return child();
    },
  }),
  'suspicious-item-tree-priority-is': condition({
    about: 'The item has that priority: a door is `low`, a noise `medium` and a corpse `high`.',
    options: { priority: word(PRIORITIES) },
    holds: (thought, { priority }) => {
      const held = inquiry(thought);
      return held !== undefined && PRIORITY_OF[held.item.kind] === priority;
    },
  }),
  'suspicious-item-should-do-stage': condition({
    about: "That stage is the item's next. The lower its priority, the fewer stages an item has.",
    options: { stage },
    holds: (thought, values) => inquiry(thought)?.stages[0] === values.stage,
  }),
  'suspicious-item-done-stage': action({
    about: 'Marks that stage of the item as done.',
    options: { stage },
    run: withItem((_thought, held, values) => {
      held.stages = held.stages.filter((each) => each !== values.stage);
      return 'success';
    }),
  }),
  'suspicious-item-is-within-distance': condition({
    about: 'The item is within that distance.',
    options: { distance: cells },
    holds: (thought, { distance }) => {
      const held = inquiry(thought);
      return held !== undefined && stepsBetween(thought.self, held.item) <= distance;
    },
  }),
  'suspicious-item-move-to': action({
    about: 'Walks up to the suspicious item, weapon up if `aimed`. Those who come later stand farther back.',
    options: { speed, aimed: yesOrNo },
    run: withItem((thought, held, values, memory) => {
      const { world, self } = thought;
      self.drawn ||= values.aimed;
      const earlier = groupOf(world, self).filter((other) => other.inquiry.arrival !== null).length;
      const status = stroll(thought, held.item, values.speed, earlier === 0 ? 1 : 2, memory);
      if (status === 'success') held.arrival ??= earlier;
      return status;
    }),
  }),
  'suspicious-item-reaction': action({
    about: 'Reacts aloud, with its `remarks`. The `initial` reaction to an item of high priority calls the squad.',
    options: { reaction: word(['initial', 'close-first', 'close-other']) },
    run: withItem(({ world, self, mind }, held, { reaction }) => {
      face(self, held.item);
      remark(world, self, (remarks) => remarks[held.item.kind][reaction], reaction !== 'close-other');
      if (reaction !== 'initial') return 'success';
      mind.social.calledOutAt = world.now;
      if (PRIORITY_OF[held.item.kind] === 'high') callSquadTo(world, self, held.item);
      return 'success';
    }),
  }),
  'squad-doing-suspicious-warning': condition({
    about: 'A squadmate is calling out a suspicion.',
    holds: (thought) =>
      matesOf(thought).some(({ mind }) => thought.world.now - (mind?.social.calledOutAt ?? NEVER) <= CALLING_OUT),
  }),
  'wait-for-group-routing': condition({
    about: 'The item calls for waiting until the squad comes: it is of high priority, and this is its finder.',
    holds: (thought) => {
      const held = inquiry(thought);
      return held !== undefined && !held.called && PRIORITY_OF[held.item.kind] === 'high';
    },
  }),
  'suspicious-item-group-members-routing-to': condition({
    about: 'Squadmates are on their way to the item.',
    holds: ({ world, self }) => stragglersOf(world, self).length > 0,
  }),
  'suspicious-item-first-group-member': condition({
    about: 'It was the first of its squad to reach the item.',
    holds: (thought) => inquiry(thought)?.arrival === 0,
  }),
  'suspicious-item-group-allowed-to-progress': condition({
    about: 'All who are coming to the item have got as far through its stages as it has.',
    holds: (thought) => {
      const held = inquiry(thought);
      const group = groupOf(thought.world, thought.self);
      return held !== undefined && group.every((other) => progressOf(other.inquiry) >= progressOf(held));
    },
  }),
  'idle-time-facing-suspicious-item': action({
    about: 'Stands for that long facing the item, and with `waitForTeam` until those on their way have come.',
    options: { ...waiting, waitForTeam: yesOrNo },
    run: withItem(({ world, self }, held, values, memory) => {
      face(self, held.item);
      const isWaiting = values.waitForTeam && stragglersOf(world, self).length > 0;
      return world.now < endOfWait(world, values, memory) + (isWaiting ? LONGEST_WAIT : 0) ? 'running' : 'success';
    }),
  }),
};
