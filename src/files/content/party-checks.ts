import type { Content } from '../../world/content/content.ts';

/** Apart from the other checks, so that a game which reads no YAML can ask it without loading them. */
export function emptyLeaderSlot({ settings }: Content): string | undefined {
  const { startingRoster, maxActive, leaderSlot } = settings.party;
  const fielded = Math.max(1, Math.min(new Set(startingRoster).size, maxActive));
  if (leaderSlot < fielded) return undefined;
  return `nobody starts in party.leaderSlot ${leaderSlot}, so the first leads; slots count from 0, and the last is ${fielded - 1}`;
}
