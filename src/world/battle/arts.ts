import type { Reason } from '../answer.ts';
import { isFreeAndSafe } from '../bodies/cells.ts';
import { face, relocate } from '../bodies/movement.ts';
import { areEnemies, attackOf, foeOf, gearFactor, isCoolingDown, startCooldown, whyNotAble } from '../bodies/stats.ts';
import type { Art } from '../content/battle.ts';
import { definition } from '../content/content.ts';
import { type Cell, cellOf, directionTo, OFFSETS, shifted, stepsBetween } from '../grid/geometry.ts';
import { scorch } from '../minds/backstage/fire.ts';
import { jolt } from '../minds/reflexes.ts';
import { feelBlow } from '../minds/senses.ts';
import type { Body } from '../state.ts';
import { TICKS_PER_SECOND, ticks } from '../time.ts';
import type { World } from '../world.ts';
import { addAggro, isEngaged, retarget, shedAggro } from './aggro.ts';
import { changeGauge } from './gauge.ts';
import { heal, strike } from './health.ts';
import { cellsOf, isAimed, isArea, isFriendly, isInReach, sideOf } from './shapes.ts';
import { cure, inflict } from './statuses.ts';

/** How far past its range an art follows a foe, since both may walk while it is wound up. */
const FOLLOW_THROUGH = 2;

export function artsOf(world: World, body: Body): Art[] {
  return body.sheet.arts.map((id) => definition(world.content, 'art', id));
}

export function isReady(world: World, body: Body, art: Art): boolean {
  return !isCoolingDown(world, body, art.id);
}

export function isFavoured(art: Art, caster: Cell, victim: Body): boolean {
  return art.from !== undefined && sideOf(victim, caster) === art.from;
}

/** Why an art cannot be begun at this target now, if it cannot. */
export function whyNotArt(world: World, caster: Body, art: Art, target: Body | undefined): Reason | null {
  const unable = whyNotAble(world, caster);
  if (unable !== null) return unable;
  if (!isReady(world, caster, art)) return 'cooling-down';
  if (caster.windUp !== null) return 'busy';
  if (art.shape !== 'ally' && !isAimed(art)) return null;
  if (target === undefined || target.hp <= 0 || areEnemies(caster, target) === isFriendly(art)) return 'no-target';
  if (stepsBetween(caster, target) > art.range) return 'out-of-range';
  return art.shape === 'ally' || isInReach(world.terrain, caster, target, art.range) ? null : 'no-line';
}

export function beginArt(world: World, caster: Body, art: Art, target: Body | undefined): void {
  const aim = art.shape === 'ally' || isAimed(art) ? target : undefined;
  if (aim !== undefined) face(caster, aim);
  caster.windUp = {
    art: art.id,
    target: aim?.id ?? null,
    cells: art.telegraph ? cellsOf(world.terrain, art, caster, aim ?? caster) : null,
    since: world.now,
    landsAt: world.now + Math.max(ticks(art.windUp), art.telegraph ? TICKS_PER_SECOND : 1),
  };
  startCooldown(world, caster, art.id, art.cooldown * gearFactor(world.content, caster.sheet, 'recharge'));
  caster.actedAt = world.now;
  world.emit({
    type: 'art.begun',
    body: caster.id,
    art: art.id,
    target: caster.windUp.target,
    telegraphed: art.telegraph,
  });
}

/** Those whom an art would land on. Attacks pass through the caster's own side, and the party's through bystanders. */
export function recipientsOf(
  world: World,
  caster: Body,
  art: Art,
  target: Body | undefined,
  painted: Cell[] | null = null,
): Body[] {
  const isMeant = (body: Body | undefined): body is Body =>
    body !== undefined && body.hp > 0 && !body.backstage && areEnemies(caster, body) !== isFriendly(art);
  if (art.shape === 'self') return [caster];
  if (art.shape === 'party') {
    const allies =
      caster.team === 'foe'
        ? world.crowd.foes.filter((foe) => stepsBetween(foe, caster) <= art.range && foe.alliance === caster.alliance)
        : world.partyBodiesOf(caster);
    return allies.filter(isMeant);
  }
  if (painted === null && !isArea(art)) return isMeant(target) ? [target] : [];
  const cells =
    painted ?? cellsOf(world.terrain, art, caster, target ?? caster, (cell) => isMeant(world.crowd.at(cell)));
  return cells.map((cell) => world.crowd.at(cell)).filter(isMeant);
}

