// Installs the packages of the lock file if any is missing or has another version. It needs nothing but Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');

function readJson(...path) {
  return JSON.parse(readFileSync(join(root, ...path), 'utf8'));
}

function isInstalled([folder, { version, optional }]) {
  // Optional packages are the binaries of other systems.
  if (folder === '' || optional) return true;
  return existsSync(join(root, folder, 'package.json')) && readJson(folder, 'package.json').version === version;
}

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  console.error('Installing the packages that Coyote needs…');
  const verb = existsSync(join(root, 'node_modules')) ? 'install --no-save' : 'ci';
  // Under `npm install -g`, npm would take this install for a global one too.
  // No package needs its install script, and ours would build the project once too often.
  const command = `npm ${verb} --global=false --include=dev --ignore-scripts --no-audit --no-fund`;
  process.exitCode = spawnSync(command, { cwd: root, shell: true, stdio: 'inherit' }).status ?? 1;
}
