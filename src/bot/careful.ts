import { isEngaged } from '../world/battle/aggro.ts';
import { artsOf, isReady, paintedAgainst } from '../world/battle/arts.ts';
import { BAR, FULL_GAUGE, gaugeOf } from '../world/battle/gauge.ts';
import { isFavoured, isInReach } from '../world/battle/shapes.ts';
import { canHit } from '../world/battle/weapons.ts';
import { attackOf, healthOf, isAble, reachOf } from '../world/bodies/stats.ts';
import { least, most } from '../world/choose.ts';
import { optionsIn } from '../world/effects/catalogue.ts';
import { effectsOfArt } from '../world/effects/short-keys.ts';
import { nearest, type Reached, trail } from '../world/grid/flood.ts';
import { type Cell, directionTo, sameCell, stepsBetween } from '../world/grid/geometry.ts';
import { threatsInSight } from '../world/party/knowledge.ts';
import { woundsOfParty } from '../world/stakes/wounds.ts';
import type { Body } from '../world/state.ts';
import { guardOf } from '../world/threats/guarding.ts';
import { NEVER, TICKS_PER_SECOND } from '../world/time.ts';
import { answerThreats, spendTalent, useGround } from './answering.ts';
import { dress, takeUpgrades, visitShrine } from './building.ts';
import { castInChain, pressCombo, useBestArt } from './careful-arts.ts';
import type { Player, Style } from './player.ts';
import { closeIn } from './player.ts';
import { carryFavourites, fieldFavourites } from './taste.ts';
import { giveHerb, rescueParty, spendItem, useBetweenFights } from './using-items.ts';

/** The careful bot plays as an attentive person would, and no faster. */

const REACTION_TICKS = 6;

/** A foe is worth a combo or a chain attack if it would outlast this many of the leader's blows. */
const STURDY = 12;
const FALL_BACK_TICKS = 1.5 * TICKS_PER_SECOND;
const TICKS_BETWEEN_ITEMS = 3 * TICKS_PER_SECOND;
const TICKS_BETWEEN_CALLS = 60 * TICKS_PER_SECOND;

/** Healers first and the guarded last, then whoever will fall soonest, with a leaning to the near and to the present target. */
function pickTarget({ world, body }: Player, foes: readonly Body[]): Body | undefined {
  return least(foes, (foe) => {
    const heals = artsOf(world, foe).some((art) => optionsIn(effectsOfArt(art), 'heal').length > 0);
    return (
      (foe.hp / guardOf(world, foe)) *
      (heals ? 0.2 : 1) *
      (foe.id === body.target ? 0.6 : 1) *
      (2 + stepsBetween(body, foe))
    );
  });
}

function moveFeet(player: Player, foe: Body, foes: readonly Body[], fallen: Body | undefined): void {
  const { world, body } = player;
  const painted = paintedAgainst(world, body, REACTION_TICKS);
  const isPainted = (cell: Cell): boolean => painted.some((other) => sameCell(other, cell));
  const spot = (wanted: (cell: Cell) => boolean, within: number): Reached | undefined =>
    nearest(world.terrain, body, (cell) => wanted(cell) && !isPainted(cell) && player.isSafe(cell), {
      within,
      enters: (cell) => player.isSafe(cell),
    });
  const isVacant = (cell: Cell): boolean => world.crowd.isVacantFor(body, cell);
  const reaches = (cell: Cell): boolean => isInReach(world.terrain, cell, foe, reachOf(world, body));
  if (isPainted(body)) {
    // Swapping with an ally would only put them under the blow.
    player.stepToward(spot((cell) => isVacant(cell) && reaches(cell), 2) ?? spot(isVacant, 6));
    return;
  }
  const flanking = artsOf(world, body).find((art) => art.from !== undefined && isReady(world, body, art));
  const answering = player.goal && spot((cell) => sameCell(cell, player.goal ?? cell), 8);
  const goal =
    answering ??
    (fallen && spot((cell) => stepsBetween(cell, fallen) === 1, 12)) ??
    (flanking !== undefined && foe.target !== body.id
      ? spot((cell) => isVacant(cell) && reaches(cell) && isFavoured(flanking, cell, foe), 4)
      : undefined) ??
    spot((cell) => isVacant(cell) && reaches(cell), 6);
  if (goal === undefined && painted.length === 0) closeIn(player, foe, foes);
  else if (goal !== undefined && !trail(goal).some(isPainted)) player.stepToward(goal);
}

