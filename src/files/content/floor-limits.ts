import { MOST_BODIES } from '../../world/bodies/make.ts';
import type { Content } from '../../world/content/content.ts';
import type { LegendEntry } from '../../world/content/places.ts';
import { OVER } from './limits.ts';
import type { Report } from './source.ts';

/** The limits on what a floor is asked to find room for, which many documents can add to. */

const MOST = { searches: 1000, furnishings: 30_000, bodies: MOST_BODIES };

type Demand = typeof MOST;

const UNITS: Record<keyof Demand, string> = {
  searches:
    'things to find room for (vaults, recruits, side areas, rows of furnishings or scenery, things of encounters)',
  furnishings: 'furnishings and pieces of scenery',
  bodies: 'bodies',
};

const sumOf = (things: readonly { count: number }[]): number => things.reduce((total, { count }) => total + count, 0);

function bodiesIn(things: { place: LegendEntry; count: number }[]): number {
  return sumOf(things.filter(({ place }) => (place.foe ?? place.npc ?? place.wanderer) !== undefined));
}

export function checkFloorLimits(content: Content, report: Report): void {
  const totals = new Map<string, Demand>();
  const refused = new Set<number>();
  const floors = Object.values(content.floor);
  /** A place is a floor's id, or a depth with all its floors. */
  const add = (key: string, places: readonly (number | string)[], demand: Partial<Demand>): void => {
    for (const { id, depth } of floors.filter((floor) => places.includes(floor.id) || places.includes(floor.depth))) {
      const total = totals.get(id) ?? { searches: 0, furnishings: 0, bodies: 0 };
      totals.set(id, total);
      for (const unit of Object.keys(MOST) as (keyof Demand)[]) {
        total[unit] += demand[unit] ?? 0;
        if (total[unit] <= MOST[unit] || refused.has(depth)) continue;
        refused.add(depth);
        report(key, ['id'], `with this, floor ${depth} is ${OVER} ${MOST[unit].toLocaleString('en')} ${UNITS[unit]}`);
      }
    }
  };
  const one = { searches: 1 };
  for (const { id, map, furnishings, scenery } of Object.values(content.floor)) {
    const rows = [...furnishings, ...scenery];
    const demand = { searches: rows.length, furnishings: sumOf(rows), bodies: bodiesIn(furnishings) };
    if (map === undefined) add(`floor/${id}`, [id], demand);
  }
  for (const { id, floors } of Object.values(content.vault)) add(`vault/${id}`, floors, one);
  for (const { id, floors } of Object.values(content.member)) add(`member/${id}`, floors, one);
  for (const { id, entrance } of Object.values(content.map)) add(`map/${id}`, entrance ? [entrance.floor] : [], one);
  for (const { id, floors, things } of Object.values(content.encounter))
    add(`encounter/${id}`, floors, { searches: sumOf(things), bodies: bodiesIn(things) });
}
