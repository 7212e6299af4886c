import { isHostile } from '../battle/aggro.ts';
import { putStatus } from '../battle/statuses.ts';
import { targetOf } from '../battle/weapons.ts';
import { canStepNow, takeStep } from '../bodies/movement.ts';
import { foeOf, isAble, physiqueOf } from '../bodies/stats.ts';
import { least } from '../choose.ts';
import type { ThreatAnswer, ThreatDefinition } from '../content/threats.ts';
import { applyEffects } from '../effects/applying.ts';
import type { Cell } from '../grid/geometry.ts';
import { neighbours, squaredDistance, stepsBetween } from '../grid/geometry.ts';
import { hasLineOfFire } from '../grid/sight.ts';
import { isOpenGround } from '../minds/legs.ts';
import type { Mind } from '../minds/mind.ts';
import { isKnown, partySees } from '../party/knowledge.ts';
import type { Body, Threat } from '../state.ts';
import { HALF_SECOND, NEVER, TICKS_PER_SECOND, ticks } from '../time.ts';
import type { World } from '../world.ts';
import { answerThreat, endThreat, landingOfThreat, restFor, restsUntil } from './answering.ts';
import { threatOf } from './guarding.ts';

/** A foe announces a threat, keeps it up, and lands it if nobody answers. */

/** The least time between two announcements, so that each can be read. */
const STAGGER = 2 * TICKS_PER_SECOND;
const FLEES_TO = 7;
const PACE = 0.5;

function victimFor(world: World, foe: Body, threat: ThreatDefinition, near: readonly Body[]): Body | undefined {
  const isTaken = ({ id }: Body): boolean => world.crowd.roused.some((other) => other.threat?.victim === id);
  const free = near.filter((body) => !isTaken(body));
  const isDriven = ({ id }: Body): boolean => world.charts.isDriven(id);
  if (threat.victim === 'driven') return free.find(isDriven);
  // Someone has to be left who can answer.
  if (world.crowd.party.filter((body) => isAble(world, body)).length < 2) return undefined;
  const measure = (body: Body): number => (threat.victim === 'weakest' ? body.hp : -stepsBetween(body, foe));
  return (
    least(
      free.filter((body) => !isDriven(body)),
      measure,
    ) ?? (world.state.seats.length > 1 ? least(free, measure) : undefined)
  );
}

/** It takes its threats in turn. */
function nextThreatOf(world: World, foe: Body, mind: Mind): ThreatDefinition | undefined {
  const open = foeOf(world.content, foe)?.threats.filter(({ phase }) => phase === undefined || mind.flags[phase]) ?? [];
  return world.content.threat[least(open, ({ threat }) => mind.timers[`:${threat}`] ?? NEVER)?.threat ?? ''];
}

function mayBegin(world: World, foe: Body): boolean {
  const isTooSoon = ({ threat }: Body): boolean => threat !== null && world.now - threat.since < STAGGER;
  return foe.windUp === null && isAble(world, foe) && isKnown(world, foe) && !world.crowd.roused.some(isTooSoon);
}

function considerThreat(world: World, foe: Body, mind: Mind): void {
  // Wanderers are never threatened, since they have nobody to answer.
  const isFighting = isHostile(foe) && targetOf(world, foe)?.team === 'party';
  const threat = isFighting ? nextThreatOf(world, foe, mind) : undefined;
  if (threat === undefined) return;
  if (restsUntil(foe) === undefined) restFor(world, foe, threat.after);
  if ((restsUntil(foe) ?? 0) > world.now || !mayBegin(world, foe)) return;
  const near = world.crowd.party.filter(
    (body) => body.hp > 0 && stepsBetween(body, foe) <= threat.range && hasLineOfFire(world.terrain, foe, body),
  );
  const victim = threat.victim && victimFor(world, foe, threat, near);
  if (near.length === 0 || (threat.victim !== undefined && victim === undefined)) return;
  foe.threat = {
    id: threat.id,
    since: world.now,
    landsAt: world.now + ticks(threat.seconds),
    victim: victim?.id ?? null,
  };
  mind.timers[`:${threat.id}`] = world.now;
  if (victim && threat.holds) putStatus(world, victim, { id: threat.holds, power: 0, source: foe.id }, threat.seconds);
  world.emit({ type: 'threat.began', body: foe.id, threat: threat.id, victim: foe.threat.victim });
}

function walkByConduct(world: World, foe: Body, conduct: 'flees' | 'closes'): void {
  const standing = world.crowd.party.filter((body) => isAble(world, body));
  const gapAt = (cell: Cell): number => Math.min(FLEES_TO ** 2, ...standing.map((body) => squaredDistance(body, cell)));
  const nearest = least(standing, (body) => stepsBetween(body, foe));
  if (nearest === undefined || !canStepNow(world, foe)) return;
  const open = neighbours(foe).filter((cell) => world.terrain.canStep(foe, cell) && isOpenGround(world, cell));
  // One that flees stays in sight, where it can be answered.
  const measure = (cell: Cell): number =>
    conduct === 'closes'
      ? world.distances.to(nearest, false).stepsFrom(cell)
      : partySees(world, cell)
        ? -gapAt(cell)
        : 0;
  const next = least(open, measure);
  if (next !== undefined && measure(next) < measure(foe))
    takeStep(world, foe, next, physiqueOf(world.content, foe).speed * PACE);
}

function hasLapsed(world: World, foe: Body, { victim }: Threat): boolean {
  return foe.hp <= 0 || foe.backstage || (victim !== null && (world.crowd.get(victim)?.hp ?? 0) <= 0);
}

/** One tick of a foe's threats. Says whether one takes the place of its tree. */
export function advanceThreat(world: World, foe: Body): boolean {
  const [state, threat] = [foe.threat, threatOf(world, foe)];
  if (state === null || threat === undefined) {
    if (foe.mind !== null && foe.target !== null && world.now % HALF_SECOND === 0) considerThreat(world, foe, foe.mind);
    return false;
  }
  if (hasLapsed(world, foe, state)) {
    endThreat(world, foe);
    return false;
  }
  if (world.now >= state.landsAt) {
    const landing = landingOfThreat(world, foe, threat.ignored);
    world.emit({ type: 'threat.landed', body: foe.id, threat: threat.id, victim: state.victim });
    endThreat(world, foe);
    applyEffects(world, landing);
    return false;
  }
  if ((world.now - state.since) % TICKS_PER_SECOND === 0) {
    foe.actedAt = world.now;
    applyEffects(world, landingOfThreat(world, foe, threat.pulse));
  }
  if (threat.conduct === 'flees' || threat.conduct === 'closes') walkByConduct(world, foe, threat.conduct);
  return threat.conduct !== 'fights';
}

/** Whether a switch would end a foe's threat, by leaving its victim or by taking them over. */
export function answerInSwitch(world: World, foe: Body, left: string, to: string): ThreatAnswer | undefined {
  const answer = foe.threat?.victim === left ? 'switch' : foe.threat?.victim === to ? 'take-over' : undefined;
  return left === to ? undefined : threatOf(world, foe)?.answers.find((each) => each === answer);
}

export function answerBySwitching(world: World, left: string, to: string): void {
  for (const foe of world.crowd.roused) {
    const answer = answerInSwitch(world, foe, left, to);
    if (answer !== undefined) answerThreat(world, foe, answer, world.crowd.get(to));
  }
}
