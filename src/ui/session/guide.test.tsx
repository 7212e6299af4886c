import { describe, expect, test } from 'vitest';
import { scene } from '../../../test/support/scene.ts';
import { landmarksOf } from '../../game/story/landmarks.ts';
import { screenOf } from '../../testing/screen.tsx';
import { interactionFor } from '../../world/party/interaction.ts';
import { exploredLine } from '../wording/explore-words.ts';

const MOD = `
- { kind: npc, id: asker, name: Asker, tree: sentinel, dialogue: asking }
- { kind: dialogue, id: asking, branches: { script: [{ start-quest: rats-in-the-barley }] } }
- { kind: foe, id: sleeper, name: Sleeper, hp: 10, attack: 1, tree: sleeping }
- { kind: foe, id: giant, name: The Giant, boss: true, hp: 10, attack: 1, tree: sleeping }
- { kind: tree, id: sleeping, root: { idle-time: { seconds: 99 } } }
`;
const LEGEND = {
  o: { npc: 'oswin-piper' },
  h: { npc: 'tala-hunter' },
  b: { recruit: 'bryn' },
  m: { npc: 'marl' },
  a: { npc: 'asker' },
  f: { route: 'dig-out-ferro', capacity: 2 },
};

test("a boss's route is not a sight once there is no boss", () => {
  const sights = (row) => {
    const play = scene(`#######\n${row}\n#######`, {
      legend: { v: { route: 'valve' }, g: { foe: 'giant' } },
      map: { routes: { valve: { rearms: true } } },
      mod: MOD,
    });
    return landmarksOf(play.game).filter(({ type }) => type === 'route').length;
  };
  expect([sights('#@.v.g#'), sights('#@.v..#')]).toEqual([1, 0]);
});

test('between a trader and a shrine, the talk key means the one that is faced', () => {
  const play = scene('#####\n#m@S#\n#####', { legend: { m: { npc: 'marl' }, S: { shrine: true, scenery: 'shrine' } } });
  const meant = (facing) => interactionFor(play.world, Object.assign(play.party.leader, { facing })).type;
  expect([meant('east'), meant('west')]).toEqual(['shrine', 'talk']);
});

function exploring(rows: string[], pace = 'real') {
  const wall = '#'.repeat(rows[0].length + 2);
  const play = scene([wall, ...rows.map((row) => `#${row}#`), wall].join('\n'), { legend: LEGEND, mod: MOD });
  const screen = screenOf(play, { pace });
  const log = () => screen.shell.session.log.lines.map(({ text }) => text);
  const explore = () => {
    screen.key('g');
    screen.wait(8);
    return log().at(-1);
  };
  return { play, screen, explore };
}

describe.each(['real', 'turn'])('exploring at %s pace', (pace) => {
  test.each([
    ['o', 'You stop by Oswin, who may join. E talks.', 'E talk to Oswin'],
    ['b', 'You stop by Bryn, who may join. E talks.', 'E greet Bryn'],
    ['m', 'You stop by Marl, who trades. E shows the wares.', 'E talk to Marl'],
    ['a', 'You stop by Asker, who wants a word. E talks.', 'E talk to Asker'],
    ['f', 'You stop: there is work here. E to lift the beam off Ferro.', 'E lift the beam off Ferro'],
  ])('calls at %s', (thing, line, prompt) => {
    const { screen, explore } = exploring([`@..+......${thing}`], pace);
    expect(explore()).toBe(line);
    expect(screen.text()).toContain(prompt);
  });

  test('calls once at each, says what is left, and then leads back', () => {
    const { screen, explore } = exploring(['o...@..+...f', '.......#...>'], pace);
    expect([explore(), explore(), explore()]).toEqual([
      'You stop by Oswin, who may join. E talks.',
      'You stop: there is work here. E to lift the beam off Ferro.',
      'Explored. Left: lift the beam off Ferro (here), Oswin (west). G leads back. > goes to the stairs.',
    ]);
    expect(screen.text()).toMatchSnapshot();
    explore();
    explore();
    expect(screen.text()).toContain('E talk to Oswin');
  });

  test('stops at a shrine and leaves it shut, whether or not it is then walked over', () => {
    const { play, screen, explore } = exploring(['@.....+...'], pace);
    play.world.level.features.push({ type: 'shrine', x: 5, y: 1, charms: ['spare-fuse'], opened: false });
    expect(explore()).toBe('You stop at a shrine. E shows its charms.');
    expect(explore()).toContain('Left: a shrine');
    expect(screen.shell.screen).toBe('map');
    explore();
    screen.key('e');
    expect(screen.text()).toContain('A crew shrine');
  });

  test('does not stop for an idle foe that the player has already seen', () => {
    const { play, screen } = exploring(['.@....#....+.', '#=###.#.#=###', '#.###.#.#.###', '#####...#####'], pace);
    play.run('.spawn sleeper 2 3');
    const [sleeper] = play.world.crowd.foes;
    play.wait(0.1);
    screen.key('g');
    // It is lost round the first corner, and found again behind the second window.
    for (let beat = 0; beat < 99 && play.party.leader.y < 4; beat++) screen.wait(0.05);
    play.world.crowd.put(sleeper, { x: 10, y: 3 });
    screen.wait(8);
    expect(play.eventsOf('journey.ended').map(({ why }) => why)).toEqual(['danger', 'explored']);
    expect(screen.text()).toContain('There is nothing left to explore here.');
    expect(screen.text()).not.toContain('You stop');
  });
});

