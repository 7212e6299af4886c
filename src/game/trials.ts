import { featuresOf, nearestFreeCell } from '../world/bodies/cells.ts';
import { face, relocate } from '../world/bodies/movement.ts';
import { startCooldown, talentOf } from '../world/bodies/stats.ts';
import { least } from '../world/choose.ts';
import type { Content } from '../world/content/content.ts';
import type { Trial } from '../world/content/trials.ts';
import { applyEffects } from '../world/effects/applying.ts';
import { selfLanding } from '../world/effects/landing.ts';
import type { GameEvent } from '../world/events.ts';
import { stepsBetween } from '../world/grid/geometry.ts';
import { stow } from '../world/items/bag.ts';
import { learnOf } from '../world/minds/senses.ts';
import { setLevel } from '../world/party/experience.ts';
import type { Body } from '../world/state.ts';
import { ticks } from '../world/time.ts';
import type { World } from '../world/world.ts';
import type { GameState } from './state.ts';
import { endRun } from './story/run-record.ts';

/** A trial is one drawn fight with a set party. Here it is set up, and judged by its goal. */

export type TrialLoss = 'falls' | 'threats' | 'seconds';

export function trialOf({ content, state }: World): Trial | undefined {
  return content.trial[state.trial?.id ?? ''];
}

export function trialsInOrder(content: Content): Trial[] {
  return Object.values(content.trial).sort((first, second) => first.rank - second.rank);
}

/** The party knows the map from the start, and its foes know of the party. */
export function setUpTrial({ world, party }: GameState, trial: Trial): void {
  for (const member of party.bodies) {
    setLevel(world, member.id, trial.level);
    const marker = featuresOf(world, 'marker').find(({ name }) => name === member.id);
    const occupant = marker && world.crowd.at(marker);
    if (occupant) world.crowd.put(occupant, nearestFreeCell(world, member) ?? member);
    if (marker) relocate(world, member, marker);
    const talent = talentOf(world.content, member);
    if (talent && trial.spent.includes(member.id)) startCooldown(world, member, talent.id, talent.cooldown);
  }
  applyEffects(world, selfLanding(party.leader, [{ reveal: 200 }]));
  for (const item of trial.bag) stow(world, item);
  world.state.gauges[party.id] = trial.gauge;
  for (const foe of world.crowd.foes) {
    const nearest = least(party.bodies, (member) => stepsBetween(member, foe)) ?? party.leader;
    if (foe.mind !== null) foe.mind.alertness = 'aggressive';
    face(foe, nearest);
    learnOf(world, foe, nearest, nearest);
  }
}

export function countForTrial({ state: { trial }, crowd }: World, event: GameEvent): void {
  if (trial === null) return;
  if (event.type === 'threat.landed') trial.threats++;
  if (event.type === 'body.downed' && crowd.get(event.body)?.team === 'party') trial.falls++;
}

/** Which part of the goal has been broken, if any. */
export function lossOfTrial(world: World): TrialLoss | undefined {
  const [goal, counts] = [trialOf(world)?.goal, world.state.trial];
  if (goal === undefined || counts === null) return undefined;
  if (counts.falls > goal.falls || world.crowd.party.every(({ hp }) => hp <= 0)) return 'falls';
  if (counts.threats > (goal.threats ?? Number.POSITIVE_INFINITY)) return 'threats';
  return world.now > ticks(goal.seconds) ? 'seconds' : undefined;
}

export function judgeTrial(game: GameState): void {
  const { world } = game;
  const goal = world.state.outcome === null ? trialOf(world)?.goal : undefined;
  if (goal === undefined) return;
  const isLeft = (foe: Body): boolean => foe.team === 'foe' && foe.hp > 0 && foe.kind === (goal.defeat ?? foe.kind);
  if (lossOfTrial(world) !== undefined) endRun(game, 'lost');
  else if (!world.crowd.thinkers.some(isLeft)) endRun(game, 'won');
}
