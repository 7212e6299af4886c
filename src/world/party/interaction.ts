import { ACCEPTED, type Answer, refuse } from '../answer.ts';
import { BAR, changeGauge, gaugeOf } from '../battle/gauge.ts';
import { standUp } from '../battle/health.ts';
import { featuresOf } from '../bodies/cells.ts';
import { face } from '../bodies/movement.ts';
import { maxHpOf } from '../bodies/stats.ts';
import { least } from '../choose.ts';
import { definition } from '../content/content.ts';
import type { Settings } from '../content/settings.ts';
import { type Cell, degreesOff, OFFSETS, sameCell, stepsBetween } from '../grid/geometry.ts';
import { type Shrine, shrineBeside } from '../items/shrines.ts';
import type { SavePoint } from '../stakes/wounds.ts';
import { restingPlaces, woundsOfParty } from '../stakes/wounds.ts';
import type { Body, Feature } from '../state.ts';
import { lockerBeside } from '../stealth/lockers.ts';
import type { World } from '../world.ts';

export type Trigger = Extract<Feature, { type: 'trigger' }>;

export type Interaction =
  | { type: 'revive'; body: Body }
  | { type: 'stairs'; to: string }
  | { type: 'talk'; body: Body }
  | { type: 'hide'; locker: Cell }
  | { type: 'shrine'; shrine: Shrine }
  | { type: 'meet'; trigger: Trigger }
  | { type: 'meeting'; meeting: Extract<Feature, { type: 'meeting' }> }
  | { type: 'rest'; point: SavePoint };

/** The recruits who stand waiting on this map, to be walked up to. */
export function waitingRecruits(world: World, member: Body): Trigger[] {
  const roster = world.charts.partyOf((world.crowd.party[0] ?? member).id)?.roster ?? [];
  return featuresOf(world, 'trigger').filter(
    ({ trigger }) => trigger.recruit !== undefined && trigger.onEnter !== false && !roster.includes(trigger.recruit),
  );
}

export function wandererBeside(world: World, body: Body): Body | undefined {
  return world.crowd.wanderers.find((other) => other.hp > 0 && stepsBetween(other, body) <= 1);
}

/** What the interact key would do for this body now. The prompt and the command both ask here. */
export function interactionFor(world: World, body: Body): Interaction | undefined {
  const fallen = downedBeside(world, body);
  if (fallen !== undefined) return { type: 'revive', body: fallen };
  const stairs = featuresOf(world, 'stairs').find((each) => sameCell(each, body));
  if (stairs !== undefined) return { type: 'stairs', to: stairs.to };
  const shrine = shrineBeside(world, body);
  if (shrine !== undefined && sameCell(shrine, body)) return { type: 'shrine', shrine };
  const point = restingPlaces(world).find((each) => stepsBetween(each, body) <= 1 && woundsOfParty(world) > 0);
  if (point !== undefined && sameCell(point, body)) return { type: 'rest', point };
  const beside = world.crowd.npcs.filter((other) => other !== body && stepsBetween(other, body) <= 1);
  const turnTo = (cell: Cell): number => degreesOff(body, OFFSETS[body.facing], cell);
  const npc = least(beside, turnTo);
  // A trader may stand beside a shrine, and whichever is faced is meant.
  if (npc !== undefined && (shrine === undefined || turnTo(npc) <= turnTo(shrine))) return { type: 'talk', body: npc };
  const trigger = waitingRecruits(world, body).find((each) => stepsBetween(each, body) <= 1);
  if (trigger !== undefined) return { type: 'meet', trigger };

  if (shrine !== undefined) return { type: 'shrine', shrine };
  const meeting = featuresOf(world, 'meeting').find((each) => stepsBetween(each, body) <= 1);
  if (meeting !== undefined) return { type: 'meeting', meeting };
  if (point !== undefined) return { type: 'rest', point };
  const locker = lockerBeside(world, body);
  return locker && { type: 'hide', locker };
}

export type Ability = Settings['party']['leaderOnly'][number];

/** A leader-only ability belongs to whichever body is driven; any other has to be the body's own. */
export function hasAbility({ content, settings, charts }: World, body: Body, ability: Ability): boolean {
  if (settings.party.leaderOnly.includes(ability)) return charts.isDriven(body.id);
  return (
    body.from === 'member' &&
    definition(content, 'body', definition(content, 'member', body.kind).body).abilities.includes(ability)
  );
}

export function downedBeside(world: World, member: Body): Body | undefined {
  return world
    .partyBodiesOf(member)
    .find((other) => other !== member && other.hp <= 0 && stepsBetween(member, other) <= 1);
}

/** Spends one bar of the party gauge on a downed member. */
export function revive(world: World, helper: Body, fallen: Body): Answer {
  if (gaugeOf(world, helper) < BAR) return refuse('gauge-low', 'Reviving takes one full bar of the party gauge.');
  changeGauge(world, helper, -BAR);
  face(helper, fallen);
  helper.actedAt = world.now;
  standUp(world, fallen, maxHpOf(world, fallen) * world.settings.battle.reviveHealth, helper);
  return ACCEPTED;
}
