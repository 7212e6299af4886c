import { statusOn } from '../../battle/statuses.ts';
import { areEnemies, creatureOf } from '../../bodies/stats.ts';
import { most } from '../../choose.ts';
import { degreesOff, OFFSETS, stepsBetween } from '../../grid/geometry.ts';
import type { Body } from '../../state.ts';
import { claim, holdsClaim, rivalsFor } from '../claims.ts';
import { isBehindGlass, isInDeepCrouch, sightOf } from '../eyes.ts';
import { action, type Catalogue, condition, type NodeDefinition, type Thought } from '../node.ts';
import { amount, name, word } from '../options.ts';

const angle = amount('degrees', 360);

/** The next after its target on its aggro table, which holds only those whom it has sensed. */
function secondaryOf({ world, self }: Thought): Body | undefined {
  const others = world
    .bodiesOf(Object.keys(self.aggro))
    .filter((enemy) => enemy.id !== self.target && enemy.hp > 0 && !enemy.backstage);
  return most(others, (enemy) => self.aggro[enemy.id] ?? 0);
}

function mayHaveToken(thought: Thought): boolean {
  const { world, target } = thought;
  if (target === undefined) return false;
  const token = `token:${target.id}`;
  return holdsClaim(thought, token) || rivalsFor(thought, token).length < world.settings.battle.attackTokens;
}

const tokenTest = condition({
  about:
    'It holds, or can now take, an attack token for its target. It keeps the token for as long as it asks on every think.',
  holds: mayHaveToken,
});

const hasToken: NodeDefinition = {
  ...tokenTest,
  run: (thought, node, memory) => {
    const token = mayHaveToken(thought) ? `token:${thought.target?.id}` : undefined;
    const status = tokenTest.run(thought, node, memory);
    // It keeps the token past a blow that has landed, or everyone would get a turn between two swings.
    if (token !== undefined && status !== 'failure') claim(thought, token);
    return status;
  },
};

export const targetNodes: Catalogue = {
  'has-token': hasToken,
  'has-valid-secondary-target': condition({
    about: 'It knows of a second enemy that is standing and on this map.',
    holds: (thought) => thought.target !== undefined && secondaryOf(thought) !== undefined,
  }),
  'switch-to-next-target': action({
    about: 'Makes its secondary target the primary. Fails if it has none.',
    run: (thought) => {
      const { world, self, target } = thought;
      const next = secondaryOf(thought);
      if (target === undefined || next === undefined) return 'failure';
      // They change places on the table, or the old target would win it back on the next think.
      const held = self.aggro[target.id] ?? 0;
      world.crowd.setAggro(self, target.id, self.aggro[next.id] ?? 0);
      world.crowd.setAggro(self, next.id, held);
      self.target = next.id;
      thought.target = next;
      world.emit({ type: 'foe.turned', body: self.id, target: next.id, taunted: false });
      return 'success';
    },
  }),
  'is-enemy-of-target': condition({
    about: "Its alliance group is hostile to the target's.",
    holds: ({ world, self }) => {
      const target = world.crowd.get(self.target);
      return target !== undefined && areEnemies(self, target);
    },
  }),
  'allowed-to-attack-target': condition({
    about:
      'Nothing forbids attacking the target: the story flag `truce-ALLIANCE`, a script that has given it the ' +
      'motivation `hold-fire`, or its timer `attack-ban`.',
    holds: ({ world, self, mind, target }) =>
      target !== undefined &&
      !(target.team !== 'foe' && world.state.flags[`truce-${self.alliance}`]) &&
      !mind.motivations.includes('hold-fire') &&
      (mind.timers['attack-ban'] ?? 0) <= world.now,
  }),
  'target-is-player': condition({
    about: 'A person drives the target.',
    holds: ({ world, target }) => target !== undefined && world.charts.isDriven(target.id),
  }),
  'target-is-targeting-me': condition({
    about: "The target's own target is this body.",
    holds: ({ self, target }) => target?.target === self.id,
  }),
  'target-logic-character-flags': condition({
    about: 'That lasting flag is set on the target. A status counts as a flag of its name.',
    options: { flag: name },
    holds: ({ target }, { flag }) =>
      target !== undefined && (target.mind?.flags[flag] === true || statusOn(target, flag) !== undefined),
  }),
  'target-is-within-distance-threshold': condition({
    about: "The target is within one of its kind's `distances`. ",
    options: { band: word(['melee', 'near', 'medium', 'far']) },
    holds: ({ world, self, target }, { band }) =>
      target !== undefined && stepsBetween(self, target) <= creatureOf(world.content, self).distances[band],
  }),
  'angle-to-target-less-than': condition({
    about: 'The target is within that angle of its own facing.',
    options: { angle },
    holds: ({ self, target }, values) =>
      target !== undefined && degreesOff(self, OFFSETS[self.facing], target) < values.angle,
  }),
  'angle-from-target-against-targets-camera-dirn-less-than': condition({
    about: 'It stands within that angle of the way the target faces.',
    options: { angle },
    holds: ({ self, target }, values) =>
      target !== undefined && degreesOff(target, OFFSETS[target.facing], self) < values.angle,
  }),
  'is-target-in-deep-crouch': condition({
    about: 'The target is sneaking and still, in grass or behind cover.',
    holds: ({ world, self, target }) => target !== undefined && isInDeepCrouch(world, target, self),
  }),
  'target-sensed-through-glass': condition({
    about: 'It sees the target only through glass.',
    holds: ({ world, self, target }) =>
      target !== undefined && isBehindGlass(world, self, target) && sightOf(world, self, target) > 0,
  }),
};
