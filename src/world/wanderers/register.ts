/**
 * A wanderer is a member whose document is made in play, from a calling and a name. The game adds it to its own copy
 * of the content, so that every rule and screen for members serves wanderers unchanged.
 */

import { embody, freshSheet } from '../bodies/make.ts';
import type { Member } from '../content/cast.ts';
import { definition, wandererDocument } from '../content/content.ts';
import type { LegendEntry } from '../content/places.ts';
import type { Cell, Direction } from '../grid/geometry.ts';
import { cellOf } from '../grid/geometry.ts';
import type { Body, Sheet, Wanderer } from '../state.ts';
import type { World } from '../world.ts';

export function wandererOf({ state }: World, id: string): Wanderer | undefined {
  return Object.hasOwn(state.wanderers, id) ? state.wanderers[id] : undefined;
}

/** A wanderer's id is its name in lower case. */
const idOf = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]+/gu, '-');

function freeName({ content, crowd }: World, wanted: readonly string[]): string {
  const isFree = (name: string): boolean =>
    content.member[idOf(name)] === undefined && crowd.get(idOf(name)) === undefined;
  const [first = 'Wanderer'] = wanted;
  let name = wanted.find(isFree);
  for (let number = 2; name === undefined; number++) name = [`${first} ${number}`].find(isFree);
  return name;
}

export function embodyWanderer(world: World, id: string, sheet: Sheet, at: Cell, facing: Direction = 'south'): Body {
  return embody(world, { id, from: 'member', kind: id, team: 'wanderer', sheet, facing }, at);
}

/** Puts the wanderer that a legend entry describes on the map. It is at home where it stands. */
export function admitWanderer(world: World, entry: LegendEntry, at: Cell, leavesAt: number | null = null): Body {
  const { content, state, level } = world;
  const calling = definition(content, 'wanderer', entry.wanderer ?? '');
  const name = freeName(world, entry.name === undefined ? world.random.shuffle([...calling.names]) : [entry.name]);
  const id = idOf(name);
  const wanderer: Wanderer = {
    name,
    calling: calling.id,
    home: { ...cellOf(at), level: level.id },
    band: entry.band === undefined ? null : `${level.id}/${entry.band}`,
    leads: entry.leads ?? false,
    keepsLead: entry.keepsLead ?? false,
    herbs: [],
    leavesAt,
  };
  state.wanderers[id] = wanderer;
  content.member[id] = wandererDocument(content, id, wanderer) as Member;
  return embodyWanderer(
    world,
    id,
    freshSheet(content, { from: 'member', kind: id }, entry.level ?? 1),
    at,
    entry.facing,
  );
}

/** Forgets a wanderer altogether. */
export function retire(world: World, id: string): void {
  const body = world.crowd.get(id);
  if (body !== undefined) {
    world.crowd.remove(body);
    // What was about to land on it, or by it, would look for a member who is gone.
    const others = world.followUps.filter((each) => !Object.values(each).flat().includes(body));
    world.followUps.splice(0, Number.POSITIVE_INFINITY, ...others);
  }
  delete world.state.benched[id];
  delete world.state.wanderers[id];
  delete world.content.member[id];
}
