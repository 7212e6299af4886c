import type { Action } from '../input/presets.ts';
import type { PreferenceName } from '../session/preferences.ts';

/** Each preference's name on the settings screen, and what it does. */
export const PREFERENCE_WORDS: Record<PreferenceName, [label: string, about: string]> = {
  keyPreset: [
    'Key preset',
    'Standard walks with arrows, WASD or HJKL. Numpad walks with the digits, and has the arts on A S D W.',
  ],
  mouse: ['Mouse', 'Click a cell to walk there, a foe to target it, or a row of the party to switch.'],
  hints: ['Hints', 'One line of advice when something is new. Each goes for good once you have done it.'],
  pauseOnSight: ['Pause on sight', 'In real time, pause whenever a foe comes into sight.'],
  reducedMotion: ['Reduced motion', 'Leaves out the movement and flashes that are only for show.'],
  palette: ['Palette', 'The colour-blind palette does not set red against green.'],
  background: ['Background', "Dark, light, or the terminal's own."],
  ascii: ['ASCII only', 'For fonts that lack the other characters.'],
  screenReader: ['Screen reader', 'At turn pace, says what changed and what is near as plain lines.'],
};

export const ACTION_WORDS: Record<Action, string> = {
  north: 'Step north',
  south: 'Step south',
  west: 'Step west',
  east: 'Step east',
  northwest: 'Step north-west',
  northeast: 'Step north-east',
  southwest: 'Step south-west',
  southeast: 'Step south-east',
  run: 'Run',
  'switch-previous': 'Previous member',
  'switch-next': 'Next member',
  cursor: 'Party cursor',
  interact: 'Talk, use, revive',
  back: 'Back, menu',
  pause: 'Pause, wait',
  'art-1': 'First art',
  'art-2': 'Second art',
  'art-3': 'Third art',
  'art-4': 'Fourth art',
  herb: 'Take a herb',
  throw: 'Throw',
  aim: 'Aim an art',
  door: 'Shut, bar a door',
  target: 'Next target',
  weapon: 'Draw, sheathe',
  chain: 'Chain attack',
  sneak: 'Sneak',
  call: 'Fall back, wait here',
  explore: 'Explore',
  'stairs-up': 'To the stairs up',
  'stairs-down': 'To the stairs down',
  party: 'Party screen',
  items: 'Items',
  orders: 'Orders',
  atlas: 'Map and quests',
  look: 'Look',
  console: 'Console',
  help: 'Help',
  inspect: 'Charts pane',
};

export const READER_PACE = 'The screen-reader mode is always at turn pace.';
