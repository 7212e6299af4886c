import { creatureOf, foeOf } from '../../bodies/stats.ts';
import { dropLoot } from '../../items/loot.ts';
import type { Body } from '../../state.ts';
import type { World } from '../../world.ts';
import { type Catalogue, condition, instant } from '../node.ts';
import { isFarFromParty } from '../reflexes.ts';
import { leaveSuspiciousItem } from '../social/suspicious-items.ts';

export const livingNodes: Catalogue = {
  'is-dead': condition({
    about: 'Its HP is 0.',
    holds: ({ self }) => self.hp <= 0,
  }),
  dead: instant({
    about: 'Dies: drops its loot and leaves a corpse.',
    run: ({ world, self }) => die(world, self),
  }),
  despawn: instant({
    about: 'Leaves the map with no corpse.',
    run: ({ world, self }) => world.crowd.remove(self),
  }),
  'should-suspend': condition({
    about: 'It is unaware and far from every party member.',
    holds: ({ world, self, mind, target }) =>
      target === undefined && mind.awareness === 'unaware' && isFarFromParty(world, self),
  }),
  suspend: instant({
    about: 'Sleeps at no cost, and heals, until the party is near or something wakes it.',
    run: ({ mind }) => {
      mind.asleep = true;
    },
  }),
};

/** Drops its loot, and leaves a corpse in place of the body. */
export function die(world: World, body: Body): void {
  const { features } = world.level;
  features.push({ x: body.x, y: body.y, type: 'corpse', kind: body.kind });
  for (const { item, chance } of foeOf(world.content, body)?.drops ?? []) {
    if (world.random.getUniform() < chance) dropLoot(world, body, item);
  }
  if (creatureOf(world.content, body).class !== 'beast') leaveSuspiciousItem(world, 'corpse', body);
  delete world.level.lastSeen[body.id];
  world.crowd.remove(body);
}
