import { parseCell, spriteOf } from '../cell';
import {
  openConflicts,
  withConflicts,
  type CellsConflict,
  type Conflict,
  type ConflictPath,
  type LinesConflict,
  type MergeSide,
  type OpenConflict,
  type ValuesConflict,
} from '../conflicts';
import { editCells, updateLevel } from '../edits/levels';
import { mapChanged, withChanges } from '../edits/lists';
import { removeMaterial } from '../edits/materials';
import { removeColour, setColour, tableAfterRemoval } from '../edits/palette';
import { removeSprite } from '../edits/sheet';
import { deleteSong, deleteSound } from '../edits/sounds';
import { spliceLevel } from '../edits/structure';
import { isPlainObject, sharedWith } from '../equality';
import { readProject } from '../file/read';
import { findLevel, findSprite } from '../lookup';
import type { Level, Project } from '../project';
import { Refusal } from '../refusal';
import { nearestColour, toRgb } from '../rgb';
import { PROJECT_OWNER, scriptOf, withScript } from '../scripts';
import { asFile } from './file-values';
import { changedAt, valueAt } from './paths';
import { linesOf, withScriptsFor } from './scripts';
import { partOf, withPart } from './three-way';

function fullPath({ level }: OpenConflict, path: ConflictPath): ConflictPath {
  return level ? ['levels', level.id, ...path] : path;
}

/** The values with their colours' numbers as they are now. A colour that was edited since is known by its place. */
function inPresentColours(values: ValuesConflict['mine'], old: readonly string[], { palette }: Project): object {
  const now = (index: number): number => {
    const colour = old[index];
    if (index === 0 || colour === undefined || palette[index] === colour) return index;
    if (palette.includes(colour, 1)) return palette.indexOf(colour, 1);
    return index < palette.length && !old.includes(palette[index]!, 1) ? index : nearestColour(palette, toRgb(colour));
  };
  const pixel = (word: string): string => now(parseInt(word, 16)).toString(16).padStart(2, '0');
  const recoloured = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(recoloured);
    if (typeof value === 'string') return value.replace(/../g, (word) => (word === '..' ? word : pixel(word)));
    return typeof value === 'number' ? now(value) : value;
  };
  const { sky, frames, variant } = values;
  const swapped = isPlainObject(variant) ? { ...variant, swaps: recoloured(variant.swaps) } : variant;
  return { ...values, sky: recoloured(sky), frames: recoloured(frames), variant: swapped };
}

function withValues(project: Project, open: OpenConflict, conflict: ValuesConflict, side: MergeSide): Project {
  const { path, mine, theirs } = conflict;
  if (path[0] === 'palette' && !open.level) {
    const index = project.palette.lastIndexOf(String(mine.colour));
    if (index < 0 || !/^#[0-9a-f]{6}$/.test(String(theirs.colour)))
      throw new Refusal('That colour has been edited since.');
    return setColour(project, index, String(theirs.colour));
  }
  return withFileValues(project, [open], side);
}

/** Writes one side of these conflicts into the project's file, and reads that, so the reader checks what they hold. */
function withFileValues(project: Project, conflicts: readonly OpenConflict[], side: MergeSide): Project {
  let file = asFile(project);
  let isRenamed = false;
  for (const open of conflicts) {
    const { path, palette, ...sides } = open.conflict as ValuesConflict;
    const keys = Object.keys({ ...sides.mine, ...sides.theirs });
    const values = palette ? partOf(inPresentColours(sides[side], palette, project), keys) : sides[side];
    file = changedAt(file, fullPath(open, path), (target) =>
      withPart(isPlainObject(target) ? target : {}, keys, values),
    );
    isRenamed ||= keys.includes('name') && !keys.includes('layers');
  }
  try {
    const result = sharedWith(project, readProject(JSON.stringify(file)));
    return isRenamed ? withScriptsOf(result, withScriptsFor(project, result, {})) : result;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`That side does not fit the project as it is now. ${error.message.replace(/^Line 1, /, '')}`);
  }
}

function withScriptsOf(project: Project, source: Project): Project {
  const owners = [PROJECT_OWNER, ...project.levels.map(({ id }) => id).filter((id) => findLevel(source, id))];
  return owners.reduce((result, owner) => withScript(result, owner, scriptOf(source, owner)), project);
}

/** A tile whose sprite has been deleted since is gone, as it would be from the level. */
function withTheirCells(project: Project, level: Level, { path, cells }: CellsConflict): Level {
  const index = level.layers.findIndex(({ id }) => id === path[1]);
  if (index < 0) return level;
  return editCells(level, index, (draft) => {
    for (const [x, y, , word] of cells) {
      const cell = parseCell(word) ?? 0;
      draft.set(x, y, findSprite(project, spriteOf(cell)) ? cell : 0);
    }
  });
}

/** Where my lines of a conflict now are, from 0: the nearest place that has them. Undefined if they have been edited. */
export function findLines(script: string, { line, after, mine }: LinesConflict): number | undefined {
  const lines = linesOf(script);
  const places = [...lines.keys(), lines.length]
    .filter((start) => mine.every((text, index) => lines[start + index] === text))
    .sort((a, b) => Math.abs(a - line + 1) - Math.abs(b - line + 1));
  return places.find((start) => lines[start - 1] === after) ?? places[0];
}

function withTheirLines(project: Project, owner: string, conflict: LinesConflict): Project {
  const lines = linesOf(scriptOf(project, owner));
  const start = findLines(scriptOf(project, owner), conflict);
  if (start === undefined)
    throw new Refusal(
      'These lines have been edited since the merge. Copy what you want of theirs, and then keep mine.',
    );
  const script = [...lines.slice(0, start), ...conflict.theirs, ...lines.slice(start + conflict.mine.length)];
  return withScript(project, owner, script.join('\n'));
}

