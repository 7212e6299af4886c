import * as z from 'zod';
import { ACCEPTED, type Answer, refuse } from '../../world/answer.ts';
import { FULL_GAUGE } from '../../world/battle/gauge.ts';
import { fall, hurt, standUp } from '../../world/battle/health.ts';
import { circleAround } from '../../world/battle/shapes.ts';
import { putStatus } from '../../world/battle/statuses.ts';
import { nearestFreeCell } from '../../world/bodies/cells.ts';
import { MOST_BODIES, spawnCreature } from '../../world/bodies/make.ts';
import { face, relocate } from '../../world/bodies/movement.ts';
import { learnedArts, maxHpOf } from '../../world/bodies/stats.ts';
import { clamp } from '../../world/choose.ts';
import { lookUp } from '../../world/content/content.ts';
import { type Cell, cellOf } from '../../world/grid/geometry.ts';
import { layGround } from '../../world/ground/reactions.ts';
import { stowFound } from '../../world/items/bag.ts';
import { HIGHEST_LEVEL, setLevel } from '../../world/party/experience.ts';
import { sheetOf } from '../../world/party/fielding.ts';
import { levelAtDepth } from '../../world/places/atlas.ts';
import { placeAt } from '../../world/places/stairs.ts';
import { didYouMean } from '../../world/spelling.ts';
import type { Body, Seat } from '../../world/state.ts';
import { between, cell, flag, name, number, text } from '../checks.ts';
import { changeParty } from '../party/changes.ts';
import { recruit, setActive } from '../party/roster.ts';
import { beginWipe } from '../party/wipe.ts';
import { goToLevel } from '../seats/interacting.ts';
import type { GameState } from '../state.ts';
import { command } from './entry.ts';
import { flipSwitch, takePuppet } from './puppets.ts';

/** What a status from `.status` hurts, heals or shields by, as a share of full health. */
const UNCAST_POWER = 0.05;

function withBody(game: GameState, who: string, act: (body: Body) => unknown): Answer {
  const body = game.world.crowd.get(who);
  if (body === undefined) return refuse('unknown-member', `Nobody called "${who}" is on this map.`);
  const answer = act(body);
  return typeof answer === 'object' ? (answer as Answer) : ACCEPTED;
}

function place({ world }: GameState, body: Body, at: Cell): Answer {
  if (!world.terrain.isWalkable(at)) return refuse('bad-cell');
  const other = world.crowd.at(at);
  const vacated = cellOf(body);
  relocate(world, body, at);
  if (other !== undefined && other !== body) relocate(world, other, nearestFreeCell(world, at) ?? vacated);
  body.path = [];
  if (body.post !== null) body.post = cellOf(at);
  return ACCEPTED;
}

function relevel(game: GameState, seat: Seat, who: string, level: number): Answer {
  const { world } = game;
  if (game.partyOf(seat).roster.includes(who)) {
    setLevel(world, who, level);
    sheetOf(world, who).xp = 0;
    return ACCEPTED;
  }
  return withBody(game, who, (body) => {
    body.sheet.level = level;
    body.sheet.arts = learnedArts(world.content, body);
    body.hp = maxHpOf(world, body);
  });
}

const level = between(1, HIGHEST_LEVEL);

