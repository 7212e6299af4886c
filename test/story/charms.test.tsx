import { describe, expect, it } from 'vitest';
import { newGame } from '../../src/game/new-game.ts';
import { goToLevel } from '../../src/game/seats/interacting.ts';
import { screenOf } from '../../src/testing/screen.tsx';
import { addAggro } from '../../src/world/battle/aggro.ts';
import { heal, hurt } from '../../src/world/battle/health.ts';
import { inflict } from '../../src/world/battle/statuses.ts';
import { fullShrines } from '../../src/world/items/shrines.ts';
import { content, scene } from '../support/scene.ts';

const ARENA = `
  ########
  #.M@dd.#
  #......#
  ########`;

/** Kael, hurt and with his first art cooling, beside a worse-hurt Mira and two dummies that are in the fight. */
function arena(charm) {
  const it = scene(ARENA);
  const { world } = it;
  const [kael, mira] = it.party.bodies;
  const [foe, second] = world.crowd.foes;
  kael.sheet.gear.charm = charm;
  Object.assign(kael, { hp: 80, drawn: true, cooldowns: { [kael.sheet.arts[0]]: 999 } });
  mira.hp = 20;
  for (const each of [foe, second]) {
    each.target = kael.id;
    each.mind.alertness = 'aggressive';
    addAggro(world, each, kael, 50);
  }
  it.do({ type: 'stop' });
  return { ...it, kael, mira, foe, second };
}

const has = (body, status) => body.statuses.some(({ id }) => id === status);
const isReady = ({ kael }) => kael.cooldowns[kael.sheet.arts[0]] === undefined;
const kill = ({ world, foe, kael }) => hurt(world, foe, foe.hp, { by: kael });
const struck = ({ world, foe, kael }) => hurt(world, kael, 20, { by: foe });
const breakFoe = ({ world, foe, kael }) => inflict(world, kael, foe, { status: 'break', seconds: 4, power: 0 });
const switchTo = (it, member) => expect(it.do({ type: 'switch.to', member }).ok).toBe(true);

/** What sets each charm off, and what is then true that would not be without it. */
const CHARMS = {
  'spare-fuse': [({ world, kael }) => hurt(world, kael, 999), ({ kael }) => kael.hp > 0],
  'thorn-collar': [struck, ({ foe, second }) => second.hp - foe.hp === 10],
  'leech-tooth': [({ world, foe, kael }) => hurt(world, foe, 50, { by: kael }), ({ mira }) => mira.hp === 30],
  'relay-baton': [
    (it) => {
      switchTo(it, 'mira');
      switchTo(it, 'kael');
    },
    isReady,
  ],
  'smoke-locket': [(it) => switchTo(it, 'mira'), ({ foe }) => !foe.aggro.kael],
  'powder-horn': [kill, ({ second }) => has(second, 'burn')],
  'tally-stick': [kill, isReady],
  'glass-chisel': [
    ({ world, foe, kael }) => hurt(world, foe, 5, { by: kael, critical: true }),
    ({ foe }) => has(foe, 'break'),
  ],
  'tripwire-ring': [
    (it) => {
      breakFoe(it);
      hurt(it.world, it.foe, 5, { by: it.kael, favoured: true });
    },
    ({ foe }) => has(foe, 'topple'),
  ],
  'bell-wire': [breakFoe, ({ second }) => has(second, 'break')],
  'wax-seal': [({ world, kael, mira }) => heal(world, kael, mira, 5), ({ mira }) => has(mira, 'shield')],
  'mess-tin': [
    (it) => {
      it.world.state.bag.heartleaf = 1;
      it.do({ type: 'herb', item: 'heartleaf' });
    },
    ({ mira }) => mira.hp > 20,
  ],
  'mourning-band': [
    ({ world, mira }) => hurt(world, mira, 999),
    ({ world, party }) => world.state.gauges[party.id] >= 100,
  ],
  'starting-whistle': [() => {}, ({ mira }) => has(mira, 'haste')],
  'storm-glass': [struck, ({ second }) => has(second, 'weaken')],
};

describe('a charm', () => {
  it.each(Object.keys(CHARMS))('%s changes a rule', (charm) => {
    const [cause, effect] = CHARMS[charm];
    const outcomes = [null, charm].map((worn) => {
      const it = arena(worn);
      cause(it);
      it.do({ type: 'stop' });
      return effect(it);
    });
    expect(outcomes).toEqual([false, true]);
  });

  it('waits before it works again', () => {
    const it = arena('spare-fuse');
    const standing = [1, 2].map(() => {
      hurt(it.world, it.kael, 999);
      it.do({ type: 'stop' });
      return it.kael.hp > 0;
    });
    expect(standing).toEqual([true, false]);
  });
});

describe('a shrine', () => {
  const offers = (seed) => {
    const game = newGame(content, { seed });
    return Object.values(content.floor)
      .filter(({ depth }) => depth > 0)
      .map(({ id }) => {
        goToLevel(game, game.party, id);
        return fullShrines(game.world).flatMap(({ charms }) => charms);
      });
  };

  it('offers three on every floor, by the seed', () => {
    const first = offers(1);
    expect(first.map((charms) => new Set(charms).size)).toEqual(first.map(() => 3));
    expect(offers(2)).not.toEqual(first);
  }, 60_000);

  it('opens underfoot, and gives one charm to the chosen member', () => {
    const it = scene('#####\n#M@S#\n#####', { legend: { S: { shrine: true, scenery: 'shrine' } } });
    const [first, second] = fullShrines(it.world)[0].charms;
    const screen = screenOf(it);
    screen.key('right');
    screen.key('down', 'enter', 'down');
    expect(screen.text()).toMatchSnapshot();
    screen.key('enter');
    expect(it.body('mira').sheet.gear.charm).toBe(second);
    expect(it.do({ type: 'charm.take', item: first, member: 'kael' }).ok).toBe(false);
  });
});
