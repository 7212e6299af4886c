import type { Answer } from '../../world/answer.ts';
import type { Shell } from './shell.ts';
import type { Run, Terms } from './storage.ts';

/** Opening and writing saves, with the questions that keep a run from being changed or replaced unawares. */

/** Plays a save that has been opened, or asks under which flags to, or says why it cannot be. */
export function playOpened(
  shell: Shell,
  answer: Answer<{ run: Run }>,
  reopen: (terms: Terms) => Answer<{ run: Run }>,
): void {
  const under = (terms: Terms) => (): void => playOpened(shell, reopen(terms), reopen);
  if (answer.ok) shell.play(answer.run);
  else if (answer.reason !== 'other-flags') shell.tell('Not loaded', answer.message);
  else
    shell.ask({
      title: 'Other mods or settings',
      text: answer.message,
      answers: [
        { label: 'Play it as it began', choose: under('own') },
        { label: 'Play a copy with the new mods and settings', choose: under('copy') },
      ],
    });
}

/** Saves under a name and gives the answer. If that would replace another run it asks instead, and `report` hears later. */
export function saveAs(
  shell: Shell,
  run: Run,
  name: string | undefined,
  report: (answer: Answer<{ file: string }>) => void,
): Answer<{ file: string }> | undefined {
  const { storage } = shell.options;
  const answer = storage.save(run, name);
  if (answer.ok || answer.reason !== 'slot-taken') return answer;
  shell.ask({
    title: 'Replace it?',
    text: answer.message,
    answers: [{ label: 'Leave it' }, { label: 'Replace it', choose: () => report(storage.save(run, name, true)) }],
  });
  return undefined;
}
