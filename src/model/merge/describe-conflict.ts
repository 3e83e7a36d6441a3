import type { Conflict, ConflictPath, MergeSide, OpenConflict, ValuesConflict } from '../conflicts';
import { LIST_NOUNS, keyInWords, valueInWords } from '../diff/words';
import { entityTypesOf, placementBox } from '../entity-types';
import { isPlainObject, isSame } from '../equality';
import { CELL, boundsOf, cellAt, type Box } from '../geometry';
import type { Level, Placement, Project, Sprite } from '../project';
import { counted, listed } from '../wording';
import { valueAt } from './paths';

export interface ConflictDescription {
  /** A sentence, without the name of the level. */
  readonly text: string;
  /** What each side has, in a few words or lines. */
  readonly mine: string;
  readonly theirs: string;
  /** Where it is in its level, in px. */
  readonly boxes: readonly Box[];
  readonly entity?: Placement;
  readonly sprite?: Sprite;
}

const NOUNS: Readonly<Record<string, string>> = {
  levels: 'level',
  layers: 'layer',
  replays: 'replay',
  ...LIST_NOUNS,
  flags: 'flag',
};

/** The thing that a path begins with, as in `the sprite "brick"`. Undefined for a setting. */
function thingInWords(owner: Project | Level, [list = '', identity]: ConflictPath): string | undefined {
  if (list === 'palette') return identity ? `the colour ${identity}` : 'the palette';
  const item = identity === undefined ? undefined : valueAt(owner, [list, identity]);
  if (list === 'entities' && isPlainObject(item)) {
    const entity = item as unknown as Placement;
    const { x, y } = cellAt(entity);
    return `the ${entity.type}${entity.name && ` "${entity.name}"`} at cell ${x}, ${y}`;
  }
  if (list !== 'entities' && !Object.hasOwn(NOUNS, list)) return undefined;
  return isPlainObject(item) ? `the ${NOUNS[list]} "${String(item.name)}"` : 'something that has since been deleted';
}

function differingKeys({ mine, theirs }: ValuesConflict): string[] {
  return Object.keys({ ...mine, ...theirs }).filter((key) => !isSame(mine[key], theirs[key]));
}

const LONGEST_SIDE = 400;

function sideInWords(project: Project, conflict: ValuesConflict, side: MergeSide): string {
  const values = conflict[side];
  const lines = differingKeys(conflict).flatMap((key) => {
    if (key === 'frames') return Array.isArray(values.frames) ? [counted(values.frames.length, 'frame')] : [];
    const shown = { ...project, palette: conflict.palette ?? project.palette };
    const value = values[key];
    const words =
      valueInWords(shown, [...conflict.path, key], value) ??
      (typeof value === 'string' ? value : JSON.stringify(value));
    return [`${keyInWords(key) || key}: ${words.length > LONGEST_SIDE ? `${words.slice(0, LONGEST_SIDE)}…` : words}`];
  });
  return lines.join('\n');
}

function valuesInWords(owner: Project | Level, conflict: ValuesConflict): string {
  const { path } = conflict;
  const keys = differingKeys(conflict);
  const thing = thingInWords(owner, path);
  if ('levels' in conflict.mine) return 'The two sides do not fit into one game.';
  if ('layers' in conflict.mine) return `The two sides' changes to ${thing} do not fit into one level.`;
  if (path[0] === 'entities' && 'x' in conflict.mine) return `Both sides moved ${thing}.`;
  if (path[0] === 'palette') return 'Both sides changed one colour of the palette.';
  const outer = path
    .slice(thing ? 2 : 0)
    .map(keyInWords)
    .filter(Boolean);
  const names = [...outer, listed(keys.map((key) => keyInWords(key) || key))].join(' ').replace(/^the /, '');
  return `Both sides changed the ${names}${thing ? ` of ${thing}` : ''}.`;
}

function deletionInWords(
  deletedBy: MergeSide,
  deed: string,
  otherDeed: string,
): Pick<ConflictDescription, 'text' | MergeSide> {
  const [deleter, keeper] = deletedBy === 'mine' ? ['Mine', 'theirs'] : ['Theirs', 'mine'];
  const sideText = (side: MergeSide): string => (side === deletedBy ? 'Deleted' : 'Kept');
  return { text: `${deleter} ${deed} ${keeper} ${otherDeed}`, mine: sideText('mine'), theirs: sideText('theirs') };
}

