import { writeProject } from '../model/file/write';
import { applyPatch } from '../model/patch';
import type { Project } from '../model/project';
import { writeShelved } from './shelf';
import type { WriterOrder, WriterReply } from './writer';

let project: Project;

async function write({ patch, entry }: WriterOrder): Promise<WriterReply> {
  project = applyPatch(project, patch);
  try {
    return { outcome: await writeShelved(entry, new TextEncoder().encode(writeProject(project))) };
  } catch (error) {
    return { error: error as Error };
  }
}

onmessage = async ({ data }: MessageEvent<WriterOrder>) => postMessage(await write(data));
