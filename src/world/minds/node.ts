import type * as z from 'zod';
import type { Foe } from '../content/cast.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import { type Memory, type Mind, SHUTDOWNS, type Shutdown } from './mind.ts';
import { type Options, type Values, word } from './options.ts';

export type NodeStatus = 'success' | 'failure' | 'running';

/** One think of one body. */
export interface Thought {
  world: World;
  self: Body;
  mind: Mind;
  target: Body | undefined;
  /** What it has claimed so far on this think, and the flags that last until its end. */
  claims: string[];
  frameFlags: string[];
  run(node: TreeNode): NodeStatus;
}

/** A catalogue entry holds its options, its description and its rule in one place. */
export interface NodeDefinition {
  kind: 'action' | 'condition' | 'decorator' | 'selector' | 'sequence';
  about: string;
  /** The classes it is meant for; none means any. */
  classes: readonly Foe['class'][];
  options: Options;
  /** In a member's tree any other fails, since it needs a squad, a gun or the like. */
  suitsMembers?: boolean;
  /** It keeps nothing from one think to the next, so it needs no memory of its own. */
  isStateless: boolean;
  run(thought: Thought, node: TreeNode, memory: Memory): NodeStatus;
}

export interface TreeNode {
  id: string;
  index: number;
  /** The tree that it is written in, and where. */
  tree: string;
  path: (string | number)[];
  definition: NodeDefinition;
  values: Record<string, unknown>;
  /** A composite's children, a decorator's one, or a condition's `then` and `else`. */
  children: (TreeNode | undefined)[];
  /** For tools that ask which nodes ran: a condition by whether it held, and any other by its status. No rule reads them. */
  hasPassed: boolean;
  hasFailed: boolean;
}

export interface CompiledTree {
  root: TreeNode;
  shape: number;
}

export type Catalogue = Record<string, NodeDefinition>;

interface Entry<Declared extends Options> {
  about: string;
  classes?: readonly Foe['class'][];
  options?: Declared;
  isStateless?: boolean;
}

function define<Declared extends Options>(
  kind: NodeDefinition['kind'],
  { about, classes = [], options, isStateless = kind === 'condition' }: Entry<Declared>,
  run: NodeDefinition['run'],
): NodeDefinition {
  return { kind, about, classes, options: options ?? {}, isStateless, run };
}

/** The grammar has read each value with its own option, which is what makes this cast true. */
const valuesOf = <Declared extends Options>(node: TreeNode): Values<Declared> => node.values as Values<Declared>;

export function noteOutcome(node: TreeNode, hasPassed: boolean): void {
  if (hasPassed) node.hasPassed = true;
  else node.hasFailed = true;
}

export function nodesUnder(node: TreeNode, found: TreeNode[] = []): TreeNode[] {
  found.push(node);
  for (const child of node.children) if (child !== undefined) nodesUnder(child, found);
  return found;
}

/** A condition picks `then` or `else`, and fails where that branch is missing. Standing alone it succeeds or fails. */
export function condition<Declared extends Options>(
  entry: Entry<Declared> & { holds(thought: Thought, values: Values<Declared>): boolean },
): NodeDefinition {
  const test = entry.holds;
  return define('condition', entry, (thought, node) => {
    const holds = test(thought, valuesOf(node));
    noteOutcome(node, holds);
    if (node.children.length === 0) return holds ? 'success' : 'failure';
    const branch = node.children[holds ? 0 : 1];
    return branch === undefined ? 'failure' : thought.run(branch);
  });
}

const shutdown = word(SHUTDOWNS);

/** `shutdown` says how soon a running action lets the tree choose again. There is one schema for each default. */
export const SHUTDOWN_OPTIONS: Record<Shutdown, z.ZodType<Shutdown>> = {
  graceful: shutdown.default('graceful'),
  expedient: shutdown.default('expedient'),
  critical: shutdown.default('critical'),
};

export function action<Declared extends Options>(
  entry: Entry<Declared> & {
    shutdown?: Shutdown;
    run(thought: Thought, values: Values<Declared>, memory: Memory): NodeStatus;
  },
): NodeDefinition {
  const { run } = entry;
  const definition = define('action', entry, (thought, node, memory) => {
    const status = run(thought, valuesOf(node), memory);
    if (status === 'running') thought.mind.shutdown = node.values.shutdown as Shutdown;
    return status;
  });
  definition.options = { ...definition.options, shutdown: SHUTDOWN_OPTIONS[entry.shutdown ?? 'graceful'] };
  return definition;
}

/** An action that is over at once, and cannot fail. */
export function instant<Declared extends Options>(
  entry: Entry<Declared> & { run(thought: Thought, values: Values<Declared>): void },
): NodeDefinition {
  return action({
    ...entry,
    run: (thought, values) => {
      entry.run(thought, values);
      return 'success';
    },
  });
}

export function decorator<Declared extends Options>(
  entry: Entry<Declared> & {
    run(thought: Thought, values: Values<Declared>, child: () => NodeStatus, memory: Memory): NodeStatus;
  },
): NodeDefinition {
  const { run } = entry;
  return define('decorator', entry, (thought, node, memory) => {
    const child = node.children[0];
    return run(thought, valuesOf(node), () => (child === undefined ? 'failure' : thought.run(child)), memory);
  });
}

export function composite<Declared extends Options>(
  kind: 'selector' | 'sequence',
  entry: Entry<Declared> & {
    run(thought: Thought, values: Values<Declared>, children: TreeNode[], memory: Memory): NodeStatus;
  },
): NodeDefinition {
  const { run } = entry;
  return define(kind, entry, (thought, node, memory) =>
    run(thought, valuesOf(node), node.children as TreeNode[], memory),
  );
}

/** True the first time that it is asked in a node's run. */
export function isEntering(memory: Memory): boolean {
  const isFirst = memory.entered === undefined;
  memory.entered = 1;
  return isFirst;
}
