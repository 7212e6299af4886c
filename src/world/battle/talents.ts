import { healthOf, isAble, roleOf, talentOf } from '../bodies/stats.ts';
import { clamp, least } from '../choose.ts';
import type { Art } from '../content/battle.ts';
import { effectsOfArt } from '../effects/short-keys.ts';
import { foesInSight, isKnown, knownBody } from '../party/knowledge.ts';
import type { Body } from '../state.ts';
import { answersIn } from '../threats/answering.ts';
import { threatOf } from '../threats/guarding.ts';
import { TICKS_PER_SECOND, ticks } from '../time.ts';
import type { World } from '../world.ts';
import { huntersOf } from './aggro.ts';
import { isFriendly } from './areas.ts';
import { isReady, whyNotAim } from './arts.ts';
import { targetOf } from './weapons.ts';

/** A talent is an art that only a person uses. Its cooldown stands still unless its member is at work. */

const LATELY = 1.5 * TICKS_PER_SECOND;

/** Striking, healing or singing in a fight. For a defender, being hunted is work enough. */
function isAtWork(world: World, body: Body): boolean {
  if (body.hp <= 0 || !world.charts.partyOf(body.id)?.inBattle) return false;
  return (
    world.now - body.actedAt <= LATELY ||
    (roleOf(world.content, body) === 'defender' && huntersOf(world, body).length > 0)
  );
}

export function chargeTalent(world: World, body: Body): void {
  const id = talentOf(world.content, body)?.id ?? '';
  const readyAt = body.cooldowns[id];
  if (readyAt === undefined) return;
  if (readyAt >= world.now && !isAtWork(world, body)) body.cooldowns[id] = readyAt + 1;
  else if (readyAt <= world.now) {
    delete body.cooldowns[id];
    world.emit({ type: 'talent.charged', member: body.id });
  }
}

/** From 0 to 1. */
export function chargeOf(world: World, body: Body, talent: Art): number {
  return clamp(1 - ((body.cooldowns[talent.id] ?? 0) - world.now) / Math.max(1, ticks(talent.cooldown)), 0, 1);
}

export function readyTalentOf(world: World, body: Body): Art | undefined {
  const talent = talentOf(world.content, body);
  return talent !== undefined && isAble(world, body) && isReady(world, body, talent) ? talent : undefined;
}

/** The foes in sight that are in the middle of a threat, the one that lands soonest first. */
export function threateningFoes(world: World): Body[] {
  return world.crowd.roused
    .filter((foe) => foe.threat !== null && foe.hp > 0 && isKnown(world, foe))
    .sort((first, second) => (first.threat?.landsAt ?? 0) - (second.threat?.landsAt ?? 0));
}

/** Whom a talent has to be aimed at to end a foe's threat, if it can: the foe, or its victim. */
export function aimToAnswer(world: World, talent: Art, foe: Body): Body | undefined {
  const wanted = threatOf(world, foe)?.answers ?? [];
  const answers = answersIn(
    world.content,
    effectsOfArt(talent).filter(({ to }) => to === undefined),
  );
  if (!isFriendly(talent)) return answers.some((answer) => wanted.includes(answer)) ? foe : undefined;
  return answers.includes('move') && wanted.includes('rescue') ? world.crowd.get(foe.threat?.victim) : undefined;
}

/** Where a talent is most likely wanted: on a threat that it ends, else on the target or whoever is worst hurt. */
export function likeliestAim(world: World, body: Body, talent: Art): Body | undefined {
  const answers = threateningFoes(world).flatMap((foe) => aimToAnswer(world, talent, foe) ?? []);
  const answer = answers.find((aim) => whyNotAim(world, body, talent, aim) === null) ?? answers[0];
  if (answer !== undefined || !isFriendly(talent))
    return answer ?? knownBody(world, targetOf(world, body)?.id) ?? foesInSight(world, body)[0];
  const others = world.partyBodiesOf(body).filter((ally) => ally !== body && ally.hp > 0);
  return least(others, (ally) => healthOf(world, ally)) ?? body;
}
