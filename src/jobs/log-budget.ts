const MAX_LINES = 100_000;
const MAX_CHARACTERS = 10_000_000;

/** Passes on the beginning of a log, and only counts the rest. A long run could otherwise log more than memory holds. */
export class LogBudget {
  private lines = 0;
  private characters = 0;
  private dropped = 0;

  constructor(private readonly pass: (lines: readonly string[]) => void) {}

  add(lines: readonly string[]): void {
    const kept = lines.filter(
      (line) => ++this.lines <= MAX_LINES && (this.characters += line.length) <= MAX_CHARACTERS,
    );
    this.dropped += lines.length - kept.length;
    if (kept.length > 0) this.pass(kept);
  }

  close(): void {
    if (this.dropped > 0) this.pass([`(The log is full. Lines left out: ${this.dropped.toLocaleString('en')}.)`]);
  }
}
