import type { ProcessIo, CommandContext } from './command';
import { printable, type Stream } from './print';

const CLEAR_LINE = '\r\x1b[K';

/** Keeps one line of progress on standard error, if that is a terminal. Any other output first wipes it away. */
export function withProgress(outside: ProcessIo): CommandContext {
  const { stdout, stderr } = outside;
  if (!stderr.isTTY) return { ...outside, progress: () => {} };
  let shown = '';
  const progress = (text: string): void => {
    // A line that wrapped could not be wiped.
    const line = printable(text.replace(/\s/g, ' ')).slice(0, (stderr.columns || 80) - 1);
    if (line === shown) return;
    shown = line;
    stderr.write(CLEAR_LINE + line);
  };
  const wiping = (stream: Stream): Stream => ({
    write(text) {
      progress('');
      return stream.write(text);
    },
  });
  return { ...outside, stdout: wiping(stdout), stderr: wiping(stderr), progress };
}

export function percent(done: number, all: number): string {
  return `${Math.min(100, Math.floor((100 * done) / Math.max(1, all)))}%`;
}
