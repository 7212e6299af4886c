import { passTime, rest } from '../world/battle/upkeep.ts';
import { autoAttack, isUnderAttack, mindWeapon } from '../world/battle/weapons.ts';
import { bark } from '../world/companions/barks.ts';
import { direct } from '../world/minds/backstage/director.ts';
import { refillDens } from '../world/minds/posts.ts';
import { think } from '../world/minds/runner.ts';
import { tendConversations } from '../world/minds/social/meetings.ts';
import { react } from '../world/reactions.ts';
import type { Body } from '../world/state.ts';
import { noteSlippingPast } from '../world/stealth/slipping-past.ts';
import { tendBanter } from '../world/story/banter.ts';
import { finishAchievedQuests } from '../world/story/quests.ts';
import { TICKS_PER_SECOND } from '../world/time.ts';
import { tendChain } from './battle/chain.ts';
import { chargesOf, driveCompanions, updateCondition } from './companions/driving.ts';
import { syncEscorts } from './companions/escorts.ts';
import type { Game } from './game.ts';
import { bindMembers } from './party/changes.ts';
import { tendCursor } from './party/cursor.ts';
import type { Party } from './party/party.ts';
import { advanceWipe, beginWipe, hasFallen } from './party/wipe.ts';
import { tendRoutes } from './routes/tending.ts';
import { hasHandsFull } from './routes/working.ts';
import { advanceJourney, endJourney, isHeedless } from './seats/journeys.ts';
import { takeWaitingStep } from './seats/stepping.ts';
import { holds } from './story/conditions.ts';
import { runCues } from './story/script.ts';
import { decide, judgeFight } from './tactics/deciding.ts';
import { musterBands, turnOverWanderers } from './wanderers/bands.ts';
import { tendCaptain } from './wanderers/parting.ts';

function updateBattle(game: Game, party: Party): void {
  const { world } = game;
  const hasDrawn = (body: Body): boolean => body.drawn && game.companions.instance(body.id)?.isPossessed === true;
  const isFighting = party.brain === 'fighting' || party.bodies.some(hasDrawn) || isUnderAttack(world, party.bodies);
  if (party.isWiping || isFighting === party.inBattle) return;
  const type = isFighting ? 'battle.began' : 'battle.ended';
  party.chart.send({ type });
  if (!party.isBand) world.emit({ type });
  for (const seat of world.state.seats) {
    if (isFighting && seat.party === party.id && !isHeedless(seat)) endJourney(game, seat, 'danger');
  }
  const veteran = party.bodies.findLast(
    (body) => body.hp > 0 && !world.charts.isDriven(body.id) && world.now - body.actedAt < 8 * TICKS_PER_SECOND,
  );
  if (!isFighting && veteran !== undefined) bark(world, veteran, 'victory');
}

/** Tells the charts what a command or a tick has changed. They get events then, and never just because time passed. */
export function settle(game: Game, storyMayHaveMoved: boolean): void {
  const { world } = game;
  tendRoutes(game);
  if (storyMayHaveMoved) finishAchievedQuests(world, game.party.leader, (condition) => holds(game, condition));
  // A charm may yet save the last one standing.
  react(world);
  if (runCues(game, game.party) || storyMayHaveMoved) {
    syncEscorts(game);
    bindMembers(game, game.party);
  }
  if (hasFallen(game, game.party) && world.state.outcome === null) beginWipe(game, game.party);
  tendCaptain(game, game.party);
  musterBands(game);
  for (const party of game.parties) {
    tendChain(game, party);
    updateBattle(game, party);
    judgeFight(game, party);
    for (const body of chargesOf(game, party)) {
      const instance = game.companions.instance(body.id);
      if (instance !== undefined) updateCondition({ body, instance, inBattle: party.inBattle });
    }
  }
  // A script or a wipe may have taken someone out since.
  tendRoutes(game);
  for (const seat of world.state.seats) tendCursor(game, seat);
  react(world);
}

/** How fast the world runs: not at all in a chain attack or in the dark of a wipe, and slowly before that dark. */
function timeScale({ world, party }: Game): number {
  if (party.isChaining || party.wipePhase === 'hold') return 0;
  return party.isWiped ? world.settings.wipe.timeScale : 1;
}

function moveWorld(game: Game): void {
  const { world } = game;
  world.state.now++;
  for (const seat of world.state.seats) {
    if (game.partyOf(seat).isWiped || game.partyOf(seat).pilot === game.drivenBy(seat)) continue;
    takeWaitingStep(game, seat);
    advanceJourney(game, seat);
    mindWeapon(world, game.drivenBy(seat));
    // A hand on a route is one fewer in the fight.
    if (!hasHandsFull(game, game.drivenBy(seat))) autoAttack(world, game.drivenBy(seat));
  }
  if (world.now % TICKS_PER_SECOND === 1) direct(world);
  if (game.party.mode === 'farm') world.state.farmed++;
  for (const party of game.parties) {
    decide(game, party);
    driveCompanions(game, party);
  }
  for (const body of world.crowd.wanderers) passTime(world, body);
  for (const body of world.crowd.party) passTime(world, body);
  for (const body of world.crowd.thinkers) {
    if (body.mind?.asleep !== true || body.statuses.length > 0) passTime(world, body);
    if (body.from === 'foe' || !world.charts.isBound(body.id)) think(world, body);
  }
  for (const party of game.parties) {
    if (!party.inBattle && !party.isWiping && !hasFallen(game, party)) rest(world, chargesOf(game, party));
  }
  tendConversations(world);
  tendBanter(world, game.party.inBattle || game.party.isWiping);
  if (world.now % TICKS_PER_SECOND === 0) refillDens(world);
  if (world.now % TICKS_PER_SECOND === 0) turnOverWanderers(game);
  if (world.now % 10 === 0) noteSlippingPast(world, game.party, game.party.leader);
}

export function runTick(game: Game): void {
  const { state } = game.world;
  state.tick++;
  // Slowing the world does not stretch the phases of a wipe: they run on `tick`, and the world on `now`.
  advanceWipe(game, game.party);
  // The party may have woken on another floor, with other bands.
  if (game.party.isWiping) musterBands(game);
  state.slowedTime = timeScale(game) === 1 ? 1 : state.slowedTime + timeScale(game);
  if (state.slowedTime >= 1 && state.outcome === null) {
    state.slowedTime--;
    moveWorld(game);
  }
  settle(game, state.tick % 10 === 0);
}
