import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    workerFile: string;
  }
}

/** Vitest does not reach into worker threads, so the command line's worker is built once for all tests. */
export default async function buildWorker(project: TestProject) {
  // From there it finds the packages that it needs.
  const cache = resolve('node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const outDir = mkdtempSync(join(cache, 'worker-'));
  const output = { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' };
  const rebuild = async () => {
    await build({
      configFile: 'vite.cli.config.ts',
      logLevel: 'error',
      build: { outDir, rolldownOptions: { output } },
    });
  };
  await rebuild();
  project.onTestsRerun(rebuild);
  project.provide('workerFile', join(outDir, 'worker.mjs'));
  return () => rmSync(outDir, { recursive: true });
}
