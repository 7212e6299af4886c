import type { MemberEvent } from '../../machines/member.ts';
import { canStepNow } from '../../world/bodies/movement.ts';
import { hasStopped } from '../../world/bodies/right-of-way.ts';
import { attentionOf } from '../../world/companions/chatter.ts';
import type { Follower } from '../../world/companions/follower.ts';
import { isPathPainted } from '../../world/companions/spots.ts';
import { isPastLeash, obey, survey } from '../../world/companions/travel.ts';
import type { GameState } from '../state.ts';
import type { Companion } from './companion.ts';

/** For each state of the member chart: the news that would end it, and what the body does meanwhile. */
export interface Behaviour {
  notice?(follower: Follower, companion: Companion): MemberEvent | false | undefined;
  act?(follower: Follower, companion: Companion, game: GameState): void;
}

/** One step of steering: toward its place in line, or under a `move` order toward that cell. */
export function steerOnce(follower: Follower, companion: Companion, { companions }: GameState): void {
  const { world, body } = follower;
  if (!canStepNow(world, body)) return;
  const goal = companion.context.target;
  const input = survey(follower, goal, !hasStopped(world, body));
  const { waypoint } = input;
  const isPastItsLeash =
    waypoint !== undefined && goal === null && follower.inBattle && isPastLeash(follower, waypoint);
  if (isPastItsLeash) body.path = [];
  if (isPastItsLeash || (waypoint !== undefined && isPathPainted(follower, waypoint))) input.blocked = true;
  // One who is still catching up listens when it gets there.
  input.attentionPosition = companion.activity === 'travel.follow' ? undefined : attentionOf(world, body);
  obey(follower, companions.step(companion, input), waypoint);
}
