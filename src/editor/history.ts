import type { Project } from '../model/project';
import { haveScriptsChanged } from '../model/scripts';
import type { Focus } from './state';

export const MAX_STEPS = 1000;

/** A whole document. Steps share all that their edits did not touch. */
export interface Step {
  readonly label: string;
  readonly project: Project;
  /** What the designer was working on just before and just after the edit, so that undo and redo can show it. */
  readonly before?: Focus;
  readonly after?: Focus;
}

export interface History {
  readonly steps: readonly Step[];
  /** The step that the document is at. Those after it can be redone. */
  readonly index: number;
}

export function startHistory(project: Project): History {
  return { steps: [{ label: 'Opened', project }], index: 0 };
}

export function currentStep({ steps, index }: History): Step {
  return steps[index]!;
}

const unamended = new WeakMap<Project, Project>();

/** What is worth saving. An amendment counts if it follows from an edit of the scripts, and not if it was merely found by playing. */
export function withoutAmendments(project: Project): Project {
  return unamended.get(project) ?? project;
}

export function amendStep({ steps, index }: History, project: Project): History {
  const step = steps[index]!;
  if (index === 0 || !haveScriptsChanged(steps[index - 1]!.project, step.project))
    unamended.set(project, withoutAmendments(step.project));
  return { steps: steps.with(index, { ...step, project }), index };
}

export function addStep({ steps, index }: History, step: Step): History {
  const kept = [...steps.slice(Math.max(0, index + 1 - MAX_STEPS), index + 1), step];
  return { steps: kept, index: kept.length - 1 };
}
