import type { Reason } from '../answer.ts';
import { face } from '../bodies/movement.ts';
import { areEnemies, gearFactor, isCoolingDown, startCooldown, talentOf, whyNotAble } from '../bodies/stats.ts';
import { artOf } from '../builds/upgraded-arts.ts';
import type { Art } from '../content/battle.ts';
import { applyEffects } from '../effects/applying.ts';
import { leaningOf, raisesTheDowned } from '../effects/catalogue.ts';
import { isCareful } from '../effects/entry.ts';
import type { FollowUp, Landing } from '../effects/landing.ts';
import { effectsOfArt } from '../effects/short-keys.ts';
import { type Cell, cellOf, sameCell, stepsBetween } from '../grid/geometry.ts';
import { feelBlow } from '../minds/senses.ts';
import { isQuarry } from '../party/focus.ts';
import type { Body } from '../state.ts';
import { TICKS_PER_SECOND, ticks } from '../time.ts';
import type { World } from '../world.ts';
import { addAggro, isEngaged } from './aggro.ts';
import { cellsOf, isAimed, isFriendly } from './areas.ts';
import { changeGauge } from './gauge.ts';
import { isArea, isExposed, isFavoured, isInReach } from './shapes.ts';

/** How far past its range an art follows a foe, since both may walk while it is wound up. */
const FOLLOW_THROUGH = 2;

export function artsOf(world: World, body: Body): Art[] {
  return body.sheet.arts.map((id) => artOf(world.content, body.sheet, id));
}

export function isReady(world: World, body: Body, art: Art): boolean {
  return !isCoolingDown(world, body, art.id);
}

/** What an art is aimed at: a body, which it follows, or a bare cell. */
export type Aim = Body | Cell;

const bodyIn = (aim: Aim | undefined): Body | undefined => (aim !== undefined && 'id' in aim ? aim : undefined);

function isMeantFor(caster: Body, art: Art, body: Body | undefined): body is Body {
  if (body === undefined || body.backstage || areEnemies(caster, body) === isFriendly(art)) return false;
  return body.hp > 0 || (body.from === 'member' && raisesTheDowned(effectsOfArt(art)));
}

/** Why an art cannot be begun at this aim now, if it cannot. */
export function whyNotArt(world: World, caster: Body, art: Art, aim: Aim | undefined): Reason | null {
  const unable = whyNotAble(world, caster);
  if (unable !== null) return unable;
  if (!isReady(world, caster, art)) return 'cooling-down';
  return caster.windUp === null ? whyNotAim(world, caster, art, aim) : 'busy';
}

/** The same for a caster who is ready. */
export function whyNotAim(world: World, caster: Body, art: Art, aim: Aim | undefined): Reason | null {
  if (art.shape !== 'ally' && !isAimed(art)) return null;
  const isAtCell = aim !== undefined && bodyIn(aim) === undefined && art.shape !== 'ally' && !sameCell(aim, caster);
  if (aim === undefined || !(isAtCell || isMeantFor(caster, art, bodyIn(aim)))) return 'no-target';
  if (stepsBetween(caster, aim) > art.range) return 'out-of-range';
  const isClear = isAtCell ? isExposed(world.terrain, caster, aim) : isInReach(world.terrain, caster, aim, art.range);
  return art.shape === 'ally' || isClear ? null : 'no-line';
}

export function beginArt(world: World, caster: Body, art: Art, wanted: Aim | undefined): void {
  const aim = art.shape === 'ally' || isAimed(art) ? wanted : undefined;
  if (aim !== undefined) face(caster, aim);
  const target = bodyIn(aim)?.id ?? null;
  caster.windUp = {
    art: art.id,
    target,
    aim: aim === undefined || target !== null ? null : cellOf(aim),
    cells: art.telegraph ? cellsOf(world.terrain, art, caster, aim ?? caster) : null,
    since: world.now,
    landsAt: world.now + Math.max(ticks(art.windUp), art.telegraph ? TICKS_PER_SECOND : 1),
    ...(caster.from === 'member' && isCareful(world, caster) && { isCompanions: true }),
  };
  startCooldown(world, caster, art.id, art.cooldown * gearFactor(world.content, caster.sheet, 'recharge'));
  caster.actedAt = world.now;
  world.emit({ type: 'art.begun', body: caster.id, art: art.id, target, telegraphed: art.telegraph });
}

/** Those whom an art would land on. Attacks pass through the caster's own side, and the party's through bystanders. */
export function recipientsOf(
  world: World,
  caster: Body,
  art: Art,
  target: Aim | undefined,
  painted: Cell[] | null = null,
): Body[] {
  const isMeant = (body: Body | undefined): body is Body => isMeantFor(caster, art, body);
  if (art.shape === 'self') return [caster];
  if (art.shape === 'party') {
    const allies =
      caster.team === 'foe'
        ? world.crowd.foes.filter((foe) => stepsBetween(foe, caster) <= art.range && foe.alliance === caster.alliance)
        : world.partyBodiesOf(caster);
    return allies.filter(isMeant);
  }
  if (painted === null && !isArea(art)) return [target && (bodyIn(target) ?? world.crowd.at(target))].filter(isMeant);
  const cells =
    painted ?? cellsOf(world.terrain, art, caster, target ?? caster, (cell) => isMeant(world.crowd.at(cell)));
  return cells.map((cell) => world.crowd.at(cell)).filter(isMeant);
}

