import { describe, expect, test } from 'vitest';
import { calledFor } from '../../src/game/battle/called-for.ts';
import { restoreGame } from '../../src/game/restore.ts';
import { isAble, maxHpOf, talentOf } from '../../src/world/bodies/stats.ts';
import { effectsOfArt } from '../../src/world/effects/short-keys.ts';
import { stepsBetween } from '../../src/world/grid/geometry.ts';
import { foreseeStriking } from '../../src/world/ground/foresight.ts';
import { answersIn } from '../../src/world/threats/answering.ts';
import { guardOf } from '../../src/world/threats/guarding.ts';
import { content, drive } from '../support/scene.ts';
import { threatened } from './support.ts';

/** For each kind of threat: someone whose talent ends it, and someone whose talent does not. */
const ANSWERS = [
  ['chant', 'kael', 'oswin'],
  ['shield', 'pike', 'ferro'],
  ['seize', 'ferro', 'bryn'],
  ['alarm', 'oswin', 'kael'],
  ['mending', 'isolde', 'tala'],
  ['fuse', 'bryn', 'pike'],
  ['bark', 'ferro', 'tala'],
  ['plating', 'tala', 'oswin'],
  ['slag', 'oswin', 'ferro'],
  ['brood', 'oswin', 'juno'],
  ['dead-aim', 'juno', 'isolde'],
];

describe.each(ANSWERS)('%s', (threat, right, wrong) => {
  test(`is ended by the talent of ${right}, and not by that of ${wrong}`, () => {
    const outcomes = [right, wrong].map((member) => {
      const play = threatened(threat, [member, 'traveller']);
      expect(play.run('.talent menace-1')).toEqual({ ok: true });
      play.until(play.outcome);
      return play.outcome();
    });
    expect(outcomes).toEqual(['threat.answered', 'threat.landed']);
  });

  test('is not ended by companions, who use no talent', () => {
    const play = threatened(threat, ['mira', 'kael', 'bryn', 'oswin', 'tala', 'juno', 'pike']);
    play.until(play.outcome);
    const talents = play.party.bodies.map((body) => talentOf(content, body).id);
    expect([play.outcome(), play.eventsOf('art.begun').filter(({ art }) => talents.includes(art))]).toEqual([
      'threat.landed',
      [],
    ]);
  });
});

test('a chant that is ignored hurts everyone, and meanwhile blows do a fifth of their harm', () => {
  const play = threatened('chant', ['mira', 'tala']);
  expect(guardOf(play.world, play.foe)).toBe(0.2);
  play.until(play.outcome);
  expect(play.eventsOf('body.hurt').flatMap(({ art, body }) => (art === 'chant' ? body : []))).toEqual([
    'mira',
    'tala',
  ]);
  expect(guardOf(play.world, play.foe)).toBe(1);
});

test('a shield guards the foes beside it, and no others', () => {
  const play = threatened('shield', ['mira'], { rows: { 4: '#.........p...p#' }, legend: { p: { foe: 'post' } } });
  expect(['post-1', 'post-2'].map((id) => guardOf(play.world, play.body(id)))).toEqual([0.15, 1]);
});

test('a friend who is seized is helpless and dragged off, until Mira hauls them out', () => {
  const play = threatened('seize', ['mira', 'tala']);
  play.wait(3);
  const tala = play.body('tala');
  expect([isAble(play.world, tala), stepsBetween(tala, play.body('mira')) > 4]).toEqual([false, true]);
  play.run('.talent');
  play.wait(0.15);
  expect([play.outcome(), isAble(play.world, tala), stepsBetween(tala, play.body('mira'))]).toEqual([
    'threat.answered',
    true,
    1,
  ]);
});

test('a bomb that is pushed away goes off where it lands', () => {
  const play = threatened('fuse', ['bryn'], { rows: { 2: '#.............r#' }, legend: { r: { foe: 'post' } } });
  play.run('.talent');
  play.wait(0.5);
  expect([play.body('menace-1'), play.body('post-1').hp < 100000, play.body('bryn').hp]).toEqual([
    undefined,
    true,
    190,
  ]);
});

test('a runner keeps its distance, and comes back with friends', () => {
  const play = threatened('alarm', ['mira']);
  play.until(play.outcome);
  expect([play.foe.x > 8, play.world.crowd.foes.filter(({ kind }) => kind === 'hound').length]).toEqual([true, 3]);
});

test('a solo is played by taking its victim over, and by no other switch', () => {
  const play = threatened('solo', ['mira', 'tala', 'kael']);
  const { victim } = play.foe.threat;
  play.run(`.switch ${victim === 'tala' ? 'kael' : 'tala'}`);
  play.wait(1);
  expect(play.outcome()).toBeUndefined();
  expect(play.do({ type: 'switch.called' })).toEqual({ ok: true });
  expect([play.party.leader.id, play.outcome()]).toEqual([victim, 'threat.answered']);
});

test('an audit is shaken off by switching', () => {
  const play = threatened('audit', ['mira', 'tala']);
  expect(play.do({ type: 'switch.called' })).toEqual({ ok: true });
  expect(play.outcome()).toBe('threat.answered');
});

