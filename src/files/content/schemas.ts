import type * as z from 'zod';
import { artSchema, itemSchema, statusSchema } from '../../world/content/battle.ts';
import { buildSchema, upgradeSchema } from '../../world/content/builds.ts';
import {
  bodySchema,
  foeSchema,
  memberSchema,
  npcSchema,
  treeSchema,
  wandererSchema,
} from '../../world/content/cast.ts';
import { escortSchema, hookSchema, presetSchema } from '../../world/content/companions.ts';
import type { Content, Documents, Kind } from '../../world/content/content.ts';
import { groundSchema } from '../../world/content/grounds.ts';
import { modSchema } from '../../world/content/mods.ts';
import {
  encounterSchema,
  floorSchema,
  mapSchema,
  regionSchema,
  scenerySchema,
  vaultSchema,
} from '../../world/content/places.ts';
import { routeDocumentSchema } from '../../world/content/routes.ts';
import { settingsSchema } from '../../world/content/settings.ts';
import { conversationSchema, remarksSchema, routineSchema } from '../../world/content/society.ts';
import { alarmSchema, rankSchema } from '../../world/content/stakes.ts';
import { banterSchema, dialogueSchema, meetingSchema, questSchema } from '../../world/content/story.ts';
import { packSchema, threatSchema } from '../../world/content/threats.ts';
import { trialSchema } from '../../world/content/trials.ts';

export const SCHEMAS: { [Name in Kind]: z.ZodType<Documents[Name]> } = {
  alarm: alarmSchema,
  art: artSchema,
  banter: banterSchema,
  body: bodySchema,
  build: buildSchema,
  conversation: conversationSchema,
  dialogue: dialogueSchema,
  encounter: encounterSchema,
  escort: escortSchema,
  floor: floorSchema,
  foe: foeSchema,
  ground: groundSchema,
  hook: hookSchema,
  item: itemSchema,
  map: mapSchema,
  meeting: meetingSchema,
  member: memberSchema,
  mod: modSchema,
  npc: npcSchema,
  pack: packSchema,
  preset: presetSchema,
  quest: questSchema,
  rank: rankSchema,
  region: regionSchema,
  remarks: remarksSchema,
  route: routeDocumentSchema,
  routine: routineSchema,
  scenery: scenerySchema,
  status: statusSchema,
  threat: threatSchema,
  tree: treeSchema,
  trial: trialSchema,
  upgrade: upgradeSchema,
  vault: vaultSchema,
  wanderer: wandererSchema,
};

export const KINDS = Object.keys(SCHEMAS) as Kind[];

/** Content that an earlier release compiled, with the defaults of every kind and key that has been added since. */
export function withNewDefaults(content: Content): Content {
  const catalogues = KINDS.map((kind) => {
    const documents = Object.entries(content[kind] ?? {});
    return [kind, Object.fromEntries(documents.map(([id, each]) => [id, SCHEMAS[kind].safeParse(each).data ?? each]))];
  });
  return {
    ...content,
    ...Object.fromEntries(catalogues),
    settings: settingsSchema.safeParse(content.settings).data ?? content.settings,
  };
}
