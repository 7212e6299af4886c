import type { Content } from '../content/content.ts';
import type { LegendEntry } from '../content/places.ts';
import type { Cell, Direction } from '../grid/geometry.ts';
import { cellOf } from '../grid/geometry.ts';
import { freshMind } from '../minds/mind.ts';
import type { Body, Sheet, Team } from '../state.ts';
import { NEVER } from '../time.ts';
import type { World } from '../world.ts';
import { creatureOf, learnedArts, maxHpOf, type Origin } from './stats.ts';

export const ARTS_CARRIED = 4;
export const MOST_BODIES = 2000;

export function freshSheet(content: Content, origin: Origin, level: number): Sheet {
  const sheet: Sheet = { level, xp: 0, arts: [], gear: { weapon: null, armour: null, charm: null, secondCharm: null } };
  const learned = learnedArts(content, { ...origin, sheet });
  sheet.arts = origin.from === 'member' ? learned.slice(0, ARTS_CARRIED) : learned;
  return sheet;
}

interface Birth extends Origin {
  id: string;
  team: Team;
  sheet: Sheet;
  facing: Direction;
}

/** Puts a new body on the map at full health. Members, foes and NPCs all come through here. */
export function embody(world: World, birth: Birth, at: Cell, mind: Body['mind'] = null): Body {
  const creature = birth.from === 'member' ? undefined : creatureOf(world.content, birth);
  const body: Body = {
    id: birth.id,
    from: birth.from,
    kind: birth.kind,
    team: birth.team,
    alliance: creature?.alliance ?? creature?.class ?? 'party',
    hunts: [...(creature?.hunts ?? [])],
    x: at.x,
    y: at.y,
    facing: birth.facing,
    hp: maxHpOf(world, birth),
    sheet: birth.sheet,
    statuses: [],
    sneaking: false,
    hiding: null,
    backstage: false,
    drawn: false,
    target: null,
    aggro: {},
    windUp: null,
    threat: null,
    cooldowns: {},
    stepAt: NEVER,
    swingAt: NEVER,
    movedAt: NEVER,
    actedAt: NEVER,
    hurtAt: NEVER,
    hurtBy: null,
    waryAt: NEVER,
    post: mind === null ? null : cellOf(at),
    path: [],
    plannedAt: NEVER,
    reserved: null,
    intent: null,
    attention: null,
    mind,
    deliberation: null,
    summoned: null,
    partOf: null,
  };
  world.crowd.add(body);
  return body;
}

/** A floor's strength matches the build that a party can have by then, so it counts from where a run could begin one. */
function strengthOfFloor({ content, level, state }: World): Sheet['strength'] {
  const { strength } = content.floor[level.id] ?? {};
  const [first] = Object.values(content.floor).filter(
    ({ depth, insteadOf }) => depth === state.depthWithoutBuilds && !insteadOf,
  );
  const { hp, attack } = first?.strength ?? { hp: 1, attack: 1 };
  return strength && { hp: strength.hp / hp, attack: strength.attack / (attack || 1) };
}

/** Spawns the foe or NPC that a legend entry describes. Its id is its kind and a number: `rat-1`. */
export function spawnCreature(world: World, entry: LegendEntry, at: Cell): Body {
  const origin: Origin =
    entry.foe === undefined ? { from: 'npc', kind: entry.npc ?? '' } : { from: 'foe', kind: entry.foe };
  const serial = (world.state.serials[origin.kind] ?? 0) + 1;
  world.state.serials[origin.kind] = serial;
  const birth: Birth = {
    ...origin,
    id: `${origin.kind}-${serial}`,
    team: origin.from === 'foe' ? 'foe' : 'neutral',
    sheet: freshSheet(world.content, origin, entry.level ?? 1),
    facing: entry.facing ?? 'south',
  };
  const strength = strengthOfFloor(world);
  if (strength !== undefined && origin.from === 'foe') birth.sheet.strength = strength;
  // A save drops undefined keys, so the mind must never have had them.
  const placement: LegendEntry = JSON.parse(JSON.stringify(entry));
  return embody(world, birth, at, freshMind(creatureOf(world.content, origin), placement, world.now + (serial % 4)));
}
