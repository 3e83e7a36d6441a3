import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';

const { dependencies } = JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8')) as {
  dependencies: Record<string, string>;
};

// Only `dependencies` are there after an install, so anything else is built in. That also loads much sooner.
const resolve = { noExternal: true as const, external: Object.keys(dependencies) };

export default defineConfig({
  publicDir: false,
  build: { ssr: true, target: 'node20', outDir: 'dist/cli' },
  environments: {
    command: { resolve, build: { rolldownOptions: { input: 'src/cli/coyote.ts' } } },
    // The worker is built apart. V8 folds neither a `var` nor what chunks share, and a tick reads hundreds of constants.
    ssr: {
      resolve,
      build: {
        emptyOutDir: false,
        rolldownOptions: {
          input: 'src/cli/worker.ts',
          optimization: { inlineConst: { mode: 'all', pass: 3 } },
          output: { topLevelVar: false },
        },
      },
    },
  },
  builder: {
    async buildApp(builder) {
      await builder.build(builder.environments.command!);
      await builder.build(builder.environments.ssr!);
    },
  },
});
