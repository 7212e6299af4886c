import type { MemberEvent } from '../../machines/member.ts';
import { nearestFreeCell } from '../../world/bodies/cells.ts';
import { canStepNow } from '../../world/bodies/movement.ts';
import { hasStopped } from '../../world/bodies/right-of-way.ts';
import { stepsTo } from '../../world/bodies/walking.ts';
import { attentionOf } from '../../world/companions/chatter.ts';
import { fightInPlace } from '../../world/companions/fighting.ts';
import { foeInReach } from '../../world/companions/focus.ts';
import type { Follower } from '../../world/companions/follower.ts';
import { intend } from '../../world/companions/follower.ts';
import { gapAt, mayRestAt } from '../../world/companions/line.ts';
import { fidget, planForaging, planStand } from '../../world/companions/resting.ts';
import { steer } from '../../world/companions/steering.ts';
import { obey, survey, waitsToGoBack, walkPlanned } from '../../world/companions/travel.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { cellOf, sameCell, stepsBetween } from '../../world/grid/geometry.ts';
import { hideWithLeader } from '../../world/stealth/lockers.ts';
import { TICKS_PER_SECOND, ticks } from '../../world/time.ts';
import type { Activity } from '../../world/world.ts';
import { helpAtRoute } from '../routes/helping.ts';
import { BATTLE_BEHAVIOURS, foeOfStance } from './battle-activities.ts';
import type { Behaviour } from './behaviour.ts';
import { steerOnce } from './behaviour.ts';
import type { Companion } from './companion.ts';

const PAUSE_BEFORE_SETTLING = 5;

const after = ({ world }: Follower, delay: number): number => world.now + delay;
const isDue = ({ world }: Follower, { context }: Companion): boolean => (context.wakeAt ?? 0) <= world.now;
const nextFidget = ({ world }: Follower): number =>
  world.now + world.random.getUniformInt(4 * TICKS_PER_SECOND, 10 * TICKS_PER_SECOND);

function ownerLeft(follower: Follower): MemberEvent | false {
  const { body, owner, config } = follower;
  const gap = gapAt(follower, body);
  const hasLeft = owner.hp > 0 && gap > 0 && gap >= config.followStartDistance;
  return hasLeft && { type: 'owner.left', wakeAt: after(follower, ticks(config.followDelay)) };
}

/** Followers hide when their leader does, unless they have been found and are fighting for it. */
export function noticeHiding({ world, body, owner, line }: Follower, { activity }: Companion): MemberEvent | undefined {
  const shouldHide = owner.hiding !== null && line.includes(body) && world.now - body.hurtAt > 3 * TICKS_PER_SECOND;
  if (shouldHide === (activity === 'hiding')) return undefined;
  return { type: shouldHide ? 'owner.hid' : 'hiding.ended' };
}

function keepPost(follower: Follower): void {
  const { world, body, inBattle, config } = follower;
  body.post ??= cellOf(body);
  if (world.terrain.isHazard(body.post)) body.post = nearestFreeCell(world, body.post) ?? body.post;
  if (!sameCell(body, body.post) && canStepNow(world, body) && !waitsToGoBack(follower, body.post)) {
    // Steering holds still, so the way back from being swapped aside is steered as an errand.
    const input = survey(follower, body.post, true);
    obey(follower, steer(config, { mode: 'move', target: body.post, possessed: false }, input), input.waypoint);
  }
  if (inBattle && body.from === 'member') {
    body.target = foeOfStance(follower)?.id ?? body.target;
    body.target = foeInReach(follower)?.id ?? null;
    fightInPlace(follower);
  }
  if (body.windUp === null) intend(follower, 'holding', world.crowd.get(body.target) ?? null);
}

/** An errand ends beside its cell if somebody who is staying has it, and where it stands if the way has shut. */
function isAsNearAsItGets({ world, body }: Follower, target: Cell | null): boolean {
  if (target === null || !Number.isFinite(stepsTo(world, body, target))) return true;
  const holder = world.crowd.at(target);
  const isStaying =
    holder !== undefined && holder !== body && (holder.post !== null || world.charts.isDriven(holder.id));
  return isStaying && stepsBetween(body, target) <= 1;
}

export const BEHAVIOURS: Record<Activity, Behaviour> = {
  driven: {},
  downed: {},
  route: { act: helpAtRoute },
  hiding: {
    act: (follower) => {
      intend(follower, 'hiding');
      hideWithLeader(follower);
    },
  },
  'travel.hold': {
    notice: (follower, companion) => {
      const { world, body, owner } = follower;
      // One who is strolling to a herb is at the edge of its place for a step or two.
      const left = (body.path.length === 0 || !hasStopped(world, owner)) && ownerLeft(follower);
      if (left) return left;
      if (body.path.length === 0 && !mayRestAt(follower, body))
        return { type: 'displaced', wakeAt: after(follower, PAUSE_BEFORE_SETTLING) };
      if (!isDue(follower, companion)) return undefined;
      if (companion.context.wakeAt !== null && attentionOf(world, body) === undefined && !planForaging(follower))
        fidget(follower);
      return { type: 'wake', wakeAt: nextFidget(follower) };
    },
    act: (follower, companion, game) => {
      const isListening = attentionOf(follower.world, follower.body) !== undefined;
      intend(follower, isListening ? 'listening' : 'resting');
      if (isListening) steerOnce(follower, companion, game);
      else walkPlanned(follower);
    },
  },
  'travel.follow': {
    notice: (follower, companion) => {
      const { world, body, owner, config } = follower;
      if (companion.context.wakeAt !== null) return isDue(follower, companion) && { type: 'wake', wakeAt: null };
      // An owner who potters about near by must not keep it standing in a doorway.
      if (!hasStopped(world, body) || (!hasStopped(world, owner) && mayRestAt(follower, body))) return undefined;
      const isInLine = owner.hp <= 0 || gapAt(follower, body) < Math.max(config.followStartDistance, 1);
      return isInLine && { type: 'owner.stopped', wakeAt: after(follower, PAUSE_BEFORE_SETTLING) };
    },
    act: (follower, companion, game) => {
      intend(follower, 'following', follower.owner);
      if (companion.context.wakeAt === null) steerOnce(follower, companion, game);
    },
  },
  'travel.recalculate': {
    notice: (follower, companion) => {
      const { path } = follower.body;
      const left = ownerLeft(follower);
      if (left) return left;
      if (companion.context.wakeAt === null)
        return path.length === 0 && { type: 'settled', wakeAt: nextFidget(follower) };
      if (!isDue(follower, companion)) return undefined;
      if (path.length === 0) planStand(follower);
      return { type: 'wake', wakeAt: null };
    },
    act: (follower) => {
      intend(follower, 'settling');
      walkPlanned(follower);
    },
  },
  'ordered.hold': { act: keepPost },
  'ordered.move': {
    notice: (follower, { context }) => isAsNearAsItGets(follower, context.target) && { type: 'arrived' },
    act: (follower, companion, game) => {
      intend(follower, 'moving');
      steerOnce(follower, companion, game);
    },
  },
  ...BATTLE_BEHAVIOURS,
};
