import type { ChainContext } from '../machines/chain.ts';
import type { MemberContext } from '../machines/member.ts';
import type { WipeContext } from '../machines/wipe.ts';
import type { Cell } from '../world/grid/geometry.ts';
import { cellOf } from '../world/grid/geometry.ts';
import { isRemembered } from '../world/grid/sight.ts';
import { isLevelOfMap } from '../world/places/atlas.ts';
import { freshRun } from '../world/stakes/wakes.ts';
import type { Body, Level, WorldState } from '../world/state.ts';
import type { SavedChart } from './chart.ts';

/** The whole state of the rules, as plain data. */
export interface Snapshot {
  /** The first release's have none. */
  version?: number;
  world: WorldState;
  random: number[];
  charts: Record<string, SavedChart>;
}

export const SNAPSHOT_VERSION = 2;

function migrateLevel(level: Level, now: number): void {
  const isSeen = ({ x, y }: Cell): boolean => isRemembered(level.seen, y * (level.rows[0]?.length ?? 0) + x);
  const isPassed = ({ mind }: Body): boolean => level.slippingPast[mind?.squad ?? ''] === 'passed';
  level.leftAt = now;
  level.ground = { floor: {}, gas: {} };
  level.zones = [];
  level.alarm = { meter: 0, step: 0 };
  for (const body of level.bodies) {
    body.reserved = null;
    body.summoned = null;
    body.threat = null;
    body.partOf = null;
    body.sheet.gear.secondCharm = null;
    body.deliberation = null;
    if (body.windUp !== null) body.windUp.aim = null;
  }
  level.slippedPast = level.bodies.filter(isPassed).map(({ id }) => id);
  level.lastSeen = Object.fromEntries(
    level.bodies.filter((body) => body.from !== 'member' && isSeen(body)).map((body) => [body.id, cellOf(body)]),
  );
}

/** A run of the first release is a story, or ironman if it was that. The floors that it has been to are its way. */
function migrateRun(world: WorldState & { ironman?: boolean }): void {
  const floors = [world.level, ...Object.values(world.visited)].filter(({ id }) => !isLevelOfMap(id));
  Object.assign(world, freshRun(world.ironman ? 'ironman' : 'story', 0));
  delete world.ironman;
  world.depthWithoutBuilds = Math.max(0, ...floors.map(({ depth }) => depth));
  for (const { id, depth } of floors) world.ways[depth] = [{ floor: id, prize: null }];
  for (const { gear } of Object.values(world.benched)) gear.secondCharm = null;
}

/** Brings a snapshot of the first release into the present shape, in place. */
export function migrate(snapshot: Snapshot): void {
  if (snapshot.version === SNAPSHOT_VERSION) return;
  const { world, charts } = snapshot;
  for (const level of [world.level, ...Object.values(world.visited)]) migrateLevel(level, world.now);
  world.trial = null;
  migrateRun(world);
  for (const { journey } of world.seats) if (journey?.type === 'goto') journey.crossesHazards = journey.heedless;
  for (const [id, chart] of Object.entries(charts)) {
    const { context } = chart;
    // The wipe's own chart says that one is running.
    if (id.startsWith('party:') && chart.value === 'wiping') chart.value = 'travelling';
    if (id.startsWith('wipe:')) (context as WipeContext).isFinal = chart.value !== 'none' && world.stakes === 'ironman';
    if (id.startsWith('chain:')) Object.assign(context as ChainContext, { spent: [], last: null });
    if (id.startsWith('member:')) (context as MemberContext).delayLeft = 0;
  }
  snapshot.version = SNAPSHOT_VERSION;
}
