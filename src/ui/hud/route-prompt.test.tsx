import { expect, test } from 'vitest';
import { scene } from '../../../test/support/scene.ts';
import { screenOf } from '../../testing/screen.tsx';

const MOD = `
- { kind: foe, id: giant, name: The Giant, boss: true, hp: 9000, attack: 1, tree: sleeping }
- { kind: tree, id: sleeping, root: { idle-time: { seconds: 99 } } }`;

function bossFight() {
  const play = scene('############\n#v...@g....#\n############', {
    legend: { v: { route: 'valve' }, g: { foe: 'giant' } },
    map: { routes: { valve: { label: 'Open the valve', rearms: true, when: { flag: 'wet' } } } },
    mod: MOD,
  });
  const screen = screenOf(play);
  play.press('right');
  screen.wait(2);
  return { play, screen };
}

test('a route that can be turned on the boss is pointed out, from when it is ready until it is used', () => {
  const { play, screen } = bossFight();
  expect(screen.text()).not.toContain('Open the valve');
  play.world.state.flags.wet = true;
  expect(screen.text()).toMatchSnapshot();
  play.run('.place kael 2 1');
  screen.key('e');
  screen.wait(5);
  play.run('.place kael 5 1');
  expect(play.game.routes.here[0].phase).toBe('completed');
  expect(screen.text()).not.toContain('Ready, to the');
});

test.each(['all', 'shared'])('no word is cut short while the party gathers at a route resolved by %s', (resolution) => {
  const play = scene('##############\n#@v.......v..#\n#.MI.......v.#\n##############', {
    legend: { v: { route: 'crank' } },
    map: {
      routes: {
        crank: {
          label: 'Turn the crank',
          participants: 3,
          enter: { mode: 'hold' },
          pattern: { mode: 'hold', seconds: 9 },
          ...(resolution === 'shared' && { resolution, shared: { threshold: 30 } }),
        },
      },
    },
    roster: ['traveller', 'mira', 'isolde'],
  });
  const screen = screenOf(play);
  play.do({ type: 'route.press' });
  screen.wait(0.5);
  expect(screen.text()).not.toContain('…');
  expect(screen.text().split('\n').slice(1, 6).join('\n')).toMatchSnapshot();
});
