import type { Direction } from '../../world/grid/geometry.ts';

/** No key depends on letter case, and a laptop has them all. The first of each list is the one that hints name. */
export const BINDINGS = {
  north: ['up', 'w', 'k'],
  south: ['down', 's', 'j'],
  west: ['left', 'a', 'h'],
  east: ['right', 'd', 'l'],
  northwest: ['y', 'home'],
  northeast: ['u', 'pageup'],
  southwest: ['b', 'end'],
  southeast: ['n', 'pagedown'],
  run: ['/'],
  'switch-previous': ['z'],
  'switch-next': ['c'],
  cursor: ['x'],
  interact: ['e', 'enter'],
  back: ['escape'],
  pause: ['space'],
  'art-1': ['1'],
  'art-2': ['2'],
  'art-3': ['3'],
  'art-4': ['4'],
  herb: ['5'],
  throw: ['6'],
  target: ['tab'],
  weapon: ['f'],
  chain: ['q'],
  sneak: ['t'],
  call: ['r'],
  explore: ['g'],
  'stairs-up': ['<'],
  'stairs-down': ['>'],
  party: ['p'],
  items: ['i'],
  orders: ['o'],
  atlas: ['m'],
  look: ['v'],
  console: ['.'],
  help: ['?'],
  inspect: ['f2'],
} as const satisfies Record<Direction, readonly string[]> & Record<string, readonly string[]>;

export type Action = keyof typeof BINDINGS;

const ACTIONS = new Map<string, Action>(
  Object.entries(BINDINGS).flatMap(([action, keys]) => keys.map((key) => [key, action as Action] as const)),
);

export function actionOf(key: string): Action | undefined {
  return ACTIONS.get(key);
}

export function directionOf(key: string): Direction | undefined {
  const action = actionOf(key);
  return action !== undefined && /^(north|south|east|west)/.test(action) ? (action as Direction) : undefined;
}

/** An action's key, as a hint writes it. */
export function keyOf(action: Action): string {
  return labelOfKey(BINDINGS[action][0]);
}

export function labelOfKey(key: string): string {
  return key === 'escape' ? 'Esc' : key.charAt(0).toUpperCase() + key.slice(1);
}

/** A key, and what it does. */
export type Hint = [key: string, does: string];
