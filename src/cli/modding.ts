import { copyFileSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readContent } from '../files/content/reading.ts';
import { packageRoot } from '../files/locations.ts';
import { causeOf, describeProblem, InputError, printableJson, withoutControlCodes } from '../files/problems.ts';
import { NODES } from '../world/minds/catalogue.ts';

/** Lists the behaviour-tree nodes from their own definitions. */
export function listNodes({ json }: { json?: boolean }): void {
  const nodes = Object.entries(NODES)
    .sort(([first], [second]) => (first < second ? -1 : 1))
    .map(([id, { kind, classes, options, about }]) => ({ id, kind, classes, options: Object.keys(options), about }));
  if (json) {
    console.log(JSON.stringify(nodes));
    return;
  }
  for (const { id, kind, classes, options, about } of nodes) {
    const traits = [kind, classes.length > 0 && `for ${classes.join(', ')}`, options.join(', ')].filter(Boolean);
    console.log(`${id} (${traits.join('; ')})\n    ${about}`);
  }
}

/** Checks the shipped content, with each path laid over it as a mod would be. A run that cannot be won fails here, though a game only warns of it. */
export function validate(paths: string[], { json }: { json?: boolean }): number {
  const { problems } = readContent({ mods: paths, unwinnable: 'error', isFresh: paths.length === 0 });
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  if (json) console.log(printableJson({ ok: errors === 0, problems }));
  else {
    for (const problem of problems) console.log(describeProblem(problem));
    console.log(problems.length === 0 ? 'No problems.' : `Errors: ${errors}. Warnings: ${problems.length - errors}.`);
  }
  return errors === 0 ? 0 : 1;
}

/** Copies the starter mod into a new or empty folder, with the schema that its files name for editors. */
export function newMod(folder: string): void {
  const starter = join(packageRoot(), 'examples', 'starter');
  const files = readdirSync(starter).filter((file) => /\.(yaml|mjs)$/.test(file));
  try {
    if (existsSync(folder) && readdirSync(folder).some((file) => !file.startsWith('.')))
      throw new Error('it already holds files; name a new or empty folder');
    mkdirSync(folder, { recursive: true });
    for (const file of files) copyFileSync(join(starter, file), join(folder, file));
    copyFileSync(join(packageRoot(), 'dist', 'septet.schema.json'), join(folder, 'septet.schema.json'));
  } catch (error) {
    throw new InputError(`Cannot make a mod in ${folder}: ${causeOf(error)}.`);
  }
  const typed = /^[\p{L}\p{N}_./\\:-]+$/u.test(folder) ? folder : `"${folder}"`;
  console.log(
    withoutControlCodes(`Made a mod in ${folder}: ${files.join(', ')}.

  Check it:  septet validate ${typed}
  Play it:   septet --mod ${typed} --new --dev

With --dev, a file that you save is loaded into the running game.`),
  );
}
