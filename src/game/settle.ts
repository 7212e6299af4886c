import { landFollowUps } from '../world/battle/arts.ts';
import { updateBuild } from '../world/builds/builds.ts';
import { workRules } from '../world/effects/rules.ts';
import type { GameEvent } from '../world/events.ts';
import { salvage } from '../world/items/trade.ts';
import { noteLowPoint } from '../world/stakes/highlights.ts';
import { raiseAlarmByEvent } from '../world/stakes/meter.ts';
import { wound } from '../world/stakes/wounds.ts';
import { noteMoment } from '../world/story/banter.ts';
import { finishAchievedQuests } from '../world/story/quests.ts';
import { answerBySwitching } from '../world/threats/threatening.ts';
import { advanceChain } from './battle/chain.ts';
import { syncEscorts } from './companions/escorts.ts';
import { standUp } from './companions/orders.ts';
import { followPossession } from './companions/taking-escorts.ts';
import { noticeBattle } from './party/battle.ts';
import { closeCursorIfStale } from './party/cursor.ts';
import { beginWipe, hasFallen } from './party/wipe.ts';
import { advanceRoutes } from './routes/advancing.ts';
import type { GameState } from './state.ts';
import { claimSpoils } from './story/choices.ts';
import { holds } from './story/conditions.ts';
import { runScripts } from './story/script.ts';
import { arriveAt } from './story/triggers.ts';
import { judgeFight } from './tactics/deciding.ts';
import { countForTrial, judgeTrial } from './trials.ts';
import { busyParties, syncBands } from './wanderers/bands.ts';
import { dropAbsentCaptain } from './wanderers/parting.ts';

/** After a command or a tick: the rules answer what has happened, and the charts hear what has changed, until all is quiet. */

/** One or two rounds are the rule. The bound is for content that would keep a check busy for ever. */
const MOST_ROUNDS = 8;
const MOST_ROUNDS_OF_NEWS = 24;

/** Those who listen to the world's events. What a step or a blow sets off stands here, and not in the step or the blow. */
const LISTENERS: ((game: GameState, event: GameEvent) => void)[] = [
  ({ world }, event) => salvage(world, event),
  ({ world }, event) => noteMoment(world, event),
  ({ world }, event) => event.type === 'party.switched' && answerBySwitching(world, event.from, event.to),
  ({ world }, event) => countForTrial(world, event),
  ({ world }, event) => raiseAlarmByEvent(world, event),
  ({ world }, event) => noteLowPoint(world, event),
  ({ world }, event) => event.type === 'body.downed' && wound(world, world.crowd.get(event.body)),
  claimSpoils,
  (game, event) =>
    event.type === 'body.moved' && event.body === game.party.leader.id && arriveAt(game, game.party, game.party.leader),
  (game, event) => {
    if (event.type === 'body.downed') game.companions.get(event.body)?.send({ type: 'fell' });
    if (event.type === 'body.revived') standUp(game, event.body);
  },
];

/** Each compares one thing with the world, and tells its chart of a difference. Whatever it changes is seen in the next round. */
const CHECKS: ((game: GameState) => void)[] = [
  (game) => game.world.state.outcome === null && hasFallen(game, game.party) && beginWipe(game, game.party),
  judgeTrial,
  advanceRoutes,
  followPossession,
  (game) => dropAbsentCaptain(game, game.party),
  syncBands,
  (game) => advanceChain(game, game.party),
  (game) => {
    for (const party of busyParties(game)) {
      noticeBattle(game, party);
      judgeFight(game, party);
    }
  },
  (game) => {
    for (const seat of game.world.state.seats) closeCursorIfStale(game, seat);
  },
];

function advanceStory(game: GameState): void {
  finishAchievedQuests(game.world, game.party.leader, (condition) => holds(game, condition));
  syncEscorts(game);
  updateBuild(game.world);
}

/** Answers the new events, and runs the scripts that they have set off. Says whether there was anything. */
function answerNews(game: GameState): boolean {
  const { world } = game;
  const { events, scriptCalls, followUps } = world;
  const isPending = (): boolean => world.answered < events.length || scriptCalls.length + followUps.length > 0;
  const hasNews = isPending();
  for (let round = 0; isPending(); round++) {
    // Rules, scripts and the ground could feed each other for ever. Past the bound, what is left is dropped.
    const isOver = round >= MOST_ROUNDS_OF_NEWS;
    if (isOver) followUps.length = scriptCalls.length = 0;
    landFollowUps(world);
    // `workRules` itself follows up what its rules do.
    if (!isOver) for (const event of events.slice(world.answered)) workRules(world, event);
    for (const event of events.slice(world.answered)) for (const listen of LISTENERS) listen(game, event);
    world.answered = events.length;
    if (runScripts(game, game.party)) advanceStory(game);
  }
  world.justFallen.length = 0;
  return hasNews;
}

/** Quests and escorts are not judged on every tick and step, but only when `storyMayHaveMoved` or a script has run. */
export function settle(game: GameState, storyMayHaveMoved: boolean): void {
  if (storyMayHaveMoved) advanceStory(game);
  answerNews(game);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    for (const check of CHECKS) check(game);
    if (!answerNews(game)) return;
  }
}
