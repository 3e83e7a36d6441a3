import { addEntities } from '../model/edits/entities';
import { editCells, emptyLevel } from '../model/edits/levels';
import { DEFAULT_FLAGS } from '../model/flags';
import { CELL, SCREEN_COLUMNS, SCREEN_ROWS } from '../model/geometry';
import { randomId, type IdSource } from '../model/ids';
import { findSprite, groundLayerIndex } from '../model/lookup';
import { DEFAULT_SCHEMA, type Level, type Project } from '../model/project';
import { PALETTE, SKIES } from './art';
import { STARTER_SPRITES, STARTER_TERRAINS } from './starter-art';

const NEW_LEVEL_SCREENS = 3;

/** The starter art around the given levels. */
export function starterProject(title: string, levels: readonly Level[]): Project {
  return {
    $schema: DEFAULT_SCHEMA,
    title,
    ending: 'Thanks for playing!',
    lives: 3,
    palette: PALETTE,
    flags: DEFAULT_FLAGS,
    physics: {},
    sprites: STARTER_SPRITES,
    terrains: STARTER_TERRAINS,
    stamps: [],
    entityTypes: [],
    poses: {},
    script: '',
    levels,
  };
}

/** A few screens of floor with a start on it, so that it plays at once. */
export function newLevel(project: Project, name: string, sky: number, newId: IdSource = randomId): Level {
  const level = emptyLevel(newId(), name, NEW_LEVEL_SCREENS * SCREEN_COLUMNS, SCREEN_ROWS, sky);
  const solidBit = 1 << project.flags.findIndex(({ behaviour }) => behaviour === 'solid');
  const top = findSprite(project, 'meadow-top') ?? project.sprites.find(({ flags }) => flags & solidBit);
  const fill = findSprite(project, 'meadow-fill') ?? top;
  const floorRow = level.height - 2;
  const floored = editCells(level, groundLayerIndex(level), (cells) => {
    for (let x = 0; x < level.width; x++) {
      cells.set(x, floorRow, top?.id ?? 0);
      cells.set(x, floorRow + 1, fill?.id ?? 0);
    }
  });
  return addEntities(floored, [
    { id: newId(), type: 'start', x: 2 * CELL, y: (floorRow - 1) * CELL, name: '', fields: {} },
  ]);
}

export function newProject(newId: IdSource = randomId): Project {
  const project = starterProject('Untitled', []);
  return { ...project, levels: [newLevel(project, 'Level 1', SKIES.meadow, newId)] };
}
