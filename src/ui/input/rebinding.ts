import { KEY_NAMES } from '../../terminal/keys/key-names.ts';
import { Bindings, type OwnKeys } from './bindings.ts';
import { ACTIONS, type Action, PRESETS } from './presets.ts';

type Preset = keyof typeof PRESETS;

/** Any one visible character or named key. Esc is not, since it always goes back. */
export function isBindable(key: string): boolean {
  return key !== 'escape' && (KEY_NAMES.includes(key) || /^[\p{L}\p{N}\p{P}\p{S}]$/u.test(key));
}

export interface Rebinding {
  action: Action;
  key: string;
  /** Whether the action keeps the keys that it has. */
  adds: boolean;
}

/** Whatever had the key loses it. If that was its only one, it gets the key that has just come free. */
export function rebound(preset: Preset, own: OwnKeys, { action, key, adds }: Rebinding): OwnKeys {
  const bindings = new Bindings(preset, own);
  const others = (of: Action): string[] => bindings.keysOf(of).filter((each) => each !== key && isBindable(each));
  const changed = { ...own, [action]: adds ? [...others(action), key] : [key] };
  const holder = bindings.actionOf(key);
  if (holder === undefined || holder === action) return changed;
  const isBare = others(holder).length === 0 && holder !== 'back';
  return { ...changed, [holder]: isBare && !adds ? others(action).slice(0, 1) : others(holder) };
}

/** Gives an action the preset's keys again, and so too any action that has taken one of them. */
export function restored(preset: Preset, own: OwnKeys, action: Action): OwnKeys {
  const rest: OwnKeys = Object.fromEntries(Object.entries(own).filter(([other]) => other !== action));
  return ACTIONS.filter((other) => rest[other]?.some((key) => PRESETS[preset][action].includes(key))).reduce<OwnKeys>(
    (keys, other) => restored(preset, keys, other),
    rest,
  );
}
