import { huntersOf } from '../battle/aggro.ts';
import { artsOf, isFavoured, isReady, recipientsOf, whyNotArt } from '../battle/arts.ts';
import { isArea, isFriendly } from '../battle/shapes.ts';
import { ailmentsOf, comboOn, statusOn, wouldTake } from '../battle/statuses.ts';
import { targetOf } from '../battle/weapons.ts';
import { foeOf, healthOf, isAble, roleOf, statusDefinition } from '../bodies/stats.ts';
import { most } from '../choose.ts';
import type { Art, StatusDefinition } from '../content/battle.ts';
import { definition } from '../content/content.ts';
import { stepsBetween } from '../grid/geometry.ts';
import { isQuarry, quarryOf } from '../party/focus.ts';
import type { Body } from '../state.ts';
import { ticks } from '../time.ts';
import type { World } from '../world.ts';
import type { Follower } from './follower.ts';

/** Which art a companion uses, on whom and why: each way of using each ready art gets a score. */

export type ArtReason =
  | 'combo'
  | 'opener'
  | 'lowest'
  | 'many-hurt'
  | 'ailing'
  | 'buff'
  | 'guard'
  | 'shed'
  | 'taunt'
  | 'group'
  | 'side'
  | 'damage';

export interface ArtChoice {
  art: Art;
  target: Body | undefined;
  score: number;
  why: ArtReason;
}

type Verdict = Pick<ArtChoice, 'score' | 'why'>;

const NO_USE: Verdict = { score: 0, why: 'damage' };

/** How long an art is held back for its favoured side before it is used from anywhere. */
const PATIENCE_TICKS = 50;

export function comboStepOf(world: World, art: Art): StatusDefinition | undefined {
  return art.statuses.map(({ status }) => statusDefinition(world, status)).find(({ combo }) => combo > 0);
}

function othersCasting({ world, body }: Follower, target: Body, fits: (art: Art) => boolean): boolean {
  return world
    .partyBodiesOf(body)
    .some(
      (ally) =>
        ally !== body && ally.windUp?.target === target.id && fits(definition(world.content, 'art', ally.windUp.art)),
    );
}

function judgeSupport(follower: Follower, art: Art, target: Body | undefined): Verdict {
  const { world, body, tuning } = follower;
  const recipients = recipientsOf(world, body, art, target);
  const hurt = recipients.filter(
    (ally) => healthOf(world, ally) < tuning.healBelow && !othersCasting(follower, ally, (other) => other.heal > 0),
  );
  const need = hurt.reduce((total, ally) => total + 1 - healthOf(world, ally), 0);
  const mends = art.heal > 0 || art.statuses.some(({ status }) => statusDefinition(world, status).pulse === 'heal');
  if (mends && recipients.length === 1 && need > 0)
    return { score: (30 + need * 110) * tuning.healWeight, why: 'lowest' };
  if (mends && (hurt.length > 1 || need > 0.6))
    return { score: (20 + need * 90) * tuning.healWeight, why: 'many-hurt' };
  if (art.cures && recipients.some((ally) => ailmentsOf(world, ally).length > 0))
    return { score: 45 * tuning.healWeight, why: 'ailing' };
  if (mends) return NO_USE;
  if (art.shedAggro > 0)
    return huntersOf(world, body).length > 0 ? { score: 60 * tuning.supportWeight, why: 'shed' } : NO_USE;

  const lacking = recipients.filter((ally) => art.statuses.some(({ status }) => !statusOn(ally, status)));
  if (lacking.length === 0 || !quarryOf(world, body).some((foe) => stepsBetween(foe, body) <= 6)) return NO_USE;
  const guards = art.statuses.some(({ status }) => {
    const { absorbs, damageTaken } = statusDefinition(world, status);
    return absorbs || damageTaken < 1;
  });
  if (!guards) return { score: (30 + lacking.length * 3) * tuning.supportWeight, why: 'buff' };
  const hunters = lacking.reduce((total, ally) => total + huntersOf(world, ally).length, 0);
  return hunters > 0 ? { score: (30 + hunters * 6) * tuning.supportWeight, why: 'guard' } : NO_USE;
}

