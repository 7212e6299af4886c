import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Content } from '../../world/content/content.ts';
import { packageRoot } from '../locations.ts';
import { causeOf, type Problem } from '../problems.ts';
import { compileContent } from './compile.ts';
import { nameIn } from './merging.ts';
import { readSource, type Written, yamlFilesUnder } from './source.ts';

export interface Reading {
  content: Content | undefined;
  problems: Problem[];
  /** The id of the map in the `map` file. */
  map: string | undefined;
}

/** A folder or a single file, as one layer. */
function readLayer(path: string, problems: Problem[]): Written[] {
  try {
    const files = statSync(path).isDirectory() ? yamlFilesUnder(path, problems) : [path];
    if (files.length === 0)
      problems.push({ file: path, line: 1, severity: 'warning', message: 'the folder holds no .yaml file' });
    return files.flatMap((file) => readSource(file, problems));
  } catch (error) {
    problems.push({ file: path, line: 1, severity: 'error', message: causeOf(error) });
    return [];
  }
}

/** A start map is played as it is drawn, even if it shares its id with a shipped one. */
function withoutNamesake(layers: Written[][], id: string): Written[][] {
  const isNamesake = ({ value }: Written): boolean => nameIn(value.kind) === 'map' && nameIn(value.id) === id;
  return layers.map((layer) => layer.filter((written) => !isNamesake(written)));
}

/** Reads the shipped content from its YAML, with mods and then a start map over it. */
export function readContent({ mods = [], map }: { mods?: readonly string[]; map?: string | undefined } = {}): Reading {
  const problems: Problem[] = [];
  const shipped = ['content', 'maps'].flatMap((folder) => readLayer(join(packageRoot(), folder), problems));
  let layers = [shipped, ...mods.map((mod) => readLayer(mod, problems))];
  let id: string | undefined;
  if (map !== undefined) {
    const found = problems.length;
    const layer = readLayer(map, problems);
    const drawn = layer.find(({ value }) => nameIn(value.kind) === 'map');
    id = drawn && nameIn(drawn.value.id);
    if (drawn === undefined && problems.length === found)
      problems.push({
        file: map,
        line: 1,
        severity: 'error',
        message: 'there is no map in it; begin it with "kind: map"',
      });
    layers = [...withoutNamesake(layers, id ?? ''), layer];
  }
  const content = compileContent(layers, problems);
  const unique = new Map(
    problems.map((problem) => [JSON.stringify([problem.file, problem.line, problem.message]), problem]),
  );
  const ordered = [...unique.values()].sort(
    (first, second) => first.file.localeCompare(second.file) || first.line - second.line,
  );
  return { content, problems: ordered, map: id };
}
