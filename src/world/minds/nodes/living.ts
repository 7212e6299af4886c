import { die } from '../death.ts';
import { type Catalogue, condition, instant } from '../node.ts';
import { isFarFromParty } from '../rousing.ts';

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
