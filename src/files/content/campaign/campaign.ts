import { type Content, TRAVELLER } from '../../../world/content/content.ts';
import type { Floor } from '../../../world/content/places.ts';
import { slotOf } from '../../../world/items/gear.ts';
import { floorsAt } from '../../../world/places/atlas.ts';
import type { Problem } from '../../problems.ts';
import type { Report } from '../source.ts';
import { type Fact, START, WIN } from './facts.ts';
import { addEntry, addMap } from './levels.ts';
import { ANYWHERE, ENDLESS, type Scene, Story, within } from './story.ts';

/** Follows a run from its first floor, to see whether it can be won and what in it can never happen. */

/** They are one level here, since each can be crossed with its gates shut. */
const GENERATED = '~';

const MOST_WAYS = 4;
export const UNWINNABLE = 'the run cannot be won';

const sceneOf = (key: string, from: Fact, level: string, times = ENDLESS): Scene => ({
  key,
  path: [],
  level,
  from,
  times,
});

function addParty({ facts, content }: Story): void {
  const { startingRoster, maxActive, leaderOnly } = content.settings.party;
  facts.give('room', START, maxActive);
  for (const member of startingRoster.length > 0 ? startingRoster : [TRAVELLER]) facts.give(`member:${member}`, START);
  for (const id of Object.keys(content.member)) facts.give('hands', `member:${id}`);
  const abilities = [...leaderOnly, ...Object.values(content.body).flatMap((body) => body.abilities)];
  if (abilities.includes('interact')) facts.give('interact', START);
}

/** What says for itself on which floors it turns up. */
function addOccurrences(story: Story): void {
  const { facts, content } = story;
  const found = (fact: Fact, among: string, { floors, weight }: { floors: number[]; weight: number }): Fact => {
    for (const depth of weight > 0 ? floors : []) facts.give(fact, `${among}:${depth}`, ENDLESS);
    return fact;
  };
  const favoured = new Set(Object.values(content.floor).flatMap(({ favours }) => favours));
  for (const item of Object.values(content.item)) {
    const fact = found(`item:${item.id}`, item.type === 'herb' ? 'herb' : 'gear', item);
    if (item.type === 'charm' && item.rules.length > 0) facts.give(fact, 'shrine', ENDLESS);
    if (item.type === 'relic') facts.give(fact, 'relics');
    if (slotOf(item) !== undefined && item.floors.length > 0) facts.give(fact, 'stall', ENDLESS);
  }
  for (const member of Object.values(content.member)) found(`member:${member.id}`, 'floor', { ...member, weight: 1 });
  for (const id of Object.keys(content.member)) facts.give(`member:${id}`, 'recruits');
  for (const meeting of Object.values(content.meeting)) {
    const scene = sceneOf(`meeting/${meeting.id}`, found(`meeting:${meeting.id}`, 'meetings', meeting), ANYWHERE, 1);
    story.script(within(scene, 'script'), meeting.script);
    for (const [index, { when, script }] of meeting.later.entries())
      story.script(within(story.when(within(scene, 'later', index), when), 'script'), script);
  }
  for (const calling of Object.values(content.wanderer)) found('hands', 'wanderers', calling);
  for (const foe of Object.values(content.foe).filter(({ id, floors }) => floors.length > 0 || favoured.has(id))) {
    const pack = sceneOf(`foe/${foe.id}`, found(`pack:${foe.id}`, 'packs', foe), GENERATED);
    for (const id of [foe.id, ...foe.packWith]) story.creature(pack, 'foe', id);
  }
  for (const vault of Object.values(content.vault)) {
    const scene = sceneOf(`vault/${vault.id}`, found(`vault:${vault.id}`, 'vaults', vault), GENERATED);
    for (const [key, entry] of Object.entries(vault.legend))
      if (vault.grid.includes(key)) addEntry(story, within(scene, 'legend', key), entry, vault.routes);
  }
}

function addFloor(story: Story, floor: Floor, depths: ReadonlySet<number>): void {
  const { facts, content } = story;
  const { depth, map } = floor;
  const why = depths.has(depth - 1) ? `give floor ${depth - 1} a ">"` : `there is no floor at depth ${depth - 1}`;
  const lack = `no way leads down to "${floor.id}" at depth ${depth}; ${why}`;
  const above = sceneOf(`floor/${floor.id}`, START, map ?? GENERATED, 1);
  const scene = story.require(above, `depth:${depth}`, lack, { path: ['depth'], isSymptom: true });
  const offer = (what: string, count: number): void => {
    if (count > 0) facts.give(`${what}:${depth}`, scene.from);
  };
  offer('floor', 1);
  offer('wanderers', floor.wanderers);
  offer('meetings', floor.meetings);
  story.script(within(scene, 'onArrive'), floor.onArrive);
  for (const { id, floors, regions, prize, things, onArrive } of Object.values(content.encounter)) {
    const isOnOffer = prize === undefined || floorsAt(content, depth).length > 1;
    if (!floors.includes(depth) || regions?.includes(floor.region) === false || !isOnOffer) continue;
    const own = { ...scene, key: `encounter/${id}` };
    for (const [index, { place, count }] of things.entries())
      addEntry(story, { ...within(own, 'things', index, 'place'), times: count }, place);
    story.script(within(own, 'onArrive'), onArrive);
  }
  addLevel(story, scene, depth);
  if (map !== undefined) {
    facts.give(`returned@${map}`, `floor:${depth + 1}`);
    return;
  }
  for (const what of ['packs', 'vaults', 'gear'] as const) offer(what, floor[what]);
  offer('herb', floor.herbs);
  for (const id of floor.favours) facts.give(`pack:${id}`, scene.from, ENDLESS);
  for (const [index, { place, count }] of floor.furnishings.entries())
    if (count > 0) addEntry(story, { ...within(scene, 'furnishings', index, 'place'), times: count }, place);
}

