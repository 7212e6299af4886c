import type { Content } from '../../world/content/content.ts';
import { type LegendEntry, legendEntrySchema } from '../../world/content/places.ts';
import { type Suggest, suggesting } from '../problems.ts';
import { SCHEMAS } from './schemas.ts';
import type { Path, Report } from './source.ts';
import { layersOf, partsOf } from './walking.ts';

/** Warnings about legend keys that are well formed, and would still do nothing. */

type Key = keyof LegendEntry;

const CREATURE: Key[] = ['foe', 'npc'];

/** Keys, and the subjects of which they need one beside them. */
const NEEDS: [Key[], Key[]][] = [
  [['tree', 'motivations', 'abilities', 'director', 'refills', 'follows'], CREATURE],
  [['level'], [...CREATURE, 'wanderer']],
  [['facing'], [...CREATURE, 'wanderer', 'role']],
  [['squad'], [...CREATURE, 'objective', 'combatArea']],
  [['name', 'band', 'leads', 'keepsLead'], ['wanderer']],
  [
    ['id', 'when', 'onEnter', 'removeAfter'],
    ['script', 'recruit'],
  ],
  [['activate', 'atPartyLevel'], ['recruit']],
  [['respawn', 'offset'], ['savePoint']],
  [['for', 'doing'], ['role']],
  [['capacity', 'target'], ['route']],
];

/** Where an entry has both, only the first is placed. */
const RIVALS: [Key, Key][] = [
  ['foe', 'npc'],
  ['item', 'loot'],
];

function checkEntry(
  entry: LegendEntry,
  kinds: Set<string>,
  suggest: Suggest,
  warn: (key: Key, message: string) => void,
): void {
  const has = (key: Key): boolean => entry[key] !== undefined;
  for (const [keys, subjects] of NEEDS.filter(([, subjects]) => !subjects.some(has))) {
    for (const key of keys.filter(has))
      warn(key, `"${key}" does nothing without "${subjects.join('" or "')}"; add that, or take it out`);
  }
  for (const [first, second] of RIVALS.filter((pair) => pair.every(has)))
    warn(second, `"${second}" does nothing beside "${first}"; give it a letter of its own`);
  for (const key of ['for', 'follows'] as const) {
    for (const kind of [entry[key] ?? []].flat().filter((each) => !kinds.has(each)))
      warn(key, `there is no NPC or foe "${kind}"${suggest(kind)}`);
  }
}

export function checkLegends(content: Content, report: Report): void {
  const kinds = new Set(Object.keys({ ...content.npc, ...content.foe }));
  const suggest = suggesting([...kinds]);
  for (const kind of ['map', 'vault', 'trial', 'floor', 'encounter'] as const) {
    for (const document of Object.values(content[kind])) {
      const leaders = new Map<string, Path>();
      for (const { schema, value, path } of partsOf(SCHEMAS[kind], document)) {
        if (!layersOf(schema).includes(legendEntrySchema)) continue;
        const entry = value as LegendEntry;
        const warn = (key: Key, message: string): void =>
          report(`${kind}/${document.id}`, [...path, key], message, 'warning');
        checkEntry(entry, kinds, suggest, warn);
        if (!entry.leads || entry.band === undefined) continue;
        const leader = leaders.get(entry.band)?.at(-1);
        if (leader === undefined) leaders.set(entry.band, path);
        else warn('leads', `"${String(leader)}" already leads the band "${entry.band}"; keep one "leads"`);
      }
    }
  }
}
