import { featuresOf, nearestFreeCell } from '../bodies/cells.ts';
import { MOST_BODIES, spawnCreature } from '../bodies/make.ts';
import { definition, foundOn } from '../content/content.ts';
import { cellOf } from '../grid/geometry.ts';
import { putGround } from '../ground/reactions.ts';
import { isThereToFind, isUsable } from '../items/bag.ts';
import { charmsOnOffer } from '../items/shrines.ts';
import { hasJoined } from '../party/fielding.ts';
import { partySees } from '../party/knowledge.ts';
import { pickWeighted, type Stream } from '../random.ts';
import { ticks } from '../time.ts';
import { admitWanderer } from '../wanderers/register.ts';
import type { World } from '../world.ts';
import type { Placement } from './plan.ts';

/** Puts on the map whatever a legend entry describes. `level` is for those who are given none. */
export function placeEntry(world: World, { entry, route, x, y }: Placement, level: number, random: Stream): void {
  const { features, depth } = world.level;
  const at = { x, y };
  // Someone who started the run is not also waiting to be found.
  const offer = world.content.npc[entry.npc ?? '']?.recruit;
  const hasLeft = offer?.leaves === true && hasJoined(world, offer.member);
  if (entry.foe !== undefined || (entry.npc !== undefined && !hasLeft)) {
    const levelled = { ...entry, level: entry.level ?? level };
    const body = spawnCreature(world, levelled, at);
    if (entry.refills) features.push({ x, y, type: 'den', entry: levelled, occupant: body.id, refillAt: 0 });
  }
  if (entry.wanderer !== undefined) admitWanderer(world, { ...entry, level: entry.level ?? level }, at);
  if (entry.recruit !== undefined || entry.script !== undefined)
    features.push({ x, y, type: 'trigger', trigger: structuredClone(entry) });
  if (entry.savePoint !== undefined) {
    const [across, down] = entry.savePoint.offset ?? entry.offset ?? [0, 0];
    features.push({
      x,
      y,
      type: 'savePoint',
      name: entry.savePoint.name ?? null,
      respawn: entry.savePoint.respawn ?? entry.respawn ?? true,
      offset: { x: across, y: down },
    });
  }
  const loot =
    entry.loot &&
    foundOn(world.content.item, depth).filter((item) => (item.type === 'herb') === (entry.loot === 'herb'));
  const picked = pickWeighted(random, loot ?? []);
  const item = entry.item ?? (picked && (!isUsable(picked) || isThereToFind(world, random)) ? picked.id : undefined);
  if (item !== undefined) features.push({ x, y, type: 'item', item });
  if (entry.scenery !== undefined) features.push({ x, y, type: 'scenery', scenery: entry.scenery });
  if (entry.ground !== undefined) putGround(world, at, definition(world.content, 'ground', entry.ground), null, 0);
  if (entry.shrine) features.push({ x, y, type: 'shrine', charms: charmsOnOffer(world), opened: false });
  if (entry.meeting !== undefined) features.push({ x, y, type: 'meeting', meeting: entry.meeting });
  if (entry.locker) features.push({ x, y, type: 'locker' });
  const { objective, squad = null } = entry;
  if (objective !== undefined) features.push({ x, y, type: 'objective', objective, squad });
  if (entry.combatArea) features.push({ x, y, type: 'combatArea', squad });
  if (entry.exploitable !== undefined) features.push({ x, y, type: 'exploitable', radius: entry.exploitable });
  if (entry.role !== undefined) {
    const { role, doing = null, facing = null } = entry;
    features.push({ x, y, type: 'role', role, for: [...(entry.for ?? [])], doing, facing });
  }
  if (entry.gate !== undefined) features.push({ x, y, type: 'gate', name: entry.gate });
  if (entry.marker !== undefined) features.push({ x, y, type: 'marker', name: entry.marker });
  if (entry.route !== undefined) {
    const { target = entry.route, capacity = 1 } = entry;
    const rules = structuredClone(route ?? definition(world.content, 'route', entry.route));
    features.push({ x, y, type: 'route', route: entry.route, target, capacity, definition: rules });
  }
}

/** Brings the foes of hunting fields back a while after their defeat: out of sight, unless the party is there to farm. */
export function refillDens(world: World, isFarming: boolean): void {
  for (const den of featuresOf(world, 'den')) {
    if (den.occupant !== null) {
      if (world.crowd.get(den.occupant) !== undefined) continue;
      den.occupant = null;
      den.refillAt = world.now + ticks(world.settings.battle.refillSeconds);
    } else if (
      den.refillAt <= world.now &&
      (isFarming || !partySees(world, den)) &&
      world.level.bodies.length < MOST_BODIES
    ) {
      const cell = nearestFreeCell(world, den);
      if (cell === undefined) continue;
      const body = spawnCreature(world, den.entry, cell);
      body.post = cellOf(den);
      den.occupant = body.id;
    }
  }
}
