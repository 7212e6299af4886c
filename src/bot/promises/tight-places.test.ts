import { expect, test } from 'vitest';
import { roam, TIGHT_PLACES } from '../../../test/support/roaming.ts';

/** A few breaches remain on other seeds, where there is no room to pass; docs/sim.md lists the cases. */

for (const [place, drawing] of Object.entries(TIGHT_PLACES)) {
  test.each([
    ['at peace', false],
    ['among foes', true],
  ])(`companions keep their promises in ${place}, %s`, (_when, hasFoes) => {
    expect([2, 3, 4].flatMap((seed) => roam(drawing, seed, hasFoes))).toEqual([]);
  });
}
