import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const runtime = ['model', 'starter', 'engine', 'render', 'audio', 'script', 'runtime'];
const headless = [...runtime, 'playtest', 'generate', 'formats', 'jobs', 'editor'];

/** Each folder of `src`, and the folders that it may import. */
const mayImport = {
  model: [],
  starter: ['model'],
  engine: ['model'],
  render: ['model', 'engine'],
  audio: ['model'],
  script: ['model', 'engine', 'render'],
  runtime,
  playtest: runtime,
  generate: ['model'],
  formats: [...runtime, 'playtest', 'generate'],
  jobs: [...runtime, 'playtest', 'formats'],
  editor: headless,
  session: ['model', 'editor'],
  storage: ['model', 'session'],
  player: [...runtime, 'playtest', 'jobs'],
  ui: [...headless, 'session', 'storage', 'player'],
  cli: headless,
};
const withDom = ['storage', 'player', 'ui'];
const deterministic = ['engine', 'render', 'audio', 'script', 'runtime', 'generate'];
const tests = ['**/*.test.{ts,tsx}', '**/testing/**', 'e2e/**'];

// These differ between JavaScript engines in their last bits, or between runs.
const hostMaths =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh pow exp expm1 log log2 log10 log1p cbrt hypot random';
const notDeterministic = 'The simulation must give the same result everywhere.';
const domGlobals = ['window', 'document', 'navigator', 'localStorage', 'indexedDB', 'requestAnimationFrame'];

const severalValuesInOneDeclaration = {
  selector: 'VariableDeclarator[id.type="ArrayPattern"][init.type="ArrayExpression"]',
  message: 'Declare each value on a line of its own.',
};

function folderRules(folder, allowed) {
  const forbidden = Object.keys(mayImport).filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${forbidden.join('|')})(/|$)`,
      message: `${folder} may import only: ${allowed.join(', ') || 'itself'}.`,
    },
  ];
  if (folder !== 'cli') patterns.push({ regex: '^node:', message: 'Only the command line may use Node.' });
  if (folder !== 'ui') patterns.push({ regex: '^(react|monaco)', message: 'Only ui may use React and Monaco.' });
  const isDeterministic = deterministic.includes(folder);
  const banned = [
    'alert',
    'confirm',
    'prompt',
    ...(withDom.includes(folder) ? [] : domGlobals),
    ...(isDeterministic ? ['Date', 'performance', 'setTimeout', 'setInterval', 'crypto'] : []),
    // A session is given its clock, so that a test can stop and move it.
    ...(folder === 'session' ? ['setTimeout', 'setInterval'] : []),
  ];
  return {
    files: [`src/${folder}/**`],
    ignores: tests,
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': ['error', ...banned],
      ...(isDeterministic && {
        'no-restricted-properties': [
          'error',
          ...hostMaths.split(' ').map((property) => ({ object: 'Math', property, message: notDeterministic })),
        ],
        // These options replace the general ones, so those are repeated.
        'no-restricted-syntax': [
          'error',
          severalValuesInOneDeclaration,
          { selector: '[operator=/^\\*\\*=?$/]', message: notDeterministic },
        ],
      }),
    },
  };
}

export default defineConfig(
  { ignores: ['dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  { rules: { 'no-restricted-syntax': ['error', severalValuesInOneDeclaration] } },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: tests, rules: { '@typescript-eslint/explicit-function-return-type': 'off' } },
  { files: ['src/ui/**'], extends: [reactHooks.configs.flat.recommended] },
  Object.entries(mayImport).map(([folder, allowed]) => folderRules(folder, allowed)),
);
