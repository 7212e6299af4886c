import type { Activity, MemberEvent } from '../../machines/member.ts';
import { sheathe } from '../../world/battle/weapons.ts';
import { nearestFreeCell } from '../../world/bodies/cells.ts';
import { canStepNow } from '../../world/bodies/movement.ts';
import { stepsTo } from '../../world/bodies/walking.ts';
import { dodge, engage, fightInPlace, takeCover } from '../../world/companions/fighting.ts';
import { chooseTarget, foeInReach } from '../../world/companions/focus.ts';
import { intend } from '../../world/companions/follower.ts';
import { gapAt, hasStopped, mayRestAt } from '../../world/companions/line.ts';
import { waitsToGoBack } from '../../world/companions/manners.ts';
import { goAndRevive, patientOf } from '../../world/companions/rescue.ts';
import { fidget, planForaging, planStand } from '../../world/companions/resting.ts';
import { isInDanger, isPathPainted } from '../../world/companions/spots.ts';
import { steer } from '../../world/companions/steering.ts';
import { isPastLeash, obey, survey, walkPlanned } from '../../world/companions/travel.ts';
import { type Cell, cellOf, sameCell, stepsBetween } from '../../world/grid/geometry.ts';
import type { Body } from '../../world/state.ts';
import { TICKS_PER_SECOND, ticks } from '../../world/time.ts';
import { helpAtRoute } from '../routes/helping.ts';
import type { Turn } from './turn.ts';

/** For each state of the member chart: the news that would end it, and what the body does meanwhile. */

interface Behaviour {
  notice?(turn: Turn): MemberEvent | false | undefined;
  act?(turn: Turn): void;
}

const PAUSE_BEFORE_SETTLING = 5;

const after = ({ world }: Turn, delay: number): number => world.now + delay;
const isDue = ({ world, companion }: Turn): boolean => (companion.context.wakeAt ?? 0) <= world.now;
const nextFidget = (turn: Turn): number =>
  after(turn, turn.world.random.getUniformInt(4 * TICKS_PER_SECOND, 10 * TICKS_PER_SECOND));

/** One step of steering: toward its place in line, or with a `goal` toward that cell. */
function steerOnce(turn: Turn, goal: Cell | null): void {
  const { world, body, service, companion, attention } = turn;
  if (!canStepNow(world, body)) return;
  const input = survey(turn, goal, !hasStopped(turn, body));
  if (input.waypoint !== undefined && isPathPainted(turn, input.waypoint)) input.blocked = true;
  if (input.waypoint !== undefined && goal === null && turn.inBattle && isPastLeash(turn, input.waypoint)) {
    input.blocked = true;
    body.path = [];
  }
  input.attentionPosition = attention;
  obey(turn, service.step(companion, input), input.waypoint);
}

function ownerLeft(turn: Turn): MemberEvent | false {
  const { body, owner, config } = turn;
  const gap = gapAt(turn, body);
  const hasLeft = owner.hp > 0 && gap > 0 && gap >= config.followStartDistance;
  return hasLeft && { type: 'owner.left', wakeAt: after(turn, ticks(config.followDelay)) };
}

function alarm(turn: Turn): MemberEvent | undefined {
  if (turn.body.from !== 'member') return undefined;
  if (isInDanger(turn)) return { type: 'danger.seen' };
  return patientOf(turn) && { type: 'ally.needs-reviving' };
}

function foeOfChoice(turn: Turn): Body | undefined {
  turn.choice ??= chooseTarget(turn);
  return turn.choice;
}

function keepPost(turn: Turn): void {
  const { world, body, inBattle, config } = turn;
  body.post ??= cellOf(body);
  if (world.terrain.isHazard(body.post)) body.post = nearestFreeCell(world, body.post) ?? body.post;
  if (!sameCell(body, body.post) && canStepNow(world, body) && !waitsToGoBack(turn, body.post)) {
    // Steering holds still, so the way back from being swapped aside is steered as an errand.
    const input = survey(turn, body.post, true);
    obey(turn, steer(config, { mode: 'move', target: body.post, possessed: false }, input), input.waypoint);
  }
  if (inBattle && body.from === 'member') {
    body.target = foeInReach(turn)?.id ?? null;
    fightInPlace(turn);
  }
  if (body.windUp === null) intend(turn, 'holding', world.crowd.get(body.target) ?? null);
}

