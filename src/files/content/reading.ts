import { statSync } from 'node:fs';
import type { Content } from '../../world/content/content.ts';
import { nameIn } from '../../world/spelling.ts';
import { causeOf, type Problem } from '../problems.ts';
import type { CampaignCheck } from './campaign/campaign.ts';
import { reportClashes } from './clashes.ts';
import { compileContent } from './compile.ts';
import { yamlFilesUnder } from './folders.ts';
import { isOverLimit } from './limits.ts';
import { clearingLayer, inLoadingOrder } from './mod-order.ts';
import { builtLayer, shippedFolders } from './shipped-layer.ts';
import { readSource, type Written } from './source.ts';

export interface Reading {
  content: Content | undefined;
  problems: Problem[];
  /** The id of the map in the `map` file. */
  map: string | undefined;
}

/** A folder or a single file, as one layer. */
function readLayer(path: string, problems: Problem[]): Written[] {
  const found = problems.length;
  try {
    const files = statSync(path).isDirectory() ? yamlFilesUnder(path, problems) : [path];
    if (files.length === 0 && problems.length === found)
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

function readStartMap(file: string, problems: Problem[]): { layer: Written[]; id: string | undefined } {
  const found = problems.length;
  const layer = readLayer(file, problems);
  const drawn = layer.find(({ value }) => nameIn(value.kind) === 'map');
  if (drawn === undefined && problems.slice(found).every(({ severity }) => severity === 'warning'))
    problems.push({ file, line: 1, severity: 'error', message: 'there is no map in it; begin it with "kind: map"' });
  return { layer, id: drawn && nameIn(drawn.value.id) };
}

interface Request extends CampaignCheck {
  mods?: readonly string[];
  map?: string | undefined;
  /** Whether to read the game's own YAML, which may have changed since the build. */
  isFresh?: boolean;
}

/** Reads the shipped content, with mods and then a start map over it. */
export function readContent({ mods = [], map, unwinnable = 'warning', isFresh = false }: Request = {}): Reading {
  const problems: Problem[] = [];
  const ordered = inLoadingOrder(
    mods.map((path) => ({ path, documents: readLayer(path, problems) })),
    problems,
  );
  const modded = ordered?.map(({ documents }) => documents);
  reportClashes(ordered ?? [], problems);
  const start = map === undefined ? undefined : readStartMap(map, problems);
  let content: Content | undefined;
  // A file that is over a limit is refused at once, without the wait for the shipped content.
  if (modded !== undefined && !problems.some(isOverLimit)) {
    const shipped = isFresh ? shippedFolders().flatMap((folder) => readLayer(folder, problems)) : builtLayer();
    const clearing = clearingLayer(shipped, modded);
    const layers = [shipped, ...(clearing.length === 0 ? [] : [clearing]), ...modded];
    content = compileContent(
      start === undefined ? layers : [...withoutNamesake(layers, start.id ?? ''), start.layer],
      problems,
      start === undefined ? { unwinnable } : {},
    );
  }
  const unique = new Map(
    problems.map(({ hides: _, ...problem }) => [
      JSON.stringify([problem.file, problem.line, problem.message]),
      problem,
    ]),
  );
  const sorted = [...unique.values()].sort(
    (first, second) => first.file.localeCompare(second.file) || first.line - second.line,
  );
  return { content, problems: sorted, map: start?.id };
}
