import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

const { bin } = JSON.parse(readFileSync('package.json', 'utf8')) as { bin: { coyote: string } };
export const COYOTE = resolve(process.env.COYOTE_BIN ?? bin.coyote);

export function coyote(...args: string[]) {
  return spawnSync(process.execPath, [COYOTE, ...args], { encoding: 'utf8', maxBuffer: Infinity });
}

/** Runs `coyote edit` for as long as the work takes. `kill` gives it no chance to tidy up. */
export async function whileEditing(
  file: string,
  work: (url: string, kill: () => Promise<unknown>) => Promise<void>,
  command = COYOTE,
) {
  const child = spawn(process.execPath, [command, 'edit', file, '--port', '0', '--no-open']);
  const exit = once(child, 'exit');
  const kill = () => {
    child.kill('SIGKILL');
    return exit;
  };
  try {
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    const url = /http:\S+/.exec(String((await lines.next()).value))?.[0];
    if (!url) throw new Error(await text(child.stderr));
    await work(url, kill);
  } finally {
    await kill();
  }
}
