import { FLIP_X, spriteOf, type Cell } from '../../model/cell';
import { paintCells } from '../../model/edits/auto-tile';
import { addEntities } from '../../model/edits/entities';
import { editCells, emptyLevel, updateLayer } from '../../model/edits/levels';
import { decodeText } from '../../model/file/read';
import { DEFAULT_FLAGS, flagByte } from '../../model/flags';
import { CELL, areaOf, type Point } from '../../model/geometry';
import { seededIds } from '../../model/ids';
import { checkLimit } from '../../model/limits';
import { groundLayerIndex } from '../../model/lookup';
import { boxMask } from '../../model/mask';
import type { Fields, Level, Placement, Project } from '../../model/project';
import { slopeTile } from '../../model/slopes';
import { terrainCells, withoutInnerCorners } from '../../model/terrain';
import { tileCounts } from '../../model/uses';
import { SKIES } from '../../starter/art';
import { starterProject } from '../../starter/new-project';
import { STARTER_SPRITES, STARTER_TERRAINS, starterTile } from '../../starter/starter-art';
import type { Format } from '../format';
import { findGoalColumns, findStart } from './start-and-goal';
import {
  CANNON,
  CANNON_BASE,
  CANNON_COLUMN,
  ENTITIES,
  FALLING,
  GROUND,
  KNOWN,
  PLATFORM,
  RISING,
  SUPPORT,
  TILES,
} from './legend';
import { shapePipes, snapperPlaces, type PipeCell } from './pipes';
import { forEachCell, readTextGrid, withCharacters, type TextGrid } from './text-grid';
import { reportUnknownCharacters } from './unknown-characters';
import { withWater } from './water';

const BACKGROUND_LAYER = 0;
/** Ground has edges but no inner corners, so that a text gives the same cells as it always has. */
const MEADOW = withoutInnerCorners(STARTER_TERRAINS.find(({ name }) => name === 'meadow')!);

const PIPE = STARTER_TERRAINS.find(({ name }) => name === 'pipe')!;

/** The starter's spent block has no flags, since it is only a prize's last pose. Here it is a tile too, so it is made solid. */
const SPRITES = STARTER_SPRITES.map((sprite) =>
  sprite.name === TILES.D ? { ...sprite, flags: flagByte(DEFAULT_FLAGS, ['solid']) } : sprite,
);

/** Rewrites `*` columns as a cannon over its bases. */
function withCannons(grid: TextGrid): TextGrid {
  const characters = [...grid.characters];
  forEachCell(grid, (character, x, y) => {
    if (character !== CANNON_COLUMN) return;
    characters[y * grid.width + x] = [CANNON_COLUMN, CANNON].includes(grid.at(x, y - 1)) ? CANNON_BASE : CANNON;
  });
  return withCharacters(grid, characters);
}

/** A support continues behind a platform or an entity on top of it, or the picture would have gaps. */
function hasSupport({ at }: TextGrid, x: number, y: number): boolean {
  const above = at(x, y - 1);
  const here = at(x, y);
  const below = at(x, y + 1);
  if (here === SUPPORT) return true;
  if (below !== SUPPORT) return false;
  return here === PLATFORM || (here in ENTITIES && (above === SUPPORT || above === PLATFORM));
}

/** Ground that meets the level's border goes on beyond it, and so has no edge there. */
function paintGround(level: Level, grid: TextGrid): Level {
  const index = groundLayerIndex(level);
  const slope = (direction: number): Cell => slopeTile(MEADOW, { direction, piece: 'steep', isBacking: false });
  const tiles = new Map([
    [GROUND, MEADOW.tiles[0]!],
    [RISING, slope(0)],
    [FALLING, slope(FLIP_X)],
  ]);
  const cells = paintCells(level.layers[index]!, [MEADOW], boxMask(areaOf(grid)), (x, y) => tiles.get(grid.at(x, y)));
  return updateLayer(level, index, { cells });
}