/** The way into a floor or side area, its loot, and the way down from it. */
function addLevel(story: Story, scene: Scene, depth: number): void {
  const { facts } = story;
  const once = (fact: Fact): Fact => facts.both(scene.from, fact);
  facts.give(`arrived@${scene.level}`, scene.from);
  for (const loot of ['gear', 'herb']) facts.give(`${loot}:${depth}`, once(`${loot}@${scene.level}`));
  const from = scene.level === GENERATED ? scene.from : once(`down@${scene.level}`);
  facts.give(`depth:${depth + 1}`, story.interacting({ ...scene, from }).from);
}

function storyOf(content: Content, spareMaps: readonly string[]): Story {
  const story = new Story(content);
  const { facts } = story;
  addParty(story);
  // What runs anywhere comes first, for the levels to ask about.
  for (const quest of Object.values(content.quest)) story.quest(quest);
  for (const { routine } of Object.values(content.conversation)) if (routine) facts.give(`routine:${routine}`, START);
  for (const { id, steps } of Object.values(content.routine)) {
    const scene = sceneOf(`routine/${id}`, `routine:${id}`, ANYWHERE);
    for (const [index, { script }] of steps.entries()) story.script(within(scene, 'steps', index, 'script'), script);
  }
  story.readCreatures();
  addOccurrences(story);
  const floors = Object.values(content.floor);
  const depths = new Set(floors.map(({ depth }) => depth));
  facts.give('depth:0', START);
  for (const floor of floors) addFloor(story, floor, depths);
  story.readCreatures();
  const spare = new Set(spareMaps);
  for (const map of Object.values(content.map)) {
    const depth = map.entrance?.floor;
    const copies = floors.filter((floor) => floor.map === map.id).length + Number(depth !== undefined);
    if (depth !== undefined)
      addLevel(story, story.interacting(sceneOf(`map/${map.id}`, `floor:${depth}`, map.id)), depth);
    if (copies === 0 && spare.has(map.id)) addLevel(story, sceneOf(`map/${map.id}`, 'spare', map.id), 0);
    if (copies > 0 || spare.has(map.id)) addMap(story, map, copies || 1);
  }
  return story;
}

export interface CampaignCheck {
  /** How grave it is if the run cannot be won. Without it that is not asked, as for a start map. */
  unwinnable?: Problem['severity'] | undefined;
}

/** A run takes one floor at each depth, and the others fall in. So it is followed by the first of each, the second, and so on. */
function eachWayDown(content: Content): Content[] {
  const depths = [...new Set(Object.values(content.floor).map(({ depth }) => depth))].map((depth) =>
    floorsAt(content, depth),
  );
  const most = Math.min(MOST_WAYS, Math.max(...depths.map(({ length }) => length)));
  return Array.from({ length: most > 1 ? most : 0 }, (_, way) => ({
    ...content,
    floor: Object.fromEntries(
      depths.flatMap((floors) => floors[way % floors.length] ?? []).map((floor) => [floor.id, floor]),
    ),
  }));
}

function reportUnwinnable(
  content: Content,
  facts: Story['facts'],
  severity: Problem['severity'],
  report: Report,
): void {
  const lacks = facts.lacks(WIN);
  for (const { key, path, lack } of lacks) report(key, path, `${UNWINNABLE}: ${lack}`, severity);
  const last = Object.values(content.floor).sort((first, second) => second.depth - first.depth)[0];
  const message = `${UNWINNABLE}: nothing that the party can get to has the action "win: true"; add it to a script`;
  if (lacks.length === 0) report(`floor/${last?.id}`, ['id'], message, severity);
}

/** `spareMaps` may be played by themselves, though nothing leads to them. */
export function checkCampaign(
  content: Content,
  spareMaps: string[],
  { unwinnable }: CampaignCheck,
  report: Report,
): void {
  const { facts, isTooLong } = storyOf(content, spareMaps);
  if (isTooLong) {
    report('', [], 'the scripts of all the levels are too many to tell whether the run can be won', 'warning');
    return;
  }
  facts.assume(START);
  if (unwinnable !== undefined) {
    const lost = [facts, ...eachWayDown(content).map((one) => storyOf(one, []).facts)].find((each) => {
      each.assume(START);
      return !each.has(WIN);
    });
    if (lost !== undefined) {
      reportUnwinnable(content, lost, unwinnable, report);
      return;
    }
  }
  facts.assume('spare');
  for (const { key, path, lack, isOptional } of facts.lacks()) if (!isOptional) report(key, path, lack, 'warning');
}
