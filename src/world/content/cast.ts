import * as z from 'zod';
import { NOTICES } from '../minds/combat/state.ts';
import { ELEMENTS, effectList } from './effects.ts';
import {
  colour,
  glyph,
  id,
  list,
  number,
  occurrence,
  oneOf,
  pair,
  reference,
  role,
  seconds,
  shorthand,
  text,
  toggle,
  whole,
} from './fields.ts';
import { ruleList } from './rules.ts';
import { recruitOptions, scriptSchema } from './script.ts';

export const ALERTNESS = ['ignore', 'alert', 'aggressive'] as const;

const physique = {
  hp: whole(1).default(100).describe('At level 1, like attack.'),
  attack: number().default(10),
  defence: number().default(0).describe('Damage is divided by 1 + defence / 100.'),
  grows: toggle.default(true).describe('HP and attack rise with level.'),
  speed: number(0.5, 20).default(7).describe('Cells a second.'),
  reach: whole(1, 10).default(1).describe('Of its auto-attack; above 1 it is ranged.'),
  swingSeconds: number(0.1, 60).default(0.9),
  fire: toggle.default(false).describe('Its own weapon is fire, which an alien is wary of.'),
  resists: z
    .partialRecord(z.enum(ELEMENTS), number(-3, 1))
    .default({})
    .describe('By element, the share of damage that it is spared. Below 0 it takes more.'),
  immune: list(reference('status')).default([]).describe('Statuses that never take on it.'),
  rules: ruleList.describe('What it does by nature, and when.'),
  arts: list(shorthand('art', z.strictObject({ art: reference('art'), level: whole(1, 99).default(1) })))
    .default([])
    .describe('What it learns, and at which level.'),
};

export const bodySchema = z.strictObject({
  id,
  ...physique,
  talent: reference('art')
    .optional()
    .describe('An art that only a person uses. Its cooldown runs only while its member is at work in a fight.'),
  abilities: list(oneOf('interact', 'switch'))
    .default([])
    .describe('Abilities of its own; none of them may be in `party.leaderOnly`.'),
});

const lines = list(text).default([]);

export const memberSchema = z.strictObject({
  id,
  name: text,
  role: role.default('attacker'),
  about: text.default(''),
  portrait: list(z.string().overwrite((row) => row.replace(/\p{Cc}/gu, '')))
    .default([])
    .describe('Up to five rows of eleven characters.'),
  colour: colour.default('#d8dee9'),
  body: reference('body'),
  controller: reference('preset').optional().describe('Otherwise `party.defaultController`.'),
  greeting: lines.describe('What they say when found on a generated floor.'),
  barks: z
    .strictObject({
      opening: lines,
      allyDown: lines,
      reviving: lines,
      hurt: lines,
      shutOut: lines.describe('When the driven body stands in the only way to a foe.'),
      lost: lines,
      victory: lines,
      idle: lines,
    })
    .prefault({})
    .describe('Short calls in their own voice. `{name}` is whoever it is about, `{next}` the next combo step.'),
  ...occurrence,
});

export const wandererSchema = memberSchema.omit({ name: true }).extend({
  names: list(text).default([]).describe('Each wanderer of this calling gets one that is not in use.'),
});

const creature = {
  id,
  name: text,
  about: text.default(''),
  glyph: glyph.optional().describe('Otherwise the first letter of its name.'),
  colour: colour.default('#e0a070'),
  class: oneOf('beast', 'human', 'android', 'alien').default('beast'),
  sight: whole(0, 12).default(8),
  hearing: whole(0, 20).default(4).describe('How far it hears footsteps; a fight carries half as far again.'),
  seesLight: whole(0, 20).default(0).describe('How far off it notices a lantern that is outside its cone.'),
  alertness: oneOf(...ALERTNESS)
    .default('aggressive')
    .describe('What it is until it is struck or its tree changes it.'),
  motivations: list(id).default([]).describe('The behaviours of its tree that are switched on.'),
  alliance: id
    .optional()
    .describe(
      'Its group; otherwise its class. Every foe is the enemy of everyone who is no foe, but for `bystanders`.',
    ),
  hunts: list(id).default([]).describe('The groups of other foes that are its enemies too.'),
  memorySeconds: seconds.default(6).describe('How long it hunts a target that it no longer senses.'),
  distances: z
    .strictObject({
      melee: whole(0, 99).default(1),
      near: whole(0, 99).default(4),
      medium: whole(0, 99).default(8),
      far: whole(0, 99).default(13),
    })
    .prefault({})
    .describe('Its named distances, in cells.'),
  callbacks: z.record(id, scriptSchema).default({}).describe('Scripts by name, for the ends of its animations.'),
  shouts: z
    .partialRecord(z.enum(NOTICES), lines)
    .default({})
    .describe('What it calls out with each notice to its squad.'),
  warnings: lines.describe('What it says, in order, before it turns aggressive.'),
  aggravation: whole(0, 20).default(6).describe('How near an enemy may come before it takes offence.'),
  territory: whole(1, 99).optional().describe('Its combat area, as cells round its post, where the map draws none.'),
  usesCover: toggle.default(false),
  gun: z
    .strictObject({
      magazine: whole(1, 99).default(6),
      reloadSeconds: seconds.default(2),
      burstSeconds: seconds.default(0.2).describe('Between the shots of a burst.'),
    })
    .optional()
    .describe('Makes its ranged attack a gun, which shows an aim line and has to be reloaded.'),
  oblivious: toggle.default(false).describe('It never takes a target.'),
  ...physique,
};