function withoutColour(project: Project, colour: string): Project {
  const index = project.palette.lastIndexOf(colour);
  if (index < 1) return project;
  const nearest = nearestColour(project.palette.toSpliced(index, 1), toRgb(colour));
  const replacement = nearest < index ? nearest : nearest + 1;
  const table = tableAfterRemoval(index, replacement);
  const result = removeColour(project, index, replacement);
  return withScriptsOf(result, withScriptsFor(project, result, { colour: (old) => table[old] ?? old }));
}

/** Deletes as the editor would, so that whatever used the thing is left sound. */
function withDeletion(project: Project, path: ConflictPath): Project {
  const [list, identity = ''] = path.slice(-2);
  if (list === 'palette') return withoutColour(project, identity);
  const item = valueAt(project, path);
  if (!isPlainObject(item) || !Array.isArray(valueAt(project, path.slice(0, -1)))) return project;
  if (list === 'sprites') return removeSprite(project, item.id as number, 0);
  if (list === 'sounds') return deleteSound(project, item.id as number);
  if (list === 'songs') return deleteSong(project, item.id as number);
  if (list === 'materials') return removeMaterial(project, identity);
  if (list === 'flags') return project;
  const result = changedAt(project, path.slice(0, -1), (items) =>
    (items as unknown[]).filter((other) => other !== item),
  );
  if (result.levels.length === 0) throw new Refusal('A project needs at least one level.');
  if (result.levels.some(({ layers }) => layers.length === 0)) throw new Refusal('A level needs at least one layer.');
  return withScriptsOf(result, withScriptsFor(project, result, {}));
}

/** Items that were added since keep their places. */
function withOrder(project: Project, path: ConflictPath, order: readonly string[]): Project {
  const items = valueAt(project, path);
  if (!Array.isArray(items)) return project;
  const listed = new Set(order.map((identity) => valueAt(items, [identity])).filter(Boolean));
  const waiting = [...listed];
  const result = changedAt(project, path, () =>
    items.map((item: unknown) => (listed.has(item) ? waiting.shift() : item)),
  );
  return withScriptsOf(result, withScriptsFor(project, result, {}));
}

/** The side that the project shows for as long as the conflict is open. */
export function shownSide(conflict: Conflict): MergeSide {
  if ('deletedBy' in conflict) return conflict.deletedBy === 'mine' ? 'theirs' : 'mine';
  return conflict.kind === 'values' ? (conflict.shown ?? 'mine') : 'mine';
}

/** The project with one side of a conflict, and without the conflict. Choosing the side on show keeps any edits made since. */
export function resolveConflict(old: Project, open: OpenConflict, side: MergeSide): Project {
  const { conflict, level } = open;
  const project = withoutConflicts(old, [open]);
  if (side === shownSide(conflict)) return project;
  const inLevel = (change: (now: Level) => Level): Project => updateLevel(project, level?.id ?? '', change);
  switch (conflict.kind) {
    case 'values':
      return withValues(project, open, conflict, side);
    case 'cells':
      return inLevel((now) => withTheirCells(project, now, conflict));
    case 'lines':
      return withTheirLines(project, level?.id ?? PROJECT_OWNER, conflict);
    case 'order':
      return withOrder(project, fullPath(open, conflict.path), conflict.theirs);
    case 'deletion':
      return withDeletion(project, fullPath(open, conflict.path));
    case 'span':
      return inLevel((now) => spliceLevel(project, now, { ...conflict, count: -conflict.count }, project.terrains));
  }
}

/** Scripts come first, since other choices may rewrite their lines, and deletions last, since other choices may need the thing. */
const RESOLVING_ORDER: readonly Conflict['kind'][] = ['lines', 'cells', 'values', 'order', 'span', 'deletion'];

function withoutConflicts(project: Project, dropped: readonly OpenConflict[]): Project {
  const gone = new Set(dropped.map(({ conflict }) => conflict));
  const without = <Owner extends Project | Level>(owner: Owner): Owner =>
    owner.conflicts?.some((conflict) => gone.has(conflict))
      ? withConflicts(
          owner,
          owner.conflicts.filter((conflict) => !gone.has(conflict)),
        )
      : owner;
  return without(withChanges(project, { levels: mapChanged(project.levels, without) }));
}

/** The file is read once for them all. If it refuses any, none is taken. */
function withAllValues(project: Project, side: MergeSide): Project {
  const conflicts = openConflicts(project).filter(
    ({ conflict }) => conflict.kind === 'values' && conflict.path[0] !== 'palette',
  );
  try {
    return conflicts.length > 1 ? withFileValues(withoutConflicts(project, conflicts), conflicts, side) : project;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return project;
  }
}

/** Takes one side of every conflict. One whose side does not fit the project stays open. */
export function resolveAll(start: Project, side: MergeSide): Project {
  let project = withoutConflicts(
    start,
    openConflicts(start).filter(({ conflict }) => shownSide(conflict) === side),
  );
  const refused = new Set<string>();
  for (const kind of RESOLVING_ORDER) {
    if (kind === 'values') project = withAllValues(project, side);
    // Each choice may move or drop other conflicts, so the next one is looked for anew.
    const next = (): OpenConflict | undefined =>
      openConflicts(project).findLast(
        ({ conflict }) => conflict.kind === kind && !(refused.size > 0 && refused.has(JSON.stringify(conflict))),
      );
    for (let open = next(); open; open = next()) {
      try {
        project = resolveConflict(project, open, side);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refused.add(JSON.stringify(open.conflict));
      }
    }
  }
  return project;
}
