import type { Point } from './geometry';
import type { Level, Project } from './project';

// What a merge could not decide. The project stays playable meanwhile: it shows one side, and the conflict holds both.
// `merge/` makes and resolves these. A level has its own list, so that its conflicts move and go with it.

export const MERGE_SIDES = ['mine', 'theirs'] as const;
export type MergeSide = (typeof MERGE_SIDES)[number];

/** Keys from the project or the level down. An item of a list is named by its identity, as in `["sprites", "12"]`. */
export type ConflictPath = readonly string[];

/** Both sides changed these keys of the object at `path`. The values are as a file has them, and one that is missing is unset. */
export interface ValuesConflict {
  readonly kind: 'values';
  readonly path: ConflictPath;
  readonly mine: Readonly<Record<string, unknown>>;
  readonly theirs: Readonly<Record<string, unknown>>;
  /** The palette that the values' colour numbers refer to, since colours may be moved before the choice is made. */
  readonly palette?: readonly string[];
  /** Mine is shown, unless it would make the project invalid. */
  readonly shown?: MergeSide;
}

export type DisputedCell = readonly [x: number, y: number, mine: string, theirs: string];

/** Both sides painted these cells of the layer at `path`. Mine are shown. */
export interface CellsConflict {
  readonly kind: 'cells';
  readonly path: ConflictPath;
  readonly cells: readonly DisputedCell[];
}

/** Both sides changed these lines of the script. Mine are shown. */
export interface LinesConflict {
  readonly kind: 'lines';
  /** From 1. */
  readonly line: number;
  /** The line before them, by which they are found once other lines have moved. */
  readonly after?: string;
  readonly mine: readonly string[];
  readonly theirs: readonly string[];
}

/** Both sides moved the same items of the list at `path`. Mine is shown. */
export interface OrderConflict {
  readonly kind: 'order';
  readonly path: ConflictPath;
  readonly mine: readonly string[];
  readonly theirs: readonly string[];
}

/** One side deleted what the other changed or began to use. It is still there. */
export interface DeletionConflict {
  readonly kind: 'deletion';
  readonly path: ConflictPath;
  readonly deletedBy: MergeSide;
}

/** One side removed columns (`x`) or rows (`y`) in which the other worked. They are still there. */
export interface SpanConflict {
  readonly kind: 'span';
  readonly axis: 'x' | 'y';
  readonly at: number;
  readonly count: number;
  readonly deletedBy: MergeSide;
}

export type Conflict = ValuesConflict | CellsConflict | LinesConflict | OrderConflict | DeletionConflict | SpanConflict;

export interface OpenConflict {
  readonly conflict: Conflict;
  /** The level that holds it, unless the project does. */
  readonly level?: Level;
}

export function openConflicts(project: Project): OpenConflict[] {
  return [
    ...project.levels.flatMap((level) => (level.conflicts ?? []).map((conflict) => ({ conflict, level }))),
    ...(project.conflicts ?? []).map((conflict) => ({ conflict })),
  ];
}

/** An empty list is left out of the file. */
export function withConflicts<Owner extends Project | Level>(owner: Owner, conflicts: readonly Conflict[]): Owner {
  if (conflicts.length > 0) return { ...owner, conflicts };
  const { conflicts: old, ...rest } = owner;
  return old ? (rest as Owner) : owner;
}

function isPoint(values: object): values is Point {
  return 'x' in values && 'y' in values && typeof values.x === 'number' && typeof values.y === 'number';
}

/**
 * A level's conflicts after columns or rows were inserted or removed. `moveLine` gives the new number of a column or
 * row, or nothing if it is gone, and `movePoint` moves a place in px.
 */
export function movedConflicts(
  conflicts: readonly Conflict[],
  axis: 'x' | 'y',
  moveLine: (line: number) => number | undefined,
  movePoint: (point: Point) => Point,
): Conflict[] {
  return conflicts.flatMap((conflict): Conflict[] => {
    if (conflict.kind === 'cells') {
      const cells = conflict.cells.flatMap(([x, y, mine, theirs]): DisputedCell[] => {
        const line = moveLine(axis === 'x' ? x : y);
        if (line === undefined) return [];
        return [axis === 'x' ? [line, y, mine, theirs] : [x, line, mine, theirs]];
      });
      return cells.length > 0 ? [{ ...conflict, cells }] : [];
    }
    if (conflict.kind === 'span' && conflict.axis === axis) {
      const lines = Array.from({ length: conflict.count }, (_, index) => moveLine(conflict.at + index) ?? []).flat();
      return lines.length > 0 ? [{ ...conflict, at: lines[0]!, count: lines.at(-1)! - lines[0]! + 1 }] : [];
    }
    if (conflict.kind === 'values' && isPoint(conflict.mine) && isPoint(conflict.theirs)) {
      const mine = { ...conflict.mine, ...movePoint(conflict.mine) };
      return [{ ...conflict, mine, theirs: { ...conflict.theirs, ...movePoint(conflict.theirs) } }];
    }
    return [conflict];
  });
}
