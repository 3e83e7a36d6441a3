import { execFileSync } from 'node:child_process';
import { lstatSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const INNER_INSTALL = { _PACOTE_NO_PREPARE_: 'git+file:///coyote', npm_config_global: 'true' };

/** Runs the script in a global folder of its own, where "coyote" is a link. Says whether it still is one. */
function keepsLinkTo(target: string, variables: Record<string, string>) {
  const prefix = mkdtempSync(join(tmpdir(), 'coyote-prefix-'));
  onTestFinished(() => rmSync(prefix, { recursive: true }));
  const home = join(prefix, 'lib/node_modules/coyote');
  mkdirSync(join(home, '..'), { recursive: true });
  symlinkSync(target, home);
  const env = { PATH: process.env.PATH, HOME: prefix, npm_config_prefix: prefix, ...variables };
  execFileSync(process.execPath, ['scripts/unlink-clone.js'], { env });
  return lstatSync(home).isSymbolicLink();
}

test.skipIf(process.platform === 'win32')(
  "a global install from git loses the link to npm's temporary clone, and no other link is touched",
  () => {
    expect(keepsLinkTo(resolve('.'), INNER_INSTALL)).toBe(false);
    expect(keepsLinkTo(resolve('.'), { npm_config_global: 'true' })).toBe(true);
    expect(keepsLinkTo(resolve('src'), INNER_INSTALL)).toBe(true);
  },
);
