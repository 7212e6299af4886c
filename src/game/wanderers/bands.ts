import type { Body } from '../../world/state.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import { isFarOff, replenishWanderers, seeOff, welcomeHome } from '../../world/wanderers/population.ts';
import { wandererOf } from '../../world/wanderers/register.ts';
import type { World } from '../../world/world.ts';
import type { Party } from '../party/party.ts';
import type { GameState } from '../state.ts';
import { look, TICKS_BETWEEN_LOOKS } from '../tactics/looking.ts';
import { changeCommand } from '../tactics/modes.ts';

/** A band is a party with no seat, and a wanderer who is alone is a band of one. Only this map's bands have charts. */

const TICKS_BETWEEN_ARRIVALS = 10 * TICKS_PER_SECOND;

export function bandsOf({ parties }: GameState): Party[] {
  return parties.filter(({ isBand }) => isBand);
}

/** Stops a band's charts, and with `keepsMinds` leaves its members' own running for another party. */
export function disband(game: GameState, band: Party, keepsMinds = false): void {
  game.removeParty(band);
  delete game.world.state.gauges[band.id];
  if (!keepsMinds) for (const member of band.active) game.companions.remove(member);
}

export function formBand(game: GameState, bodies: readonly Body[]): Party {
  const { world } = game;
  const leads = ({ id }: Body): number => Number(wandererOf(world, id)?.leads);
  const active = bodies.toSorted((first, second) => leads(second) - leads(first)).map(({ id }) => id);
  const band = game.addParty(`band:${active[0]}`, active);
  changeCommand(game, band, 'farm');
  look(game, band, band.leader);
  return band;
}

/** Groups wanderers as they belong together. */
export function byBand(world: World, bodies: readonly Body[]): Body[][] {
  const groups = new Map<string, Body[]>();
  for (const body of bodies) {
    const name = wandererOf(world, body.id)?.band ?? body.id;
    groups.set(name, [...(groups.get(name) ?? []), body]);
  }
  return [...groups.values()];
}

/** Brings the bands in line with the wanderers who are on the map. */
export function syncBands(game: GameState): void {
  const { world } = game;
  for (const band of game.parties) if (band.isBand && band.bodies.length < band.active.length) disband(game, band);
  welcomeHome(world, game.party.roster);
  const strays = world.crowd.wanderers.filter(({ id }) => world.charts.partyOf(id) === undefined);
  if (strays.length > 0) for (const bodies of byBand(world, strays)) formBand(game, bodies);
}

function isReadyToGo({ world }: GameState, band: Party): boolean {
  const { leavesAt = null, home } = wandererOf(world, band.leader.id) ?? {};
  if (band.bodies.every(({ hp, hurtAt }) => hp <= 0 && world.now - hurtAt > TICKS_BETWEEN_ARRIVALS / 2)) return true;
  if (band.brain !== 'resting') return false;
  if (home?.level !== world.level.id) return true;
  return leavesAt !== null && leavesAt <= world.now && band.bodies.every((body) => isFarOff(world, body));
}

/** Sees off the bands that have fallen, reached the stairs home, or stayed their time, and lets others come. */
export function turnOverWanderers(game: GameState): void {
  const { world } = game;
  for (const band of bandsOf(game).filter((each) => isReadyToGo(game, each))) {
    const { bodies } = band;
    disband(game, band);
    for (const body of bodies) seeOff(world, body);
  }
  if (world.now % (TICKS_BETWEEN_ARRIVALS / 2) === 0) replenishWanderers(world, false);
  syncBands(game);
}

function isSittingIdle({ charts }: World, party: Party): boolean {
  const isIdle = ({ id, path, attention }: Body): boolean =>
    charts.activityOf(id) === 'travel.hold' && path.length === 0 && attention === null;
  return party.isBand && party.brain === 'resting' && party.bodies.every(isIdle);
}

/** The parties to be run on this tick. Bands spend most of their time sitting, and then look up only as often as they plan. */
export function busyParties({ world, parties }: GameState): readonly Party[] {
  return world.now % TICKS_BETWEEN_LOOKS === 0 ? parties : parties.filter((party) => !isSittingIdle(world, party));
}
