import { attackOf, isDisabled, physiqueOf, statusDefinition } from '../bodies/stats.ts';
import type { StatusDefinition } from '../content/battle.ts';
import type { Infliction } from '../content/effects.ts';
import type { Body, Status } from '../state.ts';
import { ticks } from '../time.ts';
import type { World } from '../world.ts';
import { changeGauge } from './gauge.ts';

export function statusOn(body: Body, id: string): Status | undefined {
  return body.statuses.find((status) => status.id === id);
}

/** The step of the combo that a body is in now. */
export function comboOn(world: World, body: Body): Status | undefined {
  return body.statuses.find(({ id }) => statusDefinition(world, id).combo > 0);
}

/** A combo starts on a body that is in none, and goes on only from the step before. */
export function wouldTake(world: World, body: Body, { id, combo, after }: StatusDefinition): boolean {
  if (physiqueOf(world.content, body).immune.includes(id)) return false;
  if (after !== undefined) return statusOn(body, after) !== undefined;
  return combo === 0 || comboOn(world, body) === undefined;
}

export function interrupt(world: World, body: Body): void {
  if (body.mind !== null) body.mind.lunge = null;
  if (body.windUp === null) return;
  world.emit({ type: 'art.interrupted', body: body.id, art: body.windUp.art });
  body.windUp = null;
}

/** Puts a status on with no questions asked, in place of an older one of its kind or an earlier combo step. */
export function putStatus(world: World, body: Body, effect: Omit<Status, 'since' | 'until'>, seconds: number): void {
  const status: Status = { ...effect, since: world.now, until: world.now + ticks(seconds) };
  const isStep = (id: string): boolean => statusDefinition(world, id).combo > 0;
  const { after } = statusDefinition(world, status.id);
  body.statuses = body.statuses.filter(
    ({ id }) => id !== status.id && id !== after && !(isStep(id) && isStep(status.id)),
  );
  body.statuses.push(status);
  world.emit({ type: 'status.applied', body: body.id, status: status.id, by: status.source });
  if (isDisabled(world, body)) interrupt(world, body);
}

/** With no source, as from the ground, its power is a multiple of `strength`. */
export function inflict(
  world: World,
  source: Body | undefined,
  body: Body,
  { status: id, seconds, power }: Infliction,
  strength = source ? attackOf(world, source) : 0,
): void {
  const kind = statusDefinition(world, id);
  if (body.hp <= 0 || !wouldTake(world, body, kind)) return;
  if (kind.harmful && world.charts.isInvulnerable(body.id)) return;
  putStatus(world, body, { id, power: Math.round(power * strength), source: source?.id ?? null }, seconds);
  if (kind.combo > 0 && source !== undefined)
    changeGauge(world, source, world.settings.battle.gaugeForCombo * (world.charts.isDriven(source.id) ? 2 : 1));
}

export function ailmentsOf(world: World, body: Body): Status[] {
  return body.statuses.filter(({ id }) => statusDefinition(world, id).harmful);
}

export function cure(world: World, body: Body): void {
  const ailments = ailmentsOf(world, body);
  body.statuses = body.statuses.filter((status) => !ailments.includes(status));
}

/** Lets shields soak up damage, and gives what is left of it. */
export function absorb(world: World, body: Body, damage: number): number {
  let left = damage;
  body.statuses = body.statuses.filter((status) => {
    if (!statusDefinition(world, status.id).absorbs) return true;
    const soaked = Math.min(left, status.power);
    left -= soaked;
    status.power -= soaked;
    return status.power > 0;
  });
  return left;
}