test('a thing or an item ends a threat too', () => {
  const byThing = threatened('chant', ['mira'], {
    rows: { 4: '#........G.....#' },
    legend: { G: { scenery: 'puff-gourd' } },
  });
  byThing.run('.throw 9 4');
  const byItem = threatened('bark', ['mira']);
  byItem.run('.give firebomb');
  byItem.run('.use firebomb menace-1');
  expect([byThing.outcome(), byItem.outcome()]).toEqual(['threat.answered', 'threat.answered']);
});

test('it is foreseen that a thing will set off the ground round it', () => {
  const rows = { 5: '#pppppppZ......#' };
  const { world } = threatened('chant', ['mira'], {
    rows,
    legend: { p: { ground: 'puddle' }, Z: { scenery: 'live-cable' } },
  });
  expect(foreseeStriking(world, [{ x: 8, y: 5 }])).toContainEqual(
    expect.objectContaining({ x: 1, y: 5, isHarmful: true }),
  );
});

test('a save in the middle of a threat goes on the same, and one whose threat is gone lets the foe fight on', () => {
  const play = threatened('seize', ['mira', 'tala', 'bryn']);
  play.wait(2);
  const saved = JSON.parse(JSON.stringify(play.game.snapshot()));
  const [copy, without] = [play.world.content, { ...play.world.content, threat: {} }].map((each) =>
    drive(restoreGame(each, saved)),
  );
  for (const each of [play, copy, without]) each.wait(8);
  expect([copy.game.hash(), without.game.dropped.length, without.body('menace-1').threat]).toEqual([
    play.game.hash(),
    1,
    null,
  ]);
});

const ends = (effects, threat) => answersIn(content, effects).some((answer) => threat.answers.includes(answer));

test('each threat has two answers among talents, things and items', () => {
  const means = [
    ...Object.values(content.body).flatMap(({ talent }) => (talent ? [effectsOfArt(content.art[talent])] : [])),
    ...Object.values(content.scenery).flatMap(({ struck }) => (struck ? [struck.effects] : [])),
    ...Object.values(content.item).flatMap(({ art }) => (art ? [effectsOfArt(content.art[art])] : [])),
  ];
  const lacking = Object.values(content.threat).filter(
    (threat) =>
      !threat.answers.some((answer) => answer === 'switch' || answer === 'take-over') &&
      means.filter((effects) => ends(effects, threat)).length < 2,
  );
  expect(lacking.map(({ id }) => id)).toEqual([]);
});

test.each(Object.values(content.pack))(
  'any party can answer the pack $id, with a bolt',
  ({ id, foes, things, floors }) => {
    const isOnFirstFloor =
      floors.includes(1) ||
      Object.values(content.floor).some(({ depth, pieces }) => depth === 1 && pieces.includes(id));
    const threats = foes.flatMap((foe) => content.foe[foe].threats.map(({ threat }) => content.threat[threat]));
    expect(
      threats.filter((threat) => !things.some((thing) => ends(content.scenery[thing].struck.effects, threat))),
    ).toEqual([]);
    expect(threats.length).toBeGreaterThanOrEqual(isOnFirstFloor ? 1 : 2);
  },
);

describe('a talent', () => {
  const talents = [...Object.values(content.member), ...Object.values(content.wanderer)].map(({ id, body }) => [
    id,
    content.art[content.body[body].talent],
  ]);

  test.each(talents)('of %s moves someone or changes the ground', (_id, talent) => {
    expect(
      effectsOfArt(talent)
        .flatMap(Object.keys)
        .filter((key) => ['push', 'pull', 'dash', 'blink', 'ground'].includes(key)),
    ).not.toEqual([]);
  });

  test('charges while its member fights, driven or not, and not while they stand about', () => {
    const play = threatened('bark', ['tala', 'oswin']);
    const isCharged = () => play.state().bodies.find(({ id }) => id === 'tala').talent;
    play.run('.talent');
    play.wait(0.2);
    play.do({ type: 'weapon' });
    play.wait(21);
    expect([isCharged(), play.run('.talent').reason]).toEqual([{ id: 'live-wire', ready: false }, 'cooling-down']);
    play.run('.switch oswin');
    for (let second = 0; second < 21; second++) {
      for (const body of play.party.bodies) body.hp = maxHpOf(play.world, body);
      play.wait(1);
    }
    expect(isCharged().ready).toBe(true);
  });

  test('follows on from another: oil, and then fire', () => {
    const play = threatened('slag', ['pike', 'ferro']);
    play.run('.order all hold');
    play.run('.talent');
    play.wait(0.2);
    play.run('.switch ferro');
    play.run('.talent 9 2');
    play.wait(0.2);
    expect(play.eventsOf('ground.reacted')).toContainEqual(expect.objectContaining({ ground: 'oil', with: 'fire' }));
  });
});

test('the member called for ends the threat, else lands the combo, else has a talent ready', () => {
  const play = threatened('plating', ['kael', 'bryn', 'mira', 'tala']);
  const called = () => calledFor(play.game, play.game.host);
  expect(called()).toMatchObject({ member: { id: 'tala' }, why: 'threat' });
  play.do({ type: 'switch.called' });
  play.run('.talent');
  play.wait(0.2);
  play.foe.statuses = [];
  expect(called()).toMatchObject({ member: { id: 'kael' }, why: 'talent' });
  play.run('.place mira 6 3');
  Object.assign(play.body('mira'), { cooldowns: {}, windUp: null });
  play.run('.status menace-1 break 5');
  expect(called()).toMatchObject({ why: 'combo' });
});
