import * as z from 'zod';
import { conditionSchema } from '../../world/content/conditions.ts';
import { colour, glyph, id } from '../../world/content/fields.ts';
import { legendEntrySchema } from '../../world/content/places.ts';
import { routeSchema } from '../../world/content/routes.ts';
import { ruleSchema } from '../../world/content/rules.ts';
import { actionSchema, routeActionSchema } from '../../world/content/script.ts';
import { effectSchema } from '../../world/effects/catalogue.ts';
import { keysOf, layersOf, noteOn } from './walking.ts';

/** Reads off a schema what the reference says of each key. */

type Schema = z.core.$ZodType;

export interface KeyDescription {
  /** Dotted for a key within another, with `[]` for each item of a list. */
  key: string;
  takes: string;
  isRequired: boolean;
  fallback: unknown;
  about: string;
}

const coreOf = (schema: Schema): Schema => layersOf(schema).at(-1) ?? schema;

/** Shapes that have a name of their own, and are explained once. */
const NAMED = new Map(
  Object.entries({
    action: actionSchema,
    'action, with `scope: target` or `participant`': routeActionSchema,
    route: routeSchema,
    condition: conditionSchema,
    effect: effectSchema,
    rule: ruleSchema,
    'legend entry': legendEntrySchema,
    colour,
    character: glyph,
    word: id,
  }).map(([name, schema]) => [coreOf(schema)._zod.def, name]),
);

const PLAIN: Record<string, string> = { string: 'text', boolean: 'on or off', object: 'keys', unknown: 'anything' };
const UNLIMITED = 1_000_000;

function takenBy(schema: Schema): string {
  const core = coreOf(schema);
  const kind = noteOn(schema, 'refersTo');
  const name = kind === undefined ? NAMED.get(core._zod.def) : `${kind} id`;
  if (name !== undefined) return name;
  if (core instanceof z.ZodEnum) return core.options.map((option) => `\`${option}\``).join(', ');
  if (core instanceof z.ZodArray) return `list of ${takenBy(core.element)}`;
  if (core instanceof z.ZodRecord) return `keys, each ${takenBy(core.valueType)}`;
  if (core instanceof z.ZodUnion)
    return core.options
      .map(
        (option) =>
          keysOf(option)
            .map((key) => `\`{ ${key}: ID }\``)
            .join(', ') || takenBy(option),
      )
      .join(', ');
  if (core instanceof z.ZodTuple) return 'two whole numbers';
  if (!(core instanceof z.ZodNumber)) return PLAIN[core._zod.def.type] ?? core._zod.def.type;
  const range = core.maxValue === UNLIMITED ? `from ${core.minValue}` : `${core.minValue} to ${core.maxValue}`;
  return `${core.format === null ? '' : 'whole '}number ${range}`;
}

export function describeKeys(schema: Schema, prefix = ''): KeyDescription[] {
  const core = coreOf(schema);
  if (prefix !== '' && NAMED.has(core._zod.def)) return [];
  if (core instanceof z.ZodArray) return describeKeys(core.element, `${prefix.slice(0, -1)}[].`);
  if (core instanceof z.ZodRecord) return describeKeys(core.valueType, `${prefix}NAME.`);
  if (!(core instanceof z.ZodObject)) return [];
  return Object.entries<z.ZodType>(core.shape).flatMap(([key, field]) => {
    const absent = field.safeParse(undefined);
    const description = {
      key: prefix + key,
      takes: takenBy(field),
      isRequired: !absent.success,
      fallback: absent.data,
      about: noteOn(field, 'description') ?? '',
    };
    return [description, ...describeKeys(field, `${prefix}${key}.`)];
  });
}
