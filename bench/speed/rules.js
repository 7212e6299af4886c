// The rules by themselves, and memory.
import { advanceZones } from '../../src/world/effects/applying.ts';
import { flood } from '../../src/world/grid/flood.ts';
import { putGround } from '../../src/world/ground/reactions.ts';
import { advanceGround } from '../../src/world/ground/spreading.ts';
import { cpuOf, drawn, fight, percentile, TICK } from './fight.js';

const MINUTE = 60_000 / TICK;

export function crowd(report) {
  const game = fight({ foes: 200, kinds: ['rat', 'hound', 'scavenger', 'android'] });
  const times = [];
  for (let tick = -500; tick < 2000; tick++) {
    for (const { mind } of game.world.crowd.foes) mind.asleep = false;
    const start = performance.now();
    game.tick();
    if (tick >= 0) times.push(performance.now() - start);
  }
  report('The slowest tick in 100, 200 foes', percentile(times, 0.99), 'one tick', TICK, 'ms', 1 / 5);
}

export async function memory(report) {
  const player = drawn(fight(), { columns: 120, rows: 40 });
  const playFor = async (minutes) => {
    for (let tick = 0; tick < minutes * MINUTE; tick++) {
      player.beat();
      await player.frame();
    }
    globalThis.gc();
    return process.memoryUsage().rss / 2 ** 20;
  };
  const [early, late] = [await playFor(5), await playFor(55)];
  player.close();
  report('Memory after an hour, drawn', late, 'after five minutes', early, 'MB', 1.1);
  report('Memory after an hour, drawn', late, 'the limit', 200, 'MB', 1);
}

/** A field is kept alight, beside a fight. A burning cell gives smoke, and that counts too. */
export function ground(report) {
  const game = fight({ area: 10 });
  const { world } = game;
  const field = flood(world.terrain, game.party.leader)
    .filter(({ steps }) => steps > 12)
    .slice(0, 2000);
  const times = [];
  for (let tick = -200; tick < 1000; tick++) {
    for (const cell of field)
      if (world.ground.laidAt(cell, 'floor')?.id !== 'fire') putGround(world, cell, world.content.ground.fire, null);
    const start = performance.now();
    game.tick();
    if (tick >= 0) times.push(performance.now() - start);
  }
  report('The slowest tick in 100, 2,000 cells burning', percentile(times, 0.99), 'one tick', TICK, 'ms', 1 / 5);

  for (const area of [1, 10]) {
    const calm = fight({ area });
    const each = (work) => {
      cpuOf(() => repeat(2000, work));
      return cpuOf(() => repeat(4000, work)) / 4000;
    };
    const whole = each(() => calm.tick());
    const own = each(() => {
      calm.world.state.now++;
      advanceGround(calm.world);
      advanceZones(calm.world);
    });
    report(`The ground at rest, ${area}× the cells`, own, 'the CPU of a whole tick', whole, 'ms', 0.02);
  }
}

function repeat(count, work) {
  for (let done = 0; done < count; done++) work();
}
