import type { OwnKeys } from '../input/bindings.ts';

/** Each preference that is one of a few values. The first is the default. */
export const PREFERENCE_CHOICES = {
  keyPreset: ['standard', 'numpad'],
  mouse: [true, false],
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
  readonly keys: OwnKeys;
  /** The hints that have done their work. */
  readonly learned: readonly string[];
};

export const DEFAULT_PREFERENCES: Preferences = {
  keyPreset: 'standard',
  mouse: true,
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
