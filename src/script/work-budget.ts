/**
 * Progress is reported this many times while a budget is spent. A slow machine then has several times the watchdog's
 * patience to reach the budget's end, and an endless loop still cannot keep the watchdog away for ever.
 */
const REPORTS = 8;

/** Counts the work of one call into the scripts. Counting, unlike timing, gives the same verdict on every machine. */
export class WorkBudget {
  private spent = 0;
  private nextReport = 0;

  constructor(
    private readonly limit: number,
    private readonly onProgress: () => void,
  ) {}

  /** How far the work has gone past the limit. Zero or less while it is within it. */
  get excess(): number {
    return this.spent - this.limit;
  }

  reset(): void {
    this.spent = 0;
    this.nextReport = this.limit / REPORTS;
  }

  /** False once the limit is passed. */
  spend(work: number): boolean {
    this.spent += work;
    if (this.spent < this.nextReport) return true;
    if (this.spent > this.limit) return false;
    this.nextReport = Math.min(this.limit, this.spent + this.limit / REPORTS);
    this.onProgress();
    return true;
  }
}
