import { expect } from 'vitest';
import { restoreGame } from '../../src/game/restore.ts';
import { readTree } from '../../src/world/minds/grammar.ts';
import { compiledTrees, runTree } from '../../src/world/minds/runner.ts';
import { learnOf } from '../../src/world/minds/senses.ts';

/** Helpers for trying nodes on a drawn scene. `play` is what `scene` gives, and nodes are written as in a tree's file. */

function compile(play, root) {
  const tree = readTree({ ...play.world.content.tree, trial: { id: 'trial', about: '', root } }, 'trial');
  if (tree.faults.length > 0) throw new Error(tree.faults.map((fault) => fault.message).join('\n'));
  return tree;
}

/** Runs a node once for a body, now, in place of its own tree, and gives `success`, `failure` or `running`. */
export function runNode(play, id, node) {
  const body = play.body(id);
  const status = runTree(play.world, body, body.mind, compile(play, node));
  play.game.flushEvents();
  return status;
}

/** Whether a condition holds for a body now. What the body was doing and claiming is left as it was. */
export function holds(play, id, condition) {
  const { world } = play;
  const self = play.body(id);
  const run = (node) => node.definition.run(thought, node, {});
  const target = world.crowd.get(self.target);
  const thought = { world, self, mind: self.mind, target, claims: [], frameFlags: [], run };
  return run(compile(play, condition).root) === 'success';
}

/** Gives a body a small tree to run from now on. It is not in the content, so a save would not know it. */
export function giveTree(play, id, root) {
  const { mind } = play.body(id);
  mind.tree = `trial-${id}`;
  mind.running = [];
  compiledTrees(play.world).set(mind.tree, compile(play, root));
}

/** Lets time pass while a body runs one node, until that is over. Gives how it ended, and after how many seconds. */
export function runToEnd(play, id, node, seconds = 30) {
  const { mind } = play.body(id);
  const ending = (flag) => ({ 'set-logic-character-flags': flag });
  Object.assign(mind.flags, { success: false, failure: false });
  giveTree(play, id, {
    'linear-selector': [
      { 'logic-character-flags': 'success' },
      { 'logic-character-flags': 'failure' },
      { 'linear-sequence': [node, ending('success')] },
      ending('failure'),
    ],
  });
  const took = play.until(() => mind.flags.success || mind.flags.failure, seconds);
  return { status: mind.flags.success ? 'success' : 'failure', seconds: took };
}

/** Makes a body know of an enemy, and take it for its target. */
export function aimAt(play, id, enemy = 'kael') {
  learnOf(play.world, play.body(id), play.body(enemy), play.body(enemy));
  play.body(id).target = enemy;
}

/**
 * Saves the game through JSON, and expects the save to go on as the game does. The game itself moves on by those ticks,
 * so in the middle of a story use `savedNow`.
 */
export function goesOnTheSame(game, ticks = 300) {
  const check = savedNow(game);
  for (let tick = 0; tick < ticks; tick++) game.tick();
  check();
}

/** Saves the game, and gives a check to call later: the save, brought to the same tick with no commands, is the same. */
export function savedNow(game) {
  const copy = restoreGame(game.world.content, JSON.parse(JSON.stringify(game.snapshot())));
  return () => {
    while (copy.world.state.tick < game.world.state.tick) copy.tick();
    expect(copy.hash()).toBe(game.hash());
  };
}
