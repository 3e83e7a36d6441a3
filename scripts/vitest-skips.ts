import type { Reporter, TestModule } from 'vitest/node';

/** Names each skipped test with its reason. The default reporter only counts them. */
export default class SkipReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    for (const test of modules.flatMap(({ children }) => [...children.allTests()])) {
      const result = test.result();
      if (result.state !== 'skipped') continue;
      // Outside CI, a skip without a reason is most likely a test that `-t` left out.
      if (result.note || process.env.CI)
        console.log(`Skipped "${test.fullName}": ${result.note ?? 'No reason given.'}`);
    }
  }
}
