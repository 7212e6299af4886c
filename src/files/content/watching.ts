import { statSync } from 'node:fs';
import { yamlFilesUnder } from './folders.ts';

/** Changes whenever a YAML file at or under one of the paths is written, added or removed. */
function stampOf(paths: readonly string[]): string {
  const stamp = (path: string): string[] => {
    try {
      const stats = statSync(path);
      if (stats.isDirectory()) return yamlFilesUnder(path, []).flatMap(stamp);
      return [`${path} ${stats.ctimeMs} ${stats.mtimeMs} ${stats.size}`];
    } catch {
      return [];
    }
  };
  return paths.flatMap(stamp).join('\n');
}

/**
 * Gives a function to call now and then. It says yes once for each change, when the files have been still since the call
 * before, so that none is read half written. Asking sees every editor's way of saving, on any disk, as `fs.watch` does not.
 */
export function changeDetector(paths: readonly string[]): () => boolean {
  let settled = stampOf(paths);
  let last = settled;
  return () => {
    const before = last;
    last = stampOf(paths);
    if (last !== before || last === settled) return false;
    settled = last;
    return true;
  };
}
