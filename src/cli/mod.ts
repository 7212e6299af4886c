import { copyFileSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../files/locations.ts';
import { causeOf, InputError, withoutControlCodes } from '../files/problems.ts';

/** Copies the starter mod into a new or empty folder, with the schema that its files name for editors. */
export function newMod(folder: string): void {
  const starter = join(packageRoot(), 'examples', 'starter');
  const files = readdirSync(starter).filter((file) => file.endsWith('.yaml'));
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
