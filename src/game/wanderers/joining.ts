import { ACCEPTED, type Answer, type Refusal, refuse } from '../../world/answer.ts';
import { roleOf } from '../../world/bodies/stats.ts';
import { least } from '../../world/choose.ts';
import type { Role } from '../../world/content/cast.ts';
import { squaredDistance, stepsBetween } from '../../world/grid/geometry.ts';
import { partyLevel } from '../../world/party/experience.ts';
import { knownWanderers, revealFrom } from '../../world/party/knowledge.ts';
import { didYouMean, listed } from '../../world/spelling.ts';
import type { Body, Seat } from '../../world/state.ts';
import { wandererOf } from '../../world/wanderers/register.ts';
import { changeParty } from '../party/changes.ts';
import type { Party } from '../party/party.ts';
import type { GameState } from '../state.ts';
import { changeCommand, refuseUnderCaptain } from '../tactics/modes.ts';
import { bandsOf, disband } from './bands.ts';

/** Inviting, filling and joining a band. Each `whyNot` is also what greys a choice on the dashboard. */

const nameOf = ({ world }: GameState, { id }: Body): string => wandererOf(world, id)?.name ?? id;

export function bandOfWanderer({ parties }: GameState, { id }: Body): Party | undefined {
  return parties.find((party) => party.isBand && party.active.includes(id));
}

/** The bands of which the party can see or hail someone. */
export function knownBands(game: GameState): Party[] {
  const known = knownWanderers(game.world, game.party.leader);
  return bandsOf(game).filter(({ bodies }) => bodies.some((body) => known.includes(body)));
}

function findWanderer(game: GameState, name: string): Answer<{ body: Body }> {
  const { wanderers } = game.world.crowd;
  const body = wanderers.find(({ id }) => id === name);
  if (body !== undefined) return { ok: true, body };
  if (game.party.roster.includes(name)) return refuse('unknown-wanderer', 'They are in the party already.');
  const hint = didYouMean(
    name,
    knownWanderers(game.world, game.party.leader).map(({ id }) => id),
  );
  return refuse('unknown-wanderer', `No wanderer called "${name.slice(0, 40)}" is on this floor.${hint}`);
}

function whyNotMeet(game: GameState, party: Party, band: Party | undefined): Refusal | undefined {
  if (party.isWiping) return refuse('wiping');
  if (party.inBattle) return refuse('in-battle');
  if (band?.inBattle || band?.bodies.every(({ hp }) => hp <= 0))
    return refuse('in-battle', 'They are in the middle of a fight.');
  return refuseUnderCaptain(game, party);
}

function whyNotFit(game: GameState, party: Party, newcomers: readonly Body[]): Refusal | undefined {
  const { party: limits, wanderers } = game.world.settings;
  if (newcomers.every((body) => stepsBetween(body, party.leader) > wanderers.reach))
    return refuse(
      'too-far',
      `${newcomers.map((body) => nameOf(game, body))[0]} is more than ${wanderers.reach} cells away.`,
    );
  const room = limits.maxActive - party.active.length;
  if (newcomers.length <= room) return undefined;
  return refuse(
    'party-full',
    room === 0 ? 'The party is full.' : `There are ${newcomers.length} of them, and room for ${room}.`,
  );
}

export function whyNotInvite(game: GameState, party: Party, body: Body): Refusal | undefined {
  const { world } = game;
  const band = bandOfWanderer(game, body);
  const [own, theirs, gap] = [partyLevel(world, party), body.sheet.level, world.settings.battle.levelBand];
  const busy = whyNotMeet(game, party, band);
  if (busy !== undefined) return busy;
  if ((band?.active.length ?? 1) > 1)
    return refuse('in-a-band', `${nameOf(game, body)} is in a band. You could join it.`);
  if (Math.abs(own - theirs) > gap)
    return refuse(
      'level-gap',
      `${nameOf(game, body)} is level ${theirs} and your party level ${own}: more than ${gap} apart.`,
    );
  return whyNotFit(game, party, [body]);
}

export function whyNotJoin(game: GameState, party: Party, band: Party): Refusal | undefined {
  return whyNotMeet(game, party, band) ?? whyNotFit(game, party, band.bodies);
}

export function keepsTheLead({ world }: GameState, party: Party, { leader }: Party): boolean {
  const gap = leader.sheet.level - partyLevel(world, party);
  return gap > world.settings.battle.levelBand || wandererOf(world, leader.id)?.keepsLead === true;
}

