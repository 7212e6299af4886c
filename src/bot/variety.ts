import type { Game } from '../game/game.ts';
import { wornBy } from '../world/bodies/stats.ts';
import { most } from '../world/choose.ts';
import { definition } from '../world/content/content.ts';
import { bagItems, countOf, isUsable } from '../world/items/bag.ts';
import { sheetOf } from '../world/party/fielding.ts';

/** What a run was made of, and how much runs have in common. */

export interface Makeup {
  /** Its floors below the first, by depth. A boss goes with its floor. */
  way: string[];
  /** Charms and relics. */
  treasures: string[];
  upgrades: string[];
  build: string | null;
  pieces: number;
  roster: number;
  usables: { found: number; left: number };
}

export interface Variety {
  /** The mean share that two runs have in common, from 0 to 1, of the runs that were won. */
  shared: { floors: number; party: number; treasures: number };
  /** By build, how many runs were won with it. */
  builds: Record<string, number>;
  /** The upgrade, charm or relic that is in the most wins, and the share of them. */
  commonest: { id: string; share: number } | null;
  usables: Makeup['usables'];
}

export function noMakeup(): Makeup {
  return { way: [], treasures: [], upgrades: [], build: null, pieces: 0, roster: 0, usables: { found: 0, left: 0 } };
}

export function countUsables(game: Game, { usables }: Makeup): void {
  game.onEvent((event) => {
    if (event.type === 'item.found' && isUsable(definition(game.world.content, 'item', event.item)))
      usables.found += event.count;
  });
}

export function noteMakeup({ world, party }: Game, makeup: Makeup): void {
  const { content, state } = world;
  const sheets = party.roster.map((member) => sheetOf(world, member));
  const items = [...bagItems(world), ...sheets.flatMap((sheet) => wornBy(content, sheet))];
  makeup.way = Object.entries(state.ways).flatMap(
    ([depth, ways]) => (depth !== '0' && ways.length === 1 && ways[0]?.floor) || [],
  );
  makeup.treasures = [
    ...new Set(items.filter(({ type }) => type === 'charm' || type === 'relic').map(({ id }) => id)),
  ].sort();
  makeup.upgrades = sheets.flatMap(({ upgrades = [] }) => upgrades).sort();
  makeup.build = state.build?.id ?? null;
  makeup.pieces = state.build?.pieces ?? 0;
  makeup.roster = party.roster.length;
  makeup.usables.left = bagItems(world)
    .filter(isUsable)
    .reduce((sum, { id }) => sum + countOf(world, id), 0);
}

/** Each pair's common entries, as a share of their mean length. */
function meanShared(lists: readonly string[][]): number {
  const shares = lists.flatMap((first, index) =>
    lists
      .slice(index + 1)
      .map(
        (second) => (2 * first.filter((id) => second.includes(id)).length) / Math.max(1, first.length + second.length),
      ),
  );
  return shares.reduce((sum, share) => sum + share, 0) / Math.max(1, shares.length);
}

export function varietyOf(runs: readonly { outcome: string; party: string[]; makeup: Makeup }[]): Variety {
  const wins = runs.filter(({ outcome }) => outcome === 'won');
  const tally = (ids: string[]): Record<string, number> =>
    Object.fromEntries([...new Set(ids)].sort().map((id) => [id, ids.filter((each) => each === id).length]));
  const pieces = tally(wins.flatMap(({ makeup }) => [...new Set([...makeup.treasures, ...makeup.upgrades])]));
  const commonest = most(Object.entries(pieces), ([, count]) => count);
  const total = (key: 'found' | 'left'): number => runs.reduce((sum, { makeup }) => sum + makeup.usables[key], 0);
  return {
    shared: {
      floors: meanShared(wins.map(({ makeup }) => makeup.way)),
      party: meanShared(wins.map(({ party }) => party)),
      treasures: meanShared(wins.map(({ makeup }) => makeup.treasures)),
    },
    builds: tally(wins.flatMap(({ makeup }) => makeup.build ?? [])),
    commonest: commonest === undefined ? null : { id: commonest[0], share: commonest[1] / wins.length },
    usables: { found: total('found'), left: total('left') },
  };
}
