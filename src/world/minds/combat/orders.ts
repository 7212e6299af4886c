import { featuresOf } from '../../bodies/cells.ts';
import { creatureOf } from '../../bodies/stats.ts';
import { least } from '../../choose.ts';
import { type Cell, cellOf, cellsAround, stepsBetween } from '../../grid/geometry.ts';
import type { Body } from '../../state.ts';
import type { World } from '../../world.ts';
import type { Mind } from '../mind.ts';
import { type Area, OBJECTIVES, type Objective, type Orders } from './state.ts';

/** Combat areas, objectives and exploitable areas. */

/** An objective that names no squad is for whoever is posted this near it. */
const FARTHEST_OBJECTIVE = 14;

export function isInside({ west, north, east, south }: Area, { x, y }: Cell): boolean {
  return x >= west && x <= east && y >= north && y <= south;
}

function areaRound(cells: Cell[], margin = 0): Area {
  const [across, down] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  return {
    west: Math.min(...across) - margin,
    north: Math.min(...down) - margin,
    east: Math.max(...across) + margin,
    south: Math.max(...down) + margin,
  };
}

function readArea(world: World, self: Body, mind: Mind, post: Cell): Area | null {
  const corners = featuresOf(world, 'combatArea').filter(({ squad }) => squad === mind.squad);
  if (corners.length > 0 && isInside(areaRound(corners), post)) return areaRound(corners);
  const { territory } = creatureOf(world.content, self);
  return territory === undefined ? null : areaRound([post], territory);
}

export function readOrders(world: World, self: Body, mind: Mind): Orders {
  const { post } = self;
  if (post === null) return { area: null, objectives: {} };
  const marks = featuresOf(world, 'objective');
  const isHandy = (mark: Cell): boolean => world.acoustics.carries(post, mark, FARTHEST_OBJECTIVE);
  const objectives: Orders['objectives'] = {};
  for (const type of OBJECTIVES) {
    const ofType = marks.filter(({ objective }) => objective === type);
    const own = ofType.filter(({ squad }) => squad !== null && squad === mind.squad);
    const choices = own.length > 0 ? own : ofType.filter((mark) => mark.squad === null && isHandy(mark));
    const mark = least(choices, (each) => stepsBetween(each, post));
    if (mark !== undefined) objectives[type] = cellOf(mark);
  }
  return { area: readArea(world, self, mind, post), objectives };
}

/** Unless the map names another, its safe point is where it was placed. */
export function objectiveOf({ mind, post }: Body, type: Objective): Cell | undefined {
  return mind?.tactics.orders?.objectives[type] ?? (type === 'safe-point' ? (post ?? undefined) : undefined);
}

/** One with no combat area is at home anywhere. */
export function isInAreaOf({ mind }: Body, cell: Cell): boolean {
  const area = mind?.tactics.orders?.area;
  return !area || isInside(area, cell);
}

/** No step takes it out of its area, unless a script has sent it. */
export function keepsToArea(self: Body, next: Cell): boolean {
  return isInAreaOf(self, next) || !isInAreaOf(self, self) || Boolean(self.mind?.social.routine);
}

/** No foe fits a crawlspace, so each one and its mouths count as marked. */
export function isExploitable(world: World, cell: Cell): boolean {
  return (
    cellsAround(cell, 1).some((each) => world.terrain.isCrawlspace(each)) ||
    featuresOf(world, 'exploitable').some((mark) => stepsBetween(mark, cell) <= mark.radius)
  );
}
