import type { Tree } from '../content/cast.ts';
import { isRecord } from '../plain-data.ts';
import { mixSeed } from '../random.ts';
import { NODES } from './catalogue.ts';
import type { Shutdown } from './mind.ts';
import type { CompiledTree, NodeDefinition, TreeNode } from './node.ts';
import { SHUTDOWN_OPTIONS } from './node.ts';
import type { Options } from './options.ts';

type Path = (string | number)[];

/** Something wrong in a tree's own text. `near` offers the words that a mistyped one may have meant. */
export interface TreeFault {
  path: Path;
  message: string;
  near?: { word: string; among: readonly string[] };
}

const MOST_NODES = 20_000;
const MOST_DEPTH = 500;

const KNOWN_IDS = new WeakMap<object, string[]>();

/** One list for all the faults that offer it, of which there may be thousands. */
function idsOf(catalogue: object): string[] {
  const ids = KNOWN_IDS.get(catalogue) ?? Object.keys(catalogue);
  KNOWN_IDS.set(catalogue, ids);
  return ids;
}

/** Reads a tree as it is written into nodes that can run, with its subtrees in place. What is wrong becomes `fail`. */
class TreeReader {
  readonly faults: TreeFault[] = [];
  readonly ids: string[] = [];
  private readonly trees: Record<string, Tree>;
  private readonly within: string[];
  /** The `shutdown` of the nearest subtree round the node being read that names one. */
  private shutdown: Shutdown | undefined;
  private depth = 0;
  private isRefused = false;

  constructor(trees: Record<string, Tree>, id: string) {
    this.trees = trees;
    this.within = [id];
  }

  read(written: unknown, path: Path): TreeNode {
    if (this.ids.length > MOST_NODES) this.refuse(`the tree has more than ${MOST_NODES} nodes, subtrees included`);
    if (this.depth >= MOST_DEPTH) this.refuse(`the tree is more than ${MOST_DEPTH} nodes deep, subtrees included`);
    if (this.isRefused) return this.make('fail', NODES.fail as NodeDefinition, path);
    this.depth++;
    const node = this.node(written, path);
    this.depth--;
    return node;
  }

  /** A limit is the fault of the whole tree, and nothing more of it is read. */
  private refuse(message: string): void {
    if (!this.isRefused) this.faults.push({ path: ['root'], message });
    this.isRefused = true;
  }

  private node(written: unknown, path: Path): TreeNode {
    if (typeof written === 'string') return this.named(written, undefined, path);
    if (!isRecord(written)) return this.fault(path, 'a node should be its id, or its id with options');
    if ('if' in written) return this.branching(written, path);
    const [entry, ...others] = Object.entries(written);
    if (entry === undefined || others.length > 0)
      return this.fault(path, 'a node should have one id; put its options beneath it');
    return this.named(entry[0], entry[1] ?? undefined, [...path, entry[0]]);
  }

  private branching(written: Record<string, unknown>, path: Path): TreeNode {
    const keys = ['if', 'then', 'else'];
    for (const key of Object.keys(written).filter((each) => !keys.includes(each))) {
      this.fault([...path, key], `unknown key "${key}" beside "if"`, { word: key, among: keys });
    }
    const faultsBefore = this.faults.length;
    const node = this.read(written.if, [...path, 'if']);
    if (node.definition.kind !== 'condition' || node.children.length > 0) {
      if (this.faults.length === faultsBefore)
        this.fault([...path, 'if'], `"if" needs a plain condition, and "${node.id}" is not one`);
    }
    const branches = ['then', 'else'].map((key) =>
      written[key] === undefined ? undefined : this.read(written[key], [...path, key]),
    );
    if (branches.some((branch) => branch !== undefined)) node.children = branches;
    return node;
  }

