import { isFriendly } from '../battle/areas.ts';
import { artsOf, landingOfArt, recipientsOf, sketchOfArt, whyNotArt } from '../battle/arts.ts';
import { isArea, isFavoured } from '../battle/shapes.ts';
import { comboOn, wouldTake } from '../battle/statuses.ts';
import { areEnemies, healthOf, isAble, statusDefinition } from '../bodies/stats.ts';
import type { Art, StatusDefinition } from '../content/battle.ts';
import { definition } from '../content/content.ts';
import { appraise, endangeredBy, foresee } from '../effects/applying.ts';
import { optionsIn } from '../effects/catalogue.ts';
import type { Worth } from '../effects/entry.ts';
import { effectsOfArt } from '../effects/short-keys.ts';
import { stepsBetween } from '../grid/geometry.ts';
import { isQuarry, quarryOf } from '../party/focus.ts';
import type { Body } from '../state.ts';
import { ticks } from '../time.ts';
import type { World } from '../world.ts';
import type { Follower } from './follower.ts';

/** The `best-art` of a gambit: each way of using each ready art gets a score. */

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
  return optionsIn(effectsOfArt(art), 'status')
    .map(({ status }) => statusDefinition(world, status))
    .find(({ combo }) => combo > 0);
}

function othersCasting({ world, body }: Follower, target: Body, fits: (art: Art) => boolean): boolean {
  return world
    .partyBodiesOf(body)
    .some(
      (ally) =>
        ally !== body && ally.windUp?.target === target.id && fits(definition(world.content, 'art', ally.windUp.art)),
    );
}

/** A wound counts once it is bad enough, and nobody else is seeing to it. */
function weigh(follower: Follower, art: Art, target: Body | undefined, recipients: Body[]): Worth {
  const { world, body, tuning } = follower;
  const heals = (other: Art): boolean => optionsIn(effectsOfArt(other), 'heal').length > 0;
  const needOf = (ally: Body): number =>
    healthOf(world, ally) < tuning.healBelow && !othersCasting(follower, ally, heals) ? 1 - healthOf(world, ally) : 0;
  return appraise(world, sketchOfArt(body, art, target, recipients), needOf);
}

function judgeSupport(follower: Follower, art: Art, target: Body | undefined): Verdict {
  const { world, body, tuning } = follower;
  const recipients = recipientsOf(world, body, art, target);
  const { heal, cure = 0, shed, buff = 0, hunted = 0, harm = 0 } = weigh(follower, art, target, recipients);
  if (heal && recipients.length === 1) return { score: (30 + heal * 110) * tuning.healWeight, why: 'lowest' };
  if (heal && heal > 0.6) return { score: (20 + heal * 90) * tuning.healWeight, why: 'many-hurt' };
  if (cure > 0) return { score: 45 * tuning.healWeight, why: 'ailing' };
  if (shed) return { score: 60 * tuning.supportWeight, why: 'shed' };
  // An art that heals or sheds aggro is kept for that, whatever else it does.
  if (heal !== undefined || shed !== undefined || !quarryOf(world, body).some((foe) => stepsBetween(foe, body) <= 6))
    return NO_USE;
  if (hunted > 0) return { score: (30 + hunted * 6) * tuning.supportWeight, why: 'guard' };
  if (buff > 0) return { score: (30 + buff * 3) * tuning.supportWeight, why: 'buff' };
  return harm >= 1 ? { score: (10 + harm * 6) * tuning.damageWeight, why: 'damage' } : NO_USE;
}

/** A verdict on an art that is a step of the combo, or none if the party can never open that step. */
function judgeCombo(follower: Follower, step: StatusDefinition, foe: Body, isMeant: boolean): Verdict | undefined {
  const { world, body, owner } = follower;
  const isTaken = othersCasting(follower, foe, (art) => comboStepOf(world, art)?.combo === step.combo);
  if (step.after === undefined)
    return wouldTake(world, foe, step) && !isTaken && isMeant ? { score: 50, why: 'opener' } : NO_USE;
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

/** A foe that is not `meant` is struck only for the combo, to draw it off, or as one of a group. */
function judgeAttack(follower: Follower, art: Art, foe: Body, isMeant: boolean): Verdict {
  const { world, body, tuning } = follower;
  const victims = recipientsOf(world, body, art, foe);
  if (victims.length === 0 || !victims.every((other) => isQuarry(world, other, body))) return NO_USE;
  const step = comboStepOf(world, art);
  const combo = step && judgeCombo(follower, step, foe, isMeant);
  if (combo !== undefined) return combo;

  const { harm = 0, taunt = 0 } = weigh(follower, art, foe, victims);
  if (taunt > 0 && harm >= 0) return { score: (45 + taunt) * tuning.supportWeight, why: 'taunt' };
  if (harm <= 0) return NO_USE;
  const worth = (10 + harm * 6) * tuning.damageWeight;
  if (isArea(art) && victims.length > 1) return { score: worth, why: 'group' };
  if (!isMeant) return NO_USE;
  const idleFor = world.now - Math.max(body.cooldowns[art.id] ?? 0, body.waryAt);
  if (isArea(art))
    return quarryOf(world, body).length > 1 && idleFor < 2 * PATIENCE_TICKS ? NO_USE : { score: worth, why: 'damage' };
  if (isFavoured(art, body, foe)) return { score: worth * art.bonus, why: 'side' };
  return art.from !== undefined && idleFor < PATIENCE_TICKS ? NO_USE : { score: worth, why: 'damage' };
}

/** The best use of one of these arts on one of these bodies, friends or foes. */
export function chooseArt(follower: Follower, arts: readonly Art[], among: readonly Body[]): ArtChoice | undefined {
  const { world, body } = follower;
  const foes = among.filter((other) => areEnemies(body, other));
  const meant = foes.find(({ id }) => id === body.target) ?? foes[0];
  const targetsOf = (art: Art): readonly (Body | undefined)[] => {
    if (!isFriendly(art)) return foes;
    if (art.shape === 'ally') return among;
    return recipientsOf(world, body, art, undefined).some((friend) => among.includes(friend)) ? [undefined] : [];
  };
  const choices: ArtChoice[] = [];
  for (const art of arts) {
    for (const target of targetsOf(art)) {
      if (whyNotArt(world, body, art, target) !== null) continue;
      const verdict = isFriendly(art)
        ? judgeSupport(follower, art, target)
        : target && judgeAttack(follower, art, target, target === meant);
      if (verdict !== undefined && verdict.score > 0) choices.push({ art, target, ...verdict });
    }
  }
  const isSafe = ({ art, target }: ArtChoice): boolean =>
    endangeredBy(world, body, foresee(world, landingOfArt(world, body, art, target))).length === 0;
  return choices.sort((first, second) => second.score - first.score).find(isSafe);
}
