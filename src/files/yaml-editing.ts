import { type Document, isCollection, isNode, isScalar, isSeq, type Node, type Pair, visit, type YAMLMap } from 'yaml';

/** Changes a YAML file that a person has written in, and loses none of their comments. */

function commentsIn(nodes: unknown[]): string[] {
  const comments: string[] = [];
  const note = (_key: unknown, { commentBefore, comment }: Node): void => {
    comments.push(...[commentBefore, comment].filter((each) => typeof each === 'string'));
  };
  for (const node of nodes.filter(isNode)) visit(node, { Node: note });
  return comments;
}

/** Changes a value where it stands, so that the items of a list that stay keep their comments. Gives the nodes that went. */
function replaceValue(document: Document, pair: Pair, value: unknown): unknown[] {
  const old = pair.value;
  if (isSeq(old) && Array.isArray(value)) {
    const left = [...old.items];
    const take = (word: unknown): unknown => {
      const index = left.findIndex((item) => isScalar(item) && String(item.value) === word);
      return index < 0 ? document.createNode(word) : left.splice(index, 1)[0];
    };
    old.items = value.map(take);
    return left;
  }
  const node = document.createNode(value, { flow: Array.isArray(value) });
  pair.value = node;
  if (!isScalar(old) || (isCollection(node) && !node.flow)) return [old];
  Object.assign(node, { comment: old.comment, commentBefore: old.commentBefore });
  return [];
}

/** Sets a key, or with `undefined` deletes it. A comment that loses its line moves up above the key, or the map. */
export function editKey(document: Document, map: YAMLMap, name: string, value: unknown): void {
  const pair = map.items.find(({ key }) => (isScalar(key) ? key.value : key) === name);
  if (pair === undefined) {
    if (value !== undefined)
      map.set(document.createNode(name), document.createNode(value, { flow: Array.isArray(value) }));
    return;
  }
  if (value === undefined) map.items.splice(map.items.indexOf(pair), 1);
  const orphans = commentsIn(value === undefined ? [pair.key, pair.value] : replaceValue(document, pair, value));
  const holder = value !== undefined && isNode(pair.key) ? pair.key : map;
  if (orphans.length > 0) holder.commentBefore = [holder.commentBefore ?? [], orphans].flat().join('\n');
}
