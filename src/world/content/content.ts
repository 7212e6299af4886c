import type { Art, Item, StatusDefinition } from './battle.ts';
import type { Build, Upgrade } from './builds.ts';
import type { BodyDefinition, Calling, Foe, Member, Npc, Tree } from './cast.ts';
import type { Escort, Hook, Preset } from './companions.ts';
import type { Ground } from './grounds.ts';
import type { Mod } from './mods.ts';
import type { DrawnMap, Encounter, Floor, Region, Scenery, Vault } from './places.ts';
import type { RouteDocument } from './routes.ts';
import type { Settings } from './settings.ts';
import type { Conversation, Remarks, Routine } from './society.ts';
import type { Alarm, Rank } from './stakes.ts';
import type { Banter, Dialogue, Meeting, Quest } from './story.ts';
import type { Pack, ThreatDefinition } from './threats.ts';
import type { Trial } from './trials.ts';

/** Each kind of document. */
export interface Documents {
  alarm: Alarm;
  art: Art;
  banter: Banter;
  body: BodyDefinition;
  build: Build;
  conversation: Conversation;
  dialogue: Dialogue;
  encounter: Encounter;
  escort: Escort;
  floor: Floor;
  foe: Foe;
  ground: Ground;
  hook: Hook;
  item: Item;
  map: DrawnMap;
  meeting: Meeting;
  member: Member;
  mod: Mod;
  npc: Npc;
  pack: Pack;
  preset: Preset;
  quest: Quest;
  rank: Rank;
  region: Region;
  remarks: Remarks;
  route: RouteDocument;
  routine: Routine;
  scenery: Scenery;
  status: StatusDefinition;
  threat: ThreatDefinition;
  tree: Tree;
  trial: Trial;
  upgrade: Upgrade;
  vault: Vault;
  wanderer: Calling;
}

export type Kind = keyof Documents;

export type Catalogues = { [Name in Kind]: Record<string, Documents[Name]> };

/** Everything that the rules are handed: checked documents by kind and id, and the settings. */
export type Content = Catalogues & { settings: Settings };

/** For an id that a person typed, which may be `constructor`. */
export function lookUp<Name extends Kind>(content: Catalogues, kind: Name, id: string): Documents[Name] | undefined {
  return Object.hasOwn(content[kind], id) ? content[kind][id] : undefined;
}

/** For an id that loading has already checked. */
export function definition<Name extends Kind>(content: Catalogues, kind: Name, id: string): Documents[Name] {
  const found = content[kind][id];
  if (found === undefined) throw new Error(`The content has no ${kind} "${id}".`);
  return found;
}

/** The documents that may turn up on a floor, in the order of their ids. */
export function foundOn<Entry extends { floors: number[] }>(catalogue: Record<string, Entry>, depth: number): Entry[] {
  return Object.keys(catalogue)
    .sort()
    .flatMap((id) => catalogue[id] ?? [])
    .filter((entry) => entry.floors.includes(depth));
}

/** The id of the member, and of the body, that plays when the roster is empty. */
export const TRAVELLER = 'traveller';

interface Named {
  calling: string;
  name: string;
}

export function wandererDocument(content: Content, id: string, { calling, name }: Named): Member | undefined {
  const { names: _, ...keys } = content.wanderer[calling] ?? { names: [] };
  return 'body' in keys ? { ...keys, id, name, floors: [] } : undefined;
}

/** The content with a member for each wanderer whose calling it still has. */
export function withWanderers(content: Content, { wanderers }: { wanderers: Record<string, Named> }): Content {
  const member = { ...content.member };
  for (const [id, wanderer] of Object.entries(wanderers)) {
    const document = wandererDocument(content, id, wanderer);
    if (document !== undefined) member[id] = document;
  }
  return { ...content, member };
}
