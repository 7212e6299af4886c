// The licences of the libraries in a bundle, which have to travel with it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^(.*node_modules\/(?:@[^/]+\/)?[^/]+)\//;

/** `inputs` are the bundled files, as esbuild names them from the project's root. */
export function noticesFor(root, inputs) {
  const folders = new Set(inputs.flatMap((file) => (file.includes(':') ? [] : (PACKAGE_FOLDER.exec(file)?.[1] ?? []))));
  const notices = [...folders].map((folder) => {
    const {
      name,
      version,
      license = 'see below',
    } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
    const file = readdirSync(join(root, folder)).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version} (${license})\n\n${file === undefined ? '' : readFileSync(join(root, folder, file), 'utf8')}`;
  });
  return notices.sort().join(`\n${'-'.repeat(80)}\n`);
}
