#!/usr/bin/env node
import { join } from 'node:path';
import { messageOf } from '../model/refusal';
import { EXIT } from './command';
import { runProgram } from './program';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave early. The work goes on, so that the exit code still tells how it went.
  if (error.code === 'EPIPE') return;
  process.stderr.write(`coyote: The output could not be written: ${messageOf(error)}\n`);
  process.exit(EXIT.refused);
});
process.stderr.on('error', () => {});

// `process.exit` would cut off output that is still on its way through a pipe.
process.exitCode = await runProgram(process.argv.slice(2), {
  stdout: process.stdout,
  stderr: process.stderr,
  workerFile: join(import.meta.dirname, 'worker.js'),
  editorFolder: join(import.meta.dirname, '..', 'editor'),
});
