import type { Project } from '../../model/project';
import { scriptOf, withScript } from '../../model/scripts';
import type { ScriptFailure } from '../../script/sandbox';

/** A script that was typed and does not parse, and the version that the game goes on with meanwhile. */
export interface HeldScript {
  /** `project`, or a level's id. */
  readonly owner: string;
  readonly broken: string;
  readonly good: string;
  readonly failure: ScriptFailure;
}

/** The held scripts that have not been edited since. */
export function stillHeld(project: Project, held: readonly HeldScript[]): HeldScript[] {
  return held.filter(({ owner, broken }) => scriptOf(project, owner) === broken);
}

/** The project that the game plays. */
export function withHeldScripts(project: Project, held: readonly HeldScript[]): Project {
  return stillHeld(project, held).reduce((result, { owner, good }) => withScript(result, owner, good), project);
}
