/** Lets a watchdog tell a slow machine from a script that hangs. */
export interface ScriptMonitor {
  /** No script runs while a VM loads, however long that takes. */
  readonly onLoad: (loading: Promise<unknown>) => void;
  /** A script has used up another part of its work budget. */
  readonly onProgress: () => void;
}

let monitor: ScriptMonitor | undefined;

/** For all the games of this thread, whoever makes them. */
export function monitorScripts(chosen: ScriptMonitor | undefined): void {
  monitor = chosen;
}

export function reportLoad(loading: Promise<unknown>): void {
  monitor?.onLoad(loading);
}

export function reportProgress(): void {
  monitor?.onProgress();
}
