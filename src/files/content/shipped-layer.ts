import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { packageRoot } from '../locations.ts';
import { yamlFilesUnder } from './folders.ts';
import { readSource, type Written } from './source.ts';

/** The shipped documents, for a mod to be laid over. The build parses their YAML, which would take a second at each start. */

type Parsed = { file: string; values: Written['value'][] }[];

export const shippedFolders = (): string[] => ['content', 'maps'].map((folder) => join(packageRoot(), folder));

/** What the build writes. */
export function parseShippedFiles(): Parsed {
  const files = shippedFolders().flatMap((folder) => yamlFilesUnder(folder, []));
  return files.map((file) => ({
    file: relative(packageRoot(), file),
    values: readSource(file, []).map(({ value }) => value),
  }));
}

/** A file is parsed again only to find the line of a problem. */
export function builtLayer(): Written[] {
  const parsed: Parsed = JSON.parse(readFileSync(join(packageRoot(), 'dist', 'documents.json'), 'utf8'));
  return parsed.flatMap(({ file: name, values }) => {
    const file = join(packageRoot(), name);
    let source: Written[] | undefined;
    return values.map(
      (value, index): Written => ({
        value,
        locate: (path) => {
          source ??= readSource(file, []);
          return source[index]?.locate(path) ?? { file, line: 1, depth: 0 };
        },
      }),
    );
  });
}
