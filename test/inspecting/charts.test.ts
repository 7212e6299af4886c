import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { FONT, layOut } from '../../src/machines/diagrams/layout.ts';
import { MACHINES, outlineOf } from '../../src/machines/diagrams/outline.ts';
import { classOfState } from '../../src/machines/diagrams/states.ts';
import { folderWith } from '../support/folder.ts';
import { septet } from '../support/program.ts';

const below = (node) => Object.values(node.states).flatMap((child) => [child, ...below(child)]);

test('docs/charts.md is current; `npm run docs` writes it', () => {
  expect(readFileSync('docs/charts.md', 'utf8')).toBe(septet(['charts']).stdout);
});

test('no machine in the source is left out', () => {
  const files = readdirSync('src/machines').filter((name) => /^\w+\.ts$/.test(name));
  expect(MACHINES.map(({ id }) => `${id}.ts`).sort()).toEqual(files.sort());
});

test('one chart is bare Mermaid, with its events and guards', () => {
  const { stdout } = septet(['charts', 'Route']);
  expect(stdout).toMatch(/^stateDiagram-v2\n/);
  expect(stdout).toContain('route_idle --> route_waiting: begin\n');
  expect(stdout).toContain('route_waiting --> route_active: [hasQuorum]\n');
});

test('a state is named last inside its own box, which is where Mermaid then draws it', () => {
  const lines = septet(['charts', 'member']).stdout.split('\n');
  const indentOf = (line) => line.search(/\S/);
  const declared = lines.flatMap((line) => (/ as (\w+)/.test(line) ? [[/ as (\w+)/.exec(line)[1], line]] : []));
  expect(declared.length).toBeGreaterThan(30);
  for (const [id, line] of declared)
    expect(indentOf(lines.findLast((each) => new RegExp(`\\b${id}\\b`).test(each))), id).toBe(indentOf(line));
});

test('states that have the same ways out share their arrows', () => {
  const go = { on: { done: 'rest' } };
  const machine = createMachine({ id: 'day', initial: 'rest', states: { rest: {}, walk: go, run: go, swim: go } });
  expect(outlineOf(machine)).toMatchObject({
    standIns: [{ name: 'any of walk, run, swim' }],
    arrows: [{ from: 'day_any_walk', to: 'day_rest', labels: ['done'] }],
  });
});

test('each SVG has every state of its machine', () => {
  const folder = folderWith();
  expect(septet(['charts', '--format', 'svg', '--out', folder])).toMatchObject({ status: 0, stderr: '' });
  for (const machine of MACHINES) {
    const svg = readFileSync(join(folder, `${machine.id}.svg`), 'utf8');
    for (const { path } of below(machine.root)) expect(svg).toContain(`${classOfState(path.join('.'))}"`);
  }
});

test.each([
  [['charts', 'parti'], 'There is no chart "parti"; the charts are party, member'],
  [['charts', '--format', 'svg'], 'An SVG holds one chart'],
  [['charts', '--out', 'package.json'], 'Cannot write package.json'],
  [['--inspect=sky'], 'Allowed choices are local, stately'],
])('%j is refused', (flags, message) => {
  expect(septet(flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test.each(MACHINES.map((machine) => [machine.id, machine]))(
  'no two arrows or labels of %s lie on each other',
  async (_, machine) => {
    const root = outlineOf(machine);
    const boxesIn = (box) => [box, ...(box.children ?? []).flatMap(boxesIn)];
    const shared = (first, second, at, size) =>
      Math.min(first[at] + first[size], second[at] + second[size]) - Math.max(first[at], second[at]);
    const overlaps = (first, second, least) =>
      shared(first, second, 'x', 'width') * shared(first, second, 'y', 'height') > least &&
      shared(first, second, 'x', 'width') > 0;
    for (const region of root.type === 'parallel' ? root.children : [root]) {
      const boxes = boxesIn(await layOut(region));
      const edges = boxes.flatMap(({ edges = [] }) => edges);
      // Each stretch of an arrow is a box two pixels wide, so that a crossing shares four.
      const stretches = edges.flatMap(({ id, sections: [{ startPoint, bendPoints = [], endPoint }] }) =>
        [...bendPoints, endPoint].map((to, index) => {
          const from = bendPoints[index - 1] ?? startPoint;
          return {
            id,
            x: Math.min(from.x, to.x) - 1,
            y: Math.min(from.y, to.y) - 1,
            width: Math.abs(from.x - to.x) + 2,
            height: Math.abs(from.y - to.y) + 2,
          };
        }),
      );
      const titles = boxes
        .slice(1)
        .filter(({ children }) => children !== undefined)
        .map(({ name, x, y }) => ({
          text: name,
          x: x + 12,
          y: y + 8,
          width: name.length * FONT.width,
          height: FONT.height,
        }));
      const labels = [...edges.flatMap(({ labels }) => labels), ...titles];
      const solid = [...labels, ...boxes.filter(({ children }) => children === undefined)];
      for (const label of labels)
        expect(
          [...solid, ...stretches].filter((other) => other !== label && overlaps(label, other, 0)),
          label.text,
        ).toEqual([]);
      for (const stretch of stretches)
        expect(stretches.filter((other) => other.id !== stretch.id && overlaps(stretch, other, 5))).toEqual([]);
    }
  },
);
