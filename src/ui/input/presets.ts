import type { Direction } from '../../world/grid/geometry.ts';

/** No key depends on letter case, and a laptop has them all. The first of each list is the one that hints name. */
const STANDARD = {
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
  talent: ['7', '`'],
  'switch-called': ['8'],
  interact: ['e', 'enter'],
  back: ['escape'],
  pause: ['space'],
  'art-1': ['1'],
  'art-2': ['2'],
  'art-3': ['3'],
  'art-4': ['4'],
  herb: ['5'],
  throw: ['6'],
  aim: [';'],
  door: [','],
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
  choices: ['9', '='],
  orders: ['o'],
  atlas: ['m'],
  look: ['v'],
  console: ['.'],
  help: ['?'],
  inspect: ['f2'],
  retry: ['backspace'],
} as const satisfies Record<Direction, readonly string[]> & Record<string, readonly string[]>;

export type Action = keyof typeof STANDARD;

export const ACTIONS = Object.keys(STANDARD) as Action[];

/** The right hand walks on the keypad, with Num Lock on or off, and the left has the arts. */
const NUMPAD = {
  ...STANDARD,
  north: ['8', 'up'],
  south: ['2', 'down'],
  west: ['4', 'left'],
  east: ['6', 'right'],
  northwest: ['7', 'home'],
  northeast: ['9', 'pageup'],
  southwest: ['1', 'end'],
  southeast: ['3', 'pagedown'],
  pause: ['space', '5', 'begin'],
  'art-1': ['a'],
  'art-2': ['s'],
  'art-3': ['d'],
  'art-4': ['w'],
  herb: ['h'],
  throw: ['b'],
  talent: ['0', '`'],
  'switch-called': ['-'],
  choices: ['='],
};

export const PRESETS: Record<'standard' | 'numpad', Record<Action, readonly string[]>> = {
  standard: STANDARD,
  numpad: NUMPAD,
};
