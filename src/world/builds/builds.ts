import { wornBy } from '../bodies/stats.ts';
import type { Item } from '../content/battle.ts';
import type { Build } from '../content/builds.ts';
import { sheetOf } from '../party/fielding.ts';
import type { World } from '../world.ts';
import { upgradesOn } from './upgraded-arts.ts';

/** Upgrades, worn items and relics are pieces of builds. The build with the most pieces gives the party its tiers. */

export function relicsOf(world: World): Item[] {
  return Object.keys(world.state.bag)
    .flatMap((id) => {
      const item = world.content.item[id];
      return item?.type === 'relic' ? item : [];
    })
    .sort((first, second) => (first.id < second.id ? -1 : 1));
}

/** By build, the pieces that the party has, its reserve included. The one with the most comes first. */
export function piecesOfBuilds(world: World): { id: string; pieces: number }[] {
  const { content, charts } = world;
  const sheets = charts.playerParty().roster.map((member) => sheetOf(world, member));
  const pieces = [
    ...sheets.flatMap((sheet) => [...upgradesOn(content, sheet), ...wornBy(content, sheet)]),
    ...relicsOf(world),
  ];
  const isHeld = (id: string): number => Number(id === world.state.build?.id);
  return Object.keys(content.build)
    .map((id) => ({ id, pieces: pieces.filter(({ build }) => build === id).length }))
    .filter(({ pieces }) => pieces > 0)
    .sort((first, second) => second.pieces - first.pieces || isHeld(second.id) - isHeld(first.id));
}

export function tiersReached({ content, state: { build } }: World): Build['tiers'] {
  return content.build[build?.id ?? '']?.tiers.filter(({ pieces }) => pieces <= (build?.pieces ?? 0)) ?? [];
}

export function updateBuild(world: World): void {
  const before = tiersReached(world).at(-1);
  const [build = null] = piecesOfBuilds(world);
  world.state.build = build;
  const tiers = tiersReached(world);
  if (build !== null && tiers.at(-1) !== before)
    world.emit({ type: 'build.changed', build: build.id, tiers: tiers.length });
}
