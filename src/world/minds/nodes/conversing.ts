import { face } from '../../bodies/movement.ts';
import type { Body } from '../../state.ts';
import { action, type Catalogue, condition, type NodeDefinition, type Thought } from '../node.ts';
import { speed } from '../options.ts';
import { beSeen, stroll } from '../social/errands.ts';
import type { Talk } from '../social/state.ts';
import { breakOff, distanceKeptIn, isInPosition, speak, speakerIn, talkOf } from '../social/talks.ts';

function ofItsTalk(about: string, holds: (talk: Talk, self: Body, thought: Thought) => boolean): NodeDefinition {
  return condition({
    about,
    holds: (thought) => {
      const talk = talkOf(thought.world, thought.self);
      return talk !== undefined && holds(talk, thought.self, thought);
    },
  });
}

export const conversingNodes: Catalogue = {
  'in-conversation': condition({
    about: 'It belongs to a conversation. Only those whose trees keep asking this are drawn into one, or stay in it.',
    holds: ({ world, self, mind }) => {
      mind.social.idleAt = world.now;
      return talkOf(world, self) !== undefined;
    },
  }),
  'in-position-for-conversation': ofItsTalk('It stands at its place in the conversation.', isInPosition),
  'talking-in-conversation': ofItsTalk(
    'It is the speaker in its conversation now.',
    (talk, self, { world }) => speakerIn(world, talk) === self,
  ),
  'is-listening-in-conversation': ofItsTalk(
    'It is a listener in its conversation now.',
    (talk, self, { world }) => (speakerIn(world, talk) ?? self) !== self,
  ),
  'someone-joined-conversation': ofItsTalk(
    'Somebody has joined its conversation since the last line.',
    ({ newcomer }) => newcomer !== null,
  ),
  'player-joined-conversation': ofItsTalk(
    'A party member has stepped into its conversation.',
    ({ playerJoined }) => playerJoined,
  ),
  'conversation-interrupted': ofItsTalk('Its conversation was broken off.', ({ broken }) => broken !== null),
  'conversation-interrupted-by-player': ofItsTalk(
    'A party member broke its conversation off, by talking to a speaker, drawing a weapon or being noticed.',
    ({ broken }) => broken?.byPlayer === true,
  ),
  'move-to-conversation': action({
    about: 'Walks to its place in the conversation.',
    classes: ['human', 'android'],
    options: { speed },
    run: (thought, values, memory) => {
      const { world, self } = thought;
      const talk = talkOf(world, self);
      if (talk === undefined) return 'failure';
      const status = stroll(thought, talk, values.speed, distanceKeptIn(talk, self), memory);
      if (status === 'failure' && distanceKeptIn(talk, self) === 1) breakOff(world, talk, self.id, false);
      return status;
    },
  }),
  'speaking-in-conversation': action({
    about: 'Says its next line, which shows if the party can hear it. A greeting or a parting word comes first.',
    run: (thought, _values, memory) => speak(thought, memory),
  }),
  'listening-in-conversation': action({
    about: 'Faces the speaker until the line ends.',
    classes: ['human', 'android'],
    run: (thought, _values, memory) => {
      const { world, self } = thought;
      const talk = talkOf(world, self);
      const speaker = talk && speakerIn(world, talk);
      if (talk === undefined || speaker === undefined) return 'failure';
      memory.line ??= talk.line;
      if (memory.line !== talk.line || speaker === self) return 'success';
      face(self, speaker);
      beSeen(thought, 'listening');
      return 'running';
    },
  }),
};
