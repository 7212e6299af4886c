import { compileContent } from '../../src/files/content/compile.ts';
import { builtLayer } from '../../src/files/content/shipped-layer.ts';
import { parseSource } from '../../src/files/content/source.ts';
import type { Problem } from '../../src/files/problems.ts';
import type { Content } from '../../src/world/content/content.ts';

const shipped = builtLayer();

/** What `septet validate` makes of a mod of these lines. */
export function validated(...lines: string[]): { content: Content | undefined; problems: Problem[] } {
  const problems: Problem[] = [];
  const mod = parseSource('mod.yaml', lines.join('\n'), problems);
  return { content: compileContent([shipped, mod], problems, { unwinnable: 'error' }), problems };
}
