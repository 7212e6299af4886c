import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../../world/plain-data.ts';
import { nameIn } from '../../world/spelling.ts';
import type { Problem } from '../problems.ts';
import { listEditIn } from './list-edits.ts';
import { mergesByKey } from './merging.ts';
import type { ModLayer } from './mod-order.ts';
import { idOfMod, needsOf } from './mod-order.ts';
import type { Path, Written } from './source.ts';

/** Warns where one mod undoes what another has set. A mod that needs the other is taken to mean it. */

function settingsIn(value: Record<string, unknown>, path: Path = []): { path: Path; value: unknown }[] {
  return Object.entries(value).flatMap(([key, each]) =>
    isRecord(each) && mergesByKey(key, path.length) && !listEditIn(each)
      ? settingsIn(each, [...path, key])
      : { path: [...path, key], value: each },
  );
}

export function reportClashes(mods: readonly ModLayer[], problems: Problem[]): void {
  const earlier = new Map<string, { written: Written; value: unknown; layer: ModLayer }>();
  for (const layer of mods) {
    const { documents } = layer;
    const needs = needsOf(documents);
    for (const written of documents) {
      const { kind, id, $schema: _, ...keys } = written.value;
      for (const { path, value } of settingsIn(keys)) {
        const name = `"${path.join('.')}" of the ${nameIn(kind)} "${nameIn(id)}"`;
        const old = earlier.get(name);
        earlier.set(name, { written, value, layer });
        if (
          old === undefined ||
          old.layer === layer ||
          needs.includes(idOfMod(old.layer)) ||
          listEditIn(value) ||
          isDeepStrictEqual(old.value, value)
        )
          continue;
        const [here, there] = [written.locate(path), old.written.locate(path)];
        const cure = Array.isArray(value) ? '; write { add: […] } to keep both' : '';
        const message = `this replaces ${name}, which ${there.file}:${there.line} has set${cure}`;
        problems.push({ file: here.file, line: here.line, severity: 'warning', message });
      }
    }
  }
}
