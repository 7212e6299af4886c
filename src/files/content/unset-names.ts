import type { Foe } from '../../world/content/cast.ts';
import type { Condition } from '../../world/content/conditions.ts';
import { conditionSchema } from '../../world/content/conditions.ts';
import type { Content, Kind } from '../../world/content/content.ts';
import type { LegendEntry } from '../../world/content/places.ts';
import type { Action } from '../../world/content/script.ts';
import { suggesting } from '../problems.ts';
import { SCHEMAS } from './schemas.ts';
import { actionsIn, legendEntriesOf } from './script-checks.ts';
import type { Path, Report } from './source.ts';
import type { Trees } from './tree-checks.ts';
import { layersOf, partsOf } from './walking.ts';

/** Warnings about names that one part of the content waits for, and no other part gives. */

type Expect = (key: string, path: Path, name: string | undefined) => void;

/** The rules start the first and read the second, with no word from the content. */
const [OWN_TIMER, OWN_MOTIVATION] = ['springing', 'hold-fire'];

/** `lack` is the warning, with `NAME` for the name. */
function expecting(given: readonly (string | undefined)[], lack: string, report: Report): Expect {
  const names = new Set(given.flatMap((name) => name ?? []));
  const suggest = suggesting([...names]);
  return (key, path, name) => {
    if (!name || names.has(name)) return;
    const near = suggest(name);
    report(key, path, lack.replace('NAME', () => `"${name}"`) + (near.includes('did you mean') ? near : ''), 'warning');
  };
}

function documentsOf(content: Content): { key: string; kind: Kind; document: unknown }[] {
  return (Object.keys(SCHEMAS) as Kind[]).flatMap((kind) =>
    Object.entries(content[kind]).map(([id, document]) => ({ key: `${kind}/${id}`, kind, document })),
  );
}

function checkStory(content: Content, actions: Action[], report: Report): void {
  const given = (read: (action: Action) => string | undefined, lack: string): Expect =>
    expecting(actions.map(read), lack, report);
  const flag = given(({ 'set-flag': set }) => (set?.value ? set.flag : undefined), 'nothing sets the flag NAME');
  const counter = given(({ count }) => count?.counter, 'nothing counts NAME');
  for (const { key, kind, document } of documentsOf(content)) {
    for (const { schema, value, path } of partsOf(SCHEMAS[kind], document)) {
      if (!layersOf(schema).includes(conditionSchema)) continue;
      flag(key, [...path, 'flag'], (value as Condition).flag);
      counter(key, [...path, 'counter'], (value as Condition).counter?.counter);
    }
  }
  const quest = given((action) => action['start-quest'] ?? action['finish-quest'], 'nothing starts the quest NAME');
  for (const id of Object.keys(content.quest)) quest(`quest/${id}`, ['id'], id);
  const gate = given(({ open }) => open, 'nothing opens the gate NAME');
  const fired = given(({ fire }) => fire, 'with "onEnter" off only a script can fire this, and none fires NAME');
  for (const kind of ['map', 'vault'] as const) {
    for (const { id, legend } of Object.values(content[kind])) {
      for (const [letter, entry] of Object.entries<LegendEntry>(legend)) {
        gate(`${kind}/${id}`, ['legend', letter, 'gate'], entry.gate);
        if (entry.onEnter === false) fired(`${kind}/${id}`, ['legend', letter, 'onEnter'], entry.id ?? letter);
      }
    }
  }
}

