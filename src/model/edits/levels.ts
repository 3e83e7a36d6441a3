import { emptyGrid, editGrid, type GridDraft } from '../grid';
import { checkLevelSize } from '../limits';
import type { Layer, Level, Project } from '../project';
import { mapChanged, withChanges } from './lists';

export function updateLevel(project: Project, id: string, change: (level: Level) => Level): Project {
  return withChanges(project, {
    levels: mapChanged(project.levels, (level) => (level.id === id ? change(level) : level)),
  });
}

export function updateLayer(level: Level, index: number, changes: Partial<Layer>): Level {
  const layers = mapChanged(level.layers, (layer, at) => (at === index ? withChanges(layer, changes) : layer));
  return withChanges(level, { layers });
}

export function editCells(level: Level, index: number, edit: (draft: GridDraft) => void): Level {
  return updateLayer(level, index, { cells: editGrid(level.layers[index]!.cells, edit) });
}

/** The layer's id is its name, which suits the layers that a level begins with. */
export function emptyLayer(name: string, width: number, height: number, collides = false): Layer {
  return {
    id: name,
    name,
    collides,
    visible: true,
    locked: false,
    parallax: 1,
    repeat: 0,
    cells: emptyGrid(width, height),
  };
}

/** Background, Ground and Foreground, with nothing on them. */
export function emptyLevel(id: string, name: string, width: number, height: number, sky: number): Level {
  checkLevelSize(width, height);
  return {
    id,
    name,
    width,
    height,
    bonus: false,
    hero: true,
    hud: true,
    sky,
    timeLimit: 0,
    camera: 'follow',
    scrollSpeed: 30,
    physics: {},
    layers: [
      emptyLayer('Background', width, height),
      emptyLayer('Ground', width, height, true),
      emptyLayer('Foreground', width, height),
    ],
    entities: [],
    script: '',
    replays: [],
  };
}

/** Makes this the project's script, and empties the script of every level. */
export function withOnlyScript(project: Project, script: string): Project {
  return { ...project, script, levels: project.levels.map((level) => ({ ...level, script: '' })) };
}
