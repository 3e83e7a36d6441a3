export const CHECK_EVERY_MS = 100;

/** With the wait for the next check, a hang ends within two seconds. */
const LEAST_PATIENCE_MS = 1900;
const MOST_PATIENCE_MS = 20_000;
/** Loading a VM shows how slow the machine is. One tick may take this many times as long. */
const PATIENCE_IN_LOADS = 5;

/**
 * Tells when a script is stuck in one long built-in call, which its work budget cannot interrupt. Only scripts hang,
 * so a worker without a VM is never suspected.
 */
export class Watchdog {
  private patienceMs = Infinity;
  private silentMs = 0;

  /** The worker has given a sign of life. */
  reset(): void {
    this.silentMs = 0;
  }

  /** Until the next sign of life, the worker does something slow in which no script runs. */
  suspend(): void {
    this.silentMs = -Infinity;
  }

  noteVmLoaded(tookMs: number): void {
    this.reset();
    const isFirst = this.patienceMs === Infinity;
    if (isFirst) this.patienceMs = Math.min(MOST_PATIENCE_MS, Math.max(LEAST_PATIENCE_MS, tookMs * PATIENCE_IN_LOADS));
  }

  /**
   * Call it every `CHECK_EVERY_MS`. It counts checks and not the clock, so a page that was frozen or asleep does not
   * blame the script. Where the processor time since the last check is known, a wait for a busy processor is not
   * counted either.
   */
  isStuck(processorMs = Infinity): boolean {
    this.silentMs += Math.min(CHECK_EVERY_MS, processorMs);
    return this.silentMs >= this.patienceMs;
  }
}
