import * as z from 'zod';
import { conditionSchema } from './conditions.ts';
import { effectList } from './effects.ts';
import { id, list, number, oneOf, shorthand, text, toggle, whole } from './fields.ts';
import { routeActionSchema, scriptSchema } from './script.ts';

const release = oneOf('reset', 'persist', 'decay');

/** Every key is optional here, so that a variant can change one and keep the rest. `world/routes/rules` has the defaults. */
const input = shorthand(
  'mode',
  z
    .strictObject({
      mode: oneOf('instant', 'hold', 'multi-tap').describe('`instant` unless set.'),
      seconds: number(0.05, 3600).describe('How much holding fills the meter. 1 unless set.'),
      taps: whole(1, 1000).describe('How many taps fill it. 5 unless set.'),
      window: number(0.1, 60).describe('The longest gap between two taps, in seconds. 0.6 unless set.'),
      rate: number(0.01, 1000).describe('What a second of holding adds. 1 unless set.'),
      decay: number(0, 1000).describe('What a second of decay takes. 1 unless set.'),
      release: release.describe('What letting go does to the progress. `reset` unless set.'),
    })
    .partial(),
);

const keyName = z.preprocess(
  (value) => String(value).trim().toLowerCase().replace(/^esc$/, 'escape'),
  z
    .string()
    .regex(/^([^\p{C}\s]|escape|backspace|tab|space)$/u, 'should be one character, or escape, backspace, tab or space'),
);

const settings = z
  .strictObject({
    label: text.describe("What the prompt calls it; otherwise the route's id."),
    participants: whole(1, 7).describe('The quorum. 1 unless set.'),
    enter: input.describe('How one joins.'),
    pattern: input.describe('How one contributes once there is quorum.'),
    resolution: oneOf('all', 'shared').describe('Each fills their own meter, or all fill one. `all` unless set.'),
    shared: z
      .strictObject({ threshold: number(0.05, 100_000), release, decay: number(0, 1000) })
      .partial()
      .describe("The pooled meter. What it leaves out is the pattern's."),
    cancellable: toggle.describe('The cancel key works. Off unless set.'),
    cancelKey: keyName.describe('`escape` unless set.'),
    onQuorum: scriptSchema.describe('Runs each time that quorum is reached.'),
    actions: list(routeActionSchema).describe('Run on completion, each once for its `scope`.'),
    effects: effectList.describe('Land on completion, as the action `effects` does.'),
  })
  .partial();

export const routeSchema = settings.extend({
  when: conditionSchema.optional().describe('It can be begun only while this holds.'),
  locked: text.optional().describe('What the prompt says until then.'),
  rearms: toggle
    .optional()
    .describe('After a wipe on its map it can be worked again, as suits a weapon against a boss.'),
  variants: list(settings.extend({ id, when: conditionSchema.optional() }))
    .optional()
    .describe("The first whose `when` holds lays its keys over the route's."),
});

export const routeDocumentSchema = routeSchema.extend({ id });

export type RouteSettings = z.output<typeof settings>;
export type RouteDefinition = z.output<typeof routeSchema>;
export type RouteDocument = z.output<typeof routeDocumentSchema>;