/** An art's effects, at once. A telegraphed one lands on the cells it painted, whoever is there by now. */
export function landArt(
  world: World,
  caster: Body,
  art: Art,
  target: Body | undefined,
  painted: Cell[] | null = null,
  multiplier = 1,
): void {
  // A companion's blow spares a foe that has wandered in unawares: only a player starts a fight.
  const isCompanion = caster.from === 'member' && !world.charts.isDriven(caster.id);
  const recipients = recipientsOf(world, caster, art, target, painted).filter(
    (body) => !isCompanion || body.team !== 'foe' || body === target || isEngaged(world, body, caster),
  );
  const cells =
    painted ?? (isArea(art) ? cellsOf(world.terrain, art, caster, target ?? caster) : recipients.map(cellOf));
  world.emit({ type: 'art.landed', body: caster.id, art: art.id, from: cellOf(caster), cells });
  caster.actedAt = world.now;
  if (recipients.some((body) => isFavoured(art, caster, body)))
    changeGauge(world, caster, world.settings.battle.gaugeForSide);
  for (const body of recipients) {
    const favoured = isFavoured(art, caster, body);
    if (art.power > 0)
      strike(world, caster, body, art.power * multiplier * (favoured ? art.bonus : 1), { art: art.id, favoured });
    if (art.heal > 0)
      heal(world, caster, isFriendly(art) ? body : caster, art.heal * multiplier * attackOf(world, caster), art.id);
    if (art.cures) cure(world, body);
    for (const infliction of art.statuses) inflict(world, caster, body, infliction);
    if (body.hp <= 0 || isFriendly(art)) continue;
    provoke(world, caster, art, body);
    knockBack(world, caster, body, art.push);
  }
  if (art.fire > 0) scorch(world, caster, art.fire, recipients, cells);
  if (art.shedAggro > 0) {
    for (const foe of world.crowd.roused) shedAggro(world, foe, caster, (foe.aggro[caster.id] ?? 0) * art.shedAggro);
  }
}

function provoke(world: World, caster: Body, art: Art, victim: Body): void {
  addAggro(world, victim, caster, art.taunt * attackOf(world, caster));
  feelBlow(world, victim, caster, 0);
  if (art.blast) jolt(world, victim, caster, 0);
  if (art.taunt > 0 && victim.mind !== null) retarget(world, victim, true);
}

function knockBack(world: World, caster: Body, victim: Body, cells: number): void {
  if (foeOf(world.content, victim)?.boss) return;
  const away = OFFSETS[directionTo(caster, victim)];
  for (let pushed = 0; pushed < cells; pushed++) {
    const next = shifted(victim, away);
    if (!isFreeAndSafe(world, next) || !world.terrain.canStep(victim, next) || world.terrain.isCrawlspace(next)) return;
    relocate(world, victim, next);
    victim.path = [];
  }
}

/** A line or a cone goes only as far as it reaches. Any other attack lands on its target, who can get away from it. */
function hasGotAway({ terrain }: World, caster: Body, art: Art, target: Body): boolean {
  if (!isAimed(art) || art.shape === 'line' || art.shape === 'cone') return false;
  return !isInReach(terrain, caster, target, art.range + FOLLOW_THROUGH);
}

/** Lands the art that a body has been winding up, once its time has come. */
export function finishWindUp(world: World, caster: Body): void {
  const { windUp } = caster;
  if (windUp === null || windUp.landsAt > world.now) return;
  caster.windUp = null;
  const art = definition(world.content, 'art', windUp.art);
  const target = world.crowd.get(windUp.target);
  const isGone = target === undefined || target.hp <= 0 || target.backstage || hasGotAway(world, caster, art, target);
  const lostItsAim = windUp.cells === null && windUp.target !== null && isGone;
  // An art whose target fell first or got away is given back, so that allies' speed never wastes a cooldown.
  if (lostItsAim) delete caster.cooldowns[art.id];
  else landArt(world, caster, art, target, windUp.cells);
}

/** The cells about to be struck by this body's enemies, of those painted at least `delay` ticks ago that land `within` so many. */
export function paintedAgainst(world: World, body: Body, delay = 0, within = Number.POSITIVE_INFINITY): Cell[] {
  const cells: Cell[] = [];
  for (const foe of world.crowd.foes) {
    const { windUp } = foe;
    if (!windUp?.cells || !areEnemies(foe, body)) continue;
    if (world.now - windUp.since >= delay && windUp.landsAt - world.now <= within) cells.push(...windUp.cells);
  }
  return cells;
}
