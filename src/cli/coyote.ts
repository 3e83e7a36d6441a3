#!/usr/bin/env node
import { fstatSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXIT } from './command';
import { causeOf } from './files';
import type { Stream } from './print';
import { startSpareThread } from './threads';

const WORKER_FILE = join(import.meta.dirname, 'worker.js');
/** These always need a worker. */
const PLAYING_COMMANDS = ['run', 'solve', 'analyse', 'test'];

if (PLAYING_COMMANDS.includes(process.argv[2] ?? '')) startSpareThread(WORKER_FILE);

function onOutputError(error: unknown): void {
  // A reader such as `head` may leave early. The work goes on, so that the exit code still tells how it went.
  if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
  process.stderr.write(`coyote: The output could not be written. ${causeOf(error)}\n`);
  process.exit(EXIT.refused);
}

/** For `> FILE`. Node's own stream does not notice when a nearly full disk takes only a part of a write. */
const redirectedOutput: Stream = {
  write(text) {
    try {
      writeFileSync(process.stdout.fd, text);
    } catch (error) {
      onOutputError(error);
    }
  },
};

process.stdout.on('error', onOutputError);
process.stderr.on('error', () => {});

// After a plain `fstat` of a pipe, Node 20's next import does not follow symbolic links, and so misses linked packages.
const isRedirected = fstatSync(process.stdout.fd, { bigint: true }).isFile();
const { runProgram } = await import('./program');
// `process.exit` would cut off output that is still on its way through a pipe.
process.exitCode = await runProgram(process.argv.slice(2), {
  stdout: isRedirected ? redirectedOutput : process.stdout,
  stderr: process.stderr,
  workerFile: WORKER_FILE,
  editorFolder: join(import.meta.dirname, '..', 'editor'),
});
