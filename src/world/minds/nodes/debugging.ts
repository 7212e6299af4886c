import * as z from 'zod';
import { canSwingNow, swing } from '../../battle/weapons.ts';
import { canStepNow, face } from '../../bodies/movement.ts';
import { areEnemies } from '../../bodies/stats.ts';
import { OFFSETS, shifted } from '../../grid/geometry.ts';
import { puppeteerOf, revealFrom } from '../../party/knowledge.ts';
import { isOpenGround, stride } from '../legs.ts';
import { action, type Catalogue, condition, instant, type NodeStatus, type Thought } from '../node.ts';
import { name, yesOrNo } from '../options.ts';

const switchOptions = { text: name, default: yesOrNo };

const message = z
  .preprocess(
    (value) => (typeof value === 'object' ? value : String(value).replace(/\p{Cc}/gu, ' ')),
    z.string('a text'),
  )
  .default('this node should never be reached');

function obeyPuppeteer(thought: Thought, strikes: boolean): NodeStatus {
  const { world, self } = thought;
  const puppet = puppeteerOf(world, self)?.puppet;
  if (puppet === undefined) return 'failure';
  if (puppet.step === null || !canStepNow(world, self)) return 'running';
  const cell = shifted(self, OFFSETS[puppet.step]);
  const other = world.crowd.at(cell);
  puppet.step = null;
  face(self, cell);
  if (world.terrain.canStep(self, cell) && isOpenGround(world, cell)) stride(thought, cell, 'fast');
  else if (strikes && other !== undefined && other.hp > 0 && areEnemies(self, other)) {
    if (canSwingNow(world, self) && world.terrain.canStep(self, cell)) swing(world, self, other);
  }
  revealFrom(world, self);
  return 'running';
}

export const debuggingNodes: Catalogue = {
  assert: {
    ...action({
      about: 'Reports the message with the tree and the node, and fails. It ends `run` and `sim` with an error.',
      options: { message },
      run: () => 'failure',
    }),
    run: ({ world, self }, { tree, path, values }) => {
      const text = `assert in the tree "${tree}" at ${path.join('.')}, run by ${self.id}: ${values.message}`;
      world.emit({ type: 'tree.asserted', body: self.id, tree, message: text });
      return 'failure';
    },
  },
  'debug-menu-link-item': instant({
    about: 'Declares a switch in the debug menu. Its `default` outranks that of any check.',
    options: switchOptions,
    run: ({ world: { state } }, values) => {
      state.switches[values.text] ??= values.default;
    },
  }),
  'debug-menu-check': condition({
    about: 'That switch in the debug menu is on.',
    options: switchOptions,
    holds: ({ world }, values) => world.state.switches[values.text] ?? values.default,
  }),
  'can-be-controlled-by-gamepad': condition({
    about: 'It has been taken with `.puppet`.',
    holds: ({ world, self }) => puppeteerOf(world, self) !== undefined,
  }),
  'move-with-gamepad': action({
    about: 'Moves by the direction keys, for a body taken with `.puppet`, and harms nobody.',
    shutdown: 'critical',
    run: (thought) => obeyPuppeteer(thought, false),
  }),
  'player-controller': action({
    about:
      "Hands the body to a seat's keys: it walks, and strikes an enemy that it walks into. Fails if no seat has it.",
    shutdown: 'critical',
    run: (thought) => obeyPuppeteer(thought, true),
  }),
};
