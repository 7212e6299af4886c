import { interrupt } from '../../battle/statuses.ts';
import { face, relocate } from '../../bodies/movement.ts';
import { creatureOf, foeOf } from '../../bodies/stats.ts';
import { cellOf, directionTo, OFFSETS, sameCell, shifted } from '../../grid/geometry.ts';
import { ticks } from '../../time.ts';
import { ANIMATIONS, poseOf, strikePose } from '../claims.ts';
import { canEnter } from '../legs.ts';
import { action, type Catalogue, condition, instant, type Thought } from '../node.ts';
import { makeNoise } from '../noise.ts';
import { name } from '../options.ts';

/** A blow that it was too busy to feel for this long has been shrugged off. */
const JOLT_LASTS = ticks(0.6);
const STAGGER = ticks(0.3);
/** A blow that takes this share of full health throws it back. */
const THROWS = 0.45;
const SOUND_CARRIES = 12;

function isJolted({ world, mind }: Thought): boolean {
  return mind.jolt !== null && world.now - mind.jolt.at <= JOLT_LASTS;
}

function knockBack(thought: Thought): void {
  const { world, self, mind } = thought;
  const { jolt } = mind;
  if (jolt === null || jolt.share < THROWS || sameCell(jolt, self) || foeOf(world.content, self)?.boss) return;
  const behind = shifted(self, OFFSETS[directionTo(jolt, self)]);
  if (!canEnter(thought, behind)) return;
  relocate(world, self, behind);
  self.path = [];
}

export const reactingNodes: Catalogue = {
  'requires-primary-damage-control-response': condition({
    about: 'It has just taken a heavy blow or a blast, and has not finished reacting.',
    holds: (thought) => isJolted(thought) || poseOf(thought.self) === 'stagger',
  }),
  'primary-damage-control-response': action({
    about: 'Reacts to a heavy blow or a blast: staggers, and by the heaviest is knocked back a cell.',
    run: (thought, _values, memory) => {
      const { world, self, mind } = thought;
      if (memory.until === undefined) {
        interrupt(world, self);
        knockBack(thought);
        memory.until = world.now + STAGGER;
      }
      mind.jolt = null;
      if (world.now >= memory.until) return 'success';
      strikePose(thought, 'stagger');
      return 'running';
    },
  }),
  'abort-melee-attack': instant({
    about: 'Cancels its own wind-up.',
    run: ({ world, self }) => interrupt(world, self),
  }),
  'play-animation-tree-and-face-target': action({
    about:
      `Plays a glyph animation (${Object.keys(ANIMATIONS).join(', ')}, or any other name for a plain one) facing ` +
      "the target, and then runs that script of its kind's `callbacks`, if it has one. In `sleep` its eyes are shut.",
    options: { animation: name, callback: name.default('') },
    run: (thought, { animation, callback }, memory) => {
      const { world, self, mind, target } = thought;
      if (target !== undefined) face(self, mind.lastSensed ?? target);
      memory.until ??= world.now + ticks(ANIMATIONS[animation] ?? 1);
      if (world.now < memory.until) {
        strikePose(thought, animation);
        return 'running';
      }
      const script = creatureOf(world.content, self).callbacks[callback];
      if (script !== undefined) world.scriptCalls.push({ script, speaker: self.id, at: cellOf(self) });
      return 'success';
    },
  }),
  'trigger-sound': instant({
    about: `Makes a named noise that friends, enemies and the player can hear within ${SOUND_CARRIES} cells.`,
    options: { sound: name },
    run: ({ world, self }, { sound }) =>
      makeNoise(world, self, { name: sound, loudness: SOUND_CARRIES, sense: 'heard-combat', by: self, isSignal: true }),
  }),
};
