import { isFriendly } from '../../battle/areas.ts';
import { artsOf, beginArt, recipientsOf, sketchOfArt, whyNotArt } from '../../battle/arts.ts';
import { wouldTake } from '../../battle/statuses.ts';
import { canHit, canSwingNow, swing } from '../../battle/weapons.ts';
import { creatureOf, healthOf, statusDefinition } from '../../bodies/stats.ts';
import type { Art } from '../../content/battle.ts';
import { conditionSchema } from '../../content/conditions.ts';
import { appraise } from '../../effects/applying.ts';
import { optionsIn } from '../../effects/catalogue.ts';
import { conditionHolds } from '../../effects/conditions.ts';
import { effectsOfArt } from '../../effects/short-keys.ts';
import { stepsBetween } from '../../grid/geometry.ts';
import type { Body } from '../../state.ts';
import { ticks } from '../../time.ts';
import { canSpring, spring } from '../backstage/springing.ts';
import { isInPlainView } from '../eyes.ts';
import { backAway } from '../legs.ts';
import type { Memory, Spring } from '../mind.ts';
import { action, type Catalogue, condition, type NodeStatus, type Thought } from '../node.ts';
import { cells, name, speed, word } from '../options.ts';

const type = word(['any', 'heavy', 'vent', 'trap']).default('any');

function isWorthUsing({ world, self, mind, target }: Thought, art: Art): boolean {
  if ((art.phase !== undefined && !mind.flags[art.phase]) || whyNotArt(world, self, art, target) !== null) return false;
  const recipients = recipientsOf(world, self, art, target);
  if (isFriendly(art)) {
    const needOf = (body: Body): number => Number(healthOf(world, body) < 0.7);
    return Object.values(appraise(world, sketchOfArt(self, art, target, recipients), needOf)).some(
      (worth) => worth > 0,
    );
  }
  const steps = optionsIn(effectsOfArt(art), 'status')
    .map(({ status }) => statusDefinition(world, status))
    .filter(({ after }) => after !== undefined);
  // A quick combo art is kept for the combo; a heavy one is worth its damage anyway.
  return recipients.some((body) => art.telegraph || steps.every((step) => wouldTake(world, body, step)));
}

export function readyArt(thought: Thought, kind: 'any' | 'heavy'): Art | undefined {
  return artsOf(thought.world, thought.self).find(
    (art) => (kind === 'any' || art.telegraph) && isWorthUsing(thought, art),
  );
}

function isInTheOpen({ world, self, target }: Thought): boolean {
  return target !== undefined && !self.backstage && isInPlainView(world, self, target);
}

/** A gun's reach is for `ranged-shoot`, which counts the rounds. Here it is only a club. */
function needsToShoot({ world, self, target }: Thought): boolean {
  const hasGun = creatureOf(world.content, self).gun !== undefined;
  return hasGun && target !== undefined && stepsBetween(self, target) > 1;
}

function isAttacking({ self, mind }: Thought, kind: 'any' | 'heavy' | Spring): boolean {
  if (kind === 'any') return self.windUp !== null || mind.lunge !== null;
  return kind === 'heavy' ? self.windUp !== null && self.windUp.cells !== null : mind.lunge?.kind === kind;
}

function isAttackReady(thought: Thought, kind: 'any' | 'heavy' | Spring): boolean {
  if (kind === 'vent' || kind === 'trap') return canSpring(thought, kind);
  const { world, self, target } = thought;
  if (target === undefined || !canSwingNow(world, self) || !isInTheOpen(thought) || needsToShoot(thought)) return false;
  return readyArt(thought, kind) !== undefined || (kind === 'any' && canHit(world, self, target));
}

/** Begins its first art that is worth using, or else swings, and sees it through. */
export function attack(thought: Thought, kind: 'any' | 'heavy' | Spring, memory: Memory): NodeStatus {
  if (kind === 'vent' || kind === 'trap') return spring(thought, kind, memory);
  const { world, self, target } = thought;
  if (self.windUp !== null) return 'running';
  if (memory.begun === 1) {
    memory.begun = 0;
    return 'success';
  }
  if (target === undefined || !isInTheOpen(thought)) return 'failure';
  const art = readyArt(thought, kind);
  if (art === undefined && (kind === 'heavy' || !canHit(world, self, target))) return 'failure';
  if (!canSwingNow(world, self)) return 'running';
  self.drawn = true;
  if (art === undefined) {
    swing(world, self, target);
    return 'success';
  }
  beginArt(world, self, art, target);
  // The moment after an art is the party's opening.
  self.swingAt = world.now + ticks(art.windUp + 0.6);
  memory.begun = 1;
  return 'running';
}

export const fightingNodes: Catalogue = {
  'use-art': action({
    about:
      'Uses that art of its own, on its target or itself, and sees it through. Fails if it is not ready or cannot reach.',
    options: { art: name },
    run: ({ world, self, target }, { art: id }, memory) => {
      if (self.windUp !== null) return 'running';
      if (memory.begun === 1) {
        memory.begun = 0;
        return 'success';
      }
      const art = artsOf(world, self).find((each) => each.id === id);
      const aim = art?.shape === 'ally' ? self : target;
      if (art === undefined || whyNotArt(world, self, art, aim) !== null) return 'failure';
      beginArt(world, self, art, aim);
      memory.begun = 1;
      return 'running';
    },
  }),
  flee: action({
    about: 'Runs from its target until it is that far away. Fails if it is cornered.',
    options: { distance: cells.default(8), speed },
    run: (thought, { distance, speed: pace }) => {
      const { self, target } = thought;
      if (target === undefined || stepsBetween(self, target) >= distance) return 'success';
      return backAway(thought, target, pace) ? 'running' : 'failure';
    },
  }),
  holds: condition({
    about: 'A condition of scripts and effects holds, of itself or of its target.',
    options: { when: conditionSchema, of: word(['self', 'target']).default('self') },
    holds: ({ world, self, target }, { when, of }) => {
      const body = of === 'self' ? self : target;
      return body !== undefined && conditionHolds(world, when, { body, user: self });
    },
  }),
  'melee-attack': action({
    about:
      'Strikes: with `any`, its first useful art or a plain blow; with `heavy`, only a telegraphed art. `vent` is a lunge from the mouth of one, and `trap` a far harder lunge from a killtrap or from lying still.',
    options: { type },
    run: (thought, values, memory) => {
      const isBlow = values.type === 'any' || values.type === 'heavy';
      return isBlow && memory.begun !== 1 && needsToShoot(thought) ? 'failure' : attack(thought, values.type, memory);
    },
  }),
  'melee-attack-available': condition({
    about: 'An attack of that type is ready and the target is in reach.',
    options: { type },
    holds: (thought, values) => isAttackReady(thought, values.type),
  }),
  'melee-attack-available-or-is-attacking': condition({
    about: 'An attack of that type is ready and the target is in reach, or it is in the middle of one.',
    options: { type },
    holds: (thought, values) => isAttacking(thought, values.type) || isAttackReady(thought, values.type),
  }),
};
