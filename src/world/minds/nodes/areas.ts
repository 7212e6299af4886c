import { face } from '../../bodies/movement.ts';
import { degreesOff, neighbours, OFFSETS, stepsBetween } from '../../grid/geometry.ts';
import { isExploitable, isInAreaOf, objectiveOf } from '../combat/orders.ts';
import { OBJECTIVES } from '../combat/state.ts';
import { walk } from '../legs.ts';
import { THRESHOLDS } from '../mind.ts';
import { action, type Catalogue, condition, type Thought } from '../node.ts';
import { amount, cells, speed, threshold, word, yesOrNo } from '../options.ts';
import { activationOf } from '../senses.ts';
import { waiting, waitOut } from '../waiting.ts';

const objective = word(OBJECTIVES).default('safe-point');
const FARTHEST_FROM_HOME = 24;

function mayPursue({ world, self, mind, target }: Thought): boolean {
  if (target === undefined) return false;
  const quarry = mind.lastSensed ?? target;
  if (!mind.tactics.orders?.area) return stepsBetween(self, self.post ?? self) < FARTHEST_FROM_HOME;
  if (isInAreaOf(self, quarry)) return true;
  const field = world.distances.to(quarry);
  const here = field.costFrom(self);
  const onward = neighbours(self).filter((cell) => world.terrain.canStep(self, cell) && field.costFrom(cell) < here);
  return onward.length > 0 && onward.every((cell) => isInAreaOf(self, cell));
}

export const areaNodes: Catalogue = {
  'has-objective': condition({
    about: 'It has an objective of that type. Unless the map names another, its `safe-point` is where it was placed.',
    options: { objective },
    holds: ({ self }, values) => objectiveOf(self, values.objective) !== undefined,
  }),
  'move-to-objective': action({
    about: 'Walks to its objective of that type, or to beside it if somebody is standing there.',
    options: { speed, objective },
    run: (thought, values) => {
      const goal = objectiveOf(thought.self, values.objective);
      if (goal === undefined) return 'failure';
      return walk(thought, goal, values.speed, thought.world.crowd.isVacantFor(thought.self, goal) ? 0 : 1);
    },
  }),
  'objective-is-within-distance': condition({
    about: 'That objective is within that distance.',
    options: { objective, distance: cells },
    holds: ({ self }, values) => {
      const goal = objectiveOf(self, values.objective);
      return goal !== undefined && stepsBetween(self, goal) <= values.distance;
    },
  }),
  'objective-is-in-combat-area': condition({
    about: 'It has that objective, inside its combat area.',
    options: { objective },
    holds: ({ self }, values) => {
      const goal = objectiveOf(self, values.objective);
      return goal !== undefined && isInAreaOf(self, goal);
    },
  }),
  'is-in-combat-area': condition({
    about: 'It is inside its combat area. For one that has none, that is everywhere.',
    holds: ({ self }) => isInAreaOf(self, self),
  }),
  'target-is-in-combat-area': condition({
    about: 'The target, or with `lastSensed` where it was last sensed, is inside its combat area.',
    options: { lastSensed: yesOrNo },
    holds: ({ self, mind, target }, { lastSensed }) => {
      const place = lastSensed ? mind.lastSensed : target;
      return place !== null && place !== undefined && isInAreaOf(self, place);
    },
  }),
  'allowed-to-pursue-target': condition({
    about: `The next step after the target keeps it in its area; with no area, it is under ${FARTHEST_FROM_HOME} cells from home.`,
    holds: mayPursue,
  }),
  'idle-time-facing-target-outside-combat-area': action({
    about:
      'Stands at the edge of its area facing, within `tolerance` degrees, a target beyond it. Fails once the target is inside, or not sensed above the threshold.',
    options: { ...waiting, tolerance: amount('degrees', 180).default(20), threshold },
    run: (thought, values, memory) => {
      const { world, self, mind, target } = thought;
      const isSensed = activationOf(world, mind, 'combined') > THRESHOLDS[values.threshold];
      const place = mind.lastSensed;
      if (target === undefined || place === null || !isSensed || isInAreaOf(self, place)) return 'failure';
      if (isInAreaOf(self, self) && walk(thought, place, 'fast', 1) === 'running') return 'running';
      if (degreesOff(self, OFFSETS[self.facing], place) > values.tolerance) face(self, place);
      return waitOut(world, values, memory);
    },
  }),
  'player-is-in-exploitable-area': condition({
    about: 'The driven body is in an area marked exploitable, or in or beside a crawlspace.',
    holds: ({ world }) =>
      world.crowd.party.some((body) => world.charts.isDriven(body.id) && isExploitable(world, body)),
  }),
};
