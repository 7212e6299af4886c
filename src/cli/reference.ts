import type * as z from 'zod';
import { usageOf } from '../console/interpreter.ts';
import { type Audience, VOCABULARY } from '../console/vocabulary.ts';
import { describeKeys, type KeyDescription } from '../files/content/describing.ts';
import { shippedContent } from '../files/content/loading.ts';
import { KINDS, SCHEMAS } from '../files/content/schemas.ts';
import type { Command } from '../game/commands/commands.ts';
import { fieldsOfCommand } from '../game/commands/commands.ts';
import { DEVELOPER_COMMANDS } from '../game/commands/developer.ts';
import { conditionSchema } from '../world/content/conditions.ts';
import type { Kind } from '../world/content/content.ts';
import { legendEntrySchema } from '../world/content/places.ts';
import { ruleSchema } from '../world/content/rules.ts';
import { actionSchema } from '../world/content/script.ts';
import { settingsSchema } from '../world/content/settings.ts';
import { effectSchema } from '../world/effects/catalogue.ts';
import { NODES } from '../world/minds/catalogue.ts';
import type { NodeDefinition } from '../world/minds/node.ts';
import { isRecord } from '../world/plain-data.ts';
import { COMMAND_NOTES } from './command-notes.ts';
import { EVENT_NOTES } from './event-notes.ts';

/** Makes the manual's reference pages from the very tables that the game runs on. */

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
    `## ${group}`,
    keyTable(
      describeKeys(schema, `${group}.`).map((each) => ({
        ...each,
        isRequired: false,
        fallback: shippedValue(each.key),
      })),
    ),
  ]);
}

function documentSections(kinds: Kind[]): string[] {
  // A preset's and an escort's `config` take the companion settings, which are listed once.
  const isListed = ({ key }: KeyDescription): boolean => key !== 'id' && !key.startsWith('config.');
  return [
    'Each also takes `kind`, `id`, `extends` and `remove`. `[]` stands for each item of a list, and a key within another is required only when that other is given. A cell can be written `[x, y]`, and a list of one as its only item. An art, status or recruit with nothing else to say can be its bare id.',
    ...kinds.flatMap((kind) => [`## ${kind}`, keyTable(describeKeys(SCHEMAS[kind]).filter(isListed))]),
  ];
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

function commandRow([type, about]: [string, string]): string[] {
  const fields = fieldsOfCommand(type as Command['type']).map(([name, isOptional]) =>
    code(isOptional ? `${name}?` : name),
  );
  return [code(type), fields.join(', '), type in DEVELOPER_COMMANDS ? `${about} Not for a bot in \`sim\`.` : about];
}

const CAST: Kind[] = [
  'member',
  'body',
  'preset',
  'hook',
  'escort',
  'wanderer',
  'npc',
  'foe',
  'pack',
  'threat',
  'tree',
  'routine',
];
const KIT: Kind[] = ['art', 'status', 'item', 'upgrade', 'build', 'ground'];
const PLACES: Kind[] = ['floor', 'region', 'map', 'vault', 'scenery', 'route', 'encounter', 'alarm'];

/** By file name: a title, and the parts under it. */
function subjects(): Record<string, [title: string, ...parts: string[]]> {
  const nodes = Object.entries(NODES).sort(([first], [second]) => (first < second ? -1 : 1));
  const lines = Object.entries(VOCABULARY).map(([name, entry]) => [
    code(usageOf(name, entry)),
    WHERE[entry.audience],
    entry.about,
  ]);
  const events = Object.entries(EVENT_NOTES).map(([type, [about, ...fields]]) => [
    code(type),
    fields.map(code).join(', '),
    about,
  ]);
  return {
    settings: [
      'Settings',
      'Change one with `--set KEY=VALUE`, or in a mod with a `settings` document whose `id` is the group.',
      ...settingsSections(),
    ],
    cast: ['Members, foes and townsfolk', ...documentSections(CAST)],
    kit: ['Arts, items and grounds', ...documentSections(KIT)],
    places: [
      'Floors and maps',
      ...documentSections(PLACES),
      '## Legend entries',
      keyTable(describeKeys(legendEntrySchema)),
    ],
    story: [
      'Story, trials, ranks and mods',
      ...documentSections(KINDS.filter((kind) => ![...CAST, ...KIT, ...PLACES].includes(kind))),
    ],
    scripts: [
      'Actions, effects, rules and conditions',
      '## Actions',
      'A script is a list of these. Each item is one action, and may have `when`. `say`, `recruit`, `give`, `spawn` and `set-flag` also take their required key bare, as in `recruit: bryn`.',
      keyTable(describeKeys(actionSchema)),
      '## Effects',
      'Each item of a list is one effect, and may have `to`, `within`, `when` and `chance`. `damage` and `heal` take their `power` bare, and `status`, `ground` and `summon` their id. [Effects and the ground](../effects.md) has examples.',
      keyTable(describeKeys(effectSchema)),
      '## Rules',
      keyTable(describeKeys(ruleSchema)),
      '## Conditions',
      'A condition holds when each of its keys does.',
      keyTable(describeKeys(conditionSchema)),
    ],
    nodes: [
      'Tree nodes',
      'Defaults are in brackets, and an option without one is required. Every action also takes `shutdown`: `graceful` (unless shown), `expedient` or `critical`.',
      table(['Node', 'Kind', 'Options', 'Meaning'], nodes.map(nodeRow)),
    ],
    console: ['Console commands', table(['Command', 'Works', 'Meaning'], lines)],
    commands: [
      'Commands and events',
      '## Commands',
      'A `Command` is an object with a `type` and these fields, of which those with `?` can be left out. Any can have a `seat`, which is 0 for the host. A cell is `{ x, y }`, and slots count from 0.',
      table(['Type', 'Fields', 'Meaning'], Object.entries(COMMAND_NOTES).map(commandRow)),
      '## Events',
      'A `GameEvent` has a `type`, a `tick` and these fields. Bodies, items and the like are named by their ids.',
      table(['Type', 'Fields', 'Meaning'], events),
    ],
  };
}

/** The pages, by their paths under `docs`. */
export function referencePages(): Record<string, string> {
  const pageOf = ([title, ...parts]: string[]): string => `# ${[title, ...parts].join('\n\n')}\n`;
  const pages = Object.entries(subjects());
  const rowOf = ([name, [title, ...parts]]: [string, string[]]): string => {
    const headings = parts.flatMap((part) => (part.startsWith('## ') ? part.slice(3) : []));
    return `- [${title}](reference/${name}.md)${headings.length > 0 ? `: ${headings.join(', ')}` : ''}`;
  };
  const index = [
    'Reference',
    "`npm run docs` writes these pages from the game's own schemas and catalogues, so change those and not the pages.\n[Modding](modding.md) shows how the parts go together.",
    pages.map(rowOf).join('\n'),
  ];
  return Object.fromEntries([
    ['reference.md', pageOf(index)],
    ...pages.map(([name, parts]) => [`reference/${name}.md`, pageOf(parts)]),
  ]);
}
