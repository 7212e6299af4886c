import type { Action } from '../input/bindings.ts';

/** Each preference that is one of a few values. The first is the default. */
export const PREFERENCE_CHOICES = {
  keyPreset: ['standard', 'numpad'],
  mouse: [false, true],
  hints: [true, false],
  pauseOnSight: [false, true],
  reducedMotion: [false, true],
  palette: ['normal', 'colour-blind'],
  background: ['dark', 'light', 'terminal'],
  ascii: [false, true],
  screenReader: [false, true],
} as const;

export type PreferenceName = keyof typeof PREFERENCE_CHOICES;

/** How one player likes to see and steer the game. None of it is in the rules, the hash or a save. */
export type Preferences = { readonly [Name in PreferenceName]: (typeof PREFERENCE_CHOICES)[Name][number] } & {
  /** The actions whose keys are not the preset's. */
  readonly keys: Readonly<Partial<Record<Action, readonly string[]>>>;
  /** The hints that have done their work. */
  readonly learned: readonly string[];
};

export const DEFAULT_PREFERENCES: Preferences = {
  keyPreset: 'standard',
  mouse: false,
  hints: true,
  pauseOnSight: false,
  reducedMotion: false,
  palette: 'normal',
  background: 'dark',
  ascii: false,
  screenReader: false,
  keys: {},
  learned: [],
};
