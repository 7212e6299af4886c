import { isUnderAttack } from '../world/battle/weapons.ts';
import { bark } from '../world/companions/barks.ts';
import { react } from '../world/reactions.ts';
import type { Body } from '../world/state.ts';
import { finishAchievedQuests } from '../world/story/quests.ts';
import { TICKS_PER_SECOND } from '../world/time.ts';
import type { World } from '../world/world.ts';
import { tendChain } from './battle/chain.ts';
import { chargesOf, updateCondition } from './companions/driving.ts';
import { syncEscorts } from './companions/escorts.ts';
import { followPossession } from './companions/taking-escorts.ts';
import type { Game } from './game.ts';
import { bindMembers } from './party/changes.ts';
import { tendCursor } from './party/cursor.ts';
import type { Party } from './party/party.ts';
import { beginWipe, hasFallen } from './party/wipe.ts';
import { tendRoutes } from './routes/tending.ts';
import { endJourney, isHeedless } from './seats/journeys.ts';
import { holds } from './story/conditions.ts';
import { runCues } from './story/script.ts';
import { judgeFight } from './tactics/deciding.ts';
import { musterBands } from './wanderers/bands.ts';
import { busyParties } from './wanderers/lounging.ts';
import { tendCaptain } from './wanderers/parting.ts';

const LATELY = 8 * TICKS_PER_SECOND;

/** A companion who had a part in the fight has a word on its end. */
function cheer(world: World, party: Party): void {
  const veteran = party.bodies.findLast(
    (body) => body.hp > 0 && !world.charts.isDriven(body.id) && world.now - body.actedAt < LATELY,
  );
  if (veteran !== undefined) bark(world, veteran, 'victory');
}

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
  if (!isFighting) cheer(world, party);
}

/**
 * Tells the charts what a command or a tick has changed. They get events then, and never just because time passed.
 * Quests and escorts are not judged on every tick and step, but wait for `storyMayHaveMoved`.
 */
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
  followPossession(game);
  tendCaptain(game, game.party);
  musterBands(game);
  for (const party of busyParties(game)) {
    tendChain(game, party);
    updateBattle(game, party);
    judgeFight(game, party);
    for (const body of chargesOf(game, party)) {
      const instance = game.companions.instance(body.id);
      if (instance !== undefined) updateCondition(instance, body, party.inBattle);
    }
  }
  // A script or a wipe may have taken someone out since.
  tendRoutes(game);
  for (const seat of world.state.seats) tendCursor(game, seat);
  react(world);
}