export const foeSchema = z.strictObject({
  ...creature,
  tree: reference('tree').default('beast'),
  boss: toggle.default(false).describe('Drawn as `&`, and never knocked back.'),
  fixed: toggle.default(false).describe('No effect moves it.'),
  small: toggle.default(false).describe('It drowns if it is thrown into deep water.'),
  playsDead: toggle.default(false).describe('It passes for a corpse until it turns aggressive.'),
  dreadful: toggle.default(false).describe('Its level is shown as `??`, and no companion taunts it.'),
  threats: list(shorthand('threat', z.strictObject({ threat: reference('threat'), phase: id.optional() })))
    .default([])
    .describe('What it announces, in turn. One with a `phase` waits for that to begin.'),
  parts: list(
    z.strictObject({
      foe: reference('foe'),
      at: pair.describe('Its cell, across and down from the middle of the body.'),
      phase: id.optional().describe('It grows when that phase begins.'),
      shields: toggle.default(false).describe('While it stands, the middle takes a fifth of each blow.'),
      regrows: seconds.default(0).describe('How long after it is broken it is back. 0 is never.'),
      broken: effectList.default([]).describe('Land by and on the middle, aimed at where the part was.'),
    }),
  )
    .refine((parts) => parts.length <= 12, 'should be at most 12 parts')
    .default([])
    .describe('The other cells of its body. Each is a foe that can be struck and broken.'),
  xp: number().default(10).describe('At level 1.'),
  pack: z
    .tuple([whole(1, 12), whole(1, 12)])
    .default([1, 1])
    .describe('The fewest and most found together.'),
  packWith: list(reference('foe')).default([]).describe('Others that come with each pack.'),
  drops: list(z.strictObject({ item: reference('item'), chance: number(0, 1).default(1) })).default([]),
  phases: list(
    z.strictObject({
      id,
      below: number(0, 1),
      after: seconds.optional().describe('It also begins once a fight has lasted this long.'),
      script: scriptSchema.default([]),
    }),
  )
    .default([])
    .describe('Each begins, and sets the flag of its id on the foe, when its health falls below that share.'),
  onDefeat: scriptSchema.default([]),
  ...occurrence,
});

export const npcSchema = z.strictObject({
  ...creature,
  class: oneOf('beast', 'human', 'android', 'alien').default('human'),
  alertness: oneOf(...ALERTNESS)
    .default('ignore')
    .describe('With any but `ignore` it sees and hears foes, for a tree of your own to act on.'),
  tree: reference('tree').default('townsfolk'),
  tags: list(id).default([]).describe("For an escort's `ownerTag`."),
  dialogue: reference('dialogue').optional(),
  trades: z
    .strictObject({
      patter: text.default(''),
      wares: list(reference('item')).default([]),
      charms: whole(0, 20).default(0).describe('It also sells one each of so many charms that have rules.'),
      ahead: whole(0, 99).default(1).describe('It also sells the gear of so many floors below.'),
    })
    .optional()
    .describe('Talking opens its stall.'),
  recruit: shorthand(
    'member',
    z.strictObject({
      member: reference('member'),
      afterQuest: reference('quest').optional(),
      atPartyLevel: recruitOptions.atPartyLevel,
      leaves: toggle.default(true).describe('The NPC then leaves the map.'),
    }),
  )
    .optional()
    .describe('Talking recruits this member.'),
});

/** Nodes are checked against the catalogue in `world/minds`, which knows each one's options. */
export const treeSchema = z.strictObject({ id, about: text.default(''), root: z.unknown() });

export type BodyDefinition = z.output<typeof bodySchema>;
export type Physique = Omit<BodyDefinition, 'abilities' | 'talent'>;
export type Member = z.output<typeof memberSchema>;
export type Calling = z.output<typeof wandererSchema>;
export type Role = Member['role'];
export type Foe = z.output<typeof foeSchema>;
export type Npc = z.output<typeof npcSchema>;
export type Tree = z.output<typeof treeSchema>;
