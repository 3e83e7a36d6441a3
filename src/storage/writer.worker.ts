import { expose } from 'comlink';
import { writeProject } from '../model/file/write';
import { applyPatch, type Patch } from '../model/patch';
import type { Project } from '../model/project';
import type { CheckpointReason, ProjectRecord } from '../session/records';
import { storeProject } from './project-store';

let project: Project;

function write(patch: Patch, record: ProjectRecord, reason?: CheckpointReason): Promise<ProjectRecord | undefined> {
  project = applyPatch(project, patch);
  return storeProject(record, writeProject(project), reason);
}

export type WriteFunction = typeof write;

expose(write);
