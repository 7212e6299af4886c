import * as z from 'zod';
import { settingsSchema } from '../../world/content/settings.ts';
import { TOGGLE_WORDS } from '../../world/spelling.ts';
import { SCHEMAS } from './schemas.ts';
import { layersOf, noteOn } from './walking.ts';

/**
 * The JSON Schema for editors. zod's own converter describes a document after reading. This describes what people
 * write: shorthands, any case, quoted numbers, and only the keys that differ from a shipped document.
 */

type Schema = z.core.$ZodType;
type Json = z.core.JSONSchema.JSONSchema;

const NOTHING: Json = { type: 'null' };
const WORDS: Json = { anyOf: [{ type: 'string' }, { type: 'number' }] };

function choice(words: readonly string[]): Json {
  const anyCase = words.map((word) =>
    word.replace(/[a-z]/gi, (each) => `[${each.toLowerCase()}${each.toUpperCase()}]`),
  );
  // The list is for an editor to offer, and the pattern for it to accept.
  return { anyOf: [{ enum: [...words] }, { type: 'string', pattern: `^(${anyCase.join('|')})$` }] };
}

const TOGGLE: Json = { anyOf: [{ type: 'boolean' }, choice([...TOGGLE_WORDS.keys()])] };

class Converter {
  /** Each set of keys is written once, which also lets a condition hold a condition. */
  readonly definitions: Record<string, Json> = {};
  private readonly names = new Map<object, string>();

  keys({ shape, _zod }: z.ZodObject, extra: Record<string, Json> = {}): Json {
    const properties = Object.entries<Schema>(shape).map(([key, field]): [string, Json] => {
      const description = noteOn(field, 'description');
      // An empty value takes a key back to its default.
      return [key, { ...(description !== undefined && { description }), anyOf: [this.written(field), NOTHING] }];
    });
    return {
      type: 'object',
      properties: { ...Object.fromEntries(properties), ...extra },
      additionalProperties: !(_zod.def.catchall instanceof z.ZodNever),
    };
  }

  private written(schema: Schema): Json {
    const core = layersOf(schema).at(-1) ?? schema;
    const full = this.inFull(core);
    const short = noteOn(schema, 'shortForm');
    if (short === undefined) return full;
    if (core instanceof z.ZodArray) {
      const items = { anyOf: [full, this.written(core.element)] };
      return {
        anyOf: [...items.anyOf, { type: 'object', properties: { add: items, drop: {} }, additionalProperties: false }],
      };
    }
    if (short === 'pair') return { anyOf: [full, { type: 'array', items: WORDS, minItems: 2, maxItems: 2 }] };
    if (short === 'true') return { anyOf: [full, { const: true }] };
    const bare = noteOn(schema, 'mayBeTrue') === undefined ? [] : [{ const: true }];
    return { anyOf: [full, this.written((core as z.ZodObject).shape[short]), ...bare] };
  }

  private inFull(core: Schema): Json {
    if (core instanceof z.ZodObject) return this.defined(core);
    if (core instanceof z.ZodArray) return { type: 'array', items: this.written(core.element) };
    if (core instanceof z.ZodUnion) return { anyOf: core.options.map((option) => this.written(option)) };
    if (core instanceof z.ZodEnum) return choice(core.options.map(String));
    if (core instanceof z.ZodBoolean) return TOGGLE;
    if (core instanceof z.ZodString) return WORDS;
    if (core instanceof z.ZodUnknown) return {};
    if (core instanceof z.ZodRecord)
      return { type: 'object', additionalProperties: { anyOf: [this.written(core.valueType), NOTHING] } };
    if (core instanceof z.ZodTuple) {
      const { items } = core._zod.def;
      const { length } = items;
      return { type: 'array', items: items.map((item) => this.written(item)), minItems: length, maxItems: length };
    }
    if (!(core instanceof z.ZodNumber)) throw new Error(`No JSON Schema is known for a zod ${core._zod.def.type}.`);
    const { $schema: _, ...number } = z.toJSONSchema(core);
    return { anyOf: [number, { type: 'string', pattern: '^\\s*[-+]?[0-9.]+\\s*$' }] };
  }

  private defined(core: z.ZodObject): Json {
    let name = this.names.get(core._zod.def);
    if (name === undefined) {
      name = `keys-${this.names.size + 1}`;
      this.names.set(core._zod.def, name);
      this.definitions[name] = this.keys(core);
    }
    return { $ref: `#/definitions/${name}` };
  }
}

export function editorSchema(): Json {
  const converter = new Converter();
  const { definitions } = converter;
  const define = (name: string, schema: Schema, kind: string, id: Json): Json => {
    const envelope = {
      kind: choice([kind]),
      id,
      extends: { description: 'Starts from this document of the same kind.', ...WORDS },
      remove: { description: 'Drops the document of this kind and id.', ...TOGGLE },
      $schema: WORDS,
    };
    const core = layersOf(schema).at(-1) as z.ZodObject;
    definitions[name] = { title: name, ...converter.keys(core, envelope), required: ['kind', 'id'] };
    return { $ref: `#/definitions/${name}` };
  };
  definitions.document = {
    anyOf: [
      ...Object.entries(SCHEMAS).map(([kind, schema]) => define(kind, schema, kind, WORDS)),
      ...Object.entries(settingsSchema.shape).map(([id, schema]) =>
        define(`settings-${id}`, schema, 'settings', choice([id])),
      ),
    ],
  };
  const document = { $ref: '#/definitions/document' };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Septet content',
    anyOf: [document, { type: 'array', items: document }, NOTHING],
    definitions,
  };
}
