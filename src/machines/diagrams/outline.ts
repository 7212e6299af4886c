import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { bannersMachine } from '../banners.ts';
import { chainMachine } from '../chain.ts';
import { cursorMachine } from '../cursor.ts';
import { memberMachine } from '../member.ts';
import { partyMachine } from '../party.ts';
import { routeMachine } from '../route.ts';
import { screensMachine } from '../screens.ts';
import { tacticsMachine } from '../tactics.ts';
import { wipeMachine } from '../wipe.ts';

export const MACHINES: AnyStateMachine[] = [
  partyMachine,
  memberMachine,
  tacticsMachine,
  routeMachine,
  cursorMachine,
  wipeMachine,
  chainMachine,
  screensMachine,
  bannersMachine,
];

export interface Arrow {
  from: string;
  to: string;
  labels: string[];
}

/** A state as every format draws it. */
export interface Outline {
  id: string;
  name: string;
  path: string;
  type: AnyStateNode['type'];
  initial: string | undefined;
  /** Boxes that stand for several children at once, so that an arrow which all of them have is drawn only once. */
  standIns: { id: string; name: string }[];
  children: Outline[];
  /** Those whose two ends are inside this state, and inside no one child of it. */
  arrows: Arrow[];
}

const idOf = (node: AnyStateNode): string => node.id.replaceAll('.', '_');
const lineageOf = (node: AnyStateNode | undefined): AnyStateNode[] => (node ? [node, ...lineageOf(node.parent)] : []);
const familyOf = (node: AnyStateNode): AnyStateNode[] => [node, ...Object.values(node.states).flatMap(familyOf)];

function labelOf({ eventType, guard }: AnyTransitionDefinition): string {
  const name = typeof guard === 'object' ? guard.type : typeof guard === 'string' ? guard : guard && 'if';
  return [eventType, name && `[${name}]`].filter(Boolean).join(' ') || 'otherwise';
}

const FEWEST_TO_GATHER = 3;

/** Lets an arrow leave from a stand-in where it is the parent's own, or where several children have just the same ones. */
function gather(parent: AnyStateNode, all: Arrow[]): Pick<Outline, 'standIns' | 'arrows'> {
  const any = `${idOf(parent)}_any`;
  const standIns = all.some(({ from }) => from === any) ? [{ id: any, name: 'any' }] : [];
  const leaving = (node: AnyStateNode): Arrow[] => all.filter(({ from }) => from === idOf(node));
  const waysOut = (node: AnyStateNode): string => JSON.stringify(leaving(node).map(({ to, labels }) => [to, labels]));
  const children = Object.values(parent.states).filter((child) => leaving(child).length > 0);
  let arrows = all;
  for (const child of children) {
    const alike = children.filter((other) => waysOut(other) === waysOut(child));
    if (alike.length < FEWEST_TO_GATHER || alike[0] !== child) continue;
    const id = `${any}_${child.key}`;
    standIns.push({ id, name: `any of ${alike.map(({ key }) => key).join(', ')}` });
    const others = arrows.filter(({ from }) => !alike.map(idOf).includes(from));
    arrows = [...others, ...leaving(child).map((arrow) => ({ ...arrow, from: id }))];
  }
  return { standIns, arrows };
}

/** Reads a machine's states, and the transitions that lead from one to another. */
export function outlineOf(machine: AnyStateMachine): Outline {
  const arrows = new Map<AnyStateNode | undefined, Arrow[]>();
  for (const source of familyOf(machine.root)) {
    for (const transition of [...[...source.transitions.values()].flat(), ...(source.always ?? [])]) {
      for (const target of transition.target ?? []) {
        const above = lineageOf(target.parent);
        const owner = lineageOf(source).find((node) => above.includes(node));
        const [from, to] = [owner === source ? `${idOf(source)}_any` : idOf(source), idOf(target)];
        const owned = arrows.get(owner) ?? [];
        const twin = owned.find((arrow) => arrow.from === from && arrow.to === to);
        if (twin === undefined) arrows.set(owner, [...owned, { from, to, labels: [labelOf(transition)] }]);
        else twin.labels.push(labelOf(transition));
      }
    }
  }
  const outline = (node: AnyStateNode): Outline => ({
    id: idOf(node),
    name: node.key,
    path: node.path.join('.'),
    type: node.type,
    initial: node.type === 'compound' ? node.initial.target.map(idOf)[0] : undefined,

    children: Object.values(node.states).map(outline),
    ...gather(node, arrows.get(node) ?? []),
  });
  return outline(machine.root);
}
