import * as z from 'zod';
import { ELEMENTS, effectList, infliction } from './effects.ts';
import {
  colour,
  glyph,
  id,
  list,
  number,
  occurrence,
  oneOf,
  reference,
  role,
  seconds,
  text,
  toggle,
  whole,
} from './fields.ts';
import { ruleList } from './rules.ts';

export const statusSchema = z.strictObject({
  id,
  name: text,
  about: text.default(''),
  colour: colour.default('white'),
  harmful: toggle.default(true).describe('A cure removes it.'),
  combo: whole(0, 9).default(0).describe('Its step in the combo, from 1; 0 is no part of one.'),
  after: reference('status').optional().describe('It only takes on a body that has this status, and replaces it.'),
  disables: toggle.default(false).describe('The body cannot act.'),
  blocksSwitch: toggle.default(false).describe('A leader who has it cannot be switched away from.'),
  roots: toggle.default(false).describe('The body cannot walk.'),
  damageTaken: number().default(1).describe('Multiplies the damage it takes.'),
  damageDealt: number().default(1).describe('Multiplies the damage it deals.'),
  speed: number(0.1, 5).default(1).describe('Multiplies how fast it walks and swings.'),
  pulse: oneOf('none', 'damage', 'heal').default('none').describe('What its power does each second.'),
  absorbs: toggle.default(false).describe('Its power soaks up damage until spent.'),
  element: oneOf(...ELEMENTS)
    .optional()
    .describe('Of its pulse, which then also touches the ground underfoot.'),
  rules: ruleList.describe('They work for as long as the status lasts.'),
});

export const artSchema = z.strictObject({
  id,
  name: text,
  about: text.default(''),
  shape: oneOf('self', 'foe', 'ally', 'line', 'cone', 'circle', 'party'),
  range: whole(0, 20).default(1).describe('How far it reaches. A circle with range 0 is centred on the caster.'),
  radius: whole(0, 10).default(1).describe('Of a circle.'),
  cooldown: seconds.default(10),
  windUp: seconds.default(0.3),
  telegraph: toggle.default(false).describe('A heavy attack: its cells are painted, for a second at the least.'),
  effects: effectList.default([]).describe('What it does, after whatever the short keys below do.'),
  power: number().default(0).describe("Damage, as a multiple of the caster's attack."),
  element: oneOf(...ELEMENTS)
    .optional()
    .describe('Of its `power`.'),
  heal: number().default(0).describe("Healing, as a multiple of the caster's attack."),
  from: oneOf('side', 'back').optional().describe('The side of the foe from which it is stronger.'),
  bonus: number(1, 10).default(1.8).describe('Multiplies its power from that side.'),
  statuses: list(infliction).default([]).describe('Put on those it lands on.'),
  taunt: number().default(0).describe("A lump of aggro, as a multiple of the caster's attack."),
  shedAggro: number(0, 1).default(0).describe("The share of the caster's aggro that every foe forgets."),
  push: whole(0, 5).default(0).describe('Cells that it knocks a foe back.'),
  blast: toggle.default(false).describe('It staggers a foe, however little harm it does.'),
  cures: toggle.default(false).describe('Removes harmful statuses.'),
  fire: number(0, 1).default(0).describe("Above 0 it is fire, and adds this to an alien's retreat gauge."),
  phase: id.optional().describe('A foe uses it only once this phase has begun.'),
  colour: colour.default('#ffd9a0'),
});

export const itemSchema = z.strictObject({
  id,
  name: text,
  about: text.default(''),
  type: oneOf('weapon', 'armour', 'charm', 'relic', 'herb', 'throwable', 'scroll', 'keepsake'),
  glyph: glyph.optional(),
  roles: list(role).default([]).describe('Who can wear it; empty is everyone.'),
  attack: number(-1000).default(0),
  defence: number(-1000).default(0),
  hp: number(-1000).default(0),
  critical: number(0, 1).default(0).describe('Added to the chance of a critical hit.'),
  recharge: number(0.1, 5).default(1).describe("Multiplies its wearer's cooldowns."),
  aggro: number(0, 10).default(1).describe('Multiplies the aggro its wearer draws.'),
  fire: toggle.default(false).describe("A weapon: its wearer's blows are fire."),
  reach: whole(0, 9).default(0).describe("A weapon: added to the reach of its wearer's auto-attack."),
  swing: number(0.2, 1).default(1).describe('A weapon: multiplies the time between two blows, and the harm of each.'),
  build: reference('build').optional().describe('What is worn, or a relic: it counts toward that build.'),
  heal: number(0, 1).default(0).describe('A herb: the share of full health that it restores.'),
  cures: toggle.default(false).describe('A herb: removes harmful statuses.'),
  statuses: list(infliction).default([]).describe('A herb: put on whoever takes it.'),
  effects: effectList
    .default([])
    .describe('A herb or scroll: on whoever uses it. A throwable: where it lands. A weapon: with each blow.'),
  art: reference('art').optional().describe('A throwable: the art that lands where it does.'),
  noise: whole(0, 40).default(8).describe('A throwable: how far its noise carries.'),
  rules: ruleList.describe(
    'What it does, and when: for its wearer, or a relic for each member. Shrines offer the charms that have rules.',
  ),
  price: whole().optional().describe('In bolts; otherwise it follows from its numbers.'),
  ...occurrence,
});

export type StatusDefinition = z.output<typeof statusSchema>;
export type Art = z.output<typeof artSchema>;
export type Item = z.output<typeof itemSchema>;
