import { interrupt } from '../../battle/statuses.ts';
import { canHit, canSwingNow, swing } from '../../battle/weapons.ts';
import { isRestful } from '../../bodies/cells.ts';
import { canStepNow, face } from '../../bodies/movement.ts';
import { most } from '../../choose.ts';
import { degreesOff, OFFSETS, stepsBetween, turned } from '../../grid/geometry.ts';
import { TICKS_PER_SECOND } from '../../time.ts';
import { strikePose } from '../claims.ts';
import { openNeighbours, pressOn, stoppingRange, stride, walk, withHalt } from '../legs.ts';
import { THRESHOLDS } from '../mind.ts';
import { action, type Catalogue, type Thought } from '../node.ts';
import { amount, cells, speed, threshold, yesOrNo } from '../options.ts';
import { readingsOf } from '../senses.ts';
import { waiting, waitOut } from '../waiting.ts';

function shuffleAbout(thought: Thought): void {
  const { world, self } = thought;
  const home = self.post ?? self;
  const spots = openNeighbours(thought).filter((cell) => stepsBetween(cell, home) <= 1 && isRestful(world, cell));
  const spot = world.random.getUniform() < 0.4 ? world.random.getItem(spots) : null;
  if (spot === null) self.facing = turned(self.facing, world.random.getUniformInt(-1, 1));
  else stride(thought, spot, 'slowest');
}

export const movingNodes: Catalogue = {
  idle: action({
    about: 'Stands, or shuffles about by its post. Anything may interrupt it.',
    shutdown: 'critical',
    run: (thought, _values, memory) => {
      const { world } = thought;
      if (memory.next !== undefined && memory.next > world.now) return 'running';
      if (memory.next !== undefined) shuffleAbout(thought);
      memory.next = world.now + world.random.getUniformInt(3 * TICKS_PER_SECOND, 8 * TICKS_PER_SECOND);
      return 'running';
    },
  }),
  'idle-time': action({
    about: 'Stands for that long, give or take a random `noise` seconds.',
    options: waiting,
    run: ({ world }, values, memory) => waitOut(world, values, memory),
  }),
  'idle-time-facing-target': action({
    about: 'Stands for that long, turning to keep facing the target.',
    options: waiting,
    run: (thought, values, memory) => {
      if (thought.target !== undefined) face(thought.self, thought.target);
      return waitOut(thought.world, values, memory);
    },
  }),
  'idle-time-facing-targets-most-recent-sensed-position': action({
    about:
      'Stands for that long, facing within `tolerance` degrees of where a sense was last above the threshold. ' +
      'Fails if none ever was.',
    options: { ...waiting, tolerance: amount('degrees', 360).default(0), threshold },
    run: (thought, values, memory) => {
      const { self, mind } = thought;
      const strong = readingsOf(mind, 'combined').filter(
        (reading) => reading.activation > THRESHOLDS[values.threshold],
      );
      const known = values.threshold === 'upper' || mind.lastSensed === null ? strong : [mind.lastSensed, ...strong];
      const place = most(known, ({ at }) => at);
      if (place === undefined) return 'failure';
      if (degreesOff(self, OFFSETS[self.facing], place) > values.tolerance) face(self, place);
      return waitOut(thought.world, values, memory);
    },
  }),
  'force-idle': action({
    about:
      'Stops everything and stands still. Only a critical shutdown interrupts it: death, a stun, or the debug menu.',
    run: (thought) => {
      interrupt(thought.world, thought.self);
      thought.self.path = [];
      strikePose(thought, 'frozen');
      return 'running';
    },
  }),
  'move-to-target': action({
    about: 'Paths to the target, and again as it moves. Fails if there is no way.',
    options: { speed, stoppingDistance: cells.default(1), stoppingAnimation: yesOrNo },
    run: (thought, values, memory) => {
      const { target } = thought;
      if (target === undefined) return 'failure';
      const within = stoppingRange(thought, target, values.stoppingDistance);
      const status = walk(thought, target, values.speed, within);
      if (status === 'failure') return pressOn(thought, target);
      return withHalt(thought, status, values.stoppingAnimation, memory);
    },
  }),
  'hit-target-and-run': action({
    about: 'Strikes once in passing and runs on out of reach.',
    run: (thought, _values, memory) => {
      const { world, self, target } = thought;
      if (target === undefined) return 'failure';
      if (memory.fled === undefined) {
        if (!canHit(world, self, target))
          return walk(thought, target, 'fastest', 1) === 'running' ? 'running' : 'failure';
        if (!canSwingNow(world, self)) return 'running';
        swing(world, self, target);
        memory.fled = 0;
      }
      if (!canStepNow(world, self)) return 'running';
      const away = openNeighbours(thought).find((cell) => stepsBetween(cell, target) > stepsBetween(self, target));
      if (away === undefined || memory.fled >= 3) return 'success';
      memory.fled++;
      stride(thought, away, 'fastest');
      return 'running';
    },
  }),
};
