import { targetOf } from '../battle/weapons.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import type { Memory, Mind } from './mind.ts';
import { type NodeStatus, noteOutcome, type Thought, type TreeNode } from './node.ts';

const NO_MEMORY: Memory = Object.freeze({});

/** One pass down a tree. It hands each node what that node remembers, and notes which are left running. */
export class Thinking implements Thought {
  readonly world: World;
  readonly self: Body;
  readonly mind: Mind;
  target: Body | undefined;
  readonly claims: string[] = [];
  readonly frameFlags: string[] = [];
  readonly running: Mind['running'] = [];
  /** Whether the action that is left running was running on the last think too. */
  isSameAction = false;
  private readonly before: Mind['running'];
  private readonly thinkers: readonly Body[];

  constructor(world: World, self: Body, mind: Mind, before: Mind['running']) {
    this.world = world;
    this.self = self;
    this.mind = mind;
    this.target = targetOf(world, self);
    this.before = before;
    this.thinkers = world.crowd.thinkers;
  }

  /** Whether it has died or left during this think. */
  get isGone(): boolean {
    const { crowd } = this.world;
    return crowd.thinkers !== this.thinkers && crowd.get(this.self.id) !== this.self;
  }

  run(node: TreeNode): NodeStatus {
    if (this.isGone) return 'failure';
    const { definition, index } = node;
    if (this.self.from === 'member' && !definition.suitsMembers && definition.kind !== 'condition') return 'failure';
    const kept = definition.isStateless ? NO_MEMORY : this.memoryAt(index);
    const memory = kept ?? {};
    const status = definition.run(this, node, memory);
    if (status === 'running') {
      this.running.push({ index, memory });
      if (node.children.length === 0) this.isSameAction = kept !== undefined;
    }
    if (definition.kind !== 'condition') noteOutcome(node, status !== 'failure');
    return status;
  }

  private memoryAt(index: number): Memory | undefined {
    return this.before.find((entry) => entry.index === index)?.memory;
  }
}