function checkMinds(content: Content, actions: Action[], { nodes }: Trees, report: Report): void {
  const written = [...nodes].flatMap(([tree, all]) => all.filter((node) => node.tree === tree));
  const valuesOf = (option: string, ...ids: string[]): string[] =>
    written.flatMap(({ id, values }) => (ids.includes(id) && values.value !== false ? String(values[option]) : []));
  const creatures = [
    ...Object.values(content.foe).map((foe) => ({ ...foe, key: `foe/${foe.id}` })),
    ...Object.values(content.npc).map((npc) => ({ ...npc, key: `npc/${npc.id}`, phases: [] as Foe['phases'] })),
  ];
  const entries = legendEntriesOf(content);
  const treeFlags = valuesOf('flag', 'set-logic-character-flags');
  const flags = [...treeFlags, ...Object.values(content.foe).flatMap(({ phases }) => phases.map(({ id }) => id))];
  const motivations = [...creatures, ...entries].flatMap((each) => each.motivations ?? []);
  const timers = [OWN_TIMER, ...valuesOf('timer', 'start-timer', 'start-timer-random', 'timer')];
  const unsetFlag = 'no phase or node sets the flag NAME';
  const tests: [node: string, option: string, given: (string | undefined)[], lack: string][] = [
    ['logic-character-flags', 'flag', flags, unsetFlag],
    ['target-logic-character-flags', 'flag', [...flags, ...Object.keys(content.status)], unsetFlag],
    ['is-frame-flag-set', 'flag', valuesOf('flag', 'set-frame-flag'), 'no node sets the frame flag NAME'],
    ['timer-expired', 'timer', timers, 'no node starts the timer NAME'],
    ['is-branch-active', 'branch', valuesOf('branch', 'branch'), 'there is no branch NAME'],
    [
      'has-motivation',
      'motivation',
      [...motivations, ...actions.map(({ motivate }) => motivate?.motivation)],
      'nobody is given the motivation NAME',
    ],
    [
      'play-animation-tree-and-face-target',
      'callback',
      creatures.flatMap(({ callbacks }) => Object.keys(callbacks)),
      'no foe or NPC has the callback NAME',
    ],
  ];
  for (const [id, option, given, lack] of tests) {
    const expect = expecting(given, lack, report);
    for (const node of written)
      if (node.id === id) expect(`tree/${node.tree}`, node.path, node.values[option] as string);
  }

  const tested = [OWN_MOTIVATION, ...valuesOf('motivation', 'has-motivation')];
  const motivation = expecting(tested, 'no tree asks for the motivation NAME', report);
  const phase = expecting(flags, 'no foe has the phase NAME, so no foe uses this art', report);
  const callbacksOf = new Map(
    [...nodes].map(([tree, all]) => [tree, new Set(all.map(({ values }) => values.callback))]),
  );
  // A map may give any creature another tree.
  const lent = new Set(
    [...new Set(entries.map(({ tree }) => tree))].flatMap((tree) => [...(callbacksOf.get(tree ?? '') ?? [])]),
  );
  const [anyFlags, anyTreeFlags] = [new Set(flags), new Set(treeFlags)];
  for (const art of Object.values(content.art)) phase(`art/${art.id}`, ['phase'], art.phase);
  for (const { key, tree, callbacks, arts, phases, ...creature } of creatures) {
    for (const name of creature.motivations) motivation(key, ['motivations'], name);
    for (const name of Object.keys(callbacks).filter((each) => !callbacksOf.get(tree)?.has(each) && !lent.has(each)))
      report(key, ['callbacks', name], `its tree "${tree}" never runs the callback "${name}"`, 'warning');
    const own = new Set(phases.map(({ id }) => id));
    for (const { art } of arts) {
      const needed = content.art[art]?.phase ?? '';
      if (anyFlags.has(needed) && !own.has(needed) && !anyTreeFlags.has(needed))
        report(key, ['arts'], `it has no phase "${needed}", so it never uses the art "${art}"`, 'warning');
    }
  }
}

export function checkUnsetNames(content: Content, trees: Trees, report: Report): void {
  const actions = documentsOf(content).flatMap(({ kind, document }) =>
    actionsIn(SCHEMAS[kind], document).map(({ action }) => action),
  );
  checkStory(content, actions, report);
  checkMinds(content, actions, trees, report);
}