/** Swaps with a companion who has asked to get at the fight. */
function letPast({ body, give }: Player, asker: Body | undefined): boolean {
  if (asker === undefined || stepsBetween(body, asker) !== 1) return false;
  return give({ type: 'step', direction: directionTo(body, asker) });
}

/** Whether the others are chasing a last foe into a pack that has not noticed them. */
function isBeingLured(player: Player, foes: readonly Body[]): boolean {
  const { world, body, game } = player;
  if (foes.length > 2 || !foes.every((foe) => isEngaged(world, foe, body) && stepsBetween(foe, body) > 2)) return false;
  return threatsInSight(world, body).some(
    (other) => !isEngaged(world, other, body) && game.party.bodies.some((member) => stepsBetween(member, other) <= 8),
  );
}

export function carefulStyle(player: Player): Style {
  const { world, game } = player;
  let outfitted = '';
  let checkedAt = NEVER;
  let calledAt = NEVER;
  let spentAt = NEVER;
  let askedBy: string | null = null;
  game.onEvent((event) => {
    if (event.type === 'member.barked' && event.bark === 'shutOut') askedBy = event.member;
  });
  const isTimeToThink = (): boolean => world.state.tick % REACTION_TICKS === 0;

  const think = (foe: Body, foes: Body[], fallen: Body | undefined): void => {
    const { body } = player;
    if (isEngaged(world, foe, body) || canHit(world, body, foe)) player.attack(foe);
    if (player.does('items') && !rescueParty(player)) giveHerb(player);
    if (answerThreats(player) || useGround(player, foes) || spendTalent(player, foe, foes)) return;
    if (player.does('items') && world.now - spentAt >= TICKS_BETWEEN_ITEMS) {
      spentAt = world.now;
      if (spendItem(player, foe, foes)) return;
    }
    const isSturdy = foe.hp > STURDY * attackOf(world, body) && guardOf(world, foe) === 1;
    if (fallen !== undefined && stepsBetween(body, fallen) <= 1) player.give({ type: 'interact' });
    else if (gaugeOf(world, body) >= FULL_GAUGE && isEngaged(world, foe, body) && isSturdy)
      player.give({ type: 'chain.begin' });
    else if (!(isSturdy && isEngaged(world, foe, body) && fallen === undefined && pressCombo(player, foe)))
      useBestArt(player);
  };

  return {
    sneaks: true,
    isPrudent: true,
    prepare: () => {
      visitShrine(player);
      if (world.now - checkedAt < TICKS_PER_SECOND) return;
      checkedAt = world.now;
      takeUpgrades(player);
      if (player.does('items')) useBetweenFights(player);
      const belongings = (): string =>
        JSON.stringify([
          world.state.bag,
          game.party.roster.toSorted(),
          world.level.id,
          world.state.wipes,
          woundsOfParty(world),
          world.state.build,
        ]);
      if (belongings() === outfitted) return;
      fieldFavourites(player);
      if (player.does('builds')) carryFavourites(player);
      dress(player);
      outfitted = belongings();
    },
    fight: (foes) => {
      const { body } = player;
      if (world.now - calledAt < FALL_BACK_TICKS) return;
      if (isTimeToThink() && world.now - calledAt > TICKS_BETWEEN_CALLS && isBeingLured(player, foes)) {
        calledAt = world.now;
        player.give({ type: 'call' });
        return;
      }
      if (body.stepAt > world.now && !isTimeToThink()) return;
      const foe = pickTarget(player, foes);
      if (foe === undefined) return;
      const fallen =
        gaugeOf(world, body) < BAR
          ? undefined
          : least(
              game.party.bodies.filter((member) => member.hp <= 0),
              (member) => stepsBetween(member, body),
            );
      if (body.stepAt <= world.now) {
        if (!letPast(player, world.crowd.get(askedBy))) moveFeet(player, foe, foes, fallen);
        askedBy = null;
      }
      if (isTimeToThink()) think(foe, foes, fallen);
    },
    recover: () => {
      if (game.party.isChaining) castInChain(player);
      else if (isTimeToThink() && game.party.inBattle) {
        const able = game.party.bodies.filter((member) => isAble(world, member));
        const next = most(able, (member) => healthOf(world, member));
        if (next !== undefined) player.give({ type: 'switch.to', member: next.id });
      }
    },
  };
}
