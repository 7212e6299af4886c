import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { causeOf, type Problem } from '../problems.ts';
import { readText } from '../text.ts';
import { MOST_MEGABYTES } from './limits.ts';

/** Finds the content files of a folder, and says which others seem to have been meant as content. */

const YAML_NAME = /\.ya?ml$/i;
/** Notes and tests that may quote content, and an editor's spare copies. */
const NEVER_MEANT = /(\.(md|markdown|[cm]?[jt]sx?|snap|bak|orig|swp)|~)$/i;
const KIND_LINE = /^[ \t[{-]{0,80}"?kind"?: *"?[a-z]+/im;

function looksLikeContent(file: string): boolean {
  if (NEVER_MEANT.test(file)) return false;
  if (/\.ya?ml\b/i.test(file.slice(file.lastIndexOf(sep)))) return true;
  try {
    return KIND_LINE.test(readText(file, MOST_MEGABYTES));
  } catch {
    // A picture, say.
    return false;
  }
}

/** Every YAML file under a folder, in a fixed order. A link may not lead out of the folder. */
export function yamlFilesUnder(folder: string, problems: Problem[], root: string = realpathSync(folder)): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .sort((first, second) => (first.name < second.name ? -1 : 1))
    .flatMap((entry) => {
      const file = join(folder, entry.name);
      const skip = (severity: Problem['severity'], message: string): [] => {
        problems.push({ file, line: 1, severity, message });
        return [];
      };
      if (entry.name.startsWith('.') || entry.name === 'node_modules') return [];
      if (entry.isDirectory()) return yamlFilesUnder(file, problems, root);
      if (!YAML_NAME.test(entry.name)) {
        if (entry.isSymbolicLink())
          return skip('warning', 'it is a link, and is not followed; copy in what it leads to');
        if (!entry.isFile() || !looksLikeContent(file)) return [];
        if (/\.ya?ml\.txt$/i.test(entry.name))
          return skip('warning', 'it is not read, since its name ends in ".txt"; take that off');
        return skip('warning', 'it is not read, since its name does not end in ".yaml"; rename it');
      }
      try {
        if (realpathSync(file).startsWith(root + sep) && statSync(file).isFile()) return [file];
        return skip('error', "it is not a plain file inside the mod's folder; copy it in");
      } catch (error) {
        return skip('error', causeOf(error));
      }
    });
}
