import { paintCells, shownCell } from '../model/edits/auto-tile';
import { addEntities, removeEntities, withField } from '../model/edits/entities';
import { updateLayer } from '../model/edits/levels';
import { entityTypesOf, findField, placementBox, withDefaults } from '../model/entity-types';
import type { Path } from '../model/fields';
import { CELL, boundsOf, clamp, type Box, type Point } from '../model/geometry';
import { editGrid, emptyGrid, getCell, type Grid } from '../model/grid';
import { fieldsOfKind } from '../model/links';
import { forEachIn, maskHas, maskWhere, type Mask } from '../model/mask';
import type { Layer, Level, Placement, Project, Terrain } from '../model/project';
import { turnBox, turnGrid, type Turn } from '../model/turns';

/** Tiles and entities taken out of a level, with their top-left at 0, 0. */
export interface Clip {
  /** In cells. */
  readonly width: number;
  readonly height: number;
  /** Null when it holds entities only. */
  readonly shape: Mask | null;
  /** By the index of the layer that they go on. */
  readonly tiles: ReadonlyMap<number, Grid>;
  readonly entities: readonly Placement[];
}

/**
 * A clip that was just moved or pasted, and the level without it. The document always holds the real result; this only
 * lets the next move give back what the clip covered. It applies only for as long as the level is `result`.
 */
export interface Floating {
  readonly clip: Clip;
  readonly at: Point;
  readonly under: Level;
  readonly result: Level;
  /** The selection that was made of it. Once another is made, the clip no longer floats. */
  readonly selection: object;
}

export function boxOf(project: Project, entity: Pick<Placement, 'type' | 'x' | 'y' | 'fields'>): Box {
  return placementBox(entityTypesOf(project).get(entity.type), entity);
}

export function shifted(entity: Placement, dx: number, dy: number): Placement {
  return dx === 0 && dy === 0 ? entity : { ...entity, x: entity.x + dx, y: entity.y + dy };
}

export function copyCells(layer: Layer, mask: Mask): Grid {
  return editGrid(emptyGrid(mask.width, mask.height), (draft) =>
    forEachIn(mask, (x, y) => draft.set(x - mask.x, y - mask.y, shownCell(layer, x, y))),
  );
}

function cellsAround({ x, y, width, height }: Box): Box {
  const left = Math.floor(x / CELL);
  const top = Math.floor(y / CELL);
  return { x: left, y: top, width: Math.ceil((x + width) / CELL) - left, height: Math.ceil((y + height) / CELL) - top };
}

export function copyClip(
  project: Project,
  level: Level,
  mask: Mask | null,
  layers: readonly number[],
  entities: readonly Placement[],
): { clip: Clip; at: Point } {
  const { x, y, width, height } = mask ?? cellsAround(boundsOf(entities.map((entity) => boxOf(project, entity))));
  const clip = {
    width,
    height,
    shape: mask && { ...mask, x: 0, y: 0 },
    tiles: new Map(mask ? layers.map((index) => [index, copyCells(level.layers[index]!, mask)]) : []),
    entities: entities.map((entity) => shifted(entity, -x * CELL, -y * CELL)),
  };
  return { clip, at: { x, y } };
}

export function shapeAt({ shape }: Clip, { x, y }: Point): Mask | null {
  return shape && { ...shape, x, y };
}

/** With `overlay`, the clip's empty cells leave what is under them. */
type PaintMode = 'replace' | 'overlay' | 'erase';

function paintClip(level: Level, clip: Clip, at: Point, terrains: readonly Terrain[], mode: PaintMode): Level {
  const mask = shapeAt(clip, at);
  if (!mask) return level;
  return [...clip.tiles].reduce((result, [index, tiles]) => {
    const cellFor = (x: number, y: number): number | undefined => {
      const cell = mode === 'erase' ? 0 : getCell(tiles, x - at.x, y - at.y);
      return cell === 0 && mode === 'overlay' ? undefined : cell;
    };
    return updateLayer(result, index, { cells: paintCells(result.layers[index]!, terrains, mask, cellFor) });
  }, level);
}

export function eraseClip(level: Level, clip: Clip, at: Point, terrains: readonly Terrain[]): Level {
  return removeEntities(paintClip(level, clip, at, terrains, 'erase'), new Set(clip.entities.map(({ id }) => id)));
}

export function dropClip(
  level: Level,
  clip: Clip,
  at: Point,
  terrains: readonly Terrain[],
  mode: Exclude<PaintMode, 'erase'>,
): Level {
  const entities = clip.entities.map((entity) => shifted(entity, at.x * CELL, at.y * CELL));
  return addEntities(paintClip(level, clip, at, terrains, mode), entities);
}

/** The nearest place where none of the clip hangs over the level's edge, where it would be lost. */
export function keptInside(level: Level, clip: Clip, { x, y }: Point): Point {
  const within = (value: number, room: number): number => clamp(value, Math.min(0, room), Math.max(0, room));
  return { x: within(x, level.width - clip.width), y: within(y, level.height - clip.height) };
}

function turnEntity(project: Project, entity: Placement, clip: Clip, turn: Turn): Placement {
  const type = entityTypesOf(project).get(entity.type);
  const fields = withDefaults(type, entity.fields);
  const box = boxOf(project, entity);
  const to = turnBox(box, { width: clip.width * CELL, height: clip.height * CELL }, turn);
  const isArea = turn === 'rotate' && findField(type, 'width') && findField(type, 'height');
  // Anything else stays upright, around its turned centre.
  let result = {
    ...entity,
    x: to.x + (isArea ? 0 : (to.width - box.width) / 2),
    y: to.y + (isArea ? 0 : (to.height - box.height) / 2),
  };
  if (isArea) result = withField(project, withField(project, result, 'width', fields.height), 'height', fields.width);
  const mirroredFields = turn === 'flipX' ? ['facing', 'button'] : [];
  for (const name of mirroredFields) {
    if (fields[name] === 'left' || fields[name] === 'right')
      result = withField(project, result, name, fields[name] === 'left' ? 'right' : 'left');
  }
  for (const name of fieldsOfKind(project, entity, 'path')) {
    const path = (fields[name] as Path).map(([x, y]) =>
      turnBox({ x, y, width: 0, height: 0 }, { width: 0, height: 0 }, turn),
    );
    result = withField(
      project,
      result,
      name,
      path.map(({ x, y }) => [x, y]),
    );
  }
  return result;
}

export function turnClip(project: Project, clip: Clip, turn: Turn): Clip {
  const { width, height } = turnBox({ x: 0, y: 0, width: clip.width, height: clip.height }, clip, turn);
  const { shape } = clip;
  const cameFrom = (x: number, y: number): [number, number] => {
    if (turn === 'rotate') return [y, width - 1 - x];
    return turn === 'flipX' ? [width - 1 - x, y] : [x, height - 1 - y];
  };
  return {
    width,
    height,
    shape: shape && maskWhere({ x: 0, y: 0, width, height }, (x, y) => maskHas(shape, ...cameFrom(x, y))),
    tiles: new Map([...clip.tiles].map(([index, grid]) => [index, turnGrid(grid, turn)])),
    entities: clip.entities.map((entity) => turnEntity(project, entity, clip, turn)),
  };
}
