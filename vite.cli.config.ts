import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';

const { dependencies } = JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8')) as {
  dependencies: Record<string, string>;
};

export default defineConfig({
  publicDir: false,
  // Only `dependencies` are there after an install, so anything else is built in. That also loads much sooner.
  ssr: { noExternal: true, external: Object.keys(dependencies) },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: {
      input: { coyote: 'src/cli/coyote.ts', worker: 'src/cli/worker.ts' },
    },
  },
});
