import { compareProjects, type Comparison } from '../../model/diff';
import type { Project } from '../../model/project';

/** Only the latest is kept, since it is large and the undo history keeps every project alive. */
let latest: { readonly old: Project; readonly now: Project; readonly comparison: Comparison } | undefined;

export function comparisonOf(old: Project, now: Project): Comparison {
  if (latest?.old !== old || latest.now !== now) latest = { old, now, comparison: compareProjects(old, now) };
  return latest.comparison;
}
