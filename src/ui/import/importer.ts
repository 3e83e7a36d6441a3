import type { Import } from '../../formats';
import type { Choices } from '../../formats/job';
import { EMPTY_CHUNK, type Chunk } from '../../model/grid';
import type { Project } from '../../model/project';

/** By their paths, with forward slashes. */
export type GivenFiles = ReadonlyMap<string, File>;

export interface Handed {
  readonly files: GivenFiles;
  /** Handed over when some were missing, and read only where they are named. */
  readonly extras?: GivenFiles;
}

export interface Order extends Handed {
  readonly title?: string;
  readonly choices?: Choices;
  /** The project that it is to be merged into, to hear what that would change. */
  readonly into?: Project;
}

export interface Outcome {
  readonly opened?: Import;
  /** Why it cannot be imported or, if it is `opened`, merged. */
  readonly fault?: string;
  readonly missing: readonly string[];
  readonly mergeReport?: readonly string[];
}

export interface Reply {
  readonly outcome: Outcome;
  readonly emptyChunk: Chunk;
}

let worker: Worker | undefined;
let isBusy = false;
let isAsking = false;

/** Whether the latest import missed any files. */
export function isAskingForFiles(): boolean {
  return isAsking;
}

/** An empty chunk is told by its identity, which does not survive the trip from a worker. */
function adopt({ outcome, emptyChunk }: Reply): Outcome {
  const { project, part } = outcome.opened ?? {};
  const holders = [project, part].flatMap((one) =>
    one ? [...one.stamps, ...one.levels.flatMap(({ layers }) => layers)] : [],
  );
  for (const band of new Set(holders.flatMap(({ cells }) => cells.bands)) as Set<Chunk[]>)
    band.forEach((chunk, at) => chunk === emptyChunk && (band[at] = EMPTY_CHUNK));
  return outcome;
}

/** Ends the work that is under way, whose promise then never settles. */
export function stopImporting(): void {
  if (!isBusy) return;
  worker?.terminate();
  [worker, isBusy] = [undefined, false];
}

/** Imports in a worker, so that the page goes on however large the files are. */
export function runImport(order: Order): Promise<Outcome> {
  stopImporting();
  const own = (worker ??= new Worker(new URL('./import.worker.ts', import.meta.url), { type: 'module' }));
  isBusy = true;
  own.postMessage(order);
  return new Promise((resolve) => {
    own.onmessage = ({ data }: MessageEvent<Reply>) => {
      [isBusy, isAsking] = [false, data.outcome.missing.length > 0];
      resolve(adopt(data));
    };
    own.onerror = () => {
      stopImporting();
      resolve({ fault: 'The importer could not be loaded. Check the connection.', missing: [] });
    };
  });
}
