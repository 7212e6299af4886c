import type { Command } from '../game/commands/commands.ts';
import type { Game } from '../game/game.ts';
import { newGame } from '../game/new-game.ts';
import { restoreGame } from '../game/restore.ts';
import type { Snapshot } from '../game/snapshot.ts';
import type { Answer } from '../world/answer.ts';
import { featuresOf } from '../world/bodies/cells.ts';
import { creatureOf } from '../world/bodies/stats.ts';
import { type Content, foundOn, TRAVELLER } from '../world/content/content.ts';
import type { Floor } from '../world/content/places.ts';
import type { Difficulty } from '../world/content/settings.ts';
import type { Stakes } from '../world/content/stakes.ts';
import type { TreeNode } from '../world/minds/node.ts';
import { nodesUnder } from '../world/minds/node.ts';
import { compiledTrees } from '../world/minds/runner.ts';
import { partyLevel } from '../world/party/experience.ts';
import { wayToExplore } from '../world/party/journeys.ts';
import { floorsAt } from '../world/places/atlas.ts';
import { pickWeighted, streamFrom } from '../world/random.ts';
import { TICKS_PER_SECOND } from '../world/time.ts';
import { wandererOf } from '../world/wanderers/register.ts';
import { Bot, type BotName } from './bot.ts';
import type { FightCounts } from './fights.ts';
import { countFights, noFights } from './fights.ts';
import { type Deeds, Ledger } from './ledger.ts';
import type { OutsideBot } from './outside-bot.ts';
import { BotError, takeTurn } from './outside-bot.ts';
import type { Skill } from './player.ts';
import { type Breach, Watch } from './promises/watch.ts';
import type { Makeup } from './variety.ts';
import { countUsables, noMakeup, noteMakeup } from './variety.ts';

/** One whole run, played by a bot and watched for breaches. */

export interface Plan {
  bot: BotName | OutsideBot;
  without?: Skill[] | undefined;
  /** The trial to play, in place of a run. */
  trial?: string | undefined;
  /** The depths to start on and to clear. */
  floors: { first: number; last: number };
  map?: string | undefined;
  difficulty?: Difficulty | undefined;
  stakes?: Stakes | undefined;
  rank?: number | undefined;
  /** A game to go on from, in place of a new one. */
  saved?: Snapshot | undefined;
}

export interface FloorRecord {
  ticks: number;
  wipes: number;
  /** The party's, when it arrived. */
  level: number;
}

export interface Run extends FightCounts {
  seed: number;
  outcome: 'won' | 'lost' | 'stuck' | 'crashed';
  error?: string;
  ticks: number;
  wipes: number;
  trial?: string;
  floor: number;
  level: number;
  floors: Record<number, FloorRecord>;
  arts: Record<string, number>;
  members: Record<string, Deeds>;
  /** Who was fielded at the end. */
  party: string[];
  makeup: Makeup;
  breaches: Breach[];
  /** Nodes that ran without failing, and conditions that were false. */
  passedNodes: string[];
  failedConditions: string[];
}

const MOST_WIPES = 10;
const STUCK_AFTER = 5 * 60 * TICKS_PER_SECOND;
/** How many kills count as progress on a floor, beyond the foes that it had at the first of them. */
const MOST_REINFORCEMENTS = 100;

/** About what a party finds on a floor, drawn as its loot is. */
function gearFrom(content: Content, floor: Floor, seed: number): string[] {
  const random = streamFrom(seed, floor.id, 'skipped');
  const gear = foundOn(content.item, floor.depth).filter(({ type }) => type !== 'herb');
  return Array.from({ length: floor.gear + floor.vaults }, () => pickWeighted(random, gear)?.id ?? []).flat();
}

/** Stands in for the floors that are skipped: their members have joined and their gear is in the bag. */
function skipTo(game: Game, depth: number): void {
  const { content } = game.world;
  const level = floorsAt(content, depth)[0]?.level ?? 1;
  const isMetEarlier = (floors: readonly number[]): boolean => floors.length === 0 || Math.min(...floors) < depth;
  for (const { id, floors } of Object.values(content.member)) {
    const activate = game.party.active.length < content.settings.party.maxActive;
    if (id !== TRAVELLER && wandererOf(game.world, id) === undefined && isMetEarlier(floors))
      game.execute({ type: 'recruit', member: id, activate });
  }
  for (const who of game.party.roster) game.execute({ type: 'level', who, level });
  for (const floor of Object.values(content.floor).filter((each) => each.depth < depth && each.insteadOf === undefined))
    for (const item of gearFrom(content, floor, game.world.state.seed)) game.execute({ type: 'give', item });
  game.execute({ type: 'floor', depth });
}

type Driver = Pick<Bot, 'act' | 'hasExhaustedLevel'>;

function driverOf(game: Game, { bot, without }: Plan, watch: Watch): Driver {
  const give = (command: Command): Answer => {
    const answer = game.execute(command);
    // A user's bot may give what is no command at all.
    if (answer.ok || !['bad-arguments', 'unknown-command'].includes(answer.reason)) watch.look(command);
    return answer;
  };
  if (typeof bot === 'string') return new Bot(game, bot, (command) => give(command).ok, without);
  return {
    act: () => takeTurn(game, bot, give),
    get hasExhaustedLevel() {
      return wayToExplore(game.world, game.party.leader) === undefined;
    },
  };
}

