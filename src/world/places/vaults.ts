import type { Vault } from '../content/places.ts';
import { type Cell, shifted } from '../grid/geometry.ts';
import { paint, planOf, tileOf } from './plan.ts';
import type { Site } from './site.ts';

const MARGIN = 2;
const TRIES = 60;

/**
 * Sets a drawn vault into a floor, with a walk two cells wide all round it. That walk rejoins whatever the vault
 * cut through, and meets every door in its wall.
 */
export function setVault(site: Site, vault: Vault): boolean {
  const { plan, random } = site;
  const drawn = planOf(vault);
  const height = drawn.tiles.length + 2 * MARGIN;
  const width = (drawn.tiles[0]?.length ?? 0) + 2 * MARGIN;
  if (width + 2 > site.width || height + 2 > site.height) return false;
  const footprint: Cell[] = Array.from({ length: width * height }, (_, index) => ({
    x: index % width,
    y: Math.floor(index / width),
  }));
  const isWalk = ({ x, y }: Cell): boolean => x < MARGIN || y < MARGIN || x >= width - MARGIN || y >= height - MARGIN;
  const walk = footprint.filter(isWalk);

  for (let attempt = 0; attempt < TRIES; attempt++) {
    const corner = {
      x: random.getUniformInt(1, site.width - width - 1),
      y: random.getUniformInt(1, site.height - height - 1),
    };
    if (footprint.some((cell) => site.isTaken(shifted(corner, cell)))) continue;
    if (walk.filter((cell) => tileOf(plan, shifted(corner, cell)) === '.').length < 8) continue;
    const origin = shifted(corner, { x: MARGIN, y: MARGIN });
    for (const cell of footprint) {
      const at = shifted(corner, cell);
      paint(plan, at, isWalk(cell) ? '.' : tileOf(drawn, shifted(at, origin, -1)));
      site.take(at);
    }
    for (const { entry, route, ...cell } of drawn.placements) {
      const target = entry.route === undefined ? {} : { target: `${vault.id}-${entry.target ?? entry.route}` };
      const squad =
        (entry.foe ?? entry.objective ?? entry.combatArea) === undefined
          ? {}
          : { squad: `${vault.id}-${entry.squad ?? 'guards'}` };
      plan.placements.push({ ...shifted(origin, cell), entry: { ...entry, ...squad, ...target }, route });
    }
    return true;
  }
  return false;
}
