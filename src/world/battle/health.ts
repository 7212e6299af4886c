import { attackOf, defenceOf, foeOf, gearBonus, healthOf, maxHpOf, physiqueOf, statusFactor } from '../bodies/stats.ts';
import type { ElementName } from '../content/effects.ts';
import { cellOf } from '../grid/geometry.ts';
import { DAMAGE_TAKEN, exposureOf, noteShot } from '../minds/combat/protection.ts';
import { feelBlow } from '../minds/senses.ts';
import { shareXp, xpForDefeating } from '../party/experience.ts';
import type { Body } from '../state.ts';
import { guardOf } from '../threats/guarding.ts';
import { TICKS_PER_SECOND, ticks } from '../time.ts';
import type { World } from '../world.ts';
import { addAggro, addHealingAggro, shedAggro } from './aggro.ts';
import { changeGauge } from './gauge.ts';
import { absorb } from './statuses.ts';

export interface Blow {
  by?: Body | undefined;
  art?: string | undefined;
  critical?: boolean;
  favoured?: boolean;
  /** No threat or shield guards against it. */
  pierces?: boolean;
}

/** One hit of an auto-attack or an art, at a multiple of the attacker's strength. */
export function strike(world: World, attacker: Body, victim: Body, power: number, blow: Blow = {}): void {
  const { battle } = world.settings;
  const critical =
    world.random.getUniform() < battle.criticalChance + gearBonus(world.content, attacker.sheet, 'critical');
  const luck = (0.9 + world.random.getUniform() * 0.2) * (critical ? battle.criticalDamage : 1);
  const dealt = attackOf(world, attacker) * power * luck * statusFactor(world, attacker, 'damageDealt');
  const exposure = exposureOf(world, victim, attacker);
  if (exposure !== 'open') world.emit({ type: 'cover.tested', body: victim.id, exposure });
  noteShot(world, victim, attacker);
  const taken =
    (dealt *
      DAMAGE_TAKEN[exposure] *
      statusFactor(world, victim, 'damageTaken') *
      (blow.pierces ? 1 : guardOf(world, victim))) /
    (1 + defenceOf(world, victim) / 100);
  if (critical) changeGauge(world, attacker, battle.gaugeForCritical);
  hurt(world, victim, Math.max(1, Math.round(taken)), {
    by: attacker,
    art: blow.art,
    critical,
    favoured: blow.favoured ?? false,
  });
}

/** Every loss of health comes through here. */
export function hurt(
  world: World,
  victim: Body,
  damage: number,
  { by, art, critical = false, favoured = false }: Blow = {},
): void {
  if (victim.hp <= 0 || victim.backstage || world.charts.isInvulnerable(victim.id)) return;
  const { battle } = world.settings;
  const amount = absorb(world, victim, damage);
  victim.hp = Math.max(0, victim.hp - amount);
  // A burn just after a blow must not make it forget whom it has to answer.
  const isFresh = world.now - victim.hurtAt < TICKS_PER_SECOND;
  victim.hurtBy = by?.id ?? (isFresh ? victim.hurtBy : null);
  victim.hurtAt = world.now;
  victim.hiding = null;
  world.emit({
    type: 'body.hurt',
    body: victim.id,
    by: by?.id ?? null,
    art: art ?? null,
    amount,
    critical,
    favoured,
    at: cellOf(victim),
  });
  if (by !== undefined) {
    addAggro(world, victim, by, damage * battle.aggroPerDamage);
    // A blow meant for someone else still brings its victim into the fight.
    addAggro(world, by, victim, 0);
    shedAggro(world, by, victim, amount * battle.aggroShedPerDamage);
  }
  feelBlow(world, victim, by, amount / maxHpOf(world, victim));
  if (victim.hp === 0) fall(world, victim, by);
  else beginPhases(world, victim);
}

/** The share of an element's damage that gets through to a body. */
export function exposureTo(world: World, body: Body, element: ElementName | undefined): number {
  return element === undefined ? 1 : 1 - (physiqueOf(world.content, body).resists[element] ?? 0);
}

export function sufferHazard(world: World, body: Body): void {
  if (world.terrain.tileAt(body) === '^')
    hurt(world, body, Math.ceil(maxHpOf(world, body) * world.settings.battle.hazardDamage));
}

export function heal(world: World, healer: Body, patient: Body, points: number, art: string | null = null): void {
  const amount = Math.min(Math.round(points), maxHpOf(world, patient) - patient.hp);
  if (patient.hp <= 0 || amount <= 0) return;
  patient.hp += amount;
  world.emit({ type: 'body.healed', body: patient.id, by: healer.id, art, amount });
  addHealingAggro(world, healer, amount);
}

/** Takes a body to 0 HP. A member is downed; a foe is defeated, and its tree will see to its death. */
export function fall(world: World, body: Body, by?: Body): void {
  body.hp = 0;
  body.hurtAt = world.now;
  body.statuses = [];
  body.windUp = null;
  body.path = [];
  const foe = foeOf(world.content, body);
  // A part, or one that was summoned, is worth nothing to either side.
  if (body.summoned !== null || body.partOf !== null) return;
  if (foe === undefined) {
    world.emit({ type: 'body.downed', body: body.id, by: by?.id ?? null });
    return;
  }
  world.justFallen.push(body);
  const parties = [by?.id, ...Object.keys(body.aggro)].flatMap((id) => (id && world.charts.partyOf(id)) || []);
  // A band that lands the last blow on the player's foe does not take it from them.
  const victor = parties.find(({ isBand }) => !isBand) ?? parties[0];
  const isPaidFor = world.level.slippedPast.includes(body.id) || body.mind?.placement.sent !== undefined;
  const xp = victor === undefined || isPaidFor ? 0 : xpForDefeating(world, victor, foe, body.sheet.level);
  world.emit({
    type: 'foe.defeated',
    body: body.id,
    kind: body.kind,
    at: cellOf(body),
    xp,
    byBand: victor?.isBand === true,
    byParty: victor?.isBand === false,
    by: by?.id ?? null,
    level: body.sheet.level,
  });
  if (victor !== undefined) shareXp(world, victor, xp);
  if (!victor?.isBand) world.state.defeated[body.kind] = (world.state.defeated[body.kind] ?? 0) + 1;
  world.scriptCalls.push({ script: foe.onDefeat, speaker: body.kind, at: cellOf(body) });
  body.target = null;
}

export function standUp(world: World, body: Body, hp: number, by: Body | null = null): void {
  body.hp = Math.max(1, Math.round(hp));
  world.emit({ type: 'body.revived', body: body.id, by: by?.id ?? null });
}

/** A phase that time alone has begun ends with the fight. */
export function beginPhases(world: World, body: Body): void {
  const { mind } = body;
  for (const { id, below, after, script } of foeOf(world.content, body)?.phases ?? []) {
    if (mind === null) return;
    const timer = `:phase:${id}`;
    if (body.target === null) delete mind.timers[timer];
    else if (after !== undefined) mind.timers[timer] ??= world.now + ticks(after);
    const isLate = (mind.timers[timer] ?? Number.POSITIVE_INFINITY) <= world.now;
    const isDue = isLate || healthOf(world, body) < below;
    if (!isDue && after !== undefined && body.target === null) delete mind.flags[id];
    if (!isDue || mind.flags[id]) continue;
    mind.flags[id] = true;
    world.scriptCalls.push({ script, speaker: body.id, at: cellOf(body) });
  }
}
