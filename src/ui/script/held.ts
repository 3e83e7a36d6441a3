import type { Project } from '../../model/project';
import type { ScriptFailure } from '../../script/sandbox';

/** A script that was typed and does not parse, and the version that the game goes on with meanwhile. */
export interface HeldScript {
  /** `project`, or a level's id. */
  readonly owner: string;
  readonly broken: string;
  readonly good: string;
  readonly failure: ScriptFailure;
}

export function scriptOwnedBy(project: Project, owner: string): string | undefined {
  return owner === 'project' ? project.script : project.levels.find(({ id }) => id === owner)?.script;
}

/** Those whose broken text the project still has. */
export function stillHeld(project: Project, held: readonly HeldScript[]): HeldScript[] {
  return held.filter(({ owner, broken }) => scriptOwnedBy(project, owner) === broken);
}

/** The project that the game plays. */
export function withHeldScripts(project: Project, held: readonly HeldScript[]): Project {
  return stillHeld(project, held).reduce(
    (result, { owner, good: script }) =>
      owner === 'project'
        ? { ...result, script }
        : { ...result, levels: result.levels.map((level) => (level.id === owner ? { ...level, script } : level)) },
    project,
  );
}
