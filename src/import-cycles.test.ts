import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';

/** The bundler's report of each cycle of imports among the files in these folders. `import type` and `import()` make none. */
async function cyclesIn(...folders: string[]): Promise<string[]> {
  const input = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => /(?<!\.d)\.tsx?$/.test(name))
      .map((name) => join(folder, name)),
  );
  const cycles: string[] = [];
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'silent',
    build: {
      ssr: true,
      write: false,
      rolldownOptions: {
        input,
        // Packages, style sheets and assets are not followed.
        external: (path, importer) => importer !== undefined && /^[^./]|\?|\.css$/.test(path) && !/^[a-z]:/i.test(path),
        checks: { circularDependency: true },
        onLog(_level, { code, message }) {
          if (code === 'CIRCULAR_DEPENDENCY') cycles.push(message);
        },
      },
    },
  });
  return cycles;
}

test('no files import each other at run time, which would make their order of loading matter', async () => {
  expect(await cyclesIn('src', 'bench', 'e2e')).toEqual([]);
});

test('a cycle of values is found, and one of types is not', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'coyote-cycles-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'a.ts'), `import { b } from './b'; export const a = () => b;`);
  writeFileSync(join(folder, 'b.ts'), `import type { a } from './a'; export const b: typeof a | 1 = 1;`);
  expect(await cyclesIn(folder)).toEqual([]);
  writeFileSync(join(folder, 'b.ts'), `import { a } from './a'; export const b = () => a;`);
  expect(await cyclesIn(folder)).toEqual([expect.stringMatching(/a\.ts.*b\.ts|b\.ts.*a\.ts/)]);
});
