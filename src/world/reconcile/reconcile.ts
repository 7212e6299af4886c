import type { Character } from '../bodies/stats.ts';
import { creatureOf, learnedArts } from '../bodies/stats.ts';
import { least } from '../choose.ts';
import type { Content } from '../content/content.ts';
import { sameCell } from '../grid/geometry.ts';
import { GEAR_SLOTS } from '../items/gear.ts';
import { floorsAt, isLevelOfMap, sourceOf } from '../places/atlas.ts';
import { planOf } from '../places/plan.ts';
import type { Body, Feature, Level, Sheet, WorldState } from '../state.ts';
import { isSound, Losses, mendChoice, mendScripted, unlockStranded } from './scripts.ts';

/** Brings a saved state in line with content that has changed. It drops the least, and leaves a way on. */

function mendSheet(losses: Losses, who: Character): void {
  const { sheet } = who;
  const kept = sheet.arts.filter((art) => losses.has('art', art));
  if (kept.length < sheet.arts.length)
    sheet.arts = [...new Set([...kept, ...learnedArts(losses.content, who)])].slice(0, sheet.arts.length);
  if (sheet.upgrades !== undefined) sheet.upgrades = sheet.upgrades.filter((id) => losses.has('upgrade', id));
  for (const slot of GEAR_SLOTS) {
    const item = sheet.gear[slot];
    if (item !== null && !losses.has('item', item)) sheet.gear[slot] = null;
  }
}

function mendBody(losses: Losses, body: Body): void {
  mendSheet(losses, body);
  body.statuses = body.statuses.filter(({ id }) => losses.has('status', id));
  if (body.windUp !== null && !losses.has('art', body.windUp.art)) body.windUp = null;
  if (body.threat !== null && !losses.has('threat', body.threat.id)) body.threat = null;
  if (body.mind === null || losses.has('tree', body.mind.tree)) return;
  body.mind.tree = creatureOf(losses.content, body).tree;
  delete body.mind.placement.tree;
}

/** A foe or NPC that is gone becomes whatever its drawn map now has at its post, as when it has only been renamed. */
function recast(content: Content, level: Level, body: Body): boolean {
  const { post, from, mind } = body;
  const map = sourceOf(content, level.id).map ?? sourceOf(content, floorsAt(content, level.depth)[0]?.id ?? '').map;
  if (map === undefined || post === null || mind === null || from === 'member') return false;
  const kind = planOf(map).placements.find((each) => sameCell(each, post))?.entry[from];
  if (kind === undefined) return false;
  body.kind = kind;
  mind.placement[from] = kind;
  body.sheet.arts = learnedArts(content, body);
  return true;
}

/** Stairs to a floor that is gone lead to the next that there is, that way. */
function mendStairs(
  losses: Losses,
  state: WorldState,
  level: Level,
  stairs: Extract<Feature, { type: 'stairs' }>,
): boolean {
  const { content } = losses;
  const isBuilt = stairs.to === state.level.id || stairs.to in state.visited;
  if (isBuilt || Object.values(sourceOf(content, stairs.to)).some(Boolean)) return true;
  losses.has('floor', stairs.to);
  const way = level.rows[stairs.y]?.[stairs.x] === '<' ? -1 : 1;
  const beyond = Object.values(content.floor).filter(({ depth }) => (depth - level.depth) * way > 0);
  const next = isLevelOfMap(stairs.to) ? undefined : least(beyond, ({ depth }) => depth * way);
  if (next !== undefined) stairs.to = next.id;
  return next !== undefined;
}

/** Mends a feature, and says whether anything is left of it. */
function mendFeature(losses: Losses, state: WorldState, level: Level, feature: Feature): boolean {
  switch (feature.type) {
    case 'stairs':
      return mendStairs(losses, state, level, feature);
    case 'corpse':
      return (losses.content.foe[feature.kind] ?? losses.content.npc[feature.kind]) !== undefined;
    case 'item':
      return losses.has('item', feature.item);
    case 'meeting':
      return losses.has('meeting', feature.meeting);
    case 'scenery':
      return losses.has('scenery', feature.scenery);
    case 'shrine':
      feature.charms = feature.charms.filter((charm) => losses.has('item', charm));
      return true;
    case 'route':
      mendScripted(losses, feature.definition);
      return true;
    case 'trigger':
      mendScripted(losses, feature.trigger);
      return true;
    case 'den':
      mendScripted(losses, feature.entry);
      return (feature.entry.foe ?? feature.entry.npc) !== undefined;
    default:
      return true;
  }
}

function giveBackGear({ bag }: WorldState, { gear }: Sheet): void {
  for (const item of Object.values(gear)) if (item !== null) bag[item] = (bag[item] ?? 0) + 1;
}

function mendLevel(losses: Losses, state: WorldState, level: Level): void {
  if (level.region !== null && !losses.has('region', level.region)) level.region = null;
  const gone = level.bodies.filter((body) => !losses.has(body.from, body.kind) && !recast(losses.content, level, body));
  for (const { sheet } of gone) giveBackGear(state, sheet);
  level.bodies = level.bodies.filter((body) => !gone.includes(body));
  for (const body of level.bodies) mendBody(losses, body);
  level.features = level.features.filter((feature) => mendFeature(losses, state, level, feature));
  level.zones = level.zones.filter((zone) => isSound(losses, 'effects', zone.effects));
  for (const patches of Object.values(level.ground))
    for (const [index, { id }] of Object.entries(patches)) if (!losses.has('ground', id)) delete patches[Number(index)];
}

/** Gives the names of what went. With the same content that is nothing, and the state is unchanged. */
export function forgetMissingContent(state: WorldState, content: Content): string[] {
  const losses = new Losses(content);
  const levels = [state.level, ...Object.values(state.visited)];
  for (const level of levels) mendLevel(losses, state, level);
  for (const [kind, sheet] of Object.entries(state.benched)) {
    if (losses.has('member', kind)) mendSheet(losses, { from: 'member', kind, sheet });
    else giveBackGear(state, sheet);
  }
  losses.prune(state.benched, 'member');
  losses.prune(state.wanderers, 'member');
  losses.prune(state.bag, 'item');
  losses.prune(state.quests, 'quest');
  for (const choice of state.choices) mendChoice(losses, choice);
  if (losses.names.size > 0) for (const level of levels) unlockStranded(losses, state, level);
  return [...losses.names];
}
