import { expose } from 'comlink';
import { writeProject } from '../model/file/write';
import { applyPatch, type Patch } from '../model/patch';
import type { Project } from '../model/project';
import type { CheckpointReason, ProjectRecord } from '../session/records';
import { prepareToStore, storeProject } from './project-store';

let project: Project;

/** A write that comes meanwhile would pack everything a second time. */
let preparing = Promise.resolve();

const WRITER = {
  prepare(patch: Patch): Promise<void> {
    project = applyPatch(project, patch);
    preparing = prepareToStore(writeProject(project)).catch(() => {});
    return preparing;
  },
  async write(patch: Patch, record: ProjectRecord, reason?: CheckpointReason): Promise<ProjectRecord | undefined> {
    project = applyPatch(project, patch);
    const text = writeProject(project);
    await preparing;
    return storeProject(record, text, reason);
  },
};

export type WriterCalls = typeof WRITER;

expose(WRITER);