/** Where an art would land, and on whom. A telegraphed one lands on the cells it painted, whoever is there by now. */
export function landingOfArt(
  world: World,
  caster: Body,
  art: Art,
  aim: Aim | undefined,
  painted: Cell[] | null = null,
): Landing & { recipients: Body[] } {
  // A companion's blow spares a foe that has wandered in unawares: only a player starts a fight.
  const isCompanion = caster.from === 'member' && isCareful(world, caster);
  const recipients = recipientsOf(world, caster, art, aim, painted).filter(
    (body) => !isCompanion || body.team !== 'foe' || body === aim || isEngaged(world, body, caster),
  );
  const isAtCells = isArea(art) || (art.shape === 'foe' && recipients.length === 0);
  const cells = painted ?? (isAtCells ? cellsOf(world.terrain, art, caster, aim ?? caster) : recipients.map(cellOf));
  // One that was dodged is still aimed at its paint.
  const isDodged = painted !== null && aim !== undefined && !painted.some((cell) => sameCell(cell, aim));
  const at = cellOf((isDodged ? painted[painted.length >> 1] : aim) ?? caster);
  const side = isFriendly(art) ? 'friends' : 'enemies';
  return {
    effects: effectsOfArt(art),
    user: caster,
    aim: at,
    cells,
    side,
    recipients,
    source: art.id,
    art,
    other: bodyIn(aim),
    isDecisive: art === talentOf(world.content, caster),
  };
}

/** Enough of a landing to weigh it, without the cost of finding its empty cells. */
export function sketchOfArt(user: Body, art: Art, target: Body | undefined, recipients: Body[]): Landing {
  const side = isFriendly(art) ? 'friends' : 'enemies';
  return {
    effects: effectsOfArt(art),
    user,
    aim: target ?? user,
    cells: recipients,
    side,
    recipients,
    source: art.id,
    art,
    other: target,
  };
}

export function landArt(
  world: World,
  caster: Body,
  art: Art,
  aim: Aim | undefined,
  painted: Cell[] | null = null,
  more: Pick<Landing, 'multiplier' | 'depth' | 'isDecisive'> = {},
): void {
  const landing = landingOfArt(world, caster, art, aim, painted);
  const { recipients, cells, side } = landing;
  world.emit({ type: 'art.landed', body: caster.id, art: art.id, from: cellOf(caster), cells: [...cells] });
  caster.actedAt = world.now;
  if (recipients.some((body) => isFavoured(art, caster, body)))
    changeGauge(world, caster, world.settings.battle.gaugeForSide);
  applyEffects(world, { ...landing, ...more });
  // Even an art that does no damage starts a fight.
  for (const body of side === 'enemies' ? recipients.filter(({ hp }) => hp > 0) : []) {
    addAggro(world, body, caster, 0);
    feelBlow(world, body, caster, 0);
  }
}

/** Grounds and things can set each other off, and a mod's might do so for ever. */
const MOST_FOLLOW_UPS = 3000;

/** Lands the effects that others have set off. */
export function landFollowUps(world: World): void {
  const { followUps } = world;
  for (let index = 0; index < Math.min(followUps.length, MOST_FOLLOW_UPS); index++) {
    const next = followUps[index] as FollowUp;
    if ('follows' in next)
      landArt(world, next.user, next.follows, next.target === next.user ? next.aim : (next.target ?? next.aim), null, {
        depth: next.depth,
      });
    else if (next.isAtUser && next.user)
      applyEffects(world, { ...next, aim: cellOf(next.user), cells: [cellOf(next.user)] });
    else applyEffects(world, next);
  }
  followUps.length = 0;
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
  const art = artOf(world.content, caster.sheet, windUp.art);
  const target = world.crowd.get(windUp.target);
  const isGone = target === undefined || target.hp <= 0 || target.backstage || hasGotAway(world, caster, art, target);
  const hasGivenUp = windUp.isCompanions === true && target?.team === 'foe' && !isQuarry(world, target, caster);
  const lostItsAim = windUp.cells === null && windUp.target !== null && (isGone || hasGivenUp);
  // An art whose target fell first or got away is given back, so that allies' speed never wastes a cooldown.
  if (lostItsAim) delete caster.cooldowns[art.id];
  else landArt(world, caster, art, target ?? windUp.aim ?? undefined, windUp.cells);
}

/** The cells about to be struck by this body's enemies, of those painted at least `delay` ticks ago that land `within` so many. */
export function paintedAgainst(world: World, body: Body, delay = 0, within = Number.POSITIVE_INFINITY): Cell[] {
  const cells: Cell[] = [];
  for (const foe of world.crowd.foes) {
    const { windUp } = foe;
    if (!windUp?.cells || !areEnemies(foe, body)) continue;
    if (world.now - windUp.since >= delay && windUp.landsAt - world.now <= within) cells.push(...windUp.cells);
  }
  for (const zone of world.level.zones) {
    const user = world.crowd.get(zone.user);
    if (user !== undefined && areEnemies(user, body) && leaningOf(zone.effects, world.content) === 'harms')
      cells.push(...zone.cells);
  }
  return cells;
}
