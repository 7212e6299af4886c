import * as z from 'zod';
import type { PartyContext } from '../machines/party.ts';
import { featuresOf } from '../world/bodies/cells.ts';
import { type Content, lookUp, TRAVELLER } from '../world/content/content.ts';
import type { Difficulty } from '../world/content/settings.ts';
import type { Stakes } from '../world/content/stakes.ts';
import { STAKES } from '../world/content/stakes.ts';
import type { Cell } from '../world/grid/geometry.ts';
import { cellOf } from '../world/grid/geometry.ts';
import { cascade } from '../world/party/column.ts';
import { fieldActive, sheetOf } from '../world/party/fielding.ts';
import { levelAtDepth, mapOfTrial } from '../world/places/atlas.ts';
import { emptyLevel } from '../world/places/building.ts';
import { changeLevel } from '../world/places/stairs.ts';
import { streamFrom } from '../world/random.ts';
import { freshRun } from '../world/stakes/wakes.ts';
import type { WorldState } from '../world/state.ts';
import type { World } from '../world/world.ts';
import type { Inspect } from './chart.ts';
import { between, faultIn, flag, inspector, name, oneOf, whole } from './checks.ts';
import { Game } from './game.ts';
import { bindMembers } from './party/changes.ts';
import { PLAYER_PARTY } from './party/party.ts';
import { freshSeat } from './seats/seat.ts';
import { settle } from './settle.ts';
import { SNAPSHOT_VERSION } from './snapshot.ts';
import { setUpTrial } from './trials.ts';

export interface NewGameOptions {
  /** Is told of every chart, as by XState's `createActor`. */
  inspect?: Inspect;
  seed?: number | undefined;
  difficulty?: Difficulty | undefined;
  stakes?: Stakes | undefined;
  /** Short for `stakes: 'ironman'`. */
  ironman?: boolean | undefined;
  rank?: number | undefined;
  /** Whether to begin by the first floor's shortcut, if it has one. */
  shortcut?: boolean | undefined;
  /** The id of a drawn map to start on, as floor 0. */
  map?: string | undefined;
  /** Who starts, in place of `party.startingRoster`. */
  pair?: readonly string[] | undefined;
  /** The id of a trial to play. It is the same every time, so it sets all the rest. */
  trial?: string | undefined;
}

function startingLists(content: Content, pair: NewGameOptions['pair']): PartyContext {
  const { maxActive, leaderSlot } = content.settings.party;
  const startingRoster = pair ?? content.settings.party.startingRoster;
  const stranger = pair?.find((member) => lookUp(content, 'member', member) === undefined);
  if (stranger !== undefined) throw new Error(`There is no member called "${stranger}" to start with.`);
  const roster = startingRoster.length > 0 ? [...new Set(startingRoster)] : [TRAVELLER];
  const fielded = roster.slice(0, maxActive);
  const leader = fielded[leaderSlot];
  return { roster, active: leader === undefined ? fielded : cascade(fielded, leader), newcomer: null };
}

function freshState({
  seed = 1,
  difficulty = 'normal',
  ironman,
  stakes = ironman ? 'ironman' : 'story',
  rank = 0,
  map,
  trial,
}: NewGameOptions): WorldState {
  return {
    seed,
    difficulty,
    ...freshRun(stakes, rank),
    tick: 0,
    now: 0,
    slowedTime: 0,
    level: emptyLevel(),
    visited: {},
    startMap: trial === undefined ? (map ?? null) : mapOfTrial(trial),
    trial: trial === undefined ? null : { id: trial, falls: 0, threats: 0 },
    benched: {},
    wanderers: {},
    seats: [freshSeat(0, PLAYER_PARTY)],
    gauges: { [PLAYER_PARTY]: 0 },
    bag: {},
    bolts: 0,
    chatter: { next: null, quietUntil: 0, said: [] },
    flags: {},
    quests: {},
    defeated: {},
    serials: {},
    bandsMade: 0,
    respawn: { forced: null, recorded: null },
    switches: {},
    wipes: 0,
    farmed: 0,
    outcome: null,
  };
}

export function highestRank(content: Content): number {
  return Math.max(0, ...Object.values(content.rank).map(({ rank }) => rank));
}

/** Clears a floor that has just been made of its recruits, its foes and its opening, and gives where to start. */
function takeShortcut(world: World): Cell | undefined {
  const { content, level, crowd } = world;
  const { at, script = [] } = content.floor[level.id]?.shortcut ?? {};
  const marker = featuresOf(world, 'marker').find(({ name }) => name === at);
  if (marker === undefined) return undefined;
  for (const body of [...crowd.foes, ...crowd.npcs.filter(({ kind }) => content.npc[kind]?.recruit)])
    crowd.remove(body);
  level.features = level.features.filter((each) => each.type !== 'trigger' || each.trigger.recruit === undefined);
  world.scriptCalls.splice(0, world.scriptCalls.length, { script, speaker: null, at: cellOf(marker) });
  return marker;
}

/** A new run at tick 0. The events of its opening wait until the first tick, command or `flushEvents`. */
export function newGame(content: Content, options: NewGameOptions = {}): Game {
  const schema = z.strictObject({
    inspect: inspector,
    pair: z.array(name, 'a list of names'),
    seed: whole,
    difficulty: oneOf(...Object.keys(content.settings.difficulty)),
    ironman: flag,
    stakes: oneOf(...STAKES),
    rank: between(0, highestRank(content)),
    shortcut: flag,
    trial: name.refine((id) => Object.hasOwn(content.trial, id), `one of ${Object.keys(content.trial).join(', ')}`),
    map: name.refine((id) => Object.hasOwn(content.map, id), `one of ${Object.keys(content.map).join(', ')}`),
  });
  const fault = faultIn(schema.partial(), options);
  if (fault !== undefined) throw new Error(`A game cannot begin: ${fault}.`);
  const trial = content.trial[options.trial ?? ''];
  const state = freshState(trial === undefined ? options : { trial: trial.id });
  const lists =
    trial === undefined
      ? startingLists(content, options.pair)
      : { roster: [...new Set(trial.party)], active: [...new Set(trial.party)], newcomer: null };
  const charts = { [`party:${PLAYER_PARTY}`]: { value: 'travelling', context: lists } };
  const game = new Game(
    content,
    {
      version: SNAPSHOT_VERSION,
      world: state,
      random: streamFrom(state.seed, 'play').getState(),
      charts,
    },
    options.inspect,
  );
  const { world, party } = game;
  const first = levelAtDepth(content, state, 0);
  if (first === undefined) throw new Error('The content has no floor at depth 0.');
  for (const member of party.roster) sheetOf(world, member);
  changeLevel(world, first);
  const start = (options.shortcut && takeShortcut(world)) || world.level.start;
  fieldActive(world, party.active, start ?? { x: 0, y: 0 });
  if (state.stakes === 'expedition') state.wakes = world.settings.stakes.wakes;
  bindMembers(game, party);
  if (trial !== undefined) setUpTrial(game, trial);
  settle(game, true);
  return game;
}