/** Guests keep their bodies and their charts. Only their party changes. */
function takeIn(game: GameState, party: Party, band: Party): void {
  const { world } = game;
  disband(game, band, true);
  for (const body of band.bodies) {
    world.crowd.setTeam(body, 'party');
    revealFrom(world, body);
    game.companions.get(body.id)?.send({ type: 'order.follow' });
    changeParty(game, party, {
      type: 'member.add',
      member: body.id,
      activate: true,
      room: world.settings.party.maxActive,
    });
  }
}

export function invite(game: GameState, seat: Seat, name: string | undefined): Answer {
  const party = game.partyOf(seat);
  const targeted = game.world.crowd.wanderers.find(({ id }) => id === game.drivenBy(seat).target)?.id;
  const who = name ?? targeted;
  const found = who === undefined ? refuse('no-target', 'Name a wanderer, or target one.') : findWanderer(game, who);
  if (!found.ok) return found;
  const refusal = whyNotInvite(game, party, found.body);
  const band = bandOfWanderer(game, found.body);
  if (refusal === undefined && band !== undefined) takeIn(game, party, band);
  return refusal ?? ACCEPTED;
}

interface Filling {
  joined: string[];
  /** Why the party is still smaller than was asked, if it is. */
  short: string | null;
  message: string;
}

/** The roles that `wanderers.composition` still lacks come first, and then whoever is nearest. */
export function fill(game: GameState, seat: Seat, size: number | undefined): Answer<Filling> {
  const { world } = game;
  const party = game.partyOf(seat);
  const { maxActive } = world.settings.party;
  const wanted = size ?? maxActive;
  const refusal =
    whyNotMeet(game, party, undefined) ?? (party.active.length >= maxActive ? refuse('party-full') : undefined);
  if (refusal !== undefined) return refusal;
  const nearestFirst = (): Body[] =>
    knownWanderers(world, party.leader).toSorted(
      (first, second) => squaredDistance(first, party.leader) - squaredDistance(second, party.leader),
    );
  const hasRole =
    (role: Role) =>
    (body: Body): boolean =>
      roleOf(world.content, body) === role;
  if (party.active.length >= wanted) return refuse('party-full', `The party is ${party.active.length} strong already.`);
  const joined: string[] = [];
  while (party.active.length < wanted) {
    const willing = nearestFirst().filter((body) => whyNotInvite(game, party, body) === undefined);
    const missing = world.settings.wanderers.composition.filter(
      (role, place, roles) =>
        party.bodies.filter(hasRole(role)).length <= roles.slice(0, place).filter((each) => each === role).length,
    );
    const next = missing.flatMap((role) => willing.find(hasRole(role)) ?? [])[0] ?? willing[0];
    if (next === undefined) break;
    invite(game, seat, next.id);
    joined.push(next.id);
  }
  const [nearest] = nearestFirst();
  const obstacle =
    party.active.length >= maxActive ? refuse('party-full') : nearest && whyNotInvite(game, party, nearest);
  const short = party.active.length >= wanted ? null : (obstacle ?? refuse('nobody-near'));
  const names = listed(joined.map((id) => wandererOf(world, id)?.name ?? id));
  const message = `${names || 'Nobody'} joined.${short === null ? '' : ` That makes ${party.active.length} of ${wanted}. ${short.message}`}`;
  return { ok: true, joined, short: short?.reason ?? null, message };
}

/** The party joins a band, and is promoted to lead it unless the band's leader will not have that. */
export function joinBand(game: GameState, seat: Seat, name: string | undefined): Answer<{ promoted: boolean }> {
  const party = game.partyOf(seat);
  const found = name === undefined ? undefined : findWanderer(game, name);
  if (found?.ok === false) return found;
  const distanceOf = ({ leader, active }: Party): number =>
    stepsBetween(leader, party.leader) + (active.length > 1 ? 0 : game.world.settings.wanderers.reach);
  const band = found === undefined ? least(knownBands(game), distanceOf) : bandOfWanderer(game, found.body);
  if (band === undefined) return refuse('nobody-near');
  const refusal = whyNotJoin(game, party, band);
  if (refusal !== undefined) return refusal;
  const { leader } = band;
  const promoted = !keepsTheLead(game, party, band);
  takeIn(game, party, band);
  if (!promoted) changeCommand(game, party, 'farm', leader.id);
  game.world.emit({ type: 'band.joined', leader: leader.id, promoted });
  return { ok: true, promoted };
}
