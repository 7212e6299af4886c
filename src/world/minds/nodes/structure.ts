import { pickWeighted } from '../../random.ts';
import { AWARENESS, type Memory, MOODS, SHUTDOWNS } from '../mind.ts';
import {
  action,
  type Catalogue,
  composite,
  decorator,
  isEntering,
  type NodeStatus,
  type Thought,
  type TreeNode,
} from '../node.ts';
import { amount, name, word, yesOrNo } from '../options.ts';

function runInOrder(thought: Thought, children: TreeNode[], ignoreFailure: boolean, memory: Memory): NodeStatus {
  const { mind } = thought;
  const { awareness, mood } = mind;
  for (let index = memory.child ?? 0; index < children.length; index++) {
    // A state of mind that an earlier child was in has ended with that child.
    mind.awareness = awareness;
    mind.mood = mood;
    const child = children[index];
    const status = child === undefined ? 'failure' : thought.run(child);
    memory.child = index;
    if (status === 'running' || (status === 'failure' && !ignoreFailure)) return status;
  }
  return 'success';
}

const EVEN_WEIGHT = 50;

/** Under a percentage selector, a `percentage` is its child's weight and is not rolled again. */
function weighed(child: TreeNode, index: number): { index: number; weight: number; node: TreeNode | undefined } {
  const isWeight = child.id === 'percentage';
  return {
    index,
    weight: isWeight ? Number(child.values.chance) : EVEN_WEIGHT,
    node: isWeight ? child.children[0] : child,
  };
}

/** Sets a part of the state of mind. After a success it stays until the next node runs, so that it does not flicker. */
function whileChildRuns<Key extends 'awareness' | 'mood'>(
  thought: Thought,
  key: Key,
  value: Thought['mind'][Key],
  child: () => NodeStatus,
): NodeStatus {
  const before = thought.mind[key];
  thought.mind[key] = value;
  const status = child();
  if (status === 'failure') thought.mind[key] = before;
  return status;
}

export const structureNodes: Catalogue = {
  'linear-selector': composite('selector', {
    about: 'Tries its children in order, on every think, and stops at the first that does not fail.',
    isStateless: true,
    run: (thought, _values, children) => {
      for (const child of children) {
        const status = thought.run(child);
        if (status !== 'failure') return status;
      }
      return 'failure';
    },
  }),
  'percentage-selector': composite('selector', {
    about: 'Picks a child by weight and keeps it while it runs. If it fails, picks among the rest.',
    run: (thought, _values, children, memory) => {
      let left = children.map(weighed);
      let choice = left[memory.child ?? -1] ?? pickWeighted(thought.world.random, left);
      while (choice !== undefined) {
        const { index, node } = choice;
        const status = node === undefined ? 'failure' : thought.run(node);
        memory.child = index;
        if (status !== 'failure') return status;
        left = left.filter((other) => other.index !== index);
        choice = pickWeighted(thought.world.random, left);
      }
      return 'failure';
    },
  }),
  'linear-sequence': composite('sequence', {
    about: 'Runs its children in order, going on from the one that was running, until one fails.',
    options: { ignoreFailure: yesOrNo },
    run: (thought, { ignoreFailure }, children, memory) => runInOrder(thought, children, ignoreFailure, memory),
  }),
  'stateless-sequence': composite('sequence', {
    about: 'Runs its children in order, from the first on every think, until one fails.',
    isStateless: true,
    options: { ignoreFailure: yesOrNo },
    run: (thought, { ignoreFailure }, children) => runInOrder(thought, children, ignoreFailure, {}),
  }),
  percentage: decorator({
    about:
      'Runs the child with that chance in a hundred, rolled on entering. Under a percentage selector it is a weight.',
    options: { chance: amount('a chance', 100) },
    run: ({ world }, { chance }, child, memory) =>
      isEntering(memory) && world.random.getUniform() * 100 >= chance ? 'failure' : child(),
  }),
  'awareness-state': decorator({
    about: 'While the child runs, its awareness is that.',
    options: { state: word(AWARENESS) },
    run: (thought, { state }, child) => whileChildRuns(thought, 'awareness', state, child),
  }),
  mood: decorator({
    about:
      'While the child runs, its mood is that, which shows in its glyph, in how it speaks and when it is looked at.',
    options: { mood: word(MOODS) },
    run: (thought, { mood }, child) => whileChildRuns(thought, 'mood', mood, child),
  }),
  subtree: {
    kind: 'action',
    about: 'Runs another tree here. Its `shutdown` is the default of every action in that tree.',
    classes: [],
    options: { id: name, shutdown: word(SHUTDOWNS).nullable().default(null) },
    isStateless: true,
    run: (thought, { children }) => (children[0] === undefined ? 'failure' : thought.run(children[0])),
  },
  success: action({ about: 'Succeeds.', run: () => 'success' }),
  fail: action({ about: 'Fails.', run: () => 'failure' }),
};
