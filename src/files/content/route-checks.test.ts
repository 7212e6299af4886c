import { expect, test } from 'vitest';
import { folderWith } from '../../../test/support/folder.ts';
import { septet } from '../../../test/support/program.ts';

const map = ({ route = 'participants: 2', point = 'route: lift, capacity: 2', row = '#@.L.G.#' }) => `kind: map
id: gatehouse
routes:
  lift:
    actions: [{ open: bars }]
    ${route}
legend:
  L: { ${point} }
  G: { gate: bars }
grid: |
  ########
  ${row}
  ########
`;

const MISTAKES = {
  few: [{ point: 'route: lift' }, '6: the route "lift" needs 2 participants, and its points admit only 1'],
  cramped: [
    { route: 'participants: 4', point: 'route: lift, capacity: 4' },
    '6: the route "lift" needs 4 participants, and its points admit only 3',
  ],
  variant: [{ route: 'variants: [{ id: heavy, participants: 3 }]' }, '4: the route "lift" needs 3 participants'],
  pointless: [{ row: '#@...G.#' }, '4: the route "lift" has no point'],
  walled: [{ row: '#@G#.L.#' }, '12: the point of the route "lift" at 5 1 cannot be reached'],
  barred: [{ row: '#@G..L.#' }, '12: the point of the route "lift" at 5 1 cannot be reached'],
  mistyped: [{ point: 'route: lif' }, '8: there is no route "lif"; did you mean "lift"?'],
  crowd: [{ route: 'participants: 8' }, '6: "participants" should be at most 7, not "8"'],
  seconds: [{ route: 'pattern: { mode: hold, seconds: 0 }' }, '6: "seconds" should be at least 0.05, not "0"'],
  taps: [{ route: 'pattern: { mode: multi-tap, taps: 2.5 }' }, '6: "taps" should be a whole number'],
  decay: [{ route: 'shared: { decay: -1 }' }, '6: "decay" should be at least 0'],
  mode: [{ route: 'enter: { mode: multitap }' }, 'did you mean "multi-tap"?'],
  capacity: [{ point: 'route: lift, capacity: 0' }, '8: "capacity" should be at least 1'],
  lonely: [
    { route: 'participants: 2\n    pattern: multi-tap\n    resolution: shared\n    shared: { threshold: 3 }' },
    '9: warning: one participant fills the shared threshold of "lift" alone',
  ],
};

test('each mistake in a route is reported with its file and line, and a sound route is not', () => {
  const cases = Object.entries({ ...MISTAKES, sound: [{}] });
  const files = cases.map(([name, [change]]) => [`${name}.yaml`, map(change).replace('gatehouse', name)]);
  const { status, stdout } = septet(['validate', '.'], { cwd: folderWith(Object.fromEntries(files)) });
  const linesOf = (name) => stdout.split('\n').filter((line) => line.startsWith(`${name}.yaml:`));
  expect(status).toBe(1);
  for (const [name, [, message]] of Object.entries(MISTAKES)) expect(linesOf(name).join('\n'), name).toContain(message);
  expect(linesOf('sound')).toEqual([]);
});

test('a game does not start on a route that cannot be manned', () => {
  const cwd = folderWith({ 'gate.yaml': map({ point: 'route: lift' }) });
  expect(septet(['run', '--map', 'gate.yaml'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('gate.yaml:6:'),
  });
});
