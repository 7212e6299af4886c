import { isUnderAttack } from '../world/battle/weapons.ts';
import { bark } from '../world/companions/chatter.ts';
import { react } from '../world/reactions.ts';
import type { Body } from '../world/state.ts';
import { finishAchievedQuests } from '../world/story/quests.ts';
import { TICKS_PER_SECOND } from '../world/time.ts';
import type { World } from '../world/world.ts';
import { advanceChain } from './battle/chain.ts';
import { companionsOf, updateCondition } from './companions/driving.ts';
import { syncEscorts } from './companions/escorts.ts';
import { followPossession } from './companions/taking-escorts.ts';
import { bindMembers } from './party/changes.ts';
import { closeCursorIfStale } from './party/cursor.ts';
import type { Party } from './party/party.ts';
import { beginWipe, hasFallen } from './party/wipe.ts';
import { advanceRoutes } from './routes/advancing.ts';
import { endJourney, isHeedless } from './seats/journeys.ts';
import type { GameState } from './state.ts';
import { holds } from './story/conditions.ts';
import { runScripts } from './story/script.ts';
import { judgeFight } from './tactics/deciding.ts';
import { busyParties, syncBands } from './wanderers/bands.ts';
import { dropAbsentCaptain } from './wanderers/parting.ts';

const LATELY = 8 * TICKS_PER_SECOND;

/** A companion who had a part in the fight has a word on its end. */
function cheer(world: World, party: Party): void {
  const veteran = party.bodies.findLast(
    (body) => body.hp > 0 && !world.charts.isDriven(body.id) && world.now - body.actedAt < LATELY,
  );
  if (veteran !== undefined) bark(world, veteran, 'victory');
}

function updateBattle(game: GameState, party: Party): void {
  const { world } = game;
  const hasDrawn = (body: Body): boolean => body.drawn && game.companions.get(body.id)?.isPossessed === true;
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
export function settle(game: GameState, storyMayHaveMoved: boolean): void {
  const { world } = game;
  advanceRoutes(game);
  if (storyMayHaveMoved) finishAchievedQuests(world, game.party.leader, (condition) => holds(game, condition));
  // A charm may yet save the last one standing.
  react(world);
  if (runScripts(game, game.party) || storyMayHaveMoved) {
    syncEscorts(game);
    bindMembers(game, game.party);
  }
  if (hasFallen(game, game.party) && world.state.outcome === null) beginWipe(game, game.party);
  followPossession(game);
  dropAbsentCaptain(game, game.party);
  syncBands(game);
  for (const party of busyParties(game)) {
    advanceChain(game, party);
    updateBattle(game, party);
    judgeFight(game, party);
    for (const body of companionsOf(game, party)) {
      const companion = game.companions.get(body.id);
      if (companion !== undefined) updateCondition(companion, body, party.inBattle);
    }
  }
  // A script or a wipe may have taken someone out since.
  advanceRoutes(game);
  for (const seat of world.state.seats) closeCursorIfStale(game, seat);
  react(world);
}
