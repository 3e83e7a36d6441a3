import { writeProject } from '../model/file/write';
import { applyPatch } from '../model/patch';
import type { Project } from '../model/project';
import { messageOf } from '../model/refusal';
import { writeShelved } from './shelf';
import type { WriterOrder, WriterReply } from './writer';

let project: Project;

async function write({ patch, entry, reason }: WriterOrder): Promise<WriterReply> {
  try {
    project = applyPatch(project, patch);
    return { written: await writeShelved(entry, writeProject(project), reason) };
  } catch (error) {
    return { failure: { name: (error as Error).name, message: messageOf(error) } };
  }
}

onmessage = async ({ data }: MessageEvent<WriterOrder>) => postMessage(await write(data));
