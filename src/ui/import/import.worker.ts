import { Buffer } from 'buffer/';
import { openFiles } from '../../formats';
import { MissingFiles } from '../../formats/job';
import { addImport, earlierImport, updateImport } from '../../formats/reimport';
import type { Files } from '../../formats/source/folder';
import { serveJobs } from '../../jobs/serve';
import { EMPTY_CHUNK } from '../../model/grid';
import { randomId } from '../../model/ids';
import { checkLimit } from '../../model/limits';
import { Refusal, messageOf } from '../../model/refusal';
import type { GivenFiles, ImportRequest, ImportOutcome, ImportReply } from './request';

/** Only workers have it. It lets the readers ask for a file at the moment when another names it. */
declare const FileReaderSync: new () => { readAsArrayBuffer(file: Blob): ArrayBuffer };

// The BMP decoder is written for Node.
Object.assign(globalThis, { Buffer });

function read(file: File): Uint8Array {
  checkLimit('fileBytes', file.size);
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));
  } catch {
    throw new Refusal('The browser could not read it. If it has changed since it was chosen, choose it again.');
  }
}

function readers(files: GivenFiles = new Map()): Files {
  return new Map([...files].map(([path, file]) => [path, () => read(file)]));
}

async function importFiles(request: ImportRequest): Promise<ImportOutcome> {
  const { files, extras, meanings = {}, title, imports, into, updates } = request;
  const outcome: ImportOutcome = { missing: [] };
  try {
    const opened = await openFiles(readers(files), { extras: readers(extras), meanings, title });
    Object.assign(outcome, { opened, missing: opened.missing, earlier: earlierImport({ imports }, opened) });
    if (!into) return outcome;
    const { report } = await (updates === undefined
      ? addImport(into, opened, meanings, randomId)
      : updateImport(into, updates, opened, meanings, randomId));
    return { ...outcome, mergeReport: report };
  } catch (error) {
    return { ...outcome, fault: messageOf(error), ...(error instanceof MissingFiles && { missing: error.names }) };
  }
}

const IMPORT_JOBS = {
  importFiles: async (order: ImportRequest): Promise<ImportReply> => ({
    outcome: await importFiles(order),
    emptyChunk: EMPTY_CHUNK,
  }),
};
export type ImportJobs = typeof IMPORT_JOBS;

serveJobs(IMPORT_JOBS);
