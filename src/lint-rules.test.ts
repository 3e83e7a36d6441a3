import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';

const REJECTED = [
  ['model', "import '../engine/tick';", 'no-restricted-imports'],
  ['engine/traits', "import '../../render/surface';", 'no-restricted-imports'],
  ['cli', "export * from '../ui/app';", 'no-restricted-imports'],
  ['formats', "import 'node:fs';", 'no-restricted-imports'],
  ['editor', "import 'react';", 'no-restricted-imports'],
  ['editor', 'document.title;', 'no-restricted-globals'],
  ['engine', 'Math.sin(1);', 'no-restricted-properties'],
  ['audio', 'const { pow } = Math;', 'no-restricted-properties'],
  ['runtime', '2 ** 0.5;', 'no-exponent'],
  ['script', 'Date.now();', 'no-restricted-globals'],
  ['ui', 'const [a, b] = [1, 2];', 'one-value-a-line'],
  ['engine', 'const [a, b] = [1, 2];', 'one-value-a-line'],
  ['ui', 'Promise.resolve();', 'no-floating-promises'],
  ['model', "JSON.parse('1').size;", 'no-unsafe-member-access'],
  ['ui', "import { useId } from 'react'; export function label(): string { return useId(); }", 'rules-of-hooks'],
] as const;
const ALLOWED = [
  ['engine', "import '../model/grid'; Math.sqrt(2);"],
  ['ui', "import 'react'; Math.sin(1);"],
  ['model', 'const [a, b] = [1, 2].map(String);'],
] as const;
const EXAMPLES = [...REJECTED, ...ALLOWED];
/** The examples are only fragments. */
const IGNORED = /unused|unsafe-(call|return)/;

const fileOf = (folder: string, code: string) =>
  `src/${folder}/example-${EXAMPLES.findIndex((example) => example[1] === code)}.ts`;

let findings: { filename: string; code: string }[];

// The project's own configuration is run once, on a folder that holds all the examples.
beforeAll(() => {
  const root = mkdtempSync(join(tmpdir(), 'coyote-lint-'));
  for (const [folder, code] of EXAMPLES) {
    mkdirSync(join(root, 'src', folder), { recursive: true });
    writeFileSync(join(root, fileOf(folder, code)), code);
  }
  writeFileSync(
    join(root, 'config.mjs'),
    `import config from ${JSON.stringify(pathToFileURL('oxlint.config.js').href)};
    config.jsPlugins = [${JSON.stringify(resolve('scripts/lint-plugin.js'))}];
    export default config;`,
  );
  const words = [resolve('node_modules/oxlint/bin/oxlint'), '--config', join(root, 'config.mjs'), '--format', 'json'];
  const { stdout } = spawnSync(process.execPath, [...words, join(root, 'src')], { encoding: 'utf8' });
  rmSync(root, { recursive: true });
  findings = (JSON.parse(stdout) as { diagnostics: typeof findings }).diagnostics;
});

function brokenRules(folder: string, code: string) {
  return findings
    .filter((found) => found.filename.replaceAll('\\', '/').endsWith(fileOf(folder, code)) && !IGNORED.test(found.code))
    .map((found) => /\((.*)\)/.exec(found.code)![1]);
}

test.each(REJECTED)('lint rejects in %s: %s', (folder, code, rule) => {
  expect(brokenRules(folder, code)).toEqual([rule]);
});

test.each(ALLOWED)('lint allows in %s: %s', (folder, code) => {
  expect(brokenRules(folder, code)).toEqual([]);
});
