import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NODES } from '../../src/world/minds/catalogue.ts';
import { readTree } from '../../src/world/minds/grammar.ts';
import { nodesUnder } from '../../src/world/minds/node.ts';
import { compiledTrees } from '../../src/world/minds/runner.ts';
import { aimAt, savedNow } from '../support/minds.ts';
import { content, scene } from '../support/scene.ts';

const DECK = `
  ####################
  #*..%....=....a...*#
  #.@M%..s.=..%%.....#
  #.B....s.+..%..x.""#
  #L#__###.#....~~.^.#
  #..*#..h...w...~...#
  ####################`;
const KINDS = { s: 'scavenger', a: 'android', x: 'alien', h: 'hound' };
const CANDIDATES = [0, 1, 2, 5, 20, 100, 360, 1024, true, false, 'stun', 'attack-ban', 'other', { is: 'enemy' }];
const RUNS = Number(process.env.TREES ?? 60);

const idsOf = (...kinds) => Object.keys(NODES).filter((id) => kinds.includes(NODES[id].kind));

/** Each option gets a value that its own reader accepts, or is left out if it may be. */
function optionsOf(id) {
  if (id === 'subtree') return fc.record({ id: fc.constantFrom(...Object.keys(content.tree)) });
  const options = Object.entries(NODES[id].options);
  const wordsOf = (option) => /one of (.*)/.exec(option.safeParse(Symbol()).error?.issues[0].message)?.[1].split(', ');
  const valuesOf = (option) => wordsOf(option) ?? CANDIDATES.filter((value) => option.safeParse(value).success);
  return fc.record(Object.fromEntries(options.map(([name, option]) => [name, fc.constantFrom(...valuesOf(option))])), {
    requiredKeys: options.filter(([, option]) => !option.safeParse(undefined).success).map(([name]) => name),
  });
}

const nodeOf = (ids, rest = fc.constant({})) =>
  fc.oneof(
    ...ids.map((id) => fc.tuple(optionsOf(id), rest).map(([options, more]) => ({ [id]: { ...options, ...more } }))),
  );

const leaf = nodeOf(idsOf('action', 'condition'));
const check = nodeOf(idsOf('condition'));

function treeOf(depth) {
  if (depth === 0) return leaf;
  const child = treeOf(depth - 1);
  return fc.oneof(
    leaf,
    fc.record({ if: check, then: child, else: child }, { requiredKeys: ['if'] }),
    nodeOf(idsOf('decorator'), fc.record({ do: child })),
    nodeOf(idsOf('selector', 'sequence'), fc.record({ children: fc.array(child, { maxLength: 4 }) })),
  );
}

// A sequence that ignores failure reaches far more nodes than one random root would.
const root = fc
  .array(treeOf(3), { minLength: 6, maxLength: 12 })
  .map((children) => ({ 'linear-sequence': { ignoreFailure: true, children } }));

test('random valid trees run without a crash or a hang, and go on the same from a save', () => {
  const ran = new Set();
  const letters = [...Object.keys(KINDS), 'w'];
  const roots = fc.record(Object.fromEntries(letters.map((letter) => [letter, root])));
  const property = fc.property(roots, fc.nat(), (written, seed) => {
    const legend = Object.fromEntries(
      Object.entries(KINDS).map(([letter, foe]) => [letter, { foe, tree: letter, squad: foe }]),
    );
    const npc = Object.keys(content.npc)[0];
    const play = scene(DECK, { seed, legend: { ...legend, w: { npc, tree: 'w' }, L: { locker: true } } });
    const { world } = play;
    const trees = Object.fromEntries(letters.map((id) => [id, { id, about: '', root: written[id] }]));
    world.content.tree = { ...world.content.tree, ...trees };
    for (const id of letters) expect(readTree(world.content.tree, id).faults).toEqual([]);
    for (const foe of world.crowd.foes.filter((_, index) => (seed >> index) % 2 === 0)) aimAt(play, foe.id);
    play.press('down', 'right', 'right');
    play.wait(4);
    const isTheSame = savedNow(play.game);
    play.wait(6);
    isTheSame();
    for (const { root } of compiledTrees(world).values())
      for (const { id, hasPassed, hasFailed } of nodesUnder(root)) if (hasPassed || hasFailed) ran.add(id);
    const onstage = world.level.bodies.filter((body) => !body.backstage);
    expect(onstage.filter((body) => world.crowd.at(body) !== body || !world.terrain.isWalkable(body))).toEqual([]);
  });
  fc.assert(property, { seed: 5, numRuns: RUNS, endOnFailure: true });
  expect(ran.size).toBeGreaterThan(Object.keys(NODES).length * 0.9);
}, 120_000);
