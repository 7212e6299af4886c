import { ACCEPTED, type Answer, refuse } from '../world/answer.ts';
import { FULL_GAUGE } from '../world/battle/gauge.ts';
import { fall, hurt, standUp } from '../world/battle/health.ts';
import { putStatus } from '../world/battle/statuses.ts';
import { nearestFreeCell } from '../world/bodies/cells.ts';
import { MOST_BODIES, spawnCreature } from '../world/bodies/make.ts';
import { face, relocate } from '../world/bodies/movement.ts';
import { learnedArts, maxHpOf } from '../world/bodies/stats.ts';
import { clamp } from '../world/choose.ts';
import { lookUp } from '../world/content/content.ts';
import { type Cell, cellOf } from '../world/grid/geometry.ts';
import { stowFound } from '../world/items/bag.ts';
import { setLevel } from '../world/party/experience.ts';
import { sheetOf } from '../world/party/fielding.ts';
import { placeAt } from '../world/party/respawn.ts';
import { levelAtDepth } from '../world/places/atlas.ts';
import type { Body, Seat } from '../world/state.ts';
import type { Handlers } from './commands.ts';
import type { Game } from './game.ts';
import { flipSwitch, takePuppet } from './mind-commands.ts';
import { changeParty } from './party/changes.ts';
import { type Recruiting, recruit, setActive } from './party/roster.ts';
import { beginWipe } from './party/wipe.ts';
import { goToLevel } from './seats/interacting.ts';

/** The commands of `--dev` and `septet run`, which set a scene up. */
export interface DeveloperCommands {
  recruit: Recruiting;
  remove: { member: string };
  active: { members: string[] };
  down: { who: string };
  revive: { who: string };
  hurt: { hp: number };
  wipe: object;
  respawn: { at: Cell };
  status: { who: string; status: string; seconds: number };
  gauge: { value: number };
  level: { who: string; level: number };
  place: { who: string; at: Cell };
  spawn: { foe: string; at: Cell; level?: number };
  floor: { depth: number };
  puppet: { who?: string };
  debug: { text?: string; value?: boolean };
  give: { item: string; count?: number };
}

/** The strength of a pulse or shield that has no caster, as a share of full health. */
const UNCAST_POWER = 0.05;

function withBody(game: Game, who: string, act: (body: Body) => unknown): Answer {
  const body = game.world.crowd.get(who);
  if (body === undefined) return refuse('unknown-member', `Nobody called "${who}" is on this map.`);
  const answer = act(body);
  return typeof answer === 'object' ? (answer as Answer) : ACCEPTED;
}

function place({ world }: Game, body: Body, at: Cell): Answer {
  if (!world.terrain.isWalkable(at)) return refuse('bad-cell');
  const other = world.crowd.at(at);
  const vacated = cellOf(body);
  relocate(world, body, at);
  if (other !== undefined && other !== body) relocate(world, other, nearestFreeCell(world, at) ?? vacated);
  body.path = [];
  if (body.post !== null) body.post = cellOf(at);
  return ACCEPTED;
}

function relevel(game: Game, seat: Seat, who: string, level: number): Answer {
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

export const DEVELOPER_COMMANDS: Handlers<DeveloperCommands> = {
  recruit: (game, seat, recruiting) => recruit(game, game.partyOf(seat), recruiting),
  remove: (game, seat, { member }) => changeParty(game, game.partyOf(seat), { type: 'member.remove', member }),
  active: (game, seat, { members }) => setActive(game, game.partyOf(seat), members),
  down: (game, seat, { who }) =>
    withBody(game, who, (body) => {
      if (body.hp > 0) fall(game.world, body, body.team === 'foe' ? game.drivenBy(seat) : undefined);
    }),
  revive: (game, _seat, { who }) =>
    withBody(game, who, (body) =>
      body.hp > 0
        ? refuse('not-downed')
        : standUp(game.world, body, maxHpOf(game.world, body) * game.world.settings.battle.reviveHealth),
    ),
  hurt: (game, seat, { hp }) => {
    for (const body of game.partyOf(seat).bodies) hurt(game.world, body, hp);
    return ACCEPTED;
  },
  wipe: (game, seat) => {
    if (game.partyOf(seat).isWiping) return refuse('wiping');
    beginWipe(game, game.partyOf(seat));
    return ACCEPTED;
  },
  respawn: ({ world }, _seat, { at }) => {
    if (!world.terrain.contains(at)) return refuse('bad-cell', 'That cell is off the map.');
    world.state.respawn.recorded = placeAt(world, at);
    return ACCEPTED;
  },
  status: (game, _seat, { who, status, seconds }) => {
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
  },
  gauge: ({ world }, seat, { value }) => {
    world.state.gauges[seat.party] = clamp(value, 0, FULL_GAUGE);
    return ACCEPTED;
  },
  level: (game, seat, { who, level }) => relevel(game, seat, who, level),
  place: (game, _seat, { who, at }) => withBody(game, who, (body) => place(game, body, at)),
  spawn: (game, seat, { foe, at, level }) => {
    const { world } = game;
    if (lookUp(world.content, 'foe', foe) === undefined) return refuse('unknown-foe', `There is no foe "${foe}".`);
    if (world.level.bodies.length >= MOST_BODIES) return refuse('too-many-bodies');
    const cell = world.terrain.isWalkable(at) && world.crowd.at(at) !== undefined ? nearestFreeCell(world, at) : at;
    if (cell === undefined || !world.terrain.isWalkable(cell)) return refuse('bad-cell');
    const body = spawnCreature(world, { foe, level }, cell);
    face(body, game.drivenBy(seat));
    return { ok: true, id: body.id };
  },
  floor: (game, seat, { depth }) => {
    const party = game.partyOf(seat);
    const level = levelAtDepth(game.world.content, game.world.state.startMap, depth);
    if (party.isWiping) return refuse('wiping');
    return level === undefined ? refuse('unknown-floor') : goToLevel(game, party, level);
  },
  puppet: (game, seat, { who }) => takePuppet(game, seat, who),
  debug: (game, _seat, { text, value }) => flipSwitch(game, text, value),
  give: ({ world }, _seat, { item, count }) => {
    if (lookUp(world.content, 'item', item) === undefined) return refuse('no-item', `There is no item "${item}".`);
    stowFound(world, item, count);
    return ACCEPTED;
  },
};