/** An errand ends beside its cell if somebody who is staying has it, and where it stands if the way has shut. */
function isAsNearAsItGets({ world, body, companion }: Turn): boolean {
  const { target } = companion.context;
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
  'travel.hold': {
    notice: (turn) => {
      const { body, companion } = turn;
      // One who is strolling to a herb is at the edge of its place for a step or two.
      const left = (body.path.length === 0 || !hasStopped(turn, turn.owner)) && ownerLeft(turn);
      if (left) return left;
      if (body.path.length === 0 && !mayRestAt(turn, body))
        return { type: 'displaced', wakeAt: after(turn, PAUSE_BEFORE_SETTLING) };
      if (!isDue(turn)) return undefined;
      if (companion.context.wakeAt !== null && turn.attention === undefined && !planForaging(turn)) fidget(turn);
      return { type: 'wake', wakeAt: nextFidget(turn) };
    },
    act: (turn) => {
      intend(turn, turn.attention === undefined ? 'resting' : 'listening');
      if (turn.attention === undefined) walkPlanned(turn);
      else steerOnce(turn, null);
    },
  },
  'travel.follow': {
    notice: (turn) => {
      const { body, owner, companion, config } = turn;
      if (companion.context.wakeAt !== null) return isDue(turn) && { type: 'wake', wakeAt: null };
      // An owner who potters about near by must not keep it standing in a doorway.
      if (!hasStopped(turn, body) || (!hasStopped(turn, owner) && mayRestAt(turn, body))) return undefined;
      const isInLine = owner.hp <= 0 || gapAt(turn, body) < Math.max(config.followStartDistance, 1);
      return isInLine && { type: 'owner.stopped', wakeAt: after(turn, PAUSE_BEFORE_SETTLING) };
    },
    act: (turn) => {
      intend(turn, 'following', turn.owner);
      if (turn.companion.context.wakeAt === null) steerOnce(turn, null);
    },
  },
  'travel.recalculate': {
    notice: (turn) => {
      const left = ownerLeft(turn);
      if (left) return left;
      if (turn.companion.context.wakeAt === null)
        return turn.body.path.length === 0 && { type: 'settled', wakeAt: nextFidget(turn) };
      if (!isDue(turn)) return undefined;
      if (turn.body.path.length === 0) planStand(turn);
      return { type: 'wake', wakeAt: null };
    },
    act: (turn) => {
      intend(turn, 'settling');
      walkPlanned(turn);
    },
  },
  'ordered.hold': { act: keepPost },
  'ordered.move': {
    notice: (turn) => isAsNearAsItGets(turn) && { type: 'arrived' },
    act: (turn) => {
      intend(turn, 'moving');
      steerOnce(turn, turn.companion.context.target);
    },
  },
  'battle.escorting': {
    notice: (turn) =>
      alarm(turn) ?? (turn.body.from === 'member' && chooseTarget(turn) !== undefined && { type: 'foe.found' }),
    act: (turn) => {
      turn.body.target = null;
      if (!takeCover(turn)) steerOnce(turn, null);
      if (turn.body.from === 'member') fightInPlace(turn);
      if (turn.body.windUp === null) intend(turn, 'guarding', turn.owner);
    },
  },
  'battle.engaging': {
    notice: (turn) => alarm(turn) ?? (foeOfChoice(turn) === undefined && { type: 'foe.lost' }),
    act: (turn) => {
      const { body, owner, config } = turn;
      const target = foeOfChoice(turn);
      if (target === undefined) return;
      const distance = stepsBetween(body, owner);
      const barsTheWayBack = stepsBetween(target, owner) + stepsBetween(body, target) <= distance;
      // The end of a long line lies beyond a short leash, and following would leave it standing there.
      const isBack = (): boolean => distance <= config.leashDistance || gapAt(turn, body) <= config.followSlack;
      if (owner.hp <= 0 || barsTheWayBack || isBack()) engage(turn, target);
      else {
        intend(turn, 'returning', owner);
        steerOnce(turn, null);
        fightInPlace(turn);
      }
    },
  },
  'battle.dodging': { notice: (turn) => !isInDanger(turn) && { type: 'danger.passed' }, act: dodge },
  'battle.reviving': {
    notice: (turn) =>
      isInDanger(turn) ? { type: 'danger.seen' } : patientOf(turn) === undefined && { type: 'rescue.ended' },
    act: (turn) => {
      const patient = patientOf(turn);
      fightInPlace(turn);
      if (patient !== undefined) goAndRevive(turn, patient);
    },
  },
  'battle.fallingBack': {
    notice: ({ owner }) => (owner.drawn || owner.hp <= 0) && { type: 'rally' },
    act: (turn) => {
      const { body, owner } = turn;
      sheathe(body);
      body.target = null;
      intend(turn, 'falling-back', owner);
      steerOnce(turn, null);
    },
  },
};
