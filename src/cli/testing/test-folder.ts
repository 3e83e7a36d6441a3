import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { writeProject } from '../../model/file/write';
import type { Project } from '../../model/project';
import { runProgram } from '../program';

export const FLAT_LEVEL = `${'-'.repeat(60)}\n`.repeat(12) + `--M${'-'.repeat(56)}F\n${'X'.repeat(60)}\n`;

/** A folder for one test, with a stand-in for the built editor, and the command run in this process. */
export function testFolder() {
  const root = mkdtempSync(join(tmpdir(), 'coyote-cli-'));
  const folder = join(root, 'work');
  const editorFolder = join(root, 'editor');
  for (const made of [folder, editorFolder]) mkdirSync(made);
  writeFileSync(join(editorFolder, 'index.html'), '<html><head><title>Editor</title></head><body></body></html>');
  writeFileSync(join(editorFolder, 'main.js'), 'start();');
  const stopper = new AbortController();
  onTestFinished(() => {
    stopper.abort();
    rmSync(root, { recursive: true });
  });

  const path = (name: string) => join(folder, name);
  return {
    path,
    list: () => readdirSync(folder).sort(),
    read: (name: string) => readFileSync(path(name), 'utf8'),
    write: (name: string, content: string | Project) => {
      writeFileSync(path(name), typeof content === 'string' ? content : writeProject(content));
      return path(name);
    },
    coyote: async (...args: string[]) => {
      const printed = { out: '', err: '' };
      const code = await runProgram(args, {
        stdout: { write: (text) => (printed.out += text) },
        stderr: { write: (text) => (printed.err += text) },
        workerFile: inject('workerFile'),
        editorFolder,
        stop: stopper.signal,
      });
      const shorten = (text: string) => text.replaceAll(path('/'), '');
      return { code, out: shorten(printed.out), err: shorten(printed.err) };
    },
  };
}
