import { basename } from 'node:path';
import { readContent } from '../files/content/reading.ts';
import { shippedFolders } from '../files/content/shipped-layer.ts';
import { changeDetector } from '../files/content/watching.ts';
import { describeProblem, type Problem } from '../files/problems.ts';
import type { Shell } from '../ui/session/shell.ts';
import { theme } from '../ui/theme.ts';
import type { StartOptions } from './run-maker.ts';
import { droppedWords, type FileStorage } from './storage.ts';

const MILLISECONDS_BETWEEN_LOOKS = 300;

/** The first problem, and how many follow. The log is narrow, and whoever has just saved a file knows its folder. */
function briefly([first, ...others]: Problem[]): string {
  if (first === undefined) return '';
  const count = others.length === 0 ? '' : `, with ${others.length + 1} problems`;
  return `${count}. ${describeProblem({ ...first, file: basename(first.file) })}`;
}

/** Reads all the content again, and goes on with it as from a load. If it is broken the game keeps what it had. */
export function reloadContent(shell: Shell, { maker, slotFiles }: FileStorage, options: StartOptions): void {
  const { content, map, problems } = readContent({ mods: options.mod ?? [], map: options.map, isFresh: true });
  const answer = content && maker.reload(content, map, shell.session?.run);
  if (answer?.ok) {
    if (shell.notice?.text === shell.contentFault) shell.notice = null;
    shell.contentFault = null;
    if (answer.run !== undefined) shell.goOnWith(answer.run);
    const colour = problems.length > 0 ? theme.warning : theme.accent;
    shell.session?.log.write({ text: `Content reloaded${briefly(problems) || '.'}`, colour });
    if (answer.run?.dropped.length) {
      // The run moves to a new slot, so that the save from before the change stays.
      slotFiles.begin();
      shell.session?.log.write({ text: droppedWords(answer.run.dropped), colour: theme.warning });
    }
  } else {
    const errors = problems.filter(({ severity }) => severity === 'error');
    shell.contentFault = `Not reloaded${answer === undefined ? briefly(errors) : `. ${answer.message}`}`;
    // With no run there is no log to show it in.
    if (shell.session === null) shell.tell('Content', shell.contentFault);
  }
  shell.onOutsideChange();
}

/** `--dev`: reloads whenever a shipped file, a mod's or the start map changes. */
export function watchContent(shell: Shell, storage: FileStorage, options: StartOptions): void {
  const hasChanged = changeDetector([...shippedFolders(), ...(options.mod ?? []), options.map ?? []].flat());
  setInterval(() => hasChanged() && reloadContent(shell, storage, options), MILLISECONDS_BETWEEN_LOOKS).unref();
}
