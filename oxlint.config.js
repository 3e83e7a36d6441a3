import { defineConfig } from 'oxlint';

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
    excludeFiles: tests,
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': ['error', ...banned],
      ...(isDeterministic && {
        'no-restricted-properties': [
          'error',
          ...hostMaths.split(' ').map((property) => ({ object: 'Math', property, message: notDeterministic })),
        ],
        'coyote/no-exponent': 'error',
      }),
    },
  };
}

/** Beyond the "correctness" category, these are in the recommended sets of ESLint and typescript-eslint. */
const alsoRecommended = `
  no-array-constructor no-case-declarations no-empty no-fallthrough no-prototype-builtins no-regex-spaces
  no-unexpected-multiline no-useless-assignment no-var prefer-const prefer-rest-params prefer-spread preserve-caught-error
  typescript/ban-ts-comment typescript/no-empty-object-type typescript/no-explicit-any typescript/no-misused-promises
  typescript/no-namespace typescript/no-require-imports typescript/no-unnecessary-type-assertion
  typescript/no-unnecessary-type-constraint typescript/no-unsafe-argument typescript/no-unsafe-assignment
  typescript/no-unsafe-call typescript/no-unsafe-enum-comparison typescript/no-unsafe-function-type
  typescript/no-unsafe-member-access typescript/no-unsafe-return typescript/only-throw-error
  typescript/prefer-promise-reject-errors typescript/require-await typescript/restrict-plus-operands`
  .trim()
  .split(/\s+/);

export default defineConfig({
  plugins: ['typescript', 'react'],
  jsPlugins: ['./scripts/lint-plugin.js'],
  options: { typeAware: true },
  categories: { correctness: 'error' },
  rules: {
    ...Object.fromEntries(alsoRecommended.map((rule) => [rule, 'error'])),
    eqeqeq: 'error',
    'no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    'typescript/consistent-type-imports': 'error',
    'typescript/explicit-function-return-type': ['error', { allowExpressions: true }],
    'coyote/one-value-a-line': 'error',
    // Text is split into code points, `void` marks a result as unused, and lists of names are sorted, all on purpose.
    'typescript/no-misused-spread': 'off',
    'typescript/no-meaningless-void-operator': 'off',
    'typescript/require-array-sort-compare': 'off',
  },
  overrides: [
    { files: tests, rules: { 'typescript/explicit-function-return-type': 'off' } },
    { files: ['src/ui/**'], rules: { 'react/rules-of-hooks': 'error', 'react/unsupported-syntax': 'error' } },
    {
      // These files have no types.
      files: ['**/*.js'],
      env: { node: true, es2024: true },
      rules: {
        ...Object.fromEntries(
          alsoRecommended.filter((rule) => rule.includes('no-unsafe')).map((rule) => [rule, 'off']),
        ),
        'typescript/explicit-function-return-type': 'off',
        'no-undef': 'error',
        'no-redeclare': 'error',
      },
    },
    ...Object.entries(mayImport).map(([folder, allowed]) => folderRules(folder, allowed)),
  ],
});
