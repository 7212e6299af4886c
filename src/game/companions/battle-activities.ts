import type { MemberEvent } from '../../machines/member.ts';
import { draw, sheathe } from '../../world/battle/weapons.ts';
import { areEnemies } from '../../world/bodies/stats.ts';
import { dodge, engage, fightInPlace, takeCover } from '../../world/companions/fighting.ts';
import { foeToEngage } from '../../world/companions/focus.ts';
import type { Follower } from '../../world/companions/follower.ts';
import { intend } from '../../world/companions/follower.ts';
import { bideTime, goAndRevive, guard, keepAway } from '../../world/companions/holding-back.ts';
import { gapAt } from '../../world/companions/line.ts';
import { isInDanger } from '../../world/companions/spots.ts';
import { fightingTreeOf } from '../../world/gambits/lists.ts';
import { fightByTree, foeForTree } from '../../world/gambits/member-trees.ts';
import { ACTIVITY_OF_STANCE, stanceOf } from '../../world/gambits/stances.ts';
import { stepsBetween } from '../../world/grid/geometry.ts';
import type { Body } from '../../world/state.ts';
import type { Activity } from '../../world/world.ts';
import type { Behaviour } from './behaviour.ts';
import { steerOnce } from './behaviour.ts';
import type { Companion } from './companion.ts';

/** The states of the member chart in a fight. Dodging and the leash come before any gambit. */

type BattleActivity = Extract<Activity, `battle.${string}`>;

const WAYS_IN = {
  'battle.engaging': 'gambit.attack',
  'battle.reviving': 'gambit.revive',
  'battle.guarding': 'gambit.guard',
  'battle.keepingAway': 'gambit.keep-away',
  'battle.waiting': 'gambit.wait',
  'battle.onTree': 'tree.started',
} as const satisfies Partial<Record<BattleActivity, MemberEvent['type']>>;

/** The foe that its gambits send it after. */
export function foeOfStance(follower: Follower): Body | undefined {
  const stance = stanceOf(follower);
  const isFreeToFight = stance === undefined || ACTIVITY_OF_STANCE[stance.name] === 'battle.engaging';
  return isFreeToFight ? foeToEngage(follower, stance?.target) : undefined;
}

function wantedActivity(follower: Follower): keyof typeof WAYS_IN | undefined {
  const { world, body } = follower;
  if (body.from !== 'member') return undefined;
  if (fightingTreeOf(world, body) !== undefined) return foeForTree(follower) && 'battle.onTree';
  const stance = stanceOf(follower);
  return stance === undefined ? foeToEngage(follower, undefined) && 'battle.engaging' : ACTIVITY_OF_STANCE[stance.name];
}

function noticeInBattle(follower: Follower, { activity }: Companion): MemberEvent | undefined {
  if (follower.body.from === 'member' && isInDanger(follower)) return { type: 'danger.seen' };
  const wanted = wantedActivity(follower);
  if (activity === 'battle.escorting') return wanted && { type: WAYS_IN[wanted] };
  return activity === wanted ? undefined : { type: 'gambit.ended' };
}

/** Whether it is too far out to fight on. The end of a long line may lie beyond a short leash, and is near enough. */
function mustComeBack(follower: Follower, foe: Body | undefined): boolean {
  const { body, owner, config } = follower;
  const distance = stepsBetween(body, owner);
  const barsTheWayBack = foe !== undefined && stepsBetween(foe, owner) + stepsBetween(body, foe) <= distance;
  return (
    owner.hp > 0 && !barsTheWayBack && distance > config.leashDistance && gapAt(follower, body) > config.followSlack
  );
}

const targetOfStance = (follower: Follower): Body | undefined => stanceOf(follower)?.target;

/** A way of fighting, which is followed only within the leash. */
function leashed(
  targetFor: (follower: Follower) => Body | undefined,
  fight: (follower: Follower, target: Body) => void,
): Behaviour {
  return {
    notice: noticeInBattle,
    act: (follower, companion, game) => {
      const target = targetFor(follower);
      if (target === undefined) return;
      if (!mustComeBack(follower, areEnemies(follower.body, target) ? target : undefined))
        return fight(follower, target);
      intend(follower, 'returning', follower.owner);
      steerOnce(follower, companion, game);
      fightInPlace(follower);
    },
  };
}

export const BATTLE_BEHAVIOURS: Record<BattleActivity, Behaviour> = {
  'battle.escorting': {
    notice: noticeInBattle,
    act: (follower, companion, game) => {
      const { body, owner } = follower;
      body.target = null;
      if (!takeCover(follower)) steerOnce(follower, companion, game);
      if (body.from === 'member') fightInPlace(follower);
      if (body.windUp === null) intend(follower, 'guarding', owner);
    },
  },
  'battle.engaging': leashed(foeOfStance, (follower, foe) =>
    engage(follower, foe, stanceOf(follower)?.name === 'flank'),
  ),
  'battle.reviving': leashed(targetOfStance, goAndRevive),
  'battle.guarding': leashed(targetOfStance, guard),
  'battle.keepingAway': leashed(targetOfStance, keepAway),
  'battle.waiting': leashed(targetOfStance, bideTime),
  'battle.onTree': leashed(foeForTree, (follower, foe) => {
    const { world, body } = follower;
    if (!body.drawn) draw(world, body);
    fightByTree(follower, fightingTreeOf(world, body) ?? '', foe);
    intend(follower, 'attacking', foe, 'tree');
  }),
  'battle.dodging': { notice: (follower) => !isInDanger(follower) && { type: 'danger.passed' }, act: dodge },
  'battle.fallingBack': {
    notice: ({ owner }) => (owner.drawn || owner.hp <= 0) && { type: 'rally' },
    act: (follower, companion, game) => {
      const { body, owner } = follower;
      sheathe(body);
      body.target = null;
      intend(follower, 'falling-back', owner);
      steerOnce(follower, companion, game);
    },
  },
};
