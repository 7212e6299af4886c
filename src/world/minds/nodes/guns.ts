import { isFriendly } from '../../battle/areas.ts';
import { artsOf } from '../../battle/arts.ts';
import { canSwingNow, swing } from '../../battle/weapons.ts';
import { face } from '../../bodies/movement.ts';
import { creatureOf, reachOf } from '../../bodies/stats.ts';
import { degreesOff, OFFSETS, stepsBetween } from '../../grid/geometry.ts';
import { NEVER, ticks } from '../../time.ts';
import { hasClearShot, keepAimOn, needsReloading, reload } from '../combat/guns.ts';
import type { Memory } from '../mind.ts';
import { action, type Catalogue, condition, type NodeStatus, type Thought } from '../node.ts';
import { amount, seconds, word, yesOrNo } from '../options.ts';
import { waitOut } from '../waiting.ts';
import { attack, readyArt } from './fighting.ts';

const AIM_TICKS = 8;
const DRAW_TICKS = 10;

/** One shot of a burst, or an art if one is worth using. A creature with no gun has nothing to run out of. */
function fire(thought: Thought, isLast: boolean, memory: Memory): NodeStatus {
  const { world, self, mind, target } = thought;
  const { gun } = creatureOf(world.content, self);
  const usesArt = memory.begun === 1 || readyArt(thought, 'any') !== undefined;
  if (gun === undefined || target === undefined || usesArt) return attack(thought, 'any', memory);
  if (!canSwingNow(world, self)) return 'running';
  swing(world, self, target);
  mind.tactics.spent++;
  if (!isLast) self.swingAt = world.now + ticks(gun.burstSeconds);
  return 'success';
}

export const gunNodes: Catalogue = {
  'has-weapon': condition({
    about: 'It has a weapon of that type. Teeth and fists count as `melee`.',
    options: { type: word(['any', 'melee', 'ranged']).default('any') },
    holds: ({ world, self }, { type }) =>
      creatureOf(world.content, self).attack > 0 &&
      (type === 'any' || (type === 'ranged') === reachOf(world, self) > 1),
  }),
  'weapon-equip': action({
    about: 'Draws or puts away its weapon, which takes half a second.',
    classes: ['human'],
    options: { equip: yesOrNo.default(true) },
    run: ({ world, self }, { equip }, memory) => {
      memory.doneAt ??= world.now + DRAW_TICKS;
      if (self.drawn !== equip && world.now < memory.doneAt) return 'running';
      self.drawn = equip;
      return 'success';
    },
  }),
  'current-weapon-is-equipped': condition({
    about: 'Its weapon is drawn.',
    holds: ({ self }) => self.drawn,
  }),
  'current-weapon-needs-reloading': condition({
    about: 'Its gun is empty.',
    holds: ({ world, self }) => needsReloading(world, self),
  }),
  'ranged-aim': action({
    about: 'Keeps its weapon on the target, with the aim line showing if `raised`. Fails without a clear shot.',
    options: { seconds: seconds.default(1), noise: seconds.default(0), raised: yesOrNo.default(true) },
    run: (thought, values, memory) => {
      const { world, self, target } = thought;
      if (target === undefined || !hasClearShot(world, self, target)) return 'failure';
      if (values.raised) keepAimOn(thought, target);
      else face(self, target);
      return waitOut(world, values, memory);
    },
  }),
  'ranged-shoot': action({
    about: 'Fires a burst, aiming first unless `straightAway`. A gun is drawn first, and reloaded when it is empty.',
    options: { shots: amount('shots', 20).default(1), straightAway: yesOrNo },
    run: (thought, { shots, straightAway }, memory) => {
      const { world, self, target } = thought;
      if (needsReloading(world, self)) return reload(thought, memory) ? 'success' : 'running';
      if (self.windUp === null && (target === undefined || !hasClearShot(world, self, target))) return 'failure';
      const hasGun = creatureOf(world.content, self).gun !== undefined;
      memory.aimedAt ??= world.now + (straightAway ? 0 : AIM_TICKS) + (hasGun && !self.drawn ? DRAW_TICKS : 0);
      if (hasGun && target !== undefined) keepAimOn(thought, target);
      if (world.now < memory.aimedAt) return 'running';
      self.drawn = true;
      const fired = (memory.fired ?? 0) + 1;
      const status = fire(thought, fired >= shots, memory);
      if (status !== 'success') return status;
      memory.fired = fired;
      return fired < shots ? 'running' : 'success';
    },
  }),
  'last-time-target-shot-at-us-within-time': condition({
    about: 'The target struck it from afar within that time.',
    options: { seconds },
    holds: ({ world, mind, target }, values) =>
      world.now - (mind.tactics.shotAt[target?.id ?? ''] ?? NEVER) <= ticks(values.seconds),
  }),
  'last-time-was-able-to-shoot-target-was-within': condition({
    about: 'It had a clear shot within that time.',
    options: { seconds },
    holds: ({ world, mind }, values) => world.now - mind.tactics.clearShotAt <= ticks(values.seconds),
  }),
  'angle-npc-to-targets-aim-less-than': condition({
    about:
      "It stands within that angle of where the target's weapon points, and with `held` only while that is drawn on someone.",
    options: { angle: amount('degrees', 180), held: yesOrNo },
    holds: ({ self, target }, { angle, held }) =>
      target !== undefined &&
      (!held || (target.drawn && target.target !== null)) &&
      degreesOff(target, OFFSETS[target.facing], self) < angle,
  }),
  'is-in-targets-weapon-range': condition({
    about: "It is within the reach of the target's weapon (`effective`), or of that or any of its arts (`max`).",
    options: { range: word(['effective', 'max']).default('effective') },
    holds: ({ world, self, target }, { range }) => {
      if (target === undefined) return false;
      const arts = range === 'max' ? artsOf(world, target).filter((art) => !isFriendly(art)) : [];
      return stepsBetween(self, target) <= Math.max(reachOf(world, target), ...arts.map((art) => art.range));
    },
  }),
};
