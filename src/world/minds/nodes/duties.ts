import { holdsClaim, whileClaiming } from '../claims.ts';
import { action, type Catalogue, condition } from '../node.ts';
import { word } from '../options.ts';
import { goalIn, linger, stroll } from '../social/errands.ts';
import { blocksDoorway, placeAside, requestOf } from '../social/making-room.ts';
import { claimOn, couldPerform, hasGuideMovedOff, perform } from '../social/roles.ts';
import { runRoutine } from '../social/routines.ts';
import { ROLES } from '../social/state.ts';

const options = { role: word(ROLES) };
const STANDING_ASIDE = 'standing-aside';

export const dutyNodes: Catalogue = {
  'perform-role': action({
    about:
      'Claims the nearest free role of that type and carries it out. A patrol, or one with places `for` its kind, visits them in turn.',
    options,
    run: (thought, { role }, memory) =>
      role.startsWith('search') || couldPerform(thought, role)
        ? whileClaiming(thought, claimOn(role), () => perform(thought, role, memory))
        : 'failure',
  }),
  'is-performing-role-or-could-perform-role': condition({
    about: 'It holds a role of that type, or one is free.',
    options,
    holds: (thought, { role }) => couldPerform(thought, role),
  }),
  'should-follow': condition({
    about: 'It has someone to follow, who has moved off.',
    holds: hasGuideMovedOff,
  }),
  'has-script': condition({
    about: 'A routine is waiting for it.',
    holds: ({ mind }) => mind.social.routine !== null,
  }),
  script: action({
    about: 'Runs its waiting routine to the end.',
    run: (thought, _values, memory) => runRoutine(thought, memory),
  }),
  'needs-to-get-out-of-the-way': condition({
    about: "It stands in a friend's way, or is still making room.",
    holds: (thought) =>
      holdsClaim(thought, STANDING_ASIDE) ||
      requestOf(thought.world, thought.self) !== undefined ||
      blocksDoorway(thought.world, thought.self),
  }),
  'get-out-of-the-way': action({
    about: 'Steps aside for the friend whose way it blocks, and lets them by.',
    classes: ['human', 'android', 'beast'],
    run: (thought, _values, memory) =>
      whileClaiming(thought, STANDING_ASIDE, () => {
        const aside = goalIn(memory, () => placeAside(thought.world, thought.self));
        const status = aside === undefined ? 'failure' : stroll(thought, aside, 'slow', 0, memory);
        return status === 'success' ? linger(thought, 1.5, false, memory) : status;
      }),
  }),
};
