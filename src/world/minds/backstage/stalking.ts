import type { Cell } from '../../grid/geometry.ts';

export const ABILITIES = [
  'threat-aware',
  'flank',
  'ambush',
  'killtrap',
  'search-hiding-places',
  'close-via-backstage',
] as const;

export const USUAL_PACING = { patience: 20, rest: 45, grace: 0, roams: true };

export type DuctSound = 'crawl' | 'rattle' | 'drip';

/** What a mind keeps about the vents, fire and its director. Most minds never have one. */
export interface Stalking {
  /** The middle of the area that the director has told it to search, and when it was told. */
  area: (Cell & { at: number }) | null;
  /** How hard it has pressed the party, in seconds of open attack. */
  pressure: number;
  isCalledOff: boolean;
  /** While it withdraws: when it may come back. */
  returnsAt: number | null;
  /** The fire that it has yet to flinch from, and how often fire has driven it off. */
  heat: number;
  burnings: number;
  /** The vent that it fled by, which it will not come back by. */
  shunned: Cell | null;
  /** The last sound of it that reached the party. */
  sound: (Cell & { at: number; kind: DuctSound }) | null;
}

export function stalkingOf(mind: { stalking: Stalking | null }): Stalking {
  mind.stalking ??= {
    area: null,
    pressure: 0,
    isCalledOff: false,
    returnsAt: null,
    heat: 0,
    burnings: 0,
    shunned: null,
    sound: null,
  };
  return mind.stalking;
}
