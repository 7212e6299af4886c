import { stepsTo } from '../../bodies/walking.ts';
import { type Cell, cellOf, sameCell, stepsBetween } from '../../grid/geometry.ts';
import type { Body } from '../../state.ts';
import { claim, holdsClaim, rivalsFor } from '../claims.ts';
import { isInAreaOf } from '../combat/orders.ts';
import type { Memory } from '../mind.ts';
import type { NodeStatus, Thought } from '../node.ts';
import { beSeen, forget, goalIn, linger, matesOf, stroll } from './errands.ts';
import { fixturesOf, type RolePlace } from './places.ts';
import { nextHidingPlace, nextSpot, searchHidingPlace, searchSpot } from './searching.ts';
import type { Role } from './state.ts';

/** A role is a job that is claimed at a place, so that no two do it at once. */

const JOBS = {
  patrol: { range: 14, seconds: 2, looksAbout: true, doing: 'on patrol' },
  guard: { range: 8, seconds: 20, looksAbout: true, doing: 'on guard' },
  work: { range: 10, seconds: 12, looksAbout: false, doing: 'at work' },
  ambush: { range: 12, seconds: 10, looksAbout: false, doing: 'lying in wait' },
};
const LEGS_OF_A_PATROL = 4;
const ROUNDS_REMEMBERED = 4;
const HEEL = 2;
/** A smaller squad cannot spare a second for the patrol. */
const SQUAD_THAT_PAIRS = 4;

type Job = keyof typeof JOBS;

export const claimOn = (role: Role): string => `role:${role}`;
const claimOnPlace = ({ x, y }: Cell): string => `place:${x},${y}`;

/** The nearest free place by its post. A patrol's places, and those kept for its own kind, are visited in turn. */
function freePlace(thought: Thought, job: Job): RolePlace | undefined {
  const { world, self, mind } = thought;
  const { range } = JOBS[job];
  const isMeantForIt = (place: RolePlace): boolean =>
    place.for.length > 0
      ? place.for.includes(self.kind)
      : self.from === 'foe' && isInAreaOf(self, place) && stepsBetween(place, self.post ?? self) <= range;
  const lateness = (place: RolePlace): number =>
    job === 'patrol' || place.for.length > 0 ? mind.social.rounds.findLastIndex((cell) => sameCell(cell, place)) : -1;
  return fixturesOf(world)
    [job].filter((place) => isMeantForIt(place) && rivalsFor(thought, claimOnPlace(place)).length === 0)
    .sort(
      (first, second) => lateness(first) - lateness(second) || stepsBetween(self, first) - stepsBetween(self, second),
    )
    .find((place) => stepsTo(world, self, place) <= (place.for.length > 0 ? 8 : 2) * range);
}

function doJob(thought: Thought, job: Job, memory: Memory): NodeStatus {
  const { world, self, mind } = thought;
  const goal = goalIn(memory, () => freePlace(thought, job));
  const place = fixturesOf(world)[job].find((each) => goal !== undefined && sameCell(each, goal));
  if (place === undefined) return 'failure';
  claim(thought, claimOnPlace(place));
  const { seconds, looksAbout, doing } = JOBS[job];
  let status: NodeStatus = 'success';
  if (memory.until === undefined) {
    status = stroll(thought, place, job === 'ambush' ? 'fast' : 'slowest', world.crowd.at(place) ? 1 : 0, memory);
    if (status === 'success') self.facing = place.facing ?? self.facing;
  }
  if (status === 'success' || job === 'patrol') beSeen(thought, place.doing ?? doing);
  if (status === 'success') status = linger(thought, seconds, looksAbout && place.facing === null, memory);
  if (status !== 'running') mind.social.rounds = [...mind.social.rounds, cellOf(place)].slice(-ROUNDS_REMEMBERED);
  return status;
}

function patrol(thought: Thought, memory: Memory): NodeStatus {
  const status = doJob(thought, 'patrol', memory);
  if (status !== 'success') return status;
  memory.legs = (memory.legs ?? 0) + 1;
  forget(memory, 'x', 'y', 'until', 'turnAt');
  return memory.legs < LEGS_OF_A_PATROL ? 'running' : 'success';
}

const mateWho = (thought: Thought, role: Role): Body | undefined =>
  matesOf(thought).find(({ mind }) => mind?.claims.includes(claimOn(role)));

/** Whom the map has it follow, or else the squadmate on patrol if it is the first of those left. */
function guideOf(thought: Thought): Body | undefined {
  const { world, self, mind } = thought;
  const { follows } = mind.placement;
  if (follows !== undefined) {
    const kin = self.from === 'npc' ? world.crowd.npcs : matesOf(thought);
    return kin.find((other) => other !== self && other.kind === follows);
  }
  const squad = world.crowd.squad(mind.squad);
  const walker = squad.length >= SQUAD_THAT_PAIRS ? mateWho(thought, 'patrol') : undefined;
  return squad.find((mate) => mate !== walker) === self ? walker : undefined;
}

export function hasGuideMovedOff(thought: Thought): boolean {
  const guide = guideOf(thought);
  return guide !== undefined && stepsBetween(thought.self, guide) > HEEL;
}

function follow(thought: Thought, memory: Memory): NodeStatus {
  const guide = guideOf(thought);
  if (guide === undefined) return 'failure';
  beSeen(thought, 'tagging along');
  return stroll(thought, guide, 'slow', HEEL, memory);
}

export function couldPerform(thought: Thought, role: Role): boolean {
  if (holdsClaim(thought, claimOn(role))) return true;
  if (role === 'follow') return guideOf(thought) !== undefined;
  if (role === 'search') return nextSpot(thought) !== undefined;
  if (role === 'search-hiding-place') return nextHidingPlace(thought) !== undefined;
  // A squad sends out one patrol, and lays one ambush.
  if ((role === 'patrol' || role === 'ambush') && mateWho(thought, role) !== undefined) return false;
  return freePlace(thought, role) !== undefined;
}

export function perform(thought: Thought, role: Role, memory: Memory): NodeStatus {
  if (role === 'follow') return follow(thought, memory);
  if (role === 'search') return searchSpot(thought, memory);
  if (role === 'search-hiding-place') return searchHidingPlace(thought, memory);
  return role === 'patrol' ? patrol(thought, memory) : doJob(thought, role, memory);
}
