import * as z from 'zod';
import { effectSlot } from '../../world/content/effects.ts';
import { effectSchema } from '../../world/effects/catalogue.ts';
import { isRecord } from '../../world/plain-data.ts';
import type { Path } from './source.ts';

/** Looks inside zod schemas, for the keys that an object may have and the ids that a document refers to. */

function innerOf(schema: z.core.$ZodType): z.core.$ZodType | undefined {
  if (schema === effectSlot) return effectSchema;
  if (schema instanceof z.ZodPipe) return schema.out;
  if (schema instanceof z.ZodLazy) return schema.unwrap();
  const { def } = schema._zod;
  return 'innerType' in def ? (def.innerType as z.core.$ZodType) : undefined;
}

/** zod's `instanceof` is slow, and every value of every document asks. */
const KNOWN_LAYERS = new WeakMap<z.core.$ZodType, readonly z.core.$ZodType[]>();

/** A schema and each that it wraps, outermost first. */
export function layersOf(schema: z.core.$ZodType): readonly z.core.$ZodType[] {
  const known = KNOWN_LAYERS.get(schema);
  if (known !== undefined) return known;
  const inner = innerOf(schema);
  const layers = inner === undefined ? [schema] : [schema, ...layersOf(inner)];
  KNOWN_LAYERS.set(schema, layers);
  return layers;
}

export function childOf(schema: z.core.$ZodType, step: PropertyKey): z.core.$ZodType | undefined {
  const core = layersOf(schema).at(-1);
  const def = (core as z.core.$ZodTypes)._zod.def;
  if (def.type === 'object') return Object.hasOwn(def.shape, step) ? def.shape[step as string] : undefined;
  if (def.type === 'array') return def.element;
  if (def.type === 'union') return def.options.map((option) => childOf(option, step)).find(Boolean);
  return def.type === 'record' ? def.valueType : undefined;
}

export function schemaAt(schema: z.core.$ZodType, path: Path): z.core.$ZodType | undefined {
  return path.reduce<z.core.$ZodType | undefined>((parent, step) => parent && childOf(parent, step), schema);
}

export function keysOf(schema: z.core.$ZodType | undefined): string[] {
  const core = schema && layersOf(schema).at(-1);
  return core instanceof z.ZodObject ? Object.keys(core.shape) : [];
}

export function noteOn(
  schema: z.core.$ZodType,
  note: 'description' | 'refersTo' | 'shortForm' | 'mayBeTrue',
): string | undefined {
  return layersOf(schema)
    .map((layer) => z.globalRegistry.get(layer)?.[note])
    .find((each) => typeof each === 'string');
}

export interface Reference {
  kind: string;
  id: string;
  path: Path;
}

interface Part {
  schema: z.core.$ZodType;
  value: unknown;
  path: Path;
}

/** A value, and every text, list or set of keys within it that its schema knows, each with its own schema. */
export function partsOf(schema: z.core.$ZodType, value: unknown, path: Path = [], parts: Part[] = []): Part[] {
  parts.push({ schema, value, path });
  const entries = Array.isArray(value) ? value.entries() : isRecord(value) ? Object.entries(value) : [];
  for (const [step, field] of entries) {
    // Most of a document is defaults that name nothing.
    if (typeof field === 'number' || typeof field === 'boolean' || (Array.isArray(field) && field.length === 0))
      continue;
    const child = childOf(schema, step);
    if (child !== undefined) partsOf(child, field, [...path, step], parts);
  }
  return parts;
}

export function referencesIn(schema: z.core.$ZodType, document: unknown): Reference[] {
  return partsOf(schema, document).flatMap(({ schema: own, value, path }) => {
    const kind = typeof value === 'string' ? noteOn(own, 'refersTo') : undefined;
    return kind === undefined ? [] : { kind, id: String(value), path };
  });
}
