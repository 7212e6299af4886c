import { basename, resolve } from 'node:path';
import type { Kind } from '../../world/content/content.ts';
import { TRAVELLER } from '../../world/content/content.ts';
import { nameIn } from '../../world/spelling.ts';
import type { Problem } from '../problems.ts';
import type { Written } from './source.ts';

/** What a mod's `kind: mod` document asks for: other mods before it, and perhaps a clean slate. */

export interface ModLayer {
  path: string;
  documents: Written[];
}

/** What makes the shipped game the game that it is. Arts, statuses, grounds, trees and the like are a kit, and stay. */
const SHIPPED_GAME: readonly string[] = [
  'banter',
  'body',
  'conversation',
  'dialogue',
  'encounter',
  'escort',
  'floor',
  'foe',
  'item',
  'map',
  'meeting',
  'member',
  'npc',
  'pack',
  'quest',
  'route',
  'routine',
  'trial',
  'vault',
  'wanderer',
] satisfies Kind[];

export const manifestOf = (documents: readonly Written[]): Written | undefined =>
  documents.find(({ value }) => nameIn(value.kind) === 'mod');

export const needsOf = (documents: readonly Written[]): string[] =>
  [manifestOf(documents)?.value.needs ?? []].flat().map(nameIn);

/** One with no such document goes by its folder's name. */
export const idOfMod = ({ path, documents }: ModLayer): string =>
  nameIn(manifestOf(documents)?.value.id) || nameIn(basename(resolve(path)));

/** The mods in the order given, except that each comes after those that it needs. Nothing if that cannot be. */
export function inLoadingOrder(mods: readonly ModLayer[], problems: Problem[]): ModLayer[] | undefined {
  const found = problems.length;
  const ordered = new Set<ModLayer>();
  const fail = ({ path, documents }: ModLayer, key: string, message: string): void => {
    const { file, line } = manifestOf(documents)?.locate([key]) ?? { file: path, line: 1 };
    problems.push({ file, line, severity: 'error', message });
  };
  const load = (mod: ModLayer, within: ModLayer[]): void => {
    if (ordered.has(mod)) return;
    const cycle = within.slice(within.indexOf(mod)).concat(mod).map(idOfMod);
    if (within.includes(mod)) {
      fail(mod, 'needs', `the mods need each other in a cycle: ${cycle.join(' > ')}; take one link out`);
      return;
    }
    for (const id of needsOf(mod.documents)) {
      const needed = mods.find((other) => idOfMod(other) === id);
      if (needed === undefined) fail(mod, 'needs', `the mod "${idOfMod(mod)}" needs the mod "${id}"; give that too`);
      else load(needed, [...within, mod]);
    }
    ordered.add(mod);
  };
  for (const mod of mods) {
    const first = mods.find((other) => manifestOf(other.documents) && idOfMod(other) === idOfMod(mod));
    if (manifestOf(mod.documents) && first !== mod)
      fail(mod, 'id', `the mod "${idOfMod(mod)}" is given twice, also as ${first?.path}; give one, or change an id`);
    load(mod, []);
  }
  return problems.length === found ? [...ordered] : undefined;
}

/** For `base: none`, a layer that removes the shipped game. The traveller stays, who plays when nobody else does. */
export function clearingLayer(shipped: readonly Written[], mods: readonly Written[][]): Written[] {
  const manifest = mods.map(manifestOf).find((each) => nameIn(each?.value.base) === 'none');
  if (manifest === undefined) return [];
  return shipped.flatMap(({ value: { kind, id } }) =>
    SHIPPED_GAME.includes(nameIn(kind)) && id !== TRAVELLER
      ? {
          value: { kind, id, remove: true },
          locate: () => manifest.locate(['base']),
          isClearing: true,
        }
      : [],
  );
}
