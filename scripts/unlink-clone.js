// Makes `npm install -g GIT-URL` work. npm builds a clone with an inner `npm install`, which inherits -g and so puts a link
// to the temporary clone where the package is about to go. The package would be unpacked through it and then deleted.
// That also discards the dependencies that npm has unpacked there already, which is why `package.json` bundles them.
import { execSync } from 'node:child_process';
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const isInnerGlobalInstall = process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global === 'true';

if (isInnerGlobalInstall) {
  const home = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'coyote');
  const isLink = lstatSync(home, { throwIfNoEntry: false })?.isSymbolicLink();
  if (isLink && realpathSync(home) === realpathSync(join(import.meta.dirname, '..'))) {
    unlinkSync(home);
    mkdirSync(home);
  }
}
