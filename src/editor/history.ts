import { memoize } from '../model/memo';
import type { Project } from '../model/project';
import { changedScripts } from '../model/scripts';
import type { Focus } from './focus';

export const MAX_STEPS = 1000;

/** A whole document. Steps share all that their edits did not touch. */
export interface Step {
  readonly label: string;
  /** What the editor shows. It has the entity types that the scripts were last seen to declare in play. */
  readonly project: Project;
  /** What is saved. It differs from `project` only in those types, and only if play found others than are stored. */
  readonly document: Project;
  /** The owners of the scripts that were edited, and whose types are to be stored once a game has run them. */
  readonly editedScripts: readonly string[];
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
  return { steps: [{ label: 'Opened', project, document: project, editedScripts: [] }], index: 0 };
}

export function currentStep({ steps, index }: History): Step {
  return steps[index]!;
}

/** Remembered, so that the same edit gives the same document, which then is not saved twice. */
const documentsAfter = memoize(({ project: shown, document }: Step) =>
  memoize((edited: Project): Project => {
    const added = edited.entityTypes.filter((type) => !shown.entityTypes.includes(type));
    const removed = shown.entityTypes.filter((type) => !edited.entityTypes.includes(type));
    const touched = new Set([...added, ...removed].map(({ name }) => name));
    const untouched = document.entityTypes.filter(({ name }) => !touched.has(name));
    return { ...edited, entityTypes: touched.size > 0 ? [...untouched, ...added] : document.entityTypes };
  }),
);

/** What to save of a project that was edited from a step: all of the edit, and nothing that play has found. */
export function documentAfter(step: Step, edited: Project): Project {
  if (edited === step.project) return step.document;
  return step.project.entityTypes === step.document.entityTypes ? edited : documentsAfter(step)(edited);
}

export function amendStep({ steps, index }: History, changes: Partial<Step>): History {
  return { steps: steps.with(index, { ...steps[index]!, ...changes }), index };
}

/** A replacement is a whole other version, which is saved as it comes. */
export function addStep(
  history: History,
  edit: Omit<Step, 'document' | 'editedScripts'>,
  isReplacement = false,
): History {
  const { steps, index } = history;
  const last = currentStep(history);
  const editedScripts = [...new Set([...last.editedScripts, ...changedScripts(last.project, edit.project)])];
  const step = isReplacement
    ? { ...edit, document: edit.project, editedScripts: [] }
    : { ...edit, document: documentAfter(last, edit.project), editedScripts };
  const kept = [...steps.slice(Math.max(0, index + 1 - MAX_STEPS), index + 1), step];
  return { steps: kept, index: kept.length - 1 };
}
