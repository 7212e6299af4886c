import { compileContent } from '../../src/files/content/compile.ts';
import { yamlFilesUnder } from '../../src/files/content/folders.ts';
import { parseSource, readSource } from '../../src/files/content/source.ts';
import type { Problem } from '../../src/files/problems.ts';
import type { Content } from '../../src/world/content/content.ts';

const shipped = ['content', 'maps']
  .flatMap((folder) => yamlFilesUnder(folder, []))
  .flatMap((file) => readSource(file, []));

/** What `septet validate` makes of a mod of these lines. */
export function validated(...lines: string[]): { content: Content | undefined; problems: Problem[] } {
  const problems: Problem[] = [];
  const mod = parseSource('mod.yaml', lines.join('\n'), problems);
  return { content: compileContent([shipped, mod], problems, { unwinnable: 'error' }), problems };
}
