import type { Drawing, DrawnMap, LegendEntry } from '../../../world/content/places.ts';
import { type Cell, cellsAround, shifted } from '../../../world/grid/geometry.ts';
import { withObstacles } from '../../../world/places/building.ts';
import { cellsOfTile, type Plan, planOf } from '../../../world/places/plan.ts';
import { legendKeys } from '../route-checks.ts';
import { type Fact, listUnder } from './facts.ts';
import { ANYWHERE, ENDLESS, type Scene, type Story, within } from './story.ts';
import { fightingZones, walkingZones, type Zones } from './zones.ts';

/** Turns legend entries and drawn maps into facts. */

/** How near the party has to get: onto a thing's cell, next to it, within a shot of it, or just onto its map. */
type Approach = (nearness: 'on' | 'beside' | 'in-range' | 'on-map') => Fact;

function addTrigger(story: Story, scene: Scene, entry: LegendEntry, approach: Approach): void {
  const fired = `${scene.key}/${scene.path.join('/')}@${scene.level}`;
  if (entry.onEnter !== false) story.facts.give(fired, approach(entry.recruit === undefined ? 'on' : 'beside'));
  if (entry.id !== undefined) story.facts.give(fired, story.doneTo(scene.level, `fire:${entry.id}`));
  const met = story.when(
    { ...scene, from: fired, times: entry.removeAfter === false ? ENDLESS : scene.times },
    entry.when,
  );
  if (entry.recruit !== undefined) story.facts.give(`member:${entry.recruit}`, met.from);
  story.script(within(met, 'script'), entry.script);
}

/** `scene.times` is how many of the entry there are. */
export function addEntry(
  story: Story,
  scene: Scene,
  entry: LegendEntry,
  routes: Drawing['routes'] = {},
  approach: Approach = () => scene.from,
): void {
  const { facts, content } = story;
  const times = entry.refills ? ENDLESS : scene.times;
  if (entry.foe !== undefined) story.creature({ ...scene, from: approach('in-range'), times }, 'foe', entry.foe);
  else if (entry.npc !== undefined) story.creature({ ...scene, from: approach('beside') }, 'npc', entry.npc);
  if (entry.wanderer !== undefined) facts.give('hands', approach('on-map'), scene.times);
  if (entry.marker !== undefined) facts.give(`marker:${entry.marker}`, approach('on-map'));
  if (entry.item !== undefined) facts.give(`item:${entry.item}`, approach('on'), scene.times);
  else if (entry.loot !== undefined) facts.give(`${entry.loot}@${scene.level}`, approach('on'));
  if (entry.meeting !== undefined) facts.give(`meeting:${entry.meeting}`, approach('beside'));
  if (entry.shrine) facts.give('shrine', approach('beside'));
  if (entry.recruit !== undefined || entry.script !== undefined) addTrigger(story, scene, entry, approach);
  if (entry.route === undefined) return;
  const own = routes[entry.route];
  const route = own ?? content.route[entry.route];
  const source = own === undefined ? { key: `route/${entry.route}`, path: [] } : { path: ['routes', entry.route] };
  if (route !== undefined) story.route({ ...scene, ...source, from: approach('beside') }, route);
}

/** The cells of each entry that is drawn. */
export function cellsByEntry(plan: Plan): Map<LegendEntry, Cell[]> {
  const cells = new Map<LegendEntry, Cell[]>();
  for (const { entry, x, y } of plan.placements) listUnder(cells, entry, { x, y });
  return cells;
}

const SIDES = cellsAround({ x: 0, y: 0 }, 1).filter(({ x, y }) => (x === 0) !== (y === 0));

/** Gives `down@ID` to a party that has `arrived@ID` and can get to stairs down. `copies` is how many levels it is. */
export function addMap(story: Story, map: DrawnMap, copies: number): void {
  const { facts } = story;
  const plan = withObstacles(story.content, planOf(map));
  const [walking, fighting] = [walkingZones(plan), fightingZones(plan)];
  const scene: Scene = { key: `map/${map.id}`, path: [], level: map.id, from: `arrived@${map.id}`, times: copies };
  const zoneAt = (cell: Cell, zones: Zones = walking): Fact =>
    `${zones === walking ? 'zone' : 'range'}:${zones.at(cell)}@${map.id}`;
  const zonesOf = (cells: Cell[], zones = walking): Fact[] =>
    [...new Map(cells.map((cell) => [zones.at(cell), cell]))].flatMap(([zone, cell]) =>
      zone === 0 ? [] : zoneAt(cell, zones),
    );
  const [up, down] = [cellsOfTile(plan, '<'), cellsOfTile(plan, '>')];
  const hasVents = map.grid.includes('*');
  const keys = legendKeys(map);

  // A wipe is a way to wherever the party wakes.
  for (const zone of zonesOf([plan.start ?? [], up[0] ?? [], map.respawn ?? []].flat())) facts.give(zone, scene.from);
  for (const zone of zonesOf(down.slice(0, 1))) facts.give(zone, `returned@${map.id}`);
  for (const zone of zonesOf(down)) facts.give(`down@${map.id}`, zone);
  for (const cell of walking.firstCells()) facts.give(zoneAt(cell, fighting), zoneAt(cell));
  story.script(within(scene, 'onArrive'), map.onArrive);

  for (const [entry, cells] of cellsByEntry(plan)) {
    const own = { ...within(scene, 'legend', keys.get(entry) ?? ''), times: cells.length * copies };
    const approach: Approach = (nearness) => {
      // A foe may come out of any vent.
      if (nearness === 'on-map' || (nearness === 'in-range' && hasVents)) return scene.from;
      const near = `${nearness}:${keys.get(entry)}@${map.id}`;
      const around = nearness === 'beside' ? cells.flatMap((cell) => cellsAround(cell, 1)) : cells;
      for (const zone of zonesOf(around, nearness === 'in-range' ? fighting : walking)) facts.give(near, zone);
      if (nearness === 'in-range') facts.give(near, story.doneTo(map.id, 'afflicted'));
      return near;
    };
    addEntry(story, own, entry, map.routes, approach);
    const [x, y] = entry.savePoint?.offset ?? entry.offset ?? [0, 0];
    if (entry.savePoint !== undefined)
      for (const zone of zonesOf(cells.map((cell) => shifted(cell, { x, y })))) facts.give(zone, approach('on'));
    if (entry.gate === undefined) continue;
    const opened = story.doneTo(map.id, `open:${entry.gate}`);
    const { from } = story.require(
      { ...own, from: approach('beside') },
      opened,
      `the gate "${entry.gate}" is never opened; put "open: ${entry.gate}" in a script that the party can get to`,
    );
    for (const zone of zonesOf(cells.flatMap((cell) => SIDES.map((side) => shifted(cell, side))).concat(cells)))
      facts.give(zone, from);
  }
  story.readCreatures();
  for (const level of [map.id, ANYWHERE]) {
    for (const { at, from } of story.respawnPoints.get(level) ?? []) facts.give(zoneAt(at), from);
  }
}
