import { featuresOf } from '../../world/bodies/cells.ts';
import { foeOf } from '../../world/bodies/stats.ts';
import { definition } from '../../world/content/content.ts';
import { type Cell, cellOf } from '../../world/grid/geometry.ts';
import { fullShrines } from '../../world/items/shrines.ts';
import { waitingRecruits } from '../../world/party/interaction.ts';
import { hasSeen, lastKnownCell } from '../../world/party/knowledge.ts';
import { restingPlaces, woundsOfParty } from '../../world/stakes/wounds.ts';
import type { Body } from '../../world/state.ts';
import { attemptAt, whyLocked } from '../routes/snapshots.ts';
import type { GameState } from '../state.ts';
import { branchFor, holds } from './conditions.ts';

/** Something that the party has found on this map, and that is worth a visit. */
export interface Landmark {
  /** It changes when there is something new to come back for. */
  id: string;
  type: 'recruit' | 'errand' | 'trader' | 'route' | 'shrine' | 'meeting' | 'rest' | 'boss';
  name: string;
  at: Cell;
  /** False while nothing can be done there yet. */
  isOpen: boolean;
}

const BUSINESS = ['start-quest', 'finish-quest', 'recruit', 'choice', 'offer'];

function asLandmark(game: GameState, body: Body): Landmark | undefined {
  const { content, state } = game.world;
  const { name, recruit, trades } = definition(content, 'npc', body.kind);
  const at = lastKnownCell(game.world, body);
  if (at === undefined) return undefined;
  const landmark = { name, at, isOpen: true };
  if (recruit !== undefined && !game.party.roster.includes(recruit.member)) {
    const { afterQuest = '' } = recruit;
    const quest =
      state.quests[afterQuest] === 'active' && holds(game, { 'quest-met': afterQuest })
        ? 'met'
        : state.quests[afterQuest];
    return { ...landmark, id: `${body.id}/${quest}`, type: 'recruit', isOpen: quest !== 'active' };
  }
  const business = branchFor(game, body)
    .flatMap((action) => Object.entries(action))
    .filter(([verb]) => BUSINESS.includes(verb))
    .filter(([verb, quest]) => verb !== 'start-quest' || state.quests[String(quest)] === undefined);
  if (business.length > 0) return { ...landmark, id: `${body.id}/${JSON.stringify(business)}`, type: 'errand' };
  return trades && { ...landmark, id: body.id, type: 'trader' };
}

export function landmarksOf(game: GameState): Landmark[] {
  const { world } = game;
  const hasBoss = world.crowd.thinkers.some((body) => foeOf(world.content, body)?.boss);
  const routes = game.routes.here
    // One that rearms is a weapon against a boss, and nothing to go back for.
    .filter(({ phase, points }) => phase !== 'completed' && (hasBoss || points[0].definition.rearms !== true))
    .flatMap((route): Landmark[] => {
      const point = route.points.find((each) => hasSeen(world, each));
      if (point === undefined) return [];
      const [name, isOpen] = [attemptAt(game, route).rules.label, whyLocked(game, route) === null];
      return [{ id: route.target, type: 'route', name, at: cellOf(point), isOpen }];
    });
  const shrines = fullShrines(world).map(
    ({ x, y }): Landmark => ({ id: `shrine/${x},${y}`, type: 'shrine', name: 'a shrine', at: { x, y }, isOpen: true }),
  );
  const meetings = featuresOf(world, 'meeting').map(
    ({ meeting: id, x, y }): Landmark => ({
      id,
      type: 'meeting',
      name: definition(world.content, 'meeting', id).name,
      at: { x, y },
      isOpen: true,
    }),
  );
  const wounds = woundsOfParty(world);
  const rests = (wounds === 0 ? [] : restingPlaces(world)).map(
    ({ x, y }): Landmark => ({
      id: `rest/${x},${y}/${world.state.wipes}`,
      type: 'rest',
      name: 'a rest',
      at: { x, y },
      isOpen: true,
    }),
  );
  const folk = world.crowd.npcs.flatMap((npc) => asLandmark(game, npc) ?? []);
  const waiting = waitingRecruits(world, game.party.leader)
    .filter(({ trigger: { when } }) => when === undefined || holds(game, when))
    .map(({ x, y, trigger: { recruit = '' } }): Landmark => {
      const { name } = definition(world.content, 'member', recruit);
      return { id: recruit, type: 'recruit', name, at: { x, y }, isOpen: true };
    });
  const bosses = world.crowd.thinkers.flatMap((foe): Landmark[] => {
    const kind = foeOf(world.content, foe);
    const at = kind?.boss && foe.hp > 0 ? lastKnownCell(world, foe) : undefined;
    return kind && at ? [{ id: foe.id, type: 'boss', name: kind.name, at, isOpen: true }] : [];
  });
  return [...bosses, ...folk, ...waiting, ...routes, ...shrines, ...meetings, ...rests].filter(({ at }) =>
    hasSeen(world, at),
  );
}
