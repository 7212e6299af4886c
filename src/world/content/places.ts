import * as z from 'zod';
import { CARDINALS } from '../grid/geometry.ts';
import { ABILITIES, USUAL_PACING } from '../minds/backstage/stalking.ts';
import { OBJECTIVES } from '../minds/combat/state.ts';
import { PLACED_ROLES } from '../minds/social/state.ts';
import { conditionSchema } from './conditions.ts';
import { ELEMENTS, effectList } from './effects.ts';
import {
  cell,
  colour,
  ERRANDS,
  glyph,
  id,
  list,
  number,
  occurrence,
  oneOf,
  pair,
  reference,
  text,
  toggle,
  whole,
} from './fields.ts';
import { routeSchema } from './routes.ts';
import { scriptSchema } from './script.ts';

const SUBJECTS = [
  'foe',
  'npc',
  'recruit',
  'script',
  'savePoint',
  'item',
  'loot',
  'scenery',
  'ground',
  'gate',
  'marker',
  'route',
  'locker',
  'objective',
  'combatArea',
  'exploitable',
  'role',
  'wanderer',
  'shrine',
  'meeting',
] as const;

export const legendEntrySchema = z
  .strictObject({
    foe: reference('foe'),
    npc: reference('npc'),
    level: whole(1, 99).describe("Of a foe or NPC; otherwise the floor's."),
    squad: id.describe('Foes of one squad call each other.'),
    tree: reference('tree').describe("In place of its kind's own."),
    motivations: list(id).describe("In place of its kind's own."),
    facing: oneOf(...CARDINALS),
    abilities: list(oneOf(...ABILITIES)).describe('Of an alien: what it can do. Everything unless set.'),
    director: z
      .strictObject({
        patience: number(1, 3600)
          .default(USUAL_PACING.patience)
          .describe('Seconds of open attack before it is called away.'),
        rest: number(0, 3600).default(USUAL_PACING.rest).describe('Seconds that it then stays away.'),
        grace: number(0, 3600).default(0).describe('Seconds that it stays away at first, and after a wipe.'),
        roams: toggle.default(true).describe('Off, its search area is where it was placed.'),
      })
      .describe('Of an alien: how it is paced.'),
    refills: toggle.describe('A hunting field: the foe comes back a while after its defeat.'),
    wanderer: reference('wanderer').describe('A wanderer of this calling.'),
    name: text.describe('Of a wanderer.'),
    band: id.describe('Wanderers of one band go together.'),
    leads: toggle.describe('This wanderer leads its band.'),
    keepsLead: toggle.describe('It will not give up the lead to a party that joins.'),
    recruit: reference('member').describe('A trigger that recruits this member.'),
    script: scriptSchema.describe('A trigger that runs this; with `recruit`, on recruiting.'),
    id: id.describe("The trigger's name, for the `fire` action."),
    when: conditionSchema.describe('The trigger fires only while this holds.'),
    activate: toggle.describe('Field the recruit if there is room. On unless set.'),
    atPartyLevel: toggle.describe("Raise the recruit to the leader's level. On unless set."),
    onEnter: toggle.describe('Fire when the leader walks in. On unless set; off, only a script fires it.'),
    removeAfter: toggle.describe('Remove the trigger once it has fired. On unless set.'),
    savePoint: z
      .preprocess(
        (value) => (value === null || value === true ? {} : value),
        z.strictObject({ name: text.optional(), respawn: toggle.optional(), offset: pair.optional() }),
      )
      .meta({ shortForm: 'true' }),
    respawn: toggle.describe('Of a save point: off, it saves but is no respawn point.'),
    offset: pair.describe('Of a save point: where the party wakes, from it.'),
    item: reference('item'),
    loot: oneOf('gear', 'herb').describe('A random item of this floor.'),
    scenery: reference('scenery'),
    ground: reference('ground'),
    shrine: toggle.describe('It offers one charm of three.'),
    meeting: reference('meeting'),
    sent: oneOf(...ERRANDS).describe('Of a foe: it is as the alarm sends it, and is worth no experience.'),
    locker: toggle.describe('A place to hide in.'),
    objective: oneOf(...OBJECTIVES).describe('An objective of its `squad`; with none, of any foe posted near.'),
    combatArea: toggle.describe("A corner of its `squad`'s combat area, which is the rectangle round all its corners."),
    exploitable: whole(0, 20).describe('Marks the cells within that distance as exploitable.'),
    role: oneOf(...PLACED_ROLES).describe('A place where that job is done, looking toward `facing` if it is given.'),
    for: list(id).describe('Of a role: the kinds of NPC or foe that take it. Otherwise any foe posted near by does.'),
    doing: text.describe('Of a role: what someone who is at it is seen to be doing.'),
    follows: id.describe('Of an NPC or foe: the kind of neighbour or squadmate that it tags along with.'),
    gate: id.describe('A gate that the `open` action opens.'),
    marker: id.describe('A named cell for scripts and quests.'),
    route: id.describe("A point of this route: one of the map's own `routes`, or a route document."),
    capacity: whole(1, 7).describe('Of a route point: how many it admits. 1 unless set.'),
    target: id.describe("Route points of one target are linked. It is the route's id unless set."),
  })
  .partial()
  .refine((entry) => SUBJECTS.some((subject) => entry[subject] !== undefined), {
    message: `should place something: ${SUBJECTS.join(', ')}`,
  });

