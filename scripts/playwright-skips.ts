import type { Reporter, TestCase, TestResult } from '@playwright/test/reporter';

/** Names each skipped test with its reason, which the list reporter leaves out. */
export default class SkipReporter implements Reporter {
  onTestEnd(test: TestCase, result: TestResult): void {
    if (result.status !== 'skipped') return;
    const reason = result.annotations.find(({ type }) => type === 'skip' || type === 'fixme')?.description;
    console.log(`Skipped "${test.title}": ${reason ?? 'No reason given.'}`);
  }
}
