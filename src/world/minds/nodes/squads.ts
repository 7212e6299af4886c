import { face } from '../../bodies/movement.ts';
import { creatureOf } from '../../bodies/stats.ts';
import { stepsBetween } from '../../grid/geometry.ts';
import { isPlayingDead } from '../../party/knowledge.ts';
import { NEVER, ticks } from '../../time.ts';
import { rivalsFor, whileClaiming } from '../claims.ts';
import { hasClearShot, keepAimOn } from '../combat/guns.ts';
import { notifySquad, shout } from '../combat/shouts.ts';
import { NOTICES } from '../combat/state.ts';
import { action, type Catalogue, condition, decorator, instant, isEntering, type Thought } from '../node.ts';
import { seconds, word } from '../options.ts';

/** Long enough to read a warning and turn round. */
const PATIENCE = ticks(2.5);
/** Whoever is walking when it first speaks has this long to stop. */
const GRACE = ticks(1);
const FORGIVES_AFTER = ticks(20);
const STEPS_TOO_MANY = 2;

const escalationOf = ({ self, mind }: Thought): string => `escalation:${mind.squad ?? self.id}`;

export const squadNodes: Catalogue = {
  'notify-squad': instant({
    about:
      'Gives its squad that notice, and if it is news, one of its `shouts`. `warning` and `attacking` tell those in earshot whom, and where.',
    classes: ['human', 'android', 'beast'],
    options: { state: word(NOTICES) },
    run: (thought, { state }) => notifySquad(thought, state),
  }),
  'last-time-squad-notified-in-threshold': condition({
    about: 'Its squad had that notice within that time.',
    options: { state: word(NOTICES), seconds },
    holds: ({ world, mind }, values) => world.now - (mind.notices[values.state] ?? NEVER) <= ticks(values.seconds),
  }),
  'target-is-within-aggravation-radius': condition({
    about: "The target is inside its kind's `aggravation`.",
    holds: ({ world, self, target }) =>
      target !== undefined && stepsBetween(self, target) <= creatureOf(world.content, self).aggravation,
  }),
  'aggression-escalation': decorator({
    about: "While the child runs, this body is the one giving its squad's warnings. Fails if another is.",
    run: (thought, _values, child) =>
      rivalsFor(thought, escalationOf(thought)).length > 0
        ? 'failure'
        : whileClaiming(thought, escalationOf(thought), child),
  }),
  'squad-doing-escalation': condition({
    about: 'A squadmate is giving the warnings.',
    holds: (thought) => rivalsFor(thought, escalationOf(thought)).length > 0,
  }),
  'threat-escalation': action({
    about:
      'Gives the next of its `warnings` and waits. After the last, or when the target comes two steps closer, it turns aggressive.',
    run: (thought, _values, memory) => {
      const { world, self, mind, target } = thought;
      if (target === undefined) return 'failure';
      const { warnings: lines, gun } = creatureOf(world.content, self);
      const { warnings } = mind.tactics;
      const distance = stepsBetween(self, target);
      if (world.now - warnings.at > FORGIVES_AFTER) warnings.given = 0;
      const line = lines[warnings.given];
      if (isEntering(memory) && line !== undefined && world.now - warnings.at >= PATIENCE) {
        Object.assign(warnings, { given: warnings.given + 1, at: world.now });
        // The squad keeps one count, whoever speaks next.
        for (const mate of world.crowd.squad(mind.squad))
          if (mate.mind) Object.assign(mate.mind.tactics.warnings, warnings);
        shout(thought, line);
      }
      const elapsed = world.now - warnings.at;
      if (warnings.given === 1 && elapsed <= GRACE) warnings.distance = distance;
      if (gun !== undefined && self.drawn && hasClearShot(world, self, target)) keepAimOn(thought, target);
      else face(self, target);
      const isCrowded = distance <= warnings.distance - STEPS_TOO_MANY;
      if (elapsed < PATIENCE && !isCrowded) return 'running';
      if (isCrowded || warnings.given >= lines.length) mind.alertness = 'aggressive';
      return 'success';
    },
  }),
  'is-corpse-trap': condition({
    about: 'Its kind `playsDead` and it is lying still. Turning aggressive springs it.',
    holds: ({ world, self }) => isPlayingDead(world, self),
  }),
};