function hasCleared({ world }: Game, bot: Driver, plan: Plan): boolean {
  if (world.state.outcome === 'won' || world.level.depth > plan.floors.last) return true;
  // The last floor has no way down either, and only its ending wins there.
  if (plan.map === undefined) return false;
  const isDeadEnd = (): boolean => !world.level.rows.some((row) => row.includes('>'));
  const isSafe = (): boolean => world.crowd.foes.every((foe) => creatureOf(world.content, foe).oblivious);
  return isDeadEnd() && isSafe() && bot.hasExhaustedLevel;
}

/** Counts the kills that bring the end nearer. A hunting field, or a script that spawns, can supply foes for ever. */
function countKills(game: Game): () => number {
  const { world } = game;
  const leftOn = new Map<string, number>();
  let kills = 0;
  game.onEvent((event) => {
    if (event.type !== 'foe.defeated' || event.byBand) return;
    if (featuresOf(world, 'den').some(({ occupant }) => occupant === event.body)) return;
    const left = leftOn.get(world.level.id) ?? world.crowd.foes.length + MOST_REINFORCEMENTS;
    leftOn.set(world.level.id, left - 1);
    if (left > 0) kills++;
  });
  return () => kills;
}

/** Changes whenever a new cell is seen, a kill is counted or the party is wiped out. */
function progressOf({ world: { state } }: Game, kills: number): string {
  let seen = 0;
  for (const level of [state.level, ...Object.values(state.visited)]) for (const word of level.seen) seen += word;
  return String([seen, state.wipes, kills]);
}

function play(game: Game, plan: Plan, run: Run, watch: Watch): Run['outcome'] {
  const { world } = game;
  const { state } = world;
  const bot = driverOf(game, plan, watch);
  const kills = countKills(game);
  let progress = { mark: '', tick: 0 };
  for (;;) {
    const floor = run.floors[world.level.depth] ?? { ticks: 0, wipes: 0, level: partyLevel(world, game.party) };
    run.floors[world.level.depth] = floor;
    const { wipes } = state;
    bot.act();
    game.tick();
    watch.look();
    floor.ticks++;
    floor.wipes += state.wipes - wipes;
    if (hasCleared(game, bot, plan)) return 'won';
    if (state.outcome === 'lost' || state.wipes >= MOST_WIPES) return 'lost';
    if (floor.ticks % TICKS_PER_SECOND !== 0) continue;
    const mark = progressOf(game, kills());
    if (mark !== progress.mark) progress = { mark, tick: state.tick };
    else if (state.tick - progress.tick >= STUCK_AFTER) return 'stuck';
  }
}

/** No teleport may hide a follower that has lost its way. */
function withoutTeleports(content: Content): Content {
  const { settings } = content;
  return { ...content, settings: { ...settings, companion: { ...settings.companion, recovery: 'ask' } } };
}

/** The record of a run that has not got anywhere. */
export function unplayedRun(seed: number, plan: Pick<Plan, 'trial' | 'floors'>): Run {
  return {
    seed,
    outcome: 'crashed',
    ticks: 0,
    wipes: 0,
    ...noFights(),
    ...(plan.trial && { trial: plan.trial }),
    floor: plan.floors.first,
    level: 1,
    floors: {},
    arts: {},
    members: {},
    party: [],
    makeup: noMakeup(),
    breaches: [],
    passedNodes: [],
    failedConditions: [],
  };
}

/** `onStart` is handed the game before its first tick, for whoever wants to look into a run. */
export function playRun(content: Content, seed: number, plan: Plan, onStart?: (game: Game) => void): Run {
  const run = unplayedRun(seed, plan);
  let game: Game | undefined;
  try {
    const played = withoutTeleports(content);
    const { saved, map, difficulty, stakes, rank } = plan;
    game =
      saved === undefined
        ? newGame(played, { seed, map, difficulty, stakes, rank, trial: plan.trial })
        : restoreGame(played, saved);
    const { world, party } = game;
    if (plan.floors.first > 0) skipTo(game, plan.floors.first);
    const ledger = new Ledger(game);
    run.members = ledger.members;
    game.onEvent((event) => {
      ledger.hear(event);
      if (event.type === 'tree.asserted') throw new Error(event.message);
      if (event.type === 'art.landed' && party.roster.includes(event.body))
        run.arts[event.art] = (run.arts[event.art] ?? 0) + 1;
    });
    countFights(game, run);
    countUsables(game, run.makeup);
    const watch = new Watch(game);
    run.breaches = watch.breaches;
    onStart?.(game);
    run.outcome = play(game, plan, run, watch);
    run.level = partyLevel(world, party);
    run.party = party.active.toSorted();
    noteMakeup(game, run.makeup);
  } catch (error) {
    run.error =
      error instanceof Error
        ? error instanceof BotError
          ? error.message
          : (error.stack ?? error.message)
        : String(error);
  }
  const nodes = [...(game === undefined ? [] : compiledTrees(game.world).values())].flatMap(({ root }) =>
    nodesUnder(root),
  );
  const idsOf = (some: TreeNode[]): string[] => [...new Set(some.map(({ id }) => id))];
  return {
    ...run,
    ticks: game?.world.state.tick ?? 0,
    wipes: game?.world.state.wipes ?? 0,
    floor: game?.world.level.depth ?? run.floor,
    passedNodes: idsOf(nodes.filter(({ hasPassed }) => hasPassed)),
    failedConditions: idsOf(nodes.filter(({ hasFailed, definition }) => hasFailed && definition.kind === 'condition')),
  };
}
