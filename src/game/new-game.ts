import * as z from 'zod';
import type { PartyContext } from '../machines/party.ts';
import { type Content, lookUp, TRAVELLER } from '../world/content/content.ts';
import type { Difficulty } from '../world/content/settings.ts';
import { cascade } from '../world/party/column.ts';
import { fieldActive, sheetOf } from '../world/party/fielding.ts';
import { levelAtDepth, mapOfTrial } from '../world/places/atlas.ts';
import { emptyLevel } from '../world/places/building.ts';
import { changeLevel } from '../world/places/stairs.ts';
import { streamFrom } from '../world/random.ts';
import type { WorldState } from '../world/state.ts';
import { faultIn, flag, name, oneOf, whole } from './checks.ts';
import { Game } from './game.ts';
import { bindMembers } from './party/changes.ts';
import { PLAYER_PARTY } from './party/party.ts';
import { freshSeat } from './seats/seat.ts';
import { settle } from './settle.ts';
import { SNAPSHOT_VERSION } from './snapshot.ts';
import { setUpTrial } from './trials.ts';

export interface NewGameOptions {
  seed?: number | undefined;
  difficulty?: Difficulty | undefined;
  ironman?: boolean | undefined;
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

function freshState({ seed = 1, difficulty = 'normal', ironman = false, map, trial }: NewGameOptions): WorldState {
  return {
    seed,
    difficulty,
    ironman,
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

/** A new run at tick 0. The events of its opening wait until the first tick, command or `flushEvents`. */
export function newGame(content: Content, options: NewGameOptions = {}): Game {
  const schema = z.object({
    seed: whole,
    difficulty: oneOf(...Object.keys(content.settings.difficulty)),
    ironman: flag,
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
  const game = new Game(content, {
    version: SNAPSHOT_VERSION,
    world: state,
    random: streamFrom(state.seed, 'play').getState(),
    charts,
  });
  const { world, party } = game;
  const first = levelAtDepth(content, state.startMap, 0);
  if (first === undefined) throw new Error('The content has no floor at depth 0.');
  for (const member of party.roster) sheetOf(world, member);
  changeLevel(world, first);
  fieldActive(world, party.active, world.level.start ?? { x: 0, y: 0 });
  bindMembers(game, party);
  if (trial !== undefined) setUpTrial(game, trial);
  settle(game, true);
  return game;
}
