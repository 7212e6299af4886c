import type { Game } from '../game/game.ts';
import type { ParticipantSnapshot, RouteSnapshot } from '../game/routes/snapshots.ts';
import { participantSnapshot, routeSnapshot } from '../game/routes/snapshots.ts';
import { openChoice, optionsOf } from '../game/story/choices.ts';
import { guestsOf } from '../game/wanderers/parting.ts';
import { isReady } from '../world/battle/arts.ts';
import { gaugeOf } from '../world/battle/gauge.ts';
import { maxHpOf, talentOf } from '../world/bodies/stats.ts';
import type { Stakes } from '../world/content/stakes.ts';
import type { Cell } from '../world/grid/geometry.ts';
import type { Body, Team } from '../world/state.ts';
import type { Activity } from '../world/world.ts';

/** The answer to `.state`. Other programs rely on these names: add to them, and never rename or remove one. */
export interface PublicState {
  tick: number;
  hash: string;
  floor: number;
  outcome: 'won' | 'lost' | null;
  stakes: Stakes;
  wakes: number | null;
  /** The step that it has come to, from 0. */
  alarm: number;
  /** The answers to the open choice. */
  choice: string[] | null;
  party: {
    active: string[];
    reserve: string[];
    inBattle: boolean;
    gauge: number;
    mode: string;
    focus: string | null;
    distress: boolean;
    guests: string[];
    captain: string | null;
    wipe: string;
    cursor: string | null;
  };
  bodies: PublicBody[];
  routes: (RouteSnapshot & { id: string; hands: ParticipantSnapshot[] })[];
  bag: Record<string, number>;
  ground: (Cell & { id: string })[];
}

export interface PublicBody {
  id: string;
  kind: string;
  team: Team;
  x: number;
  y: number;
  hp: number;
  maxHp: number;
  level: number;
  state: string;
  target: string | null;
  facing: string;
  drawn: boolean;
  statuses: string[];
  backstage: boolean;
  talent: { id: string; ready: boolean } | null;
  /** `lands` is the ticks that are left. */
  threat: { id: string; lands: number; victim: string | null } | null;
}

/** The names that a member's `state` can have are promised, so a newer activity goes by the nearest of them. */
const PROMISED_NAMES: Partial<Record<Activity, Activity>> = {
  hiding: 'travel.hold',
  'battle.guarding': 'battle.escorting',
  'battle.keepingAway': 'battle.escorting',
  'battle.waiting': 'battle.escorting',
  'battle.onTree': 'battle.engaging',
};

function describeBody({ world, companions }: Game, body: Body): PublicBody {
  const { id, kind, team, x, y, hp, target, facing, drawn, threat } = body;
  const talent = talentOf(world.content, body);
  const awareness = hp > 0 ? body.mind?.awareness : 'dead';
  const activity = world.charts.isBound(id) ? companions.get(id)?.activity : undefined;
  const state = (activity && PROMISED_NAMES[activity]) ?? activity ?? awareness ?? 'unaware';
  return {
    id,
    kind,
    team,
    x,
    y,
    hp,
    maxHp: maxHpOf(world, body),
    level: body.sheet.level,
    state,
    target,
    facing,
    drawn,
    statuses: body.statuses.map((status) => status.id),
    backstage: body.backstage,
    talent: talent === undefined ? null : { id: talent.id, ready: isReady(world, body, talent) },
    threat: threat && { id: threat.id, lands: threat.landsAt - world.now, victim: threat.victim },
  };
}

export function publicState(game: Game): PublicState {
  const { world, party } = game;
  const choice = openChoice(game);
  const bodies = [...party.bodies, ...world.level.bodies.filter(({ id }) => !party.active.includes(id))];
  return {
    tick: world.state.tick,
    hash: game.hash(),
    floor: world.level.depth,
    outcome: world.state.outcome,
    stakes: world.state.stakes,
    wakes: world.state.wakes,
    alarm: world.level.alarm.step,
    choice: choice === undefined ? null : optionsOf(game, choice).map(({ text }) => text),
    party: {
      active: [...party.active],
      reserve: party.reserve,
      inBattle: party.inBattle,
      gauge: gaugeOf(world, party.leader),
      mode: party.mode,
      focus: party.focus,
      distress: party.isDistressed,
      guests: guestsOf(game, party),
      captain: party.captain,
      wipe: party.wipePhase,
      cursor: game.cursorOf(game.host).context.member,
    },
    bodies: bodies.map((body) => describeBody(game, body)),
    routes: game.routes.here.map((route) => ({
      id: route.points[0].route,
      ...routeSnapshot(game, route),
      hands: route.participants.flatMap(({ id }) => participantSnapshot(game, route, id) ?? []),
    })),
    bag: { ...world.state.bag },
    ground: world.ground.list(),
  };
}
