import { writeFileSync } from 'node:fs';
import type * as z from 'zod';
import { usageOf } from '../console/interpreter.ts';
import { type Audience, VOCABULARY } from '../console/vocabulary.ts';
import { describeKeys, type KeyDescription } from '../files/content/describing.ts';
import { editorSchema } from '../files/content/editor-schema.ts';
import { shippedContent } from '../files/content/loading.ts';
import { readContent } from '../files/content/reading.ts';
import { SCHEMAS } from '../files/content/schemas.ts';
import { describeProblem } from '../files/problems.ts';
import { conditionSchema } from '../world/content/conditions.ts';
import { legendEntrySchema } from '../world/content/places.ts';
import { ruleSchema } from '../world/content/rules.ts';
import { actionSchema } from '../world/content/script.ts';
import { settingsSchema } from '../world/content/settings.ts';
import { effectSchema } from '../world/effects/catalogue.ts';
import { NODES } from '../world/minds/catalogue.ts';
import type { NodeDefinition } from '../world/minds/node.ts';
import { isRecord } from '../world/plain-data.ts';

/** Makes the manual's reference page from the very tables that the game runs on. */

const WHERE: Record<Audience, string> = { player: 'anywhere', developer: '`--dev`, `run`', script: '`run`' };

const code = (text: unknown): string => `\`${text}\``;

function table(headings: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

/** A set of keys shows nothing, since each of them has a row of its own. */
function shown(value: unknown): string {
  if (Array.isArray(value)) return value.length === 0 ? '' : code(`[${value.join(', ')}]`);
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return value === undefined || value === '' || isRecord(value) ? '' : code(value);
}

function keyTable(keys: KeyDescription[]): string {
  return table(
    ['Key', 'Takes', 'Default', 'Meaning'],
    keys.map(({ key, takes, isRequired, fallback, about }) => [
      code(key),
      takes,
      isRequired ? 'required' : shown(fallback),
      about,
    ]),
  );
}

function settingsSections(): string[] {
  const { settings } = shippedContent();
  const shippedValue = (key: string): unknown =>
    key.split('.').reduce<unknown>((group, step) => (isRecord(group) ? group[step] : undefined), settings);
  return Object.entries<z.ZodType>(settingsSchema.shape).flatMap(([group, schema]) => [
    `### Settings: ${group}`,
    keyTable(
      describeKeys(schema, `${group}.`).map((each) => ({
        ...each,
        isRequired: false,
        fallback: shippedValue(each.key),
      })),
    ),
  ]);
}

function documentSections(): string[] {
  // A preset's and an escort's `config` take the companion settings, which are listed once.
  const isListed = ({ key }: KeyDescription): boolean => key !== 'id' && !key.startsWith('config.');
  return Object.entries<z.ZodType>(SCHEMAS).flatMap(([kind, schema]) => [
    `### ${kind}`,
    keyTable(describeKeys(schema).filter(isListed)),
  ]);
}

function nodeRow([id, { kind, about, classes, options }]: [string, NodeDefinition]): string[] {
  const described = Object.entries(options).flatMap(([name, option]) => {
    // An option says what it expects when it is given something else, and gives its default for nothing.
    const [expects, fallback] = [option.safeParse({}).error?.issues[0]?.message, option.safeParse(undefined).data];
    if (name === 'shutdown') return fallback === 'graceful' ? [] : `${code(name)} (${shown(fallback)})`;
    return `${code(name)}: ${expects}${fallback === undefined ? '' : ` (${shown(fallback) || 'none'})`}`;
  });
  return [code(id), kind, described.join('; '), classes.length === 0 ? about : `${about} For ${classes.join(', ')}.`];
}

export function referencePage(): string {
  const nodes = Object.entries(NODES).sort(([first], [second]) => (first < second ? -1 : 1));
  const commands = Object.entries(VOCABULARY).map(([name, entry]) => [
    code(usageOf(name, entry)),
    WHERE[entry.audience],
    entry.about,
  ]);
  const parts = [
    '# Reference',
    "`npm run docs` writes this page from the game's own schemas and catalogues, so change those and not the page.\n" +
      '[Modding](modding.md) shows how the parts go together.',
    ['Settings', 'Documents', 'Legend entries', 'Actions', 'Conditions', 'Tree nodes', 'Console commands']
      .map((title) => `[${title}](#${title.toLowerCase().replace(' ', '-')})`)
      .join(' · '),
    '## Settings',
    'Change one with `--set KEY=VALUE`, or in a mod with a `settings` document whose `id` is the group.',
    ...settingsSections(),
    '## Documents',
    'Each also takes `kind`, `id`, `extends` and `remove`. `[]` stands for each item of a list, and a key within\n' +
      'another is required only when that other is given. A cell can be written `[x, y]`, and a list of one as its only\n' +
      'item. An art, status or recruit with nothing else to say can be its bare id.',
    ...documentSections(),
    '## Legend entries',
    keyTable(describeKeys(legendEntrySchema)),
    '## Actions',
    'A script is a list of these. Each item is one action, and may have `when`. `say`, `recruit`, `give`, `spawn` and\n' +
      '`set-flag` also take their required key bare, as in `recruit: bryn`.',
    keyTable(describeKeys(actionSchema)),
    '## Effects',
    'Each item of a list is one effect, and may have `to`, `within`, `when` and `chance`. `damage` and `heal` take their `power`\n' +
      'bare, and `status`, `ground` and `summon` their id. [Effects and the ground](effects.md) has examples.',
    keyTable(describeKeys(effectSchema)),
    '## Rules',
    keyTable(describeKeys(ruleSchema)),
    '## Conditions',
    'A condition holds when each of its keys does.',
    keyTable(describeKeys(conditionSchema)),
    '## Tree nodes',
    'Defaults are in brackets, and an option without one is required. Every action also takes `shutdown`: `graceful`\n' +
      '(unless shown), `expedient` or `critical`.',
    table(['Node', 'Kind', 'Options', 'Meaning'], nodes.map(nodeRow)),
    '## Console commands',
    table(['Command', 'Works', 'Meaning'], commands),
  ];
  return `${parts.join('\n\n')}\n`;
}

/** The build's step that checks the shipped content and writes it as JSON. Says whether it was sound. */
export function compileShippedContent(file: string): boolean {
  const { content, problems } = readContent();
  for (const problem of problems) console.error(describeProblem(problem));
  if (content !== undefined) writeFileSync(file, JSON.stringify(content));
  return content !== undefined;
}

export function writeEditorSchema(file: string): void {
  writeFileSync(file, JSON.stringify(editorSchema()));
}
