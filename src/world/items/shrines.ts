import { ACCEPTED, type Answer, refuse } from '../answer.ts';
import { featuresOf } from '../bodies/cells.ts';
import { type Cell, stepsBetween } from '../grid/geometry.ts';
import { streamFrom } from '../random.ts';
import type { Feature } from '../state.ts';
import type { World } from '../world.ts';
import { countOf, stow } from './bag.ts';
import { equip } from './gear.ts';

export type Shrine = Extract<Feature, { type: 'shrine' }>;

const OFFERED = 3;

/** Whether it is in the bag, or anyone wears it. */
export function hasItem(world: World, id: string): boolean {
  const sheets = [...Object.values(world.state.benched), ...world.crowd.party.map(({ sheet }) => sheet)];
  return countOf(world, id) > 0 || sheets.some(({ gear }) => Object.values(gear).includes(id));
}

/** The charms that have rules, in an order that the seed gives for this level. */
export function shuffledCharms({ state, content }: World, purpose: string): string[] {
  const charms = Object.values(content.item).filter(({ type, rules }) => type === 'charm' && rules.length > 0);
  return streamFrom(state.seed, state.level.id, purpose).shuffle(charms.map(({ id }) => id).sort());
}

/** What a shrine of this level offers, of the charms that the party does not have. */
export function charmsOnOffer(world: World): string[] {
  return shuffledCharms(world, 'charms')
    .filter((id) => !hasItem(world, id))
    .slice(0, OFFERED);
}

/** The shrines of this level that have not been chosen from. */
export function fullShrines(world: World): Shrine[] {
  return featuresOf(world, 'shrine').filter(({ charms }) => charms.length > 0);
}

export function shrineBeside(world: World, cell: Cell): Shrine | undefined {
  return fullShrines(world).find((shrine) => stepsBetween(shrine, cell) <= 1);
}

export function openShrine(world: World, shrine: Shrine): void {
  shrine.opened = true;
  world.emit({ type: 'shrine.opened' });
}

/** The other charms are lost. One that the member cannot wear stays in the bag. */
export function takeCharm(world: World, at: Cell, item: string, member: string): Answer {
  const shrine = shrineBeside(world, at);
  if (shrine === undefined) return refuse('nothing-here', 'There is no shrine here with a charm to give.');
  if (!shrine.charms.includes(item)) return refuse('no-item', `This shrine offers ${shrine.charms.join(', ')}.`);
  shrine.charms = [];
  stow(world, item);
  equip(world, member, item);
  world.emit({ type: 'charm.taken', item, member });
  return ACCEPTED;
}
