import { startCooldown } from '../bodies/stats.ts';
import type { Content } from '../content/content.ts';
import type { Effect } from '../content/effects.ts';
import type { ThreatAnswer } from '../content/threats.ts';
import { entryOf } from '../effects/catalogue.ts';
import type { Cast } from '../effects/entry.ts';
import type { Landing } from '../effects/landing.ts';
import { isDecisive, selfLanding } from '../effects/landing.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import { threatOf } from './guarding.ts';

/** Ending a threat. Only what is decisive can: a talent, a chain attack, an item or the ground. */

const REST = ':threat';

export function restsUntil(body: Body): number | undefined {
  return body.cooldowns[REST];
}

export function restFor(world: World, body: Body, seconds: number): void {
  startCooldown(world, body, REST, seconds);
}

/** The threat's own effects, by and on the foe. */
export function landingOfThreat(world: World, foe: Body, effects: readonly Effect[]): Landing {
  const other = world.crowd.get(foe.threat?.victim);
  return { ...selfLanding(foe, effects), other, source: foe.threat?.id ?? null, isDecisive: false };
}

export function endThreat(world: World, foe: Body): void {
  const threat = threatOf(world, foe);
  const victim = world.crowd.get(foe.threat?.victim);
  if (victim !== undefined) victim.statuses = victim.statuses.filter(({ id }) => id !== threat?.holds);
  foe.threat = null;
  restFor(world, foe, threat?.rest ?? 0);
}

export function answerThreat(world: World, foe: Body, answer: ThreatAnswer, by: Body | undefined): void {
  const threat = threatOf(world, foe);
  if (threat === undefined) return;
  world.emit({ type: 'threat.answered', body: foe.id, threat: threat.id, by: by?.id ?? null, answer });
  // They land after the answer itself, so that a bomb goes off where it was pushed to.
  world.followUps.push({ ...landingOfThreat(world, foe, threat.answered), isAtUser: true });
  endThreat(world, foe);
  restFor(world, foe, 2 * threat.rest);
}

/** What some effects do to a foe that a threat could mind. */
export function answersIn(content: Content, effects: readonly Effect[]): ThreatAnswer[] {
  return effects.flatMap((effect) => {
    const [entry, options] = entryOf(effect);
    return entry.answers?.(options, content) ?? [];
  });
}

/** The threats that one effect of a landing would end, and how. */
export function threatsAnsweredBy(cast: Cast, effect: Effect): { foe: Body; answer: ThreatAnswer }[] {
  const { world, recipients } = cast;
  const threatening = isDecisive(cast) ? world.crowd.roused.filter(({ threat }) => threat !== null) : [];
  const answers = threatening.length === 0 ? [] : answersIn(world.content, [effect]);
  return threatening.flatMap((foe) => {
    const isRescue = answers.includes('move') && recipients.some(({ id }) => id === foe.threat?.victim);
    const given: ThreatAnswer[] = [
      ...(recipients.includes(foe) ? answers : []),
      ...(isRescue ? ['rescue' as const] : []),
    ];
    const answer = given.find((each) => threatOf(world, foe)?.answers.includes(each));
    return answer === undefined ? [] : { foe, answer };
  });
}
