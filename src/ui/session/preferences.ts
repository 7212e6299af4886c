import { STAKES } from '../../world/content/stakes.ts';
import type { OwnKeys } from '../input/bindings.ts';
import type { Choices } from './storage.ts';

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

/** What the new-game screen asks, and offers again the next time. */
export const RUN_CHOICES = { pace: ['real', 'turn'], difficulty: ['easy', 'normal', 'hard'], stakes: STAKES } as const;

export type PreferenceName = keyof typeof PREFERENCE_CHOICES;

/** How one player likes to see and steer the game. None of it is in the rules, the hash or a save. */
export type Preferences = { readonly [Name in PreferenceName]: (typeof PREFERENCE_CHOICES)[Name][number] } & {
  readonly keys: OwnKeys;
  /** The hints that have done their work. */
  readonly learned: readonly string[];
} & Partial<Pick<Choices, keyof typeof RUN_CHOICES>>;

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
