import { writeProject } from '../model/file/write';
import { applyPatch, type Patch } from '../model/patch';
import type { Project } from '../model/project';

let project: Project;

onmessage = ({ data }: MessageEvent<Patch>) => {
  project = applyPatch(project, data);
  const bytes = new TextEncoder().encode(writeProject(project));
  postMessage(bytes, { transfer: [bytes.buffer] });
};