function paint(level: Level, grid: TextGrid, pipes: readonly PipeCell[]): Level {
  const grounded = editCells(paintGround(level, grid), groundLayerIndex(level), (cells) => {
    forEachCell(grid, (character, x, y) => {
      const sprite = TILES[character];
      if (sprite) cells.set(x, y, starterTile(sprite));
    });
    for (const { x, y, sprite } of pipes) cells.set(x, y, starterTile(sprite));
  });
  return editCells(grounded, BACKGROUND_LAYER, (cells) => {
    forEachCell(grid, (_, x, y) => {
      if (hasSupport(grid, x, y)) cells.set(x, y, starterTile('support'));
    });
  });
}

function findEntities(grid: TextGrid, pipes: readonly PipeCell[], report: string[]): Omit<Placement, 'id'>[] {
  const entities: Omit<Placement, 'id'>[] = [];
  const add = (type: string, { x, y }: Point, fields: Fields = {}): void => {
    entities.push({ type, x, y, name: '', fields });
  };
  const start = findStart(grid, report);
  add('start', { x: start.x * CELL, y: start.y * CELL });
  for (const x of findGoalColumns(grid)) add('goal', { x: x * CELL, y: 0 }, { height: grid.height });
  for (const place of snapperPlaces(grid, pipes)) add('snapper', place);
  forEachCell(grid, (character, x, y) => {
    const entity = ENTITIES[character];
    if (entity) add(entity[0], { x: x * CELL, y: y * CELL }, entity[1]);
  });
  checkLimit('entities', entities.length);
  return entities;
}

const FIGURE_GROUPS = ['Hero', 'Cast', 'Things'];

/**
 * What the level needs in another project: its tiles with their terrains, and the figures. The rest of the starter art
 * would give a project that began with earlier art a second copy of each terrain.
 */
function partToMerge(project: Project): Project {
  const placed = tileCounts(project.levels[0]!.layers);
  const { slopes = [], ...flatMeadow } = MEADOW;
  const isPlaced = (cell: Cell): boolean => placed.has(spriteOf(cell));
  const terrains = [slopes.some(isPlaced) ? MEADOW : flatMeadow, PIPE].filter((each) =>
    terrainCells(each).some(isPlaced),
  );
  const pieces = new Set(terrains.flatMap(terrainCells).map(spriteOf));
  const sprites = project.sprites.filter(
    ({ id, group }) => placed.has(id) || pieces.has(id) || FIGURE_GROUPS.includes(group),
  );
  return { ...project, sprites, terrains };
}

function beginsWithRows(opening: string): boolean {
  const rows = opening.split(/\s+/, 2);
  return rows.length === 2 && rows.every((row) => row.length >= 4 && [...row].every((cell) => KNOWN.has(cell)));
}

/** A character for each cell, in the legend of the Mario AI Framework. */
export const textLevel: Format = {
  extensions: ['.txt'],
  recognises: ({ extension, opening }) => extension !== '.json' && beginsWithRows(opening),
  read({ stem, bytes }) {
    const report: string[] = [];
    const grid = withCannons(readTextGrid(decodeText(bytes), report));
    report.push(...reportUnknownCharacters(grid));
    const pipes = shapePipes(grid);
    // The seed is the cells alone, so that how the file was saved changes no id.
    const newId = seededIds(grid.characters.join(''));
    const name = stem.trim() || 'Untitled';
    const empty = emptyLevel(newId(), name, grid.width, grid.height, SKIES.meadow);
    const entities = findEntities(grid, pipes, report).map((entity) => ({ id: newId(), ...entity }));
    const level = addEntities(withWater(paint(empty, grid, pipes), grid), entities);
    const project = { ...starterProject(name, [level]), sprites: SPRITES };
    return { project, part: partToMerge(project), isExact: true, report, isImport: true };
  },
};
