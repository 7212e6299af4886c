import type { Content } from './content/content.ts';
import { GEAR_SLOTS } from './items/gear.ts';
import { sourceOf } from './places/atlas.ts';
import type { Body, Feature, Level, Sheet, WorldState } from './state.ts';

/** Drops from a saved state whatever the content no longer has. With the same content it changes nothing. */

function keepKnown(record: Record<string, unknown>, catalogue: Record<string, unknown>): void {
  for (const id of Object.keys(record)) {
    if (catalogue[id] === undefined) delete record[id];
  }
}

function mendSheet(sheet: Sheet, content: Content): void {
  sheet.arts = sheet.arts.filter((art) => content.art[art] !== undefined);
  for (const slot of GEAR_SLOTS) {
    if (content.item[sheet.gear[slot] ?? ''] === undefined) sheet.gear[slot] = null;
  }
}

function mendBody(body: Body, content: Content): void {
  mendSheet(body.sheet, content);
  body.statuses = body.statuses.filter(({ id }) => content.status[id] !== undefined);
  if (content.art[body.windUp?.art ?? ''] === undefined) body.windUp = null;
  if (body.mind === null || body.from === 'member' || content.tree[body.mind.tree] !== undefined) return;
  body.mind.tree = content[body.from][body.kind]?.tree ?? body.mind.tree;
}

/** The kinds of document that a script's keys name. */
const NAMED_BY: Record<string, keyof Omit<Content, 'settings'>> = {
  foe: 'foe',
  npc: 'npc',
  item: 'item',
  take: 'item',
  member: 'member',
  recruit: 'member',
  scenery: 'scenery',
  status: 'status',
  tree: 'tree',
  'start-quest': 'quest',
  'finish-quest': 'quest',
};

function namesOnlyKnown(value: unknown, content: Content): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return Object.entries(value).every(([key, field]) => {
    const kind = Object.hasOwn(NAMED_BY, key) ? NAMED_BY[key] : undefined;
    return kind !== undefined && typeof field === 'string'
      ? content[kind][field] !== undefined
      : namesOnlyKnown(field, content);
  });
}

function mendLevel(level: Level, content: Content, exists: (level: string) => boolean): void {
  if (content.region[level.region ?? ''] === undefined) level.region = null;
  level.bodies = level.bodies.filter((body) => content[body.from][body.kind] !== undefined);
  for (const body of level.bodies) mendBody(body, content);
  for (const shrine of level.features.filter((feature) => feature.type === 'shrine'))
    shrine.charms = shrine.charms.filter((charm) => content.item[charm] !== undefined);
  const isSound = (feature: Feature): boolean => {
    if (feature.type === 'corpse') return (content.foe[feature.kind] ?? content.npc[feature.kind]) !== undefined;
    return feature.type === 'stairs' ? exists(feature.to) : namesOnlyKnown(feature, content);
  };
  level.features = level.features.filter(isSound);
}

export function forgetMissingContent(state: WorldState, content: Content): void {
  const levels = [state.level, ...Object.values(state.visited)];
  const exists = (id: string): boolean =>
    levels.some((level) => level.id === id) || Object.values(sourceOf(content, id)).some(Boolean);
  for (const level of levels) mendLevel(level, content, exists);
  keepKnown(state.benched, content.member);
  for (const sheet of Object.values(state.benched)) mendSheet(sheet, content);
  keepKnown(state.bag, content.item);
  keepKnown(state.wanderers, content.member);
  keepKnown(state.quests, content.quest);
}
