import { beginPhases } from '../world/battle/health.ts';
import { chargeTalent } from '../world/battle/talents.ts';
import { passTime, rest } from '../world/battle/upkeep.ts';
import { autoAttack, updateWeapon } from '../world/battle/weapons.ts';
import { advanceZones } from '../world/effects/applying.ts';
import { workTimedRules } from '../world/effects/rules.ts';
import { attendCaller } from '../world/effects/summons.ts';
import { advanceGround } from '../world/ground/spreading.ts';
import { directAliens } from '../world/minds/backstage/director.ts';
import { think } from '../world/minds/runner.ts';
import { advanceConversations } from '../world/minds/social/meetings.ts';
import { noteWhoIsSeen } from '../world/party/knowledge.ts';
import { refillDens } from '../world/places/legend.ts';
import { advanceAlarm } from '../world/stakes/alarm.ts';
import type { Body, Seat } from '../world/state.ts';
import { noteSlippingPast } from '../world/stealth/slipping-past.ts';
import { advanceBanter } from '../world/story/banter.ts';
import { attendWhole, growParts } from '../world/threats/parts.ts';
import { advanceThreat } from '../world/threats/threatening.ts';
import { HALF_SECOND, TICKS_PER_SECOND } from '../world/time.ts';
import type { World } from '../world/world.ts';
import { companionsOf, driveCompanions } from './companions/driving.ts';
import { advanceWipe, hasFallen } from './party/wipe.ts';
import { hasHandsFull } from './routes/working.ts';
import { advanceJourney } from './seats/journeys.ts';
import { takeWaitingStep } from './seats/stepping.ts';
import { settle } from './settle.ts';
import type { GameState } from './state.ts';
import { decide } from './tactics/deciding.ts';
import { busyParties, turnOverWanderers } from './wanderers/bands.ts';

/** How fast the world runs: not at all in a chain attack or in the dark of a wipe, and slowly before that dark. */
function timeScale({ world, party }: GameState): number {
  if (party.isChaining || party.wipePhase === 'hold') return 0;
  return party.isWiped ? world.settings.wipe.timeScale : 1;
}

function moveDriven(game: GameState, seat: Seat): void {
  const party = game.partyOf(seat);
  if (party.isWiped || party.pilot === game.drivenBy(seat)) return;
  takeWaitingStep(game, seat);
  advanceJourney(game, seat);
  // A step may have fired a trigger that changed who is driven.
  const body = game.drivenBy(seat);
  updateWeapon(game.world, body);
  // A hand on a route is one fewer in the fight.
  if (!hasHandsFull(game, body)) autoAttack(game.world, body);
}

function moveThinker(world: World, body: Body): void {
  if (body.partOf !== null && !attendWhole(world, body, body.partOf)) return;
  if (body.from === 'foe' && body.hp > 0 && world.now % HALF_SECOND === 1) {
    beginPhases(world, body);
    growParts(world, body);
  }
  const isThreatening = advanceThreat(world, body);
  if (body.summoned !== null && !attendCaller(world, body, body.summoned)) return;
  if (body.mind?.asleep !== true || body.statuses.length > 0) passTime(world, body);
  // An NPC who is being escorted is steered, and its tree waits.
  if (!isThreatening && (body.from === 'foe' || !world.charts.isBound(body.id))) think(world, body);
}

/** One tick of the world's own clock: players first, then companions, then foes and townsfolk. */
function moveWorld(game: GameState): void {
  const { world } = game;
  world.state.now++;
  advanceGround(world);
  advanceZones(world);
  for (const seat of world.state.seats) moveDriven(game, seat);
  // A player's art lands before the companions move, so that they follow a leap from where it has ended.
  const driven = world.crowd.party.filter(({ id }) => world.charts.isDriven(id));
  for (const body of driven) passTime(world, body);
  if (world.now % TICKS_PER_SECOND === 1) directAliens(world);
  if (game.party.mode === 'farm') world.state.farmed++;
  const parties = busyParties(game);
  for (const party of parties) {
    decide(game, party);
    driveCompanions(game, party);
  }
  for (const body of world.crowd.wanderers) passTime(world, body);
  for (const body of world.crowd.party) {
    if (!driven.includes(body)) passTime(world, body);
    chargeTalent(world, body);
  }
  for (const body of world.crowd.thinkers) moveThinker(world, body);
  for (const party of parties) {
    if (!party.inBattle && !party.isWiping && !hasFallen(game, party)) rest(world, companionsOf(game, party));
  }
  advanceConversations(world);
  advanceBanter(world, game.party.inBattle || game.party.isWiping);
  if (world.now % TICKS_PER_SECOND === 0) {
    workTimedRules(world);
    if (!game.party.isWiping) advanceAlarm(world, game.party.head);
    refillDens(world, game.party.mode === 'farm');
    turnOverWanderers(game);
  }
  if (world.now % HALF_SECOND === 0) {
    noteWhoIsSeen(world);
    noteSlippingPast(world, game.party, game.party.leader);
  }
}

export function runTick(game: GameState): void {
  const { state } = game.world;
  state.tick++;
  // Slowing the world does not stretch the phases of a wipe: they run on `tick`, and the world on `now`.
  advanceWipe(game, game.party);

  state.slowedTime = timeScale(game) === 1 ? 1 : state.slowedTime + timeScale(game);
  if (state.slowedTime >= 1 && state.outcome === null) {
    state.slowedTime--;
    moveWorld(game);
  }
  settle(game, state.tick % HALF_SECOND === 0);
}
