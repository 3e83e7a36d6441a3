import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import type { Conflict } from '../../model/conflicts';
import type { Project } from '../../model/project';
import { useEditor } from '../app/context';

/** A checkpoint or a file. */
export interface OtherVersion {
  readonly name: string;
  readonly project: Project;
}

interface MergeView {
  /** What the open project is compared with. `openCount` is the editor's, so that opening another project ends it. */
  readonly compared?: OtherVersion & { readonly openCount: number };
  /** How strongly the other version shows over the level, from 0 to 1. */
  readonly opacity: number;
  /** The conflict that the Conflicts pane shows, and the project with its other side while the designer points at that. */
  readonly conflict?: Conflict;
  readonly preview?: Project;
}

/** What the panes of this folder share with the overlay on the level. */
export const mergeView = createStore<MergeView>(() => ({ opacity: 0.5 }));

export function useCompared(): OtherVersion | undefined {
  const openCount = useEditor((state) => state.openCount);
  return useStore(mergeView, ({ compared }) => (compared?.openCount === openCount ? compared : undefined));
}

export function useConflictCount(): number {
  return useEditor(({ project }) =>
    project.levels.reduce((count, { conflicts = [] }) => count + conflicts.length, project.conflicts?.length ?? 0),
  );
}
