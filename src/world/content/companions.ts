import * as z from 'zod';
import { conditionSchema } from './conditions.ts';
import { id, number, oneOf, reference, text, toggle, whole } from './fields.ts';
import { gambitList } from './gambits.ts';
import { companionSettings } from './settings.ts';

const companionConfig = companionSettings.partial();

const tuning = z.strictObject({
  range: whole(1, 10).default(4).describe('The distance that a ranged member likes to keep.'),
  sideWeight: number().default(14).describe('How much it wants the side that its role and arts ask for.'),
  spreadWeight: number().default(1.5).describe('How much it minds standing next to an ally.'),
  dangerWeight: number().default(10).describe('How much a ranged member minds standing next to a foe.'),
  damageWeight: number().default(1).describe('Multiplies the score of attacking arts.'),
  healWeight: number().default(1).describe('Multiplies the score of healing arts.'),
  supportWeight: number().default(1).describe('Multiplies the score of buffs and taunts.'),
  healBelow: number(0, 1).default(0.65).describe('It heals whoever has less than this share of their health.'),
  reactionSeconds: number(0, 5).default(0.4).describe('How long it takes to notice a telegraph.'),
});

export const presetSchema = z.strictObject({
  id,
  config: companionConfig.default({}).describe('Any of the `companion.` settings.'),
  team: oneOf('party').optional().describe("Needed in a member's controller."),
  battle: tuning.prefault({}).describe('The weights by which it picks its best art and where to stand.'),
  gambits: gambitList.optional().describe("What it does in a fight, most pressing first. Otherwise its role's."),
  tree: reference('tree').optional().describe('A behaviour tree to fight by, in place of gambits.'),
});

export const hookSchema = z.strictObject({
  id,
  hook: oneOf('companion.create', 'companion.request', 'companion.order'),
  match: z.record(z.string(), z.unknown()).default({}).describe('It applies where all these fields are equal.'),
  when: conditionSchema.optional(),
  cancel: toggle.default(false),
  set: z.record(z.string(), z.unknown()).default({}).describe('Fields to change.'),
  reason: text.default('cancelled'),
});

export const escortSchema = z.strictObject({
  id,
  npc: reference('npc'),
  ownerTag: id.default('player'),
  mode: oneOf('follow', 'hold').default('follow'),
  damageable: toggle.default(true),
  config: companionConfig.default({}),
  when: conditionSchema.optional().describe('The NPC is bound only while this holds.'),
});

export type Preset = z.output<typeof presetSchema>;
export type Tuning = z.output<typeof tuning>;
export type Hook = z.output<typeof hookSchema>;
export type Escort = z.output<typeof escortSchema>;
