import { DEFAULT_FLAGS } from '../model/flags';
import { randomId, type IdSource } from '../model/ids';
import { DEFAULT_SCHEMA, type Level, type Project } from '../model/project';
import { PALETTE, SKIES } from './art';
import { newLevel } from './new-level';
import { STARTER_SOUNDTRACK } from './sounds';
import { STARTER_SPRITES, STARTER_TERRAINS } from './starter-art';

/** The starter art and sounds around the given levels. */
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
    ...STARTER_SOUNDTRACK,
    entityTypes: [],
    poses: {},
    language: 'typescript',
    script: '',
    levels,
  };
}

export function newProject(newId: IdSource = randomId): Project {
  const project = starterProject('Untitled', []);
  return { ...project, levels: [{ ...newLevel(project, 'Level 1', SKIES.meadow, newId), song: project.songs[0]!.id }] };
}