/** A verdict on an art that is a step of the combo, or none if the party can never open that step. */
function judgeCombo(follower: Follower, step: StatusDefinition, foe: Body): Verdict | undefined {
  const { world, body, owner } = follower;
  const isTaken = othersCasting(follower, foe, (art) => comboStepOf(world, art)?.combo === step.combo);
  if (step.after === undefined)
    return wouldTake(world, foe, step) && !isTaken && foe.id === body.target ? { score: 50, why: 'opener' } : NO_USE;
  const open = comboOn(world, foe);
  if (open !== undefined && wouldTake(world, foe, step)) {
    const isPlayersTurn =
      body !== owner &&
      isAble(world, owner) &&
      world.now - open.since < ticks(world.settings.battle.comboCourtesySeconds);
    return isTaken || isPlayersTurn ? NO_USE : { score: 95, why: 'combo' };
  }
  const canBeOpened = world
    .partyBodiesOf(body)
    .some((ally) => artsOf(world, ally).some((art) => comboStepOf(world, art)?.id === step.after));
  return canBeOpened ? NO_USE : undefined;
}

function judgeAttack(follower: Follower, art: Art, foe: Body): Verdict {
  const { world, body, tuning } = follower;
  const victims = recipientsOf(world, body, art, foe);
  if (victims.length === 0 || !victims.every((other) => isQuarry(world, other, body))) return NO_USE;
  const step = comboStepOf(world, art);
  const combo = step && judgeCombo(follower, step, foe);
  if (combo !== undefined) return combo;

  if (art.taunt > 0) {
    if (victims.some((victim) => foeOf(world.content, victim)?.dreadful)) return NO_USE;
    const prey = victims
      .flatMap((victim) => world.crowd.get(victim.target) ?? [])
      .filter((ally) => roleOf(world.content, ally) !== 'defender');
    const urgency = prey.reduce((total, ally) => total + (roleOf(world.content, ally) === 'healer' ? 40 : 12), 0);
    if (urgency > 0) return { score: (45 + urgency) * tuning.supportWeight, why: 'taunt' };
    if (art.power === 0) return NO_USE;
  }
  const worth = (10 + art.power * 6 * victims.length) * tuning.damageWeight;
  if (isArea(art) && victims.length > 1) return { score: worth, why: 'group' };
  if (foe.id !== body.target) return NO_USE;
  const idleFor = world.now - Math.max(body.cooldowns[art.id] ?? 0, body.waryAt);
  if (isArea(art))
    return quarryOf(world, body).length > 1 && idleFor < 2 * PATIENCE_TICKS ? NO_USE : { score: worth, why: 'damage' };
  if (isFavoured(art, body, foe)) return { score: worth * art.bonus, why: 'side' };
  return art.from !== undefined && idleFor < PATIENCE_TICKS ? NO_USE : { score: worth, why: 'damage' };
}

export function chooseArt(follower: Follower): ArtChoice | undefined {
  const { world, body } = follower;
  if (body.windUp !== null) return undefined;
  const choices: ArtChoice[] = [];
  let foes: Set<Body | undefined> | undefined;
  for (const art of artsOf(world, body)) {
    if (!isReady(world, body, art)) continue;
    const friendly = isFriendly(art);
    const friends = art.shape === 'ally' ? world.partyBodiesOf(body) : [undefined];
    if (!friendly) foes ??= new Set([targetOf(world, body), ...quarryOf(world, body)]);
    for (const target of (friendly ? friends : foes) ?? []) {
      if (whyNotArt(world, body, art, target) !== null) continue;
      const verdict = friendly ? judgeSupport(follower, art, target) : target && judgeAttack(follower, art, target);
      if (verdict !== undefined && verdict.score > 0)
        choices.push({ art, target, score: verdict.score, why: verdict.why });
    }
  }
  return most(choices, (choice) => choice.score);
}
