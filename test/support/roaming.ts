import { Watch } from '../../src/bot/promises/watch.ts';
import { streamFrom } from '../../src/world/random.ts';
import { SEVEN, scene } from './scene.ts';

/** A restless player, who turns back through the line, sneaks, switches and gives orders, where there is least room. */

export const TIGHT_PLACES = {
  'one-cell corridors and dead ends': `
    ##########################
    #@.......................#
    ####.#########.#########.#
    ####.#########.#########.#
    #....#########....######.#
    #################.##.....#
    ##########################`,
  'doorways with hazards beside them': `
    #########################
    #.....#^...^#.....#.....#
    #.@..^+.....+^...^+^....#
    #.....#^...^#..^..#..>..#
    ###+#####+#####+#########
    ###.+.+.................#
    #########################`,
  'cupboards and crawlspaces': `
    ####################
    #@..+.+..___...^...#
    #...###.#####+###+##
    ##+####.#####..#...#
    #..+.........^.#.^.#
    ####################`,
};

/** Gives the breaches, in words. */
export function roam(drawing, seed, hasFoes, onTick = (_game) => undefined) {
  const { game, world, party } = scene(drawing, { roster: SEVEN, seed, set: ['companion.recovery=ask'] });
  const random = streamFrom(seed, 'player');
  const watch = new Watch(game);
  const give = (command) => {
    game.execute(command);
    watch.look(command);
  };
  const wait = (ticks, goesOn = () => true) => {
    for (let tick = 0; tick < ticks && goesOn(); tick++) {
      game.tick();
      watch.look();
      onTick(game);
    }
  };
  const ground = [...world.terrain.cells()].filter(
    (cell) => world.terrain.isWalkable(cell) && !world.terrain.isHazard(cell),
  );
  for (let turn = 0; turn < 25; turn++) {
    const roll = random.getUniform();
    const member = random.getItem([...party.active]);
    if (roll < 0.1) give({ type: 'sneak' });
    else if (roll < 0.2) give({ type: 'switch.to', member });
    else if (roll < 0.27) give({ type: 'order', who: member, mode: 'hold' });
    else if (roll < 0.4) give({ type: 'order', who: 'all', mode: 'follow' });
    else if (roll < 0.45 && party.inBattle) give({ type: 'call' });
    else if (roll < 0.7 && hasFoes)
      give({ type: 'spawn', foe: random.getItem(['rat', 'tusker', 'spitter', 'bat']), at: random.getItem(ground) });
    give({ type: 'goto', goal: random.getItem(ground), heedless: true });
    wait(random.getUniformInt(5, 120), () => game.host.journey !== null);
    wait(40, () => world.terrain.isHazard(party.leader));
    give({ type: 'stop' });
    wait(random.getItem([0, 0, 10, 40, 130]));
  }
  return watch.breaches.map(({ tick, promise, who, what }) => `seed ${seed}, tick ${tick}: ${promise}: ${who} ${what}`);
}
