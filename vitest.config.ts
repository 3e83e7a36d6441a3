import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts'],
    globalSetup: 'src/cli/testing/build-worker.ts',
    reporters: ['default', './scripts/vitest-skips.ts'],
    maxWorkers: '100%',
    // Most code here runs for too short a time to repay V8's usual inlining, as in `src/cli/worker.ts`.
    execArgv: ['--max-inlined-bytecode-size-cumulative=300'],
    // Loading the modules again for each file would take a sixth of the run.
    isolate: false,
    // No test measures speed, so this only has to end a hang, even on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
