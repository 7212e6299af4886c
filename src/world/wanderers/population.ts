import { featuresOf, isFreeAndSafe, isRestful, nearestFreeCell } from '../bodies/cells.ts';
import { roleOf } from '../bodies/stats.ts';
import { foundOn } from '../content/content.ts';
import type { Floor } from '../content/places.ts';
import { flood } from '../grid/flood.ts';
import { type Cell, neighbours, stepsBetween } from '../grid/geometry.ts';
import { bench } from '../party/fielding.ts';
import { partySees } from '../party/knowledge.ts';
import { sourceOf } from '../places/atlas.ts';
import { pickWeighted } from '../random.ts';
import type { Body } from '../state.ts';
import { ticks } from '../time.ts';
import type { World } from '../world.ts';
import { admitWanderer, embodyWanderer, retire, wandererOf } from './register.ts';

/** Keeps a floor's wanderers at its number: those who have stayed their time leave unseen, and others come. */

const LARGEST_BAND = 4;
const CLEAR_OF_FOES = 11;

/** Somewhere quiet near a hunting field for a band, and near the way in or a save point for one who is alone. */
function campFor(world: World, isBand: boolean, mayBeSeen: boolean): Cell | undefined {
  const { terrain, level, random } = world;
  const havens = [...featuresOf(world, 'savePoint'), ...(level.start === null ? [] : [level.start])];
  const dens = isBand ? featuresOf(world, 'den') : [];
  const near = random.getItem<Cell>(dens.length > 0 ? [...dens] : havens);
  if (near === null) return undefined;
  const spots = flood(terrain, near, { within: dens.length > 0 || !mayBeSeen ? 24 : 9 }).filter(
    (cell) =>
      cell.steps > 3 &&
      isFreeAndSafe(world, cell) &&
      neighbours(cell).every((next) => isRestful(world, next)) &&
      world.crowd.foes.every((foe) => stepsBetween(foe.post ?? foe, cell) >= CLEAR_OF_FOES) &&
      (mayBeSeen || !partySees(world, cell)),
  );
  return random.getItem(spots) ?? undefined;
}

function arrive(world: World, floor: Floor, size: number, mayBeSeen: boolean): void {
  const { content, random, state, settings } = world;
  const camp = campFor(world, size > 1, mayBeSeen);
  if (camp === undefined) {
    // Where a band finds no room, one who is alone still may.
    if (size > 1) arrive(world, floor, 1, mayBeSeen);
    return;
  }
  state.bandsMade++;
  const band = size > 1 ? { band: `band-${state.bandsMade}` } : {};
  const leavesAt = world.now + ticks(settings.wanderers.staySeconds * (0.5 + random.getUniform()));
  const level =
    floor.level +
    random.getUniformInt(0, floor.levelSpread) +
    (size > 1 ? floor.levelSpread + Math.floor(floor.level / 4) : 0);
  for (let index = 0; index < size; index++) {
    // Whatever role is scarce comes more often, so that a party can usually be filled with what it lacks.
    const callings = foundOn(content.wanderer, floor.depth).map(({ id, weight, role }) => {
      const alike = world.crowd.wanderers.filter((other) => roleOf(content, other) === role).length;
      return { id, weight: weight / (1 + alike * alike * 2) };
    });
    const [calling, cell] = [pickWeighted(random, callings), nearestFreeCell(world, camp)];
    if (calling === undefined || cell === undefined) return;
    const keepsLead = index === 0 && size > 1 && random.getUniform() < settings.wanderers.keepsLeadChance;
    admitWanderer(world, { wanderer: calling.id, level, leads: index === 0, keepsLead, ...band }, cell, leavesAt);
  }
}

/** Those whom the floor sent, as opposed to those whom a map placed. */
function passersBy(world: World): Body[] {
  return world.crowd.wanderers.filter(({ id }) => typeof wandererOf(world, id)?.leavesAt === 'number');
}

/** `isFirst` is for a floor that the party is only now coming to. Later, only one group comes at a time. */
export function replenishWanderers(world: World, isFirst: boolean): void {
  const { floor } = sourceOf(world.content, world.level.id);
  if (floor === undefined) return;
  for (let groups = isFirst ? floor.wanderers : 1; groups > 0; groups--) {
    const present = passersBy(world);
    const wanted = floor.wanderers - present.length;
    if (wanted <= 0) return;
    const banded = present.filter(({ id }) => wandererOf(world, id)?.band !== null).length;
    const isBand = wanted >= 2 && banded + 2 <= floor.wanderers / 2;
    arrive(
      world,
      floor,
      isBand ? Math.min(wanted, world.random.getUniformInt(floor.smallestBand, LARGEST_BAND)) : 1,
      isFirst,
    );
  }
}

export function isFarOff(world: World, body: Body): boolean {
  return world.crowd.party.every((member) => stepsBetween(member, body) > world.settings.wanderers.reach);
}

/** One whom another map placed is benched, to be at home when the party next comes there. Any other is gone for good. */
export function seeOff(world: World, body: Body): void {
  const { leavesAt, home } = wandererOf(world, body.id) ?? {};
  if (leavesAt === null && home?.level !== world.level.id && body.hp > 0) bench(world, body);
  else retire(world, body.id);
}

/** A floor that the party leaves keeps only the wanderers that its own map placed. */
export function seeOffPassersBy(world: World): void {
  const isFromElsewhere = ({ id }: Body): boolean => wandererOf(world, id)?.home.level !== world.level.id;
  for (const body of new Set([...passersBy(world), ...world.crowd.wanderers.filter(isFromElsewhere)]))
    seeOff(world, body);
}

/** Puts those who went home to this map back on it. The rest of the bench is the party's reserve. */
export function welcomeHome(world: World, roster: readonly string[]): void {
  const { benched } = world.state;
  for (const id in benched) {
    const [home, sheet] = [wandererOf(world, id)?.home, benched[id]];
    if (home?.level !== world.level.id || sheet === undefined || roster.includes(id)) continue;
    delete benched[id];
    embodyWanderer(world, id, sheet, nearestFreeCell(world, home) ?? home);
  }
}
