import { readContent } from '../files/content/reading.ts';
import { describeProblem, printableJson } from '../files/problems.ts';

/** Checks the shipped content, with each path laid over it as a mod would be. A run that cannot be won fails here, though a game only warns of it. */
export function validate(paths: string[], { json }: { json?: boolean }): number {
  const { problems } = readContent({ mods: paths, unwinnable: 'error' });
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  if (json) console.log(printableJson({ ok: errors === 0, problems }));
  else {
    for (const problem of problems) console.log(describeProblem(problem));
    console.log(problems.length === 0 ? 'No problems.' : `Errors: ${errors}. Warnings: ${problems.length - errors}.`);
  }
  return errors === 0 ? 0 : 1;
}