function inWords(
  project: Project,
  owner: Project | Level,
  conflict: Conflict,
): Pick<ConflictDescription, 'text' | MergeSide> {
  switch (conflict.kind) {
    case 'values':
      return {
        text: valuesInWords(owner, conflict),
        mine: sideInWords(project, conflict, 'mine'),
        theirs: sideInWords(project, conflict, 'theirs'),
      };
    case 'cells': {
      const [x, y] = conflict.cells[0]!;
      const cells = counted(conflict.cells.length, 'cell');
      return {
        text: `Both sides painted ${thingInWords(owner, conflict.path)} at cell ${x}, ${y}, and differ in ${cells}.`,
        mine: '',
        theirs: '',
      };
    }
    case 'lines': {
      const lines = (side: MergeSide): string => conflict[side].join('\n') || '(no lines)';
      const script = owner === project ? "the project's script" : "the level's script";
      return {
        text: `Both sides changed ${script} at line ${conflict.line}.`,
        mine: lines('mine'),
        theirs: lines('theirs'),
      };
    }
    case 'order': {
      const nameOf = (identity: string): unknown => valueAt(owner, [...conflict.path, identity, 'name']);
      const names = (side: MergeSide): string => conflict[side].map(nameOf).filter(Boolean).join('\n');
      return {
        text: `Both sides reordered the ${conflict.path.join(' ')}.`,
        mine: names('mine'),
        theirs: names('theirs'),
      };
    }
    case 'deletion':
      return deletionInWords(
        conflict.deletedBy,
        `deleted ${thingInWords(owner, conflict.path)}, which`,
        'changed or began to use.',
      );
    case 'span': {
      const noun = conflict.axis === 'x' ? 'column' : 'row';
      return deletionInWords(
        conflict.deletedBy,
        `removed ${counted(conflict.count, noun)} from ${noun} ${conflict.at} on, where`,
        'has worked.',
      );
    }
  }
}

function boxesOf(project: Project, level: Level, conflict: Conflict, entity: Placement | undefined): Box[] {
  if (conflict.kind === 'cells')
    return conflict.cells.map(([x, y]) => ({ x: x * CELL, y: y * CELL, width: CELL, height: CELL }));
  if (conflict.kind === 'span') {
    const span = {
      [conflict.axis]: conflict.at * CELL,
      [conflict.axis === 'x' ? 'width' : 'height']: conflict.count * CELL,
    };
    return [{ x: 0, y: 0, width: level.width * CELL, height: level.height * CELL, ...span }];
  }
  if (!entity) return [];
  const boxAt = (place: Placement): Box => placementBox(entityTypesOf(project).get(entity.type), place);
  const { x, y } = conflict.kind === 'values' && conflict.path.length === 2 ? conflict.theirs : entity;
  const isElsewhere = typeof x === 'number' && typeof y === 'number' && (x !== entity.x || y !== entity.y);
  return isElsewhere ? [boxAt(entity), boxAt({ ...entity, x, y })] : [boxAt(entity)];
}

export function describeConflict(project: Project, { conflict, level }: OpenConflict): ConflictDescription {
  const owner = level ?? project;
  const path = 'path' in conflict ? conflict.path : [];
  const itemOf = (list: string): unknown =>
    path[0] === list && path.length > 1 ? valueAt(owner, path.slice(0, 2)) : undefined;
  const entity = level && (itemOf('entities') as Placement | undefined);
  const sprite = level ? undefined : (itemOf('sprites') as Sprite | undefined);
  return {
    ...inWords(project, owner, conflict),
    boxes: level ? boxesOf(project, level, conflict, entity) : [],
    entity,
    sprite,
  };
}

/** One box around all of them. There may be more than a function takes arguments. */
export function boundsOfConflict({ boxes }: ConflictDescription): Box | undefined {
  return boxes.length > 0 ? boxes.reduce((bounds, box) => boundsOf([bounds, box])) : undefined;
}
