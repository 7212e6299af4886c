import { expect, test } from 'vitest';
import { hurt, strike } from '../../src/world/battle/health.ts';
import { rightOfWay } from '../../src/world/bodies/right-of-way.ts';
import { nextCellToward } from '../../src/world/bodies/walking.ts';
import { fairGame } from '../../src/world/companions/focus.ts';
import { tuningOf } from '../../src/world/companions/follower.ts';
import { advance, planSpot } from '../../src/world/companions/spots.ts';
import { walkPlanned } from '../../src/world/companions/travel.ts';
import { arena } from '../support/arena.ts';
import { room, SEVEN } from '../support/scene.ts';

/** Where the party's fight and someone else's meet, and where a long line meets a short leash. */

const CROSSING = `
  ############
  #@M.n.....W#
  ############`;
const crossing = () =>
  arena(CROSSING, { legend: { n: { foe: 'idol' }, W: { wanderer: 'healer', level: 1, name: 'Wren' } } });

test('a companion answers a blow that was meant for a wanderer', () => {
  const play = crossing();
  const foe = play.body('idol-1');
  play.world.crowd.setAggro(foe, 'wren', 1e9);
  foe.target = 'wren';
  foe.mind.alertness = 'aggressive';
  strike(play.world, foe, play.body('mira'), 1);
  play.wait(1);
  expect([foe.target, play.party.inBattle]).toEqual(['wren', true]);
  expect(play.hitsBy('mira')).not.toEqual([]);
});

test('one whose way a foe shuts goes by where a friend is passing, and not the long way round', () => {
  const play = arena(
    `
    ########
    #@...###
    #.#..###
    #.#BnM.#
    #.#....#
    #.####.#
    #......#
    ########`,
    { legend: { n: { foe: 'sack' } } },
  );
  const mira = play.body('mira');
  Object.assign(play.body('bryn'), { movedAt: play.world.now, stepAt: play.world.now + 3 });
  expect(nextCellToward({ world: play.world, body: mira }, play.party.leader)).toEqual({ x: 4, y: 4 });
  expect(mira.path[0]).toEqual({ x: 3, y: 3 });
});

test.each([
  ['resting', [], 'swap'],
  ['fighting', [{ type: 'battle.began' }], 'go-round'],
  ['following', [{ type: 'owner.left', wakeAt: null }], 'go-round'],
  ['on an errand', [{ type: 'order.move', target: { x: 3, y: 1 } }], 'go-round'],
])('a wanderer on its way meets a member who is %s', (_doing, events, passing) => {
  const { game, world, body } = crossing();
  Object.assign(body('mira'), { movedAt: -99, stepAt: -99 });
  for (const event of events) game.companions.get('mira').send(event);
  expect(rightOfWay({ world, body: body('wren'), stance: 'errand' }, body('mira'))).toBe(passing);
});

test('a burn does not make a companion forget who has just struck it, and is put down to nobody', () => {
  const play = crossing();
  const { world } = play;
  const mira = play.body('mira');
  const burn = () => {
    hurt(world, mira, 1, { art: 'burn' });
    return [mira.hurtBy, world.events.findLast(({ type }) => type === 'body.hurt').by];
  };
  strike(world, play.body('idol-1'), mira, 0.1);
  world.state.now += 8;
  expect(burn()).toEqual(['idol-1', null]);
  world.state.now += 20;
  expect(burn()).toEqual([null, null]);
});

test('one who is shot at beyond its leash may step aside', () => {
  const play = arena(room(), { roster: ['mira', 'kael'], set: ['companion.leashDistance=2'] });
  const { world, party } = play;
  play.run(`.place kael ${party.leader.x + 5} ${party.leader.y}`);
  const body = play.body('kael');
  const aside = { x: body.x, y: body.y + 1 };
  const stepAside = () => {
    body.path = [aside];
    const { config } = play.game.companions.get('kael');
    advance({ world, body, owner: party.leader, config, tuning: { reactionSeconds: 0 } });
    return body.y === aside.y;
  };
  body.stepAt = body.movedAt = -1;
  expect(stepAside()).toBe(false);
  Object.assign(body, { hurtBy: 'archer-1', hurtAt: world.now });
  expect(stepAside()).toBe(true);
});

test('one beyond its leash does not swap out there a friend who has just stepped in', () => {
  const play = arena('#######\n#@.MB.#\n#######', { set: ['companion.leashDistance=2'] });
  const { world, party } = play;
  const [mira, bryn] = [play.body('mira'), play.body('bryn')];
  const { config } = play.game.companions.get('bryn');
  play.game.companions.get('bryn').send({ type: 'battle.began' });
  bryn.drawn = true;
  const pressOn = (miraSteppedAt) => {
    Object.assign(bryn, { path: [{ x: 3, y: 1 }], stepAt: -1 });
    mira.movedAt = miraSteppedAt;
    advance({ world, body: bryn, owner: party.leader, config, tuning: { reactionSeconds: 0 } });
    return mira.x;
  };
  expect([pressOn(world.now), pressOn(world.now - 1)]).toEqual([3, 4]);
});

