// The licences of the libraries in a bundle, which have to travel with it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PACKAGE_FOLDER = /^(.*node_modules\/(?:@[^/]+\/)?[^/]+)\//;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;
/** The texts of packages that are published without theirs. */
const KEPT_HERE = fileURLToPath(new URL('licences', import.meta.url));

function noticeOf(folder) {
  const { name, version, license = 'see below' } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const own = readdirSync(folder).filter((each) => NOTICE_FILE.test(each));
  const files = [...own.map((each) => join(folder, each)), join(KEPT_HERE, `${name}.txt`)].filter(existsSync);
  if (files.length === 0)
    throw new Error(`${name} comes with no licence. Put its text in scripts/licences/${name}.txt.`);
  return `${name} ${version} (${license})\n\n${files.map((file) => readFileSync(file, 'utf8')).join('\n')}`;
}

/** `inputs` are the bundled files, as esbuild names them from the project's root. */
export function noticesFor(root, inputs) {
  const folders = new Set(inputs.flatMap((file) => (file.includes(':') ? [] : (PACKAGE_FOLDER.exec(file)?.[1] ?? []))));
  const notices = new Set([...folders].map((folder) => noticeOf(join(root, folder))));
  return [...notices].sort().join(`\n${'-'.repeat(80)}\n`);
}
