import type * as z from 'zod';
import type { Content } from '../../world/content/content.ts';
import { settingsSchema } from '../../world/content/settings.ts';
import { isRecord } from '../../world/plain-data.ts';
import { InputError, suggestion } from '../problems.ts';
import { ringsClash } from './cross-checks.ts';
import { check } from './issues.ts';
import { childOf, keysOf, layersOf, referencesIn, schemaAt } from './walking.ts';

/** Every setting's dotted name, groups of two such as `companion.followOffset` included. */
export function settingNames(schema: z.core.$ZodType = settingsSchema, prefix = ''): string[] {
  return keysOf(schema).flatMap((key) => {
    const inner = settingNames(childOf(schema, key), `${prefix}${key}.`);
    return prefix === '' ? inner : [prefix + key, ...inner];
  });
}

/** The full name of a setting that was typed without its group. */
function withItsGroup(written: string, names: readonly string[]): string {
  return names.find((name) => name.toLowerCase().endsWith(`.${written.toLowerCase()}`)) ?? written;
}

function applyOverride(content: Content, override: string): void {
  const fail = (message: string): never => {
    throw new InputError(`--set ${override}: ${message}`);
  };
  const equals = override.indexOf('=');
  if (equals < 0) fail('it should be KEY=VALUE, such as party.maxActive=4');
  const written = override.slice(0, equals).trim();
  const names = settingNames();
  const name =
    names.find((each) => each.toLowerCase() === written.toLowerCase()) ??
    fail(`unknown setting "${written}"${suggestion(withItsGroup(written, names), names)}`);
  const path = name.split('.');
  const schema = schemaAt(settingsSchema, path) as z.ZodType;
  const text = override.slice(equals + 1);
  const takesList = ['array', 'object'].includes(layersOf(schema).at(-1)?._zod.def.type ?? '');
  const { value, faults } = check(
    schema,
    takesList ? text.split(',').filter((part) => part.trim() !== '') : text,
    name,
  );
  if (faults[0] !== undefined) fail(faults[0].message);
  for (const { kind, id } of referencesIn(schema, value)) {
    const ids = Object.keys(content[kind as keyof Content]);
    if (!ids.includes(id)) fail(`there is no ${kind} "${id}"${suggestion(id, ids)}`);
  }
  const holder = path
    .slice(0, -1)
    .reduce<unknown>((parent, key) => (isRecord(parent) ? parent[key] : undefined), content.settings);
  if (isRecord(holder)) holder[path.at(-1) ?? ''] = value;
}

/** Content with `--set KEY=VALUE` settings laid over it. */
export function withOverrides(content: Content, overrides: readonly string[]): Content {
  if (overrides.length === 0) return content;
  const changed = { ...content, settings: structuredClone(content.settings) };
  for (const override of overrides) applyOverride(changed, override);
  const { defaultController } = changed.settings.party;
  const teamless =
    changed.preset[defaultController]?.team === undefined
      ? `the controller "${defaultController}" would leave members on no team`
      : undefined;
  const fault = ringsClash(changed) ?? teamless;
  if (fault !== undefined) throw new InputError(`--set: ${fault}`);
  return changed;
}