  private named(writtenId: string, body: unknown, path: Path): TreeNode {
    const id = writtenId.trim().toLowerCase();
    const definition = Object.hasOwn(NODES, id) ? NODES[id] : undefined;
    if (definition === undefined)
      return this.fault(path, `unknown node "${writtenId}"`, { word: id, among: idsOf(NODES) });
    const node = this.make(id, definition, path);
    const childKey = { decorator: 'do', selector: 'children', sequence: 'children', action: '', condition: '' }[
      definition.kind
    ];
    // A bare list is a composite's children, and a bare value is the first option.
    const mainKey = childKey === 'children' ? childKey : (Object.keys(definition.options)[0] ?? 'value');
    const given = isRecord(body) ? body : { ...(body === undefined ? {} : { [mainKey]: body }) };
    const pathTo = (key: string): Path => (isRecord(body) ? [...path, key] : path);
    this.readOptions(node, given, childKey, pathTo, path);

    const children = given[childKey];
    if (id === 'subtree') node.children = [this.subtree(node.values, path)];
    else if (childKey === 'do')
      node.children = [
        children === undefined
          ? this.fault(path, `"${id}" needs one child, under "do"`)
          : this.read(children, pathTo('do')),
      ];
    else if (childKey === 'children') {
      node.children = Array.isArray(children)
        ? children.map((child, index) => this.read(child, [...pathTo('children'), index]))
        : [this.fault(path, `"${id}" needs a list of children`)];
    }
    return node;
  }

  private readOptions(
    node: TreeNode,
    given: Record<string, unknown>,
    childKey: string,
    pathTo: (key: string) => Path,
    path: Path,
  ): void {
    const options = this.optionsOf(node);
    for (const key of Object.keys(given)) {
      if (key !== childKey && !Object.hasOwn(options, key)) {
        this.fault(pathTo(key), `"${node.id}" has no option "${key}"`, { word: key, among: Object.keys(options) });
      }
    }
    for (const [key, option] of Object.entries(options)) {
      const written = given[key];
      const { data, error } = option.safeParse(written);
      const [issue] = error?.issues ?? [];
      node.values[key] = data;
      if (issue === undefined) continue;
      const near =
        issue.code === 'invalid_value' ? { word: String(written), among: issue.values.map(String) } : undefined;
      if (written === undefined) this.fault(path, `"${node.id}" needs "${key}": ${issue.message}`);
      else this.fault(pathTo(key), `"${key}" of "${node.id}" should be ${issue.message}`, near);
    }
  }

  /** A subtree gives way as the action that runs in it does, so its `shutdown` is the default of every action inside. */
  private optionsOf({ definition: { kind, options } }: TreeNode): Options {
    if (kind !== 'action' || this.shutdown === undefined) return options;
    return { ...options, shutdown: SHUTDOWN_OPTIONS[this.shutdown] };
  }

  private subtree({ id, shutdown }: TreeNode['values'], path: Path): TreeNode | undefined {
    if (typeof id !== 'string') return undefined;
    const tree = this.trees[id];
    if (tree === undefined) return this.fault(path, `there is no tree "${id}"`, { word: id, among: idsOf(this.trees) });
    if (this.within.includes(id)) {
      const cycle = `the subtrees form a cycle: ${[...this.within, id].join(' > ')}`;
      if (id === this.within[0]) this.faults.push({ path: this.within.length === 1 ? path : ['root'], message: cycle });
      return undefined;
    }
    const outer = this.shutdown;
    this.within.push(id);
    this.shutdown = (shutdown as Shutdown | null) ?? outer;
    const root = this.read(tree.root, ['root']);
    this.shutdown = outer;
    this.within.pop();
    return root;
  }

  private make(id: string, definition: NodeDefinition, path: Path): TreeNode {
    return {
      id,
      index: this.ids.push(id) - 1,
      tree: this.within.at(-1) ?? '',
      path,
      definition,
      values: {},
      children: [],
      hasPassed: false,
      hasFailed: false,
    };
  }

  /** A subtree's faults are reported when it is read for itself, where the lines are its own. */
  private fault(path: Path, message: string, near?: TreeFault['near']): TreeNode {
    if (this.within.length === 1 && !this.isRefused) this.faults.push({ path, message, ...(near && { near }) });
    return this.make('fail', NODES.fail as NodeDefinition, path);
  }
}

export function readTree(
  trees: Record<string, Tree>,
  id: string,
): CompiledTree & { faults: TreeFault[]; nodeIds: string[] } {
  const reader = new TreeReader(trees, id);
  const root = reader.read(trees[id]?.root, ['root']);
  return { root, shape: mixSeed(...reader.ids), faults: reader.faults, nodeIds: reader.ids };
}
