import { NODES } from '../world/minds/catalogue.ts';

/** Lists the behaviour-tree nodes from their own definitions. */
export function listNodes({ json }: { json?: boolean }): void {
  const nodes = Object.entries(NODES)
    .sort(([first], [second]) => (first < second ? -1 : 1))
    .map(([id, { kind, classes, options, about }]) => ({ id, kind, classes, options: Object.keys(options), about }));
  if (json) {
    console.log(JSON.stringify(nodes));
    return;
  }
  for (const { id, kind, classes, options, about } of nodes) {
    const traits = [kind, classes.length > 0 && `for ${classes.join(', ')}`, options.join(', ')].filter(Boolean);
    console.log(`${id} (${traits.join('; ')})\n    ${about}`);
  }
}
