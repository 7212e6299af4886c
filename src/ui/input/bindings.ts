import type { Direction } from '../../world/grid/geometry.ts';
import { ACTIONS, type Action, PRESETS } from './presets.ts';

/** The actions whose keys a player has chosen. */
export type OwnKeys = Readonly<Partial<Record<Action, readonly string[]>>>;

/** A key, and what it does. */
export type Hint = [key: string, does: string];

const ARTS = ['art-1', 'art-2', 'art-3', 'art-4'] as const;

/** These work in every menu whatever is bound, so that no binding can shut a player in. */
const MENU_KEYS = new Map<string, Action>([
  ['up', 'north'],
  ['down', 'south'],
  ['left', 'west'],
  ['right', 'east'],
  ['enter', 'interact'],
]);

const LABELS = new Map([
  ['escape', 'Esc'],
  ['pageup', 'PgUp'],
  ['pagedown', 'PgDn'],
  ['begin', 'Pad5'],
]);

export function labelOfKey(key: string): string {
  return LABELS.get(key) ?? key.charAt(0).toUpperCase() + key.slice(1);
}

export function directionOfAction(action: Action | undefined): Direction | undefined {
  return action !== undefined && /^(north|south|east|west)/.test(action) ? (action as Direction) : undefined;
}

/** One player's keys: a preset, with their own choices over it. A key does one thing, and Esc always goes back. */
export class Bindings {
  private readonly actions = new Map<string, Action>();
  private readonly keys = new Map<Action, string[]>();

  constructor(preset: keyof typeof PRESETS = 'standard', own: OwnKeys = {}) {
    for (const table of [PRESETS[preset], own]) {
      for (const action of ACTIONS) {
        for (const key of own[action] === undefined || table === own ? (table[action] ?? []) : [])
          this.actions.set(key, action);
      }
    }
    this.actions.set('escape', 'back');
    for (const action of ACTIONS) {
      const wanted = new Set([...(own[action] ?? PRESETS[preset][action]), 'escape']);
      this.keys.set(
        action,
        [...wanted].filter((key) => this.actions.get(key) === action),
      );
    }
  }

  actionOf(key: string): Action | undefined {
    return this.actions.get(key);
  }

  menuActionOf(key: string): Action | undefined {
    return MENU_KEYS.get(key) ?? this.actionOf(key);
  }

  directionOf(key: string): Direction | undefined {
    return directionOfAction(this.actionOf(key));
  }

  artSlotOf(key: string): number | undefined {
    const slot = ARTS.findIndex((art) => this.keysOf(art).includes(key));
    return slot < 0 ? undefined : slot;
  }

  keysOf(action: Action): readonly string[] {
    return this.keys.get(action) ?? [];
  }

  /** An action's first key, as a hint writes it. */
  readonly keyOf = (action: Action): string => labelOfKey(this.keysOf(action)[0] ?? '(no key)');

  /** The key of each art's slot. */
  get arts(): string[] {
    return ARTS.map(this.keyOf);
  }

  get artRange(): string {
    return this.arts.join('') === '1234' ? '1-4' : this.arts.join(' ');
  }

  get walking(): string {
    const keys = (['north', 'west', 'south', 'east'] as const).map(this.keyOf).join(' ');
    return keys === 'Up Left Down Right' ? 'Arrows' : keys;
  }

  /** Then a digit cannot also pick a row of the party. */
  get walksByDigits(): boolean {
    return [...'1234567'].some((digit) => this.directionOf(digit) !== undefined);
  }
}
