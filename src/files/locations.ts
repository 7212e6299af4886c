import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';

/** The folder that holds `package.json`, from the source and from the bundle alike. */
export function packageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

/** A checkout has a `saves` folder and an installed package does not. */
export function defaultSavesFolder(): string {
  const inCheckout = join(packageRoot(), 'saves');
  return existsSync(inCheckout) ? inCheckout : join(envPaths('septet', { suffix: '' }).data, 'saves');
}
