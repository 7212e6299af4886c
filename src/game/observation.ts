import { artsOf, paintedAgainst } from '../world/battle/arts.ts';
import { gaugeOf } from '../world/battle/gauge.ts';
import { threateningFoes } from '../world/battle/talents.ts';
import { featuresOf } from '../world/bodies/cells.ts';
import { maxHpOf, talentOf } from '../world/bodies/stats.ts';
import type { Art } from '../world/content/battle.ts';
import type { Cell, Direction } from '../world/grid/geometry.ts';
import { cellOf } from '../world/grid/geometry.ts';
import { fullShrines } from '../world/items/shrines.ts';
import { interactionFor, waitingRecruits } from '../world/party/interaction.ts';
import { hasSeen, isKnown, isPlayingDead, knownBody, partySees } from '../world/party/knowledge.ts';
import type { Body, Feature, GearSlot, Team } from '../world/state.ts';
import { threatOf } from '../world/threats/guarding.ts';
import type { World } from '../world/world.ts';
import { acceptedCommands } from './commands/accepted.ts';
import type { Command } from './commands/commands.ts';
import type { Game } from './game.ts';
import { openChoice, optionsOf } from './story/choices.ts';

/** What a player could know, and no more. Other programs rely on these names: add to them, and never rename one. */
export interface Observation {
  tick: number;
  floor: number;
  outcome: 'won' | 'lost' | null;
  wakes: number | null;
  alarm: number;
  /** The tiles that have been seen, with a space for each that has not. */
  map: string[];
  /** Everyone in sight, the party included. */
  bodies: ObservedBody[];
  ground: (Cell & { id: string })[];
  items: (Cell & { id: string })[];
  /** Stairs, gates, routes, shrines, save points, meetings and waiting recruits. */
  places: (Cell & { type: string })[];
  /** `lands` is the ticks that are left. */
  threats: { id: string; foe: string; victim: string | null; lands: number; answers: string[] }[];
  /** The cells that foes' arts are about to land on. */
  danger: Cell[];
  party: {
    driven: string;
    members: ObservedMember[];
    reserve: string[];
    inBattle: boolean;
    gauge: number;
    /** Whether the driven body is on its way somewhere. */
    isWalking: boolean;
    /** What `interact` would do. */
    atHand: string | null;
  };
  bag: Record<string, number>;
  bolts: number;
  quests: Record<string, 'active' | 'done'>;
  choice: string[] | null;
  commands: Command[];
}

export interface ObservedBody extends Cell {
  id: string;
  kind: string;
  team: Team;
  hp: number;
  maxHp: number;
  level: number;
  facing: Direction;
  statuses: string[];
}

/** `cooldown` is the ticks that are left. */
export interface ObservedArt {
  id: string;
  shape: string;
  range: number;
  cooldown: number;
}

export interface ObservedMember extends ObservedBody {
  drawn: boolean;
  target: string | null;
  arts: ObservedArt[];
  talent: ObservedArt | null;
  gear: Record<GearSlot, string | null>;
  upgrades: string[];
  wounds: number;
}

const PLACES: Feature['type'][] = ['stairs', 'gate', 'route', 'savePoint', 'meeting'];

function observeBody(world: World, body: Body): ObservedBody {
  const { id, kind, team, x, y, facing, sheet, statuses } = body;
  const hp = isPlayingDead(world, body) ? 0 : body.hp;
  return {
    id,
    kind,
    team,
    x,
    y,
    hp,
    maxHp: maxHpOf(world, body),
    level: sheet.level,
    facing,
    statuses: statuses.map((status) => status.id),
  };
}

function observeMember(world: World, body: Body): ObservedMember {
  const observeArt = ({ id, shape, range }: Art): ObservedArt => ({
    id,
    shape,
    range,
    cooldown: Math.max(0, (body.cooldowns[id] ?? 0) - world.now),
  });
  const talent = talentOf(world.content, body);
  const { gear, upgrades = [], wounds = 0 } = body.sheet;
  return {
    ...observeBody(world, body),
    drawn: body.drawn,
    target: knownBody(world, body.target)?.id ?? null,
    arts: artsOf(world, body).map(observeArt),
    talent: talent === undefined ? null : observeArt(talent),
    gear: { ...gear },
    upgrades: [...upgrades],
    wounds,
  };
}

function observeMap(world: World, body: Body): Pick<Observation, 'map' | 'ground' | 'items' | 'places' | 'danger'> {
  const { level, content } = world;
  const isSeen = (cell: Cell): boolean => hasSeen(world, cell);
  // What will soon be gone is not remembered.
  const isShown = (patch: Cell & { id: string }): boolean =>
    content.ground[patch.id]?.seconds ? partySees(world, patch) : isSeen(patch);
  const places = [
    ...[...level.features.filter(({ type }) => PLACES.includes(type)), ...fullShrines(world)].map(({ type, x, y }) => ({
      type,
      x,
      y,
    })),
    ...waitingRecruits(world, body).map(({ x, y }) => ({ type: 'recruit', x, y })),
  ];
  // The rows end where the seen cells do, since the size of a floor is not known either.
  const map = level.rows.map((row, y) => row.replace(/./g, (tile, x) => (isSeen({ x, y }) ? tile : ' ')).trimEnd());
  return {
    map: map.slice(0, map.findLastIndex(Boolean) + 1),
    ground: world.ground.list().filter(isShown),
    items: featuresOf(world, 'item')
      .filter(isSeen)
      .map(({ item, x, y }) => ({ id: item, x, y })),
    places: places.filter(isSeen),
    danger: paintedAgainst(world, body).filter(isSeen).map(cellOf),
  };
}

export function observe(game: Game): Observation {
  const { world, party, host } = game;
  const { state, level } = world;
  const body = game.drivenBy(host);
  const choice = openChoice(game);
  return {
    tick: state.tick,
    floor: level.depth,
    outcome: state.outcome,
    wakes: state.wakes,
    alarm: level.alarm.step,
    ...observeMap(world, body),
    bodies: level.bodies.filter((each) => isKnown(world, each)).map((each) => observeBody(world, each)),
    threats: threateningFoes(world).flatMap((foe) => {
      const { threat } = foe;
      const answers = [...(threatOf(world, foe)?.answers ?? [])];
      return threat === null
        ? []
        : { id: threat.id, foe: foe.id, victim: threat.victim, lands: threat.landsAt - world.now, answers };
    }),
    party: {
      driven: body.id,
      members: party.bodies.map((member) => observeMember(world, member)),
      reserve: [...party.reserve],
      inBattle: party.inBattle,
      gauge: gaugeOf(world, party.leader),
      isWalking: host.journey !== null,
      atHand: interactionFor(world, body)?.type ?? null,
    },
    bag: { ...state.bag },
    bolts: state.bolts,
    quests: { ...state.quests },
    choice: choice === undefined ? null : optionsOf(game, choice).map(({ text }) => text),
    commands: acceptedCommands(game),
  };
}
