import { RNG } from 'rot-js';

export type Stream = typeof RNG;

/** Mixes any values into a 32-bit seed. rot.js starts poorly from small ones. */
export function mixSeed(...parts: (string | number)[]): number {
  let hash = 0x811c9dc5;
  for (const character of parts.join('/')) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0 || 1;
}

/** A stream of its own, so that nothing shares rot.js's global one. */
export function streamFrom(...parts: (string | number)[]): Stream {
  return RNG.clone().setSeed(mixSeed(...parts));
}

export function pickWeighted<Entry extends { weight: number }>(
  random: Stream,
  entries: readonly Entry[],
): Entry | undefined {
  let roll = random.getUniform() * entries.reduce((total, entry) => total + entry.weight, 0);
  return entries.find((entry) => {
    roll -= entry.weight;
    return roll < 0;
  });
}