const drawing = {
  id,
  name: text.optional(),
  legend: z.preprocess((value) => value ?? {}, z.record(z.string(), legendEntrySchema)).default({}),
  routes: z
    .preprocess((value) => value ?? {}, z.record(id, routeSchema))
    .default({})
    .describe('By id. Each takes the keys of a route document.'),
  grid: z.string(),
};

export const mapSchema = z.strictObject({
  ...drawing,
  region: reference('region').optional().describe('Its look.'),
  respawn: cell.optional().describe('A point that this map forces the party to wake at.'),
  entrance: z
    .strictObject({ floor: whole(0, 99) })
    .optional()
    .describe('Makes it a side area, reached by its own stairs on that floor.'),
  onArrive: scriptSchema.default([]).describe('Runs the first time the party comes.'),
});

export const vaultSchema = z.strictObject({ ...drawing, ...occurrence });

export const encounterSchema = z.strictObject({
  id,
  floors: list(whole(0, 99)).describe('The seed picks one of these, drawn or generated.'),
  everyFloor: toggle.default(false).describe('It is on all of them instead.'),
  early: toggle.default(false).describe('It is near the way in.'),
  member: reference('member').optional().describe('It is left out if that member has already joined.'),
  maybe: toggle.default(false).describe('It is in only some runs: see `run.roster`.'),
  regions: list(reference('region')).optional().describe('It is only on floors of these regions.'),
  prize: z
    .strictObject({
      text: text.describe('What the way down says: "a trader".'),
      worth: number().default(1).describe('The more dangerous way gets the prize that is worth more.'),
      once: toggle.default(false).describe('A run gets it no more than once.'),
    })
    .optional()
    .describe('It is placed only as the prize of one of two ways down.'),
  things: list(
    z.strictObject({
      place: legendEntrySchema,
      count: whole(1, 20).default(1),
      where: oneOf('beside', 'elsewhere').default('beside'),
      fighting: toggle
        .default(false)
        .describe('A foe that is at grips with the first thing when the party comes near.'),
    }),
  ).describe('Legend entries. The first gets a quiet spot, and the rest go beside it or elsewhere on the floor.'),
  onArrive: scriptSchema.default([]).describe('Runs the first time the party comes to its floor.'),
});

const amount = whole(0, 999).default(0);

