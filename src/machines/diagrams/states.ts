import type { StateValue } from 'xstate';

/** The innermost states that a chart is in, each by its dotted path: one, or one for each region. */
export function statesOf(value: StateValue | undefined): string[] {
  if (typeof value === 'string') return [value];
  return Object.entries(value ?? {}).flatMap(([key, inner]) => {
    const within = statesOf(inner);
    return within.length === 0 ? [key] : within.map((path) => `${key}.${path}`);
  });
}

export function statesEntered(before: StateValue, after: StateValue): string[] {
  const earlier = statesOf(before);
  return statesOf(after).filter((state) => !earlier.includes(state));
}

/** The class that marks a state in a drawing, by which a page lights it. */
export const classOfState = (path: string): string => `at-${path.replaceAll('.', '-')}`;

/** By a machine's id, the drawing of each of its regions. A chart with no regions has one, with no name. */
export type Drawings = Record<string, { region: string; svg: string }[]>;
