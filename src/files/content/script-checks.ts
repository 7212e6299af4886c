import type * as z from 'zod';
import { checkRequest } from '../../machines/companions/requests.ts';
import type { Content, Kind } from '../../world/content/content.ts';
import type { LegendEntry } from '../../world/content/places.ts';
import { type Action, actionSchema, routeActionSchema } from '../../world/content/script.ts';
import { suggesting } from '../problems.ts';
import { SCHEMAS } from './schemas.ts';
import type { Path, Report } from './source.ts';
import { layersOf, partsOf } from './walking.ts';

/** The names in scripts that are no document's id, and so would otherwise do nothing without a word. */

/** Every action in a document, wherever its schema allows a script. */
export function actionsIn(schema: z.core.$ZodType, document: unknown): { action: Action; path: Path }[] {
  return partsOf(schema, document)
    .filter((part) => layersOf(part.schema).some((layer) => layer === actionSchema || layer === routeActionSchema))
    .map(({ value, path }) => ({ action: value as Action, path }));
}

/** Every legend entry, drawn or not. */
export function legendEntriesOf({ map, vault, encounter, floor }: Content): LegendEntry[] {
  return [
    ...[...Object.values(map), ...Object.values(vault)].flatMap(({ legend }) => Object.values(legend)),
    ...Object.values(encounter).flatMap(({ things }) => things.map(({ place }) => place)),
    ...Object.values(floor).flatMap(({ furnishings }) => furnishings.map(({ place }) => place)),
  ];
}

type Named = 'gate' | 'marker' | 'trigger' | 'member' | 'speaker' | 'NPC, foe or class';

function namesIn(content: Content): Record<Named, string[]> {
  const creatures = [...Object.values(content.npc), ...Object.values(content.foe)];
  const entries = legendEntriesOf(content);
  const named = (key: 'gate' | 'marker' | 'id'): string[] => [...new Set(entries.flatMap((entry) => entry[key] ?? []))];
  return {
    gate: named('gate'),
    marker: named('marker'),
    trigger: named('id'),
    member: Object.keys(content.member),
    speaker: Object.keys({ ...content.member, ...content.npc, ...content.foe }),
    'NPC, foe or class': [...new Set(creatures.flatMap((each) => [each.id, each.class]))],
  };
}

/** Unknown names are only warnings, since a mod that redraws a map may well strand a shipped script. */
export function checkScripts(content: Content, report: Report): void {
  const lists = Object.entries(namesIn(content));
  const known = new Map(lists.map(([what, names]) => [what, { names: new Set(names), suggest: suggesting(names) }]));
  const expectName = (key: string, path: Path, what: Named, name: string | undefined): void => {
    if (name === undefined || known.get(what)?.names.has(name)) return;
    report(key, path, `there is no ${what} "${name}"${known.get(what)?.suggest(name)}`, 'warning');
  };
  for (const [kind, schema] of Object.entries(SCHEMAS)) {
    for (const [id, document] of Object.entries(content[kind as Kind])) {
      const key = `${kind}/${id}`;
      for (const { action, path } of actionsIn(schema, document)) {
        expectName(key, [...path, 'open'], 'gate', action.open);
        expectName(key, [...path, 'fire'], 'trigger', action.fire);
        expectName(key, [...path, 'spawn', 'at'], 'marker', action.spawn?.at);
        expectName(key, [...path, 'say', 'who'], 'speaker', action.say?.who);
        expectName(key, [...path, 'start-routine', 'who'], 'speaker', action['start-routine']?.who);
        for (const member of action['set-active'] ?? []) expectName(key, [...path, 'set-active'], 'member', member);
        const fault = action['companion-request'] && checkRequest(action['companion-request']);
        if (fault !== undefined) report(key, [...path, 'companion-request'], `the request is malformed: ${fault}`);
        if (action.order?.mode === 'move' && action.order.target === undefined)
          report(key, [...path, 'order'], 'an order to move needs a cell; add "target: [x, y]"');
      }
    }
  }
  for (const { id, between } of Object.values(content.conversation)) {
    for (const who of between) expectName(`conversation/${id}`, ['between'], 'NPC, foe or class', who);
  }
  for (const { id } of Object.values(content.remarks)) expectName(`remarks/${id}`, ['id'], 'NPC, foe or class', id);
  for (const { id, steps } of Object.values(content.routine)) {
    for (const [index, { go }] of steps.entries()) expectName(`routine/${id}`, ['steps', index, 'go'], 'marker', go);
  }
  for (const { id, bring } of Object.values(content.quest))
    expectName(`quest/${id}`, ['bring', 'to'], 'marker', bring?.to);
}
