import { creatureOf } from '../../bodies/stats.ts';
import { ALERTNESS } from '../../content/cast.ts';
import type { Body } from '../../state.ts';
import { NEVER } from '../../time.ts';
import { holdsClaim, whileClaiming } from '../claims.ts';
import { MIND_EVENTS, WITHDRAWALS } from '../mind.ts';
import { type Catalogue, condition, decorator, instant, type Thought } from '../node.ts';
import { name, word } from '../options.ts';
import { matesOf } from '../social/errands.ts';

const branchClaim = ({ self }: Thought, branch: string): string => `branch:${self.id}:${branch}`;

/** The named branches that a body is in, outermost first. */
export function branchesOf({ id, mind }: Body): string[] {
  const prefix = `branch:${id}:`;
  return (mind?.claims ?? []).filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
}

/** What a mind knows of itself. */
export const temperNodes: Catalogue = {
  'make-aggressive': instant({
    about: 'Sets its alertness to aggressive.',
    run: ({ mind }) => {
      mind.alertness = 'aggressive';
    },
  }),
  'has-alertness-state': condition({
    about: 'Its alertness is that.',
    options: { state: word(ALERTNESS) },
    holds: ({ mind }, { state }) => mind.alertness === state,
  }),
  'set-withdraw-state': instant({
    about: 'Sets its withdrawal state. `withdrawing` answers any request to withdraw.',
    options: { state: word(WITHDRAWALS) },
    run: ({ mind }, { state }) => {
      mind.withdrawal = state;
      if (state === 'withdrawing' && mind.stalking !== null) mind.stalking.isCalledOff = false;
    },
  }),
  'withdraw-state': condition({
    about: 'Its withdrawal state is that.',
    options: { state: word(WITHDRAWALS) },
    holds: ({ mind }, { state }) => mind.withdrawal === state,
  }),
  'has-motivation': condition({
    about: 'That motivation is on for it, by its kind, its legend entry or the action `motivate`.',
    options: { motivation: name },
    holds: ({ mind }, { motivation }) => mind.motivations.includes(motivation),
  }),
  'event-a-occurred-after-event-b': condition({
    about: 'It remembers event a as later than event b, or remembers only a.',
    options: { a: word(MIND_EVENTS), b: word(MIND_EVENTS) },
    holds: ({ mind }, { a, b }) => (mind.events[a] ?? NEVER) > (mind.events[b] ?? NEVER),
  }),
  'set-frame-flag': instant({
    about: 'Sets a flag until the end of this think.',
    options: { flag: name },
    run: ({ frameFlags }, { flag }) => {
      frameFlags.push(flag);
    },
  }),
  'is-frame-flag-set': condition({
    about: 'That frame flag is set.',
    options: { flag: name },
    holds: ({ frameFlags }, { flag }) => frameFlags.includes(flag),
  }),
  branch: decorator({
    about: 'Names the child, for `is-branch-active` and for looking at the body under `--dev`.',
    options: { branch: name },
    run: (thought, { branch }, child) => whileClaiming(thought, branchClaim(thought, branch), child),
  }),
  'is-branch-active': condition({
    about: 'The named branch is running.',
    options: { branch: name },
    holds: (thought, { branch }) => holdsClaim(thought, branchClaim(thought, branch)),
  }),
  'is-character-class': condition({
    about: 'It or its target is of that class. Party members are human.',
    options: { class: word(['beast', 'human', 'android', 'alien']), who: word(['self', 'target']).default('self') },
    holds: (thought, values) => {
      const body = thought[values.who];
      if (body === undefined) return false;
      return values.class === (body.from === 'member' ? 'human' : creatureOf(thought.world.content, body).class);
    },
  }),
  'is-part-of-npc-group': condition({
    about: 'It has a living squadmate.',
    holds: (thought) => matesOf(thought).length > 0,
  }),
};
