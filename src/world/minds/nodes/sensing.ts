import { most } from '../../choose.ts';
import { stepsBetween } from '../../grid/geometry.ts';
import { hasLineOfFire } from '../../grid/sight.ts';
import { NEVER, ticks } from '../../time.ts';
import { type Sense, THRESHOLDS, type Threshold } from '../mind.ts';
import { type Catalogue, condition, type Thought } from '../node.ts';
import { cells, seconds, sense, threshold, yesOrNo } from '../options.ts';
import { activationOf, decayed, readingsOf } from '../senses.ts';

function isAbove({ world, mind }: Thought, which: Sense | 'combined', level: Threshold, triggered: boolean): boolean {
  if (!triggered) return activationOf(world, mind, which) > THRESHOLDS[level];
  return readingsOf(mind, which).some(
    (reading) => reading.at > mind.ranAt && decayed(world, reading) > THRESHOLDS[level],
  );
}

function wasAbove({ world, mind }: Thought, which: Sense | 'combined', level: Threshold, within: number): boolean {
  return readingsOf(mind, which).some((reading) => world.now - (reading.above[level] ?? NEVER) <= ticks(within));
}

export const sensingNodes: Catalogue = {
  'is-sense-activation-above': condition({
    about: 'That sense is above the threshold now, and with `triggered` was stimulated since the last think.',
    options: { sense, threshold, triggered: yesOrNo },
    holds: (thought, values) => isAbove(thought, values.sense, values.threshold, values.triggered),
  }),
  'is-any-sense-activation-above-threshold': condition({
    about: 'Some sense is above the threshold now, and with `triggered` was stimulated since the last think.',
    options: { threshold, triggered: yesOrNo },
    holds: (thought, values) => isAbove(thought, 'combined', values.threshold, values.triggered),
  }),
  'has-any-sense-been-above-threshold-within-a-time': condition({
    about: 'Some sense was above the threshold within that time.',
    options: { threshold, seconds },
    holds: (thought, values) => wasAbove(thought, 'combined', values.threshold, values.seconds),
  }),
  'has-any-sense-been-above-threshold': condition({
    about: 'Some sense has passed the threshold since it was last unaware.',
    options: { threshold },
    holds: ({ mind }, values) =>
      readingsOf(mind, 'combined').some(({ above }) => (above[values.threshold] ?? NEVER) > (mind.unawareAt ?? NEVER)),
  }),
  'last-time-sensed-within-threshold': condition({
    about: 'That sense was above the threshold within that time.',
    options: { sense, threshold, seconds },
    holds: (thought, values) => wasAbove(thought, values.sense, values.threshold, values.seconds),
  }),
  'has-sense-threshold-last-increase-activation-above': condition({
    about: 'The last rise of that sense took it above the threshold.',
    options: { sense, threshold },
    holds: ({ mind }, values) =>
      (most(readingsOf(mind, values.sense), ({ at }) => at)?.activation ?? 0) > THRESHOLDS[values.threshold],
  }),
  'has-valid-primary-target': condition({
    about: 'It has a target that is standing and on this map.',
    holds: ({ target }) => target !== undefined,
  }),
  'target-is-within-distance': condition({
    about: 'The target is within that distance.',
    options: { distance: cells },
    holds: ({ self, target }, { distance }) => target !== undefined && stepsBetween(self, target) <= distance,
  }),
  'target-is-within-distance-unobscured': condition({
    about: 'The target is within that distance, with nothing between them.',
    options: { distance: cells },
    holds: ({ world, self, target }, { distance }) =>
      target !== undefined && stepsBetween(self, target) <= distance && hasLineOfFire(world.terrain, self, target),
  }),
};
