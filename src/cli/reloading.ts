import { basename } from 'node:path';
import { readContent, shippedFolders } from '../files/content/reading.ts';
import { changeDetector } from '../files/content/watching.ts';
import { describeProblem, type Problem } from '../files/problems.ts';
import type { Shell } from '../ui/session/shell.ts';
import { theme } from '../ui/theme.ts';
import type { FileStorage, StartOptions } from './storage.ts';

const MILLISECONDS_BETWEEN_LOOKS = 300;
const MOST_TOLD = 3;

/** In the log, so that nothing stops the game. With no run there is no log, and a dialog serves. */
function tell(shell: Shell, headline: string, details: string[], colour: string): void {
  const more = details.length > MOST_TOLD ? [`"septet validate" lists all ${details.length}.`] : [];
  const lines = [...details.slice(0, MOST_TOLD), ...more];
  if (shell.session !== null) for (const text of [headline, ...lines]) shell.session.write({ text, colour });
  else if (lines.length > 0) shell.tell(headline, lines.join(' '));
}

/** The log is narrow, and whoever has just saved a file knows its folder. */
const briefly = (problem: Problem): string => describeProblem({ ...problem, file: basename(problem.file) });

/** Reads all the content again, and goes on with it as from a load. If it is broken the game keeps what it had. */
export function reloadContent(shell: Shell, storage: FileStorage, options: StartOptions): void {
  const { content, map, problems } = readContent({ mods: options.mod ?? [], map: options.map });
  const answer = content && storage.reload(content, map, shell.session?.run);
  if (answer?.ok) {
    if (answer.run !== undefined) shell.goOnWith(answer.run);
    tell(shell, 'Content reloaded.', problems.map(briefly), problems.length > 0 ? theme.warning : theme.accent);
  } else {
    const errors = problems.filter(({ severity }) => severity === 'error').map(briefly);
    tell(shell, 'Content not reloaded.', answer === undefined ? errors : [answer.message], theme.danger);
  }
  shell.onStirred();
}

/** `--dev`: reloads whenever a shipped file, a mod's or the start map changes. */
export function watchContent(shell: Shell, storage: FileStorage, options: StartOptions): void {
  const hasChanged = changeDetector([...shippedFolders(), ...(options.mod ?? []), options.map ?? []].flat());
  setInterval(() => hasChanged() && reloadContent(shell, storage, options), MILLISECONDS_BETWEEN_LOOKS).unref();
}