export const floorSchema = z.strictObject({
  id,
  depth: whole(0, 99).describe('Not needed with `insteadOf`.'),
  name: text,
  about: text.default('').describe('What the way down to it says of it.'),
  insteadOf: reference('floor')
    .optional()
    .describe("Makes it another way to that floor's depth. It goes if that floor is removed or given another map."),
  danger: whole(1, 3).default(2).describe('What the way down to it says: calm, uneasy or deadly.'),
  alarm: reference('alarm').optional().describe("Otherwise its region's."),
  region: reference('region'),
  map: reference('map').optional().describe('A drawn floor. Without it the floor is generated.'),
  generator: oneOf('caves', 'rooms', 'decks', 'halls', 'maze').default('caves'),
  width: whole(40, 1024).default(80),
  height: whole(30, 1024).default(50),
  level: whole(1, 99).default(1).describe('Of the foes near its start.'),
  strength: z
    .strictObject({ hp: number(0.01, 100).default(1), attack: number(0, 100).default(1) })
    .optional()
    .describe('Multiplies the HP and attack of its foes, with no more experience for them.'),
  levelSpread: whole(0, 20).default(2).describe('How much higher they are at its far end.'),
  packs: whole(0, 200).default(8),
  setPieces: whole(0, 200)
    .default(0)
    .describe('How many of the packs are `pack` documents, as far as the floor has any.'),
  favours: list(reference('foe'))
    .default([])
    .describe('Foes that lead most of its plain packs, whatever their `floors`.'),
  pieces: list(reference('pack'))
    .default([])
    .describe('Set pieces that it has before any other, whatever their `floors`.'),
  meetings: whole(0, 20).default(0).describe('How many `meeting` documents it has.'),
  fields: whole(0, 200).default(0).describe('How many of the packs are hunting fields, which refill.'),
  wanderers: whole(0, 50).default(0).describe('How many come and go, alone and in bands.'),
  smallestBand: whole(2, 4).default(3).describe('The fewest wanderers that a band sets out with. The most is four.'),
  vaults: whole(0, 20).default(2),
  gear: whole(0, 50).default(3),
  herbs: whole(0, 50).default(4),
  patches: z
    .strictObject({ grass: whole(0, 99).default(0), water: whole(0, 99).default(0), hazard: whole(0, 99).default(0) })
    .prefault({}),
  pools: z
    .array(z.strictObject({ ground: reference('ground'), count: whole(0, 99) }))
    .default([])
    .describe('Wide patches of a ground.'),
  fittings: z
    .strictObject({ doors: amount, windows: amount, crawlspaces: amount, cover: amount, vents: amount })
    .prefault({})
    .describe('How many of each it tries for. The first three are let into thin walls.'),
  furnishings: z
    .array(
      z.strictObject({
        place: legendEntrySchema,
        count: whole(0, 999).default(1),
        where: oneOf('open', 'wall', 'far').default('open'),
      }),
    )
    .default([])
    .describe('Legend entries, spread over the floor: in the open, by walls, or far from the way in.'),
  scenery: z.array(z.strictObject({ scenery: reference('scenery'), count: whole(0, 999) })).default([]),
  ending: z
    .array(z.strictObject({ who: reference('member').optional(), when: conditionSchema.optional(), text }))
    .default([])
    .describe(
      'Shown when the run is won here. A line with `who` is shown only if that member was recruited, and one with `when` only if that holds.',
    ),
  onArrive: scriptSchema.default([]).describe('Runs the first time the party comes.'),
  shortcut: z
    .strictObject({
      at: id.describe('The marker at which the party starts.'),
      script: scriptSchema.default([]).describe('Runs in place of `onArrive`.'),
    })
    .optional()
    .describe("Of floor 0: a later run may begin here, with the floor's recruits and foes gone."),
});

export const regionSchema = z.strictObject({
  id,
  ambient: colour.describe('The light that falls everywhere in sight.'),
  dark: number(0, 0.9)
    .default(0)
    .describe('The share of their sight that foes lose on one who sneaks away from lamps.'),
  wall: colour,
  floor: colour,
  grass: colour,
  water: colour,
  hazard: colour,
  hazardName: text.default('Hazard'),
  alarm: reference('alarm').optional().describe('Otherwise `stakes.alarm`.'),
  places: list(text).default([]).describe('What a roaming party calls its parts: "gallery", "hold".'),
  grounds: list(reference('ground'))
    .default([])
    .describe('A generated floor has a pool of one of these by most packs.'),
  things: list(reference('scenery')).default([]).describe('And one of these to strike.'),
});

export const scenerySchema = z.strictObject({
  id,
  name: text,
  about: text.default(''),
  glyph,
  ascii: glyph.optional().describe('For `--ascii`.'),
  colour,
  ground: colour.optional().describe('The colour of its whole cell.'),
  blocks: oneOf('nothing', 'walking', 'sight').default('nothing'),
  light: colour.optional(),
  flicker: number(0, 1).default(0),
  struck: z
    .strictObject({
      effects: effectList.describe('Land on everyone and everything round it.'),
      radius: whole(0, 6).default(1),
      by: list(oneOf(...ELEMENTS))
        .default([])
        .describe('Elements that set it off with no blow.'),
      says: text.default('').describe('A line for the log.'),
    })
    .optional()
    .describe('Makes it a thing that a blow, an art or a throw breaks.'),
});

export type LegendEntry = z.output<typeof legendEntrySchema>;
export type DrawnMap = z.output<typeof mapSchema>;
export type Vault = z.output<typeof vaultSchema>;
export type Drawing = Pick<Vault, 'id' | 'legend' | 'routes' | 'grid'>;
export type Encounter = z.output<typeof encounterSchema>;
export type Floor = z.output<typeof floorSchema>;
export type Region = z.output<typeof regionSchema>;
export type Scenery = z.output<typeof scenerySchema>;
