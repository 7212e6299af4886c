import { isHostile } from '../../battle/aggro.ts';
import { face } from '../../bodies/movement.ts';
import { areEnemies, foeOf } from '../../bodies/stats.ts';
import { stepsBetween } from '../../grid/geometry.ts';
import { hasLineOfSight } from '../../grid/sight.ts';
import type { Body } from '../../state.ts';
import { ticks } from '../../time.ts';
import { ambushAt, ambushPoint } from '../backstage/ambush.ts';
import { display } from '../backstage/springing.ts';
import { ABILITIES } from '../backstage/stalking.ts';
import { claim } from '../claims.ts';
import { isHiddenFrom } from '../eyes.ts';
import { walk } from '../legs.ts';
import { action, type Catalogue, condition, isEntering, type Thought } from '../node.ts';
import { word } from '../options.ts';
import { stimulate } from '../senses.ts';

const OUT_OF_THE_FIGHT = 8;
const ATTACKING_WITHIN = 3;
const SPRINGS_WITHIN = 3;
const AMBUSH_LASTS = ticks(12);

function passerBy({ world, self }: Thought): Body | undefined {
  return world.crowd
    .candidatesFor(self)
    .find(
      (body) =>
        stepsBetween(self, body) <= SPRINGS_WITHIN &&
        body.hp > 0 &&
        areEnemies(self, body) &&
        !isHiddenFrom(body, self) &&
        hasLineOfSight(world.terrain, self, body),
    );
}

export const stalkingNodes: Catalogue = {
  'alien-can-perform-action': condition({
    about: 'That is among the `abilities` that it was placed with. Without a list it has them all.',
    classes: ['alien'],
    options: { action: word(ABILITIES) },
    holds: ({ mind }, values) => mind.placement.abilities?.includes(values.action) ?? true,
  }),
  'another-alien-is-attacking-this-target': condition({
    about: 'A second alien has this target under attack.',
    classes: ['alien'],
    holds: ({ world, self, target }) =>
      target !== undefined &&
      world.crowd.foes.some(
        (other) =>
          other !== self &&
          other.target === target.id &&
          isHostile(other) &&
          stepsBetween(other, target) <= ATTACKING_WITHIN &&
          foeOf(world.content, other)?.class === 'alien',
      ),
  }),
  'scripted-withdrawal-requested': condition({
    about: "The director, or a script's `call-off`, has asked it to withdraw.",
    holds: ({ mind }) => mind.stalking?.isCalledOff === true,
  }),
  'range-test-for-scripted-withdrawal': condition({
    about: 'It is far enough from the target, or out of its sight, to withdraw without being seen to give up.',
    holds: ({ world, self, target }) =>
      target === undefined ||
      self.backstage ||
      stepsBetween(self, target) >= OUT_OF_THE_FIGHT ||
      !hasLineOfSight(world.terrain, target, self),
  }),
  'has-ambush-point': condition({
    about: "There is a free nook on the target's likely way, out of sight of where it last sensed them.",
    holds: (thought) => ambushPoint(thought) !== undefined,
  }),
  'perform-ambush': action({
    about:
      'Goes to its ambush point and waits. Succeeds by springing at an enemy who comes near, and fails if none does.',
    run: (thought, _values, memory) => {
      const { world, self, mind } = thought;
      if (isEntering(memory)) Object.assign(memory, ambushPoint(thought), { until: world.now + AMBUSH_LASTS });
      const { x, y, until = 0 } = memory;
      if (x === undefined || y === undefined || world.now >= until) return 'failure';
      const status = walk(thought, { x, y }, 'fastest');
      if (status === 'failure') return status;
      const victim = status === 'success' ? passerBy(thought) : undefined;
      if (victim !== undefined) {
        stimulate(world, self, 'visual', victim, 1);
        display(world, self, 'sprang');
        return 'success';
      }
      if (status === 'success') face(self, mind.lastSensed ?? self);
      claim(thought, ambushAt({ x, y }));
      return 'running';
    },
  }),
};
