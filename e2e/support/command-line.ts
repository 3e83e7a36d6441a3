import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

const { bin } = JSON.parse(readFileSync('package.json', 'utf8')) as { bin: { coyote: string } };
export const COYOTE = resolve(process.env.COYOTE_BIN ?? bin.coyote);

export function coyote(...args: string[]) {
  return spawnSync(process.execPath, [COYOTE, ...args], { encoding: 'utf8', maxBuffer: Infinity });
}

/** Runs `coyote edit` for as long as the work takes. */
export async function whileEditing(file: string, work: (url: string, stop: () => Promise<unknown>) => Promise<void>) {
  const child = spawn(process.execPath, [COYOTE, 'edit', file, '--port', '0', '--no-open']);
  try {
    const [line] = (await once(createInterface(child.stdout), 'line')) as [string];
    await work(/http:\S+/.exec(line)![0], () => (child.kill(), once(child, 'exit')));
  } finally {
    child.kill();
  }
}
