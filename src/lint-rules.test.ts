import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

// The project's own configuration, without the slow rules that need types.
const eslint = new ESLint({
  overrideConfig: { languageOptions: { parserOptions: { projectService: false } } },
  ruleFilter: ({ ruleId }) => ruleId.startsWith('no-restricted-'),
});

async function brokenRules(folder: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath: `src/${folder}/example.ts` });
  return result!.messages.map(({ ruleId, message }) => ruleId ?? message);
}

test.each([
  ['model', "import '../engine/tick';", 'imports'],
  ['engine/traits', "import '../../render/surface';", 'imports'],
  ['cli', "export * from '../ui/app';", 'imports'],
  ['formats', "import 'node:fs';", 'imports'],
  ['editor', "import 'react';", 'imports'],
  ['editor', 'document.title;', 'globals'],
  ['engine', 'Math.sin(1);', 'properties'],
  ['audio', 'const { pow } = Math;', 'properties'],
  ['runtime', '2 ** 0.5;', 'syntax'],
  ['script', 'Date.now();', 'globals'],
  ['ui', 'const [a, b] = [1, 2];', 'syntax'],
  ['engine', 'const [a, b] = [1, 2];', 'syntax'],
])('lint rejects in %s: %s', async (folder, code, rule) => {
  expect(await brokenRules(folder, code)).toEqual([`no-restricted-${rule}`]);
});

test.each([
  ['engine', "import '../model/grid'; Math.sqrt(2);"],
  ['ui', "import 'react'; Math.sin(1);"],
  ['model', 'const [a, b] = [1, 2].map(String);'],
])('lint allows in %s: %s', async (folder, code) => {
  expect(await brokenRules(folder, code)).toEqual([]);
});
