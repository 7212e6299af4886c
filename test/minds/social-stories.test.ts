import { describe, expect, it } from 'vitest';
import { screenOf } from '../../src/testing/screen.tsx';
import { stepsBetween } from '../../src/world/grid/geometry.ts';
import { makeNoise } from '../../src/world/minds/noise.ts';
import { savedNow } from '../support/minds.ts';
import { scene } from '../support/scene.ts';

const DECK = `
  ##################################
  #.@.#............................#
  #...#............................#
  #####....c...a...................#
  #...........................b..b.#
  #..L.............................#
  #................................#
  #............L...................#
  #................................#
  ##################################`;

function deck() {
  const mate = { foe: 'scavenger', squad: 'crew', facing: 'west' };
  const legend = { a: mate, b: mate, c: { foe: 'scavenger', facing: 'west' }, L: { locker: true } };
  const play = scene(DECK, { legend });
  const squad = play.world.crowd.squad('crew');
  // Small talk would move them about before the story begins.
  for (const { mind } of squad) mind.social.talkativeAt = 10_000;
  return { play, squad, victim: play.body('scavenger-1') };
}

describe('a scavenger finds a corpse', () => {
  it('calls the squad and waits for it; they search different places and stand down', () => {
    const { play, squad, victim } = deck();
    const [finder, ...others] = squad;
    victim.hp = 0;
    play.until(() => others.every(({ mind }) => mind.social.inquiry?.called));
    const calledFrom = { x: finder.x, y: finder.y };
    expect(play.world.content.foe.scavenger.shouts['suspicious-warning']).toContain(finder.mind.social.saying.text);

    play.until(() => stepsBetween(finder, calledFrom) > 0);
    for (const mate of others) expect(stepsBetween(mate, calledFrom)).toBeLessThanOrEqual(4);
    const goesOnTheSame = savedNow(play.game);

    play.until(() => squad.every(({ mind }) => mind.awareness === 'searching-area'));
    for (const mate of squad) expect(stepsBetween(mate, victim)).toBeLessThanOrEqual(3);
    play.until(() => squad.every(({ mind }) => mind.awareness === 'unaware'), 40);
    const spots = squad.flatMap(({ mind }) => mind.social.search.spots);
    expect(spots.length).toBeGreaterThanOrEqual(3);
    for (const spot of spots) expect(spots.filter((other) => stepsBetween(spot, other) <= 3)).toEqual([spot]);
    expect(
      play
        .eventsOf('locker.tried')
        .map(({ at }) => at.x)
        .sort(),
    ).toEqual([13, 3]);

    play.until(() => stepsBetween(finder, finder.post) <= 1);
    play.wait(10);
    expect(finder.mind.awareness).toBe('unaware');
    goesOnTheSame();
  });
});

it('marks a foe that is searching the area with a question mark', () => {
  const play = scene('#######\n#@...s#\n#######', { legend: { s: { foe: 'scavenger' } } });
  expect(screenOf(play).text()).not.toContain('s?');
  play.body('scavenger-1').mind.awareness = 'searching-area';
  expect(screenOf(play).text()).toContain('s?');
});

describe('a noise', () => {
  it('draws a guard from its post, and it goes back afterwards', () => {
    const { play, victim: guard } = deck();
    const at = { x: 4, y: 7 };
    makeNoise(play.world, at, { name: 'clatter', loudness: 6, sense: 'heard-movement', by: play.body('kael') });
    play.until(() => stepsBetween(guard, at) <= 1);
    expect(guard.target).toBeNull();
    play.until(() => guard.mind.awareness === 'unaware' && stepsBetween(guard, guard.post) <= 1, 45);
  });
});

describe('two townsfolk', () => {
  function square() {
    const play = scene(
      `
      ########################
      #......................#
      #......................#
      #......................#
      #.....A..........H.....#
      #......................#
      #......................#
      #......................#
      #.....@................#
      #.....M................#
      ########################`,
      { legend: { A: { npc: 'ansa' }, H: { npc: 'hob' } } },
    );
    const said = () => play.eventsOf('line.said').filter(({ scripted }) => !scripted);
    return { play, said, talk: play.world.content.conversation['four-plates'] };
  }

  it('meet, talk in turns, greet the player who steps in, and go on', () => {
    const { play, said, talk } = square();
    play.until(() => said().length === 1);
    expect(stepsBetween(play.body('ansa-1'), play.body('hob-1'))).toBeLessThanOrEqual(2);
    play.press('up', 'up');
    const goesOnTheSame = savedNow(play.game);
    play.until(() => said().length === 2);
    play.until(() => play.activity('mira') !== undefined && play.body('mira').intent?.doing === 'listening');
    play.until(() => said().length === 5);
    expect(said().map(({ text }) => text)).toEqual([talk.lines[0], talk.greeting, ...talk.lines.slice(1)]);
    expect(said().map(({ who }) => who)).toEqual(['ansa-1', 'hob-1', 'hob-1', 'ansa-1', 'hob-1']);
    play.until(() => stepsBetween(play.body('hob-1'), play.body('hob-1').post) <= 1);
    goesOnTheSame();
  });

  it('break off when the player speaks to one of them', () => {
    const { play, said, talk } = square();
    play.until(() => said().length === 1);
    play.press('up', 'up', 'up');
    play.do({ type: 'interact' });
    play.wait(8);
    expect(said().slice(1)).toMatchObject([{ who: 'hob-1', text: talk.interrupted }]);
    expect(play.world.level.society.talks).toEqual({});
  });

  it('show their words over their heads', () => {
    const { play, said } = square();
    play.until(() => said().length === 1);
    expect(screenOf(play).text()).toMatchSnapshot();
  });
});
