// The last step of `prepare`, which makes `npm install --global` of a git URL work.
//
// npm prepares a git package by running `npm install` in a temporary clone, and that inherits --global. So it turns the
// package's global folder into a link to the clone; the outer npm then unpacks through the link, and deletes the clone.
// This puts an empty folder back. The inner npm also discards whatever was in that folder, which is why package.json
// has `bundleDependencies`: npm unpacks such a package first, and its dependencies afterwards, not meanwhile.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { _PACOTE_NO_PREPARE_: preparing, npm_config_global_prefix: prefix, npm_package_name: name } = process.env;

// `npm link` and `npm install --global .` make the same link on purpose, but prepare no git package.
if (preparing && prefix && name) {
  const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  const isLink = lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink();
  if (isLink && existsSync(folder) && realpathSync(folder) === realpathSync('.')) {
    unlinkSync(folder);
    mkdirSync(folder);
  }
}
