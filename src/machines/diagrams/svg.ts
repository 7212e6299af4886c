import type { IState, IStateMachine, ITransition } from 'state-machine-cat';
import type { Outline } from './outline.ts';
import { classOfState } from './states.ts';

const MOST_SIDEWAYS = 5;

function drawingOf(root: Outline): IStateMachine {
  let count = 0;
  const arrow = (from: string, to: string, label?: string): ITransition => ({
    id: ++count,
    from,
    to,
    ...(label !== undefined && { label }),
  });
  const stateOf = (state: Outline): IState => ({
    name: state.id,
    label: state.name,
    type: state.type === 'parallel' ? 'parallel' : 'regular',
    class: classOfState(state.path),
    ...(state.children.length > 0 && { statemachine: inside(state) }),
  });
  const inside = ({ id, initial, standIns, children, arrows }: Outline): IStateMachine => {
    const states = children.map(stateOf);
    const transitions = arrows.map(({ from, to, labels }) => arrow(from, to, labels.join('\n')));
    for (const standIn of standIns)
      states.push({ name: standIn.id, label: standIn.name, type: 'regular', class: 'any', color: 'gray' });
    if (initial !== undefined) {
      states.unshift({ name: `${id}_start`, type: 'initial' });
      transitions.unshift(arrow(`${id}_start`, initial));
    }
    return { states, transitions };
  };
  return inside(root);
}

/** Draws what is inside a state: a whole chart, or one region. */
export async function svgOf(outline: Outline): Promise<string> {
  const { render } = await import('state-machine-cat');
  // Laid out sideways, Graphviz lets states that hold others overlap, and many states make a long thin strip.
  const isLarge =
    outline.children.length > MOST_SIDEWAYS || outline.children.some(({ children }) => children.length > 0);
  // `oldsvg` is the Graphviz that comes with the library; `svg` would look for one on the machine.
  return render(drawingOf(outline), {
    inputType: 'json',
    outputType: 'oldsvg',
    direction: isLarge ? 'top-down' : 'left-right',
    dotGraphAttrs: [
      { name: 'ordering', value: '""' },
      { name: 'ranksep', value: '0.25' },
      // Ranked box by box, the member's chart has arrows that Graphviz cannot route.
      { name: 'newrank', value: 'true' },
    ],
  });
}