test('one who is shut into a doorway by resting wanderers changes places with one', () => {
  const legend = { W: { wanderer: 'healer', level: 1, name: 'Wren' } };
  const play = arena('#####\n#@+W#\n#####', { roster: ['kael', 'mira'], legend });
  play.world.terrain.setTile({ x: 2, y: 1 }, "'");
  play.world.crowd.put(play.body('mira'), { x: 2, y: 1 });
  play.wait(2);
  expect([play.body('mira').x, play.body('wren').x]).toEqual([3, 2]);
});

test('one who is caught in a doorway by the line going past cuts in after a second', () => {
  const play = arena('#######\n#@.+..#\n#######', { roster: ['kael', 'mira', 'bryn'] });
  const { world } = play;
  const [body, passer] = [play.body('mira'), play.body('bryn')];
  for (const [who, x] of [
    ['bryn', 4],
    ['mira', 3],
  ])
    play.run(`.place ${who} ${x} 1`);
  passer.intent = { doing: 'following', whom: 'kael', why: null };
  const after = (waited) => {
    Object.assign(body, { path: [{ x: 4, y: 1 }], movedAt: world.now - waited, stepAt: -1 });
    walkPlanned({ world, body, config: { walkSpeed: 7 }, line: [body, passer] });
    return body.x;
  };
  expect([after(10), after(25)]).toEqual([3, 4]);
});

test('a foe that loiters beyond the leash is left alone', () => {
  const play = arena('##############\n#@M.#.......i#\n#............#\n##############', {
    legend: { i: { foe: 'idol' } },
  });
  const { world, party } = play;
  const foe = play.body('idol-1');
  world.crowd.setAggro(foe, 'kael', 1);
  const isFairAfter = (seconds) => {
    foe.mind.unawareAt = world.now - seconds * 20;
    return fairGame({ world, body: play.body('mira'), owner: party.leader, config: { leashDistance: 8 } }).includes(
      foe,
    );
  };
  expect([isFairAfter(1), isFairAfter(10)]).toEqual([true, false]);
});

test('an archer does not set out after a foe that is beyond the battle', () => {
  const hall = '#'.repeat(22);
  const play = arena(`${hall}\n#@T#${'.'.repeat(12)}ii...#\n#${'.'.repeat(20)}#\n${hall}`, {
    legend: { i: { foe: 'idol' } },
  });
  const { world, party } = play;
  for (const foe of world.crowd.foes) {
    world.crowd.setAggro(foe, 'kael', 1);
    foe.actedAt = world.now;
  }
  const game = fairGame({ world, body: play.body('tala'), owner: party.leader, config: { leashDistance: 12 } });
  expect(game.map(({ x }) => x - party.leader.x)).toEqual([world.settings.battle.radius]);
});

test('one who is being hit, and is hemmed in by a telegraph, darts onto it only while there is time', () => {
  const stepsWith = (ticksLeft) => {
    const play = arena('########\n#B..i.@#\n########', { roster: ['kael', 'bryn'], legend: { i: { foe: 'idol' } } });
    const { world } = play;
    const [bryn, foe] = [play.body('bryn'), play.body('idol-1')];
    play.wait(0.05);
    world.crowd.put(bryn, { x: 1, y: 1 });
    Object.assign(bryn, { movedAt: -100, stepAt: -100, path: [] });
    strike(world, foe, bryn, 1);
    foe.windUp = { art: 'poke', target: null, cells: [{ x: 2, y: 1 }], since: -100, landsAt: world.now + ticksLeft };
    const { config } = play.game.companions.get('bryn');
    const companion = { world, body: bryn, owner: play.party.leader, config, tuning: tuningOf(world.content, null) };
    planSpot(companion, foe);
    advance(companion);
    return bryn.x - 1;
  };
  expect([stepsWith(40), stepsWith(10)]).toEqual([1, 0]);
});

test('the one who goes to revive is the nearest on foot, and not through a wall', () => {
  const play = arena(
    `
    ########
    #.B#M..#
    #.@#.#.#
    #..T...#
    ########`,
    { set: ['battle.companionsRevive=all'] },
  );
  play.run('.down mira');
  play.run('.gauge 150');
  play.run('.spawn idol 1 3');
  play.run('.place kael 1 2');
  play.do({ type: 'weapon' });
  play.wait(2);
  expect(play.eventsOf('body.revived')).toMatchObject([{ body: 'mira', by: 'tala' }]);
});

test('the last in line joins a fight from beyond a short leash', () => {
  const play = arena(room(), { roster: SEVEN, set: ['companion.leashDistance=2'] });
  const { leader, bodies } = play.party;
  const last = bodies.at(-1);
  play.run(`.place ${last.id} ${leader.x + 4} ${leader.y}`);
  play.run(`.spawn sack ${leader.x - 1} ${leader.y + 1}`);
  strike(play.world, leader, play.body('sack-1'), 1);
  play.do({ type: 'weapon' });
  play.wait(3);
  expect(last.intent.doing).not.toBe('returning');
});