/** The commands of `--dev` and `septet run`, which set a scene up. */
export const DEVELOPER_COMMANDS = {
  recruit: command(
    [],
    { member: name, activate: flag.optional(), atPartyLevel: flag.optional() },
    (game, seat, recruiting) => recruit(game, game.partyOf(seat), recruiting),
  ),
  remove: command([], { member: name }, (game, seat, { member }) =>
    changeParty(game, game.partyOf(seat), { type: 'member.remove', member }),
  ),
  active: command([], { members: z.array(name, 'a list of names') }, (game, seat, { members }) =>
    setActive(game, game.partyOf(seat), members),
  ),
  down: command([], { who: name }, (game, seat, { who }) =>
    withBody(game, who, (body) => {
      if (body.hp > 0) fall(game.world, body, body.team === 'foe' ? game.drivenBy(seat) : undefined);
    }),
  ),
  revive: command([], { who: name }, (game, _seat, { who }) =>
    withBody(game, who, (body) =>
      body.hp > 0
        ? refuse('not-downed')
        : standUp(game.world, body, maxHpOf(game.world, body) * game.world.settings.battle.reviveHealth),
    ),
  ),
  hurt: command([], { hp: between(0, 1e9) }, (game, seat, { hp }) => {
    for (const body of game.partyOf(seat).bodies) hurt(game.world, body, hp);
    return ACCEPTED;
  }),
  wipe: command([], {}, (game, seat) => {
    if (game.partyOf(seat).isWiping) return refuse('wiping');
    beginWipe(game, game.partyOf(seat));
    return ACCEPTED;
  }),
  respawn: command([], { at: cell }, ({ world }, _seat, { at }) => {
    if (!world.terrain.contains(at)) return refuse('bad-cell', 'That cell is off the map.');
    world.state.respawn.recorded = placeAt(world, at);
    return ACCEPTED;
  }),
  status: command([], { who: name, status: name, seconds: number }, (game, _seat, { who, status, seconds }) => {
    const { world } = game;
    if (lookUp(world.content, 'status', status) === undefined)
      return refuse('unknown-status', `There is no status "${status}".`);
    return withBody(game, who, (body) => {
      if (body.hp <= 0) return refuse('downed', 'They are down.');
      const power = Math.ceil(maxHpOf(world, body) * UNCAST_POWER);
      if (seconds === 0) body.statuses = body.statuses.filter(({ id }) => id !== status);
      else putStatus(world, body, { id: status, power, source: null }, seconds);
      return ACCEPTED;
    });
  }),
  gauge: command([], { value: number }, ({ world }, seat, { value }) => {
    world.state.gauges[seat.party] = clamp(value, 0, FULL_GAUGE);
    return ACCEPTED;
  }),
  ground: command(
    [],
    { ground: name, at: cell, radius: between(0, 100) },
    ({ world }, _seat, { ground: id, at, radius }) => {
      const ground = lookUp(world.content, 'ground', id);
      if (ground === undefined || ground.tile !== undefined)
        return refuse(
          'unknown-ground',
          `There is no ground "${id.slice(0, 40)}" to lay.${didYouMean(id, Object.keys(world.content.ground))}`,
        );
      const cells = circleAround(world.terrain, at, radius);
      if (cells.length === 0) return refuse('bad-cell');
      layGround(world, cells, ground, { by: undefined });
      return ACCEPTED;
    },
  ),
  level: command([], { who: name, level }, (game, seat, { who, level }) => relevel(game, seat, who, level)),
  place: command([], { who: name, at: cell }, (game, _seat, { who, at }) =>
    withBody(game, who, (body) => place(game, body, at)),
  ),
  spawn: command([], { foe: name, at: cell, level: level.optional() }, (game, seat, { foe, at, level }) => {
    const { world } = game;
    if (lookUp(world.content, 'foe', foe) === undefined) return refuse('unknown-foe', `There is no foe "${foe}".`);
    if (world.level.bodies.length >= MOST_BODIES) return refuse('too-many-bodies');
    const cell = world.terrain.isWalkable(at) && world.crowd.at(at) !== undefined ? nearestFreeCell(world, at) : at;
    if (cell === undefined || !world.terrain.isWalkable(cell)) return refuse('bad-cell');
    const body = spawnCreature(world, { foe, level }, cell);
    face(body, game.drivenBy(seat));
    return { ok: true, id: body.id };
  }),
  floor: command([], { depth: number }, (game, seat, { depth }) => {
    const party = game.partyOf(seat);
    const level = levelAtDepth(game.world.content, game.world.state, depth);
    if (party.isWiping) return refuse('wiping');
    return level === undefined ? refuse('unknown-floor') : goToLevel(game, party, level);
  }),
  puppet: command([], { who: name.optional() }, (game, seat, { who }) => takePuppet(game, seat, who)),
  debug: command([], { text: text.optional(), value: flag.optional() }, (game, _seat, { text, value }) =>
    flipSwitch(game, text, value),
  ),
  flag: command(
    [],
    { flag: name.refine((id) => !(id in Object.prototype), 'a name that is not reserved'), value: flag.optional() },
    ({ world }, _seat, { flag, value = true }) => {
      world.state.flags[flag] = value;
      return ACCEPTED;
    },
  ),
  give: command([], { item: name, count: between(1, 99).optional() }, ({ world }, _seat, { item, count }) => {
    if (lookUp(world.content, 'item', item) === undefined) return refuse('no-item', `There is no item "${item}".`);
    stowFound(world, item, count);
    return ACCEPTED;
  }),
};