test('a recruit is called on again once their quest is done, and not before', () => {
  const { play, screen, explore } = exploring(['@.....h']);
  explore();
  screen.key('e');
  screen.wait(30);
  expect(explore()).toBe('Explored. Left: Tala (here).');
  play.world.state.quests['rats-in-the-barley'] = 'done';
  expect(explore()).toBe('You stop by Tala, who may join. E talks.');
});

test('a boss who was left standing is named and led back to, and shut stairs are not offered', () => {
  const { play, screen, explore } = exploring(['..+@+.....|>']);
  play.run('.spawn giant 9 1');
  play.world.level.lastSeen['giant-1'] = { x: 9, y: 1 };
  play.world.level.seen.fill(2 ** 30 - 1);
  expect(explore()).toBe('Explored. Left: The Giant (east). G leads back. The way down is shut.');
  expect(explore()).toBe('You stop: The Giant in sight.');
  expect(screen.shell.session.seat.journey).toBeNull();
});

test('ground beyond a hazard is named, and not walked into', () => {
  expect(exploring(['@.^+..']).explore()).toBe('Explored. Left: a way past a hazard or crawlspace (east).');
});

test('a new foe stops it, though another was in sight when it set out', () => {
  const { play, explore } = exploring(['.@....#....+.', '#=###.#.#=###', '#.###.#.#.###', '#####...#####']);
  for (const x of [2, 10]) play.run(`.spawn sleeper ${x} 3`);
  play.wait(0.1);
  expect(explore()).toBe('You stop: Sleeper in sight.');
  expect(play.party.leader.x).toBeGreaterThan(8);
});

test('a step takes over from exploring', () => {
  const { play, screen } = exploring(['@.........o']);
  screen.key('g');
  screen.wait(0.3);
  screen.key('a');
  screen.wait(3);
  expect(play.party.leader.x).toBeLessThan(5);
});

test('asking again and again says it once', () => {
  const { screen, explore } = exploring(['@..']);
  for (let press = 0; press < 3; press++) explore();
  screen.key('g');
  expect(screen.text().match(/nothing left/g)).toHaveLength(1);
});

test('at turn pace, exploring goes on as soon as the last foe has fallen, and no sooner', () => {
  const play = scene('##########\n#@s....+.#\n##########', { legend: { s: { foe: 'sleeper' } }, mod: MOD });
  const screen = screenOf(play, { pace: 'turn' });
  screen.key('f', 'g');
  expect(screen.text()).toContain('Not in the middle of a fight.');
  while (play.eventsOf('foe.defeated').length === 0) screen.key('space');
  expect(play.party.inBattle).toBe(true);
  expect(screen.text()).toContain('G explore');
  screen.key('g');
  screen.wait(2);
  expect(play.party.leader.x).toBeGreaterThan(5);
});

test('someone who is down is not told that they have arrived', () => {
  const play = scene('#####\n#M@m#\n#####', { legend: LEGEND, mod: MOD });
  const screen = screenOf(play, { pace: 'turn' });
  play.body('kael').hp = 0;
  screen.key('g');
  expect(screen.text()).not.toContain('You stop');
  expect(screen.text()).toContain('You are down.');
});

test('what is left begins with the boss, however far off', () => {
  const { shell } = screenOf(scene('###\n#@#\n###'));
  const sight = (type, name, x) => ({ type, name, at: { x, y: 1 } });
  const left = [sight('shrine', 'a shrine', 4), sight('recruit', 'Oswin', 5), sight('boss', 'The Giant', 30)];
  expect(exploredLine(shell.session, left, false)).toBe(
    'Explored. Left: The Giant (east), a shrine (east) and 1 more.',
  );
});
