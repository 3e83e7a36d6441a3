import { randomId, type IdSource } from '../model/ids';
import { STARTER_MATERIALS } from '../model/materials';
import { DEFAULT_SCHEMA, NONE_RETIRED, type Level, type Project } from '../model/project';
import { PALETTE, SKIES } from './art';
import { newLevel } from './new-level';
import { STARTER_SOUNDTRACK } from './sounds';
import { FLAGS_WITH_ICE, STARTER_SPRITES, STARTER_TERRAINS } from './starter-art';

/** The starter art and sounds around the given levels. */
export function starterProject(title: string, levels: readonly Level[]): Project {
  return {
    $schema: DEFAULT_SCHEMA,
    title,
    ending: 'Thanks for playing!',
    lives: 3,
    palette: PALETTE,
    flags: FLAGS_WITH_ICE,
    materials: STARTER_MATERIALS,
    physics: {},
    abilities: [],
    sprites: STARTER_SPRITES,
    terrains: STARTER_TERRAINS,
    stamps: [],
    ...STARTER_SOUNDTRACK,
    entityTypes: [],
    poses: {},
    retired: NONE_RETIRED,
    language: 'typescript',
    script: '',
    levels,
  };
}

export function newProject(newId: IdSource = randomId): Project {
  const project = starterProject('Untitled', []);
  const level = { ...newLevel(project, 'Level 1', SKIES.meadow, newId), song: project.songs[0]!.id };
  return { ...project, id: newId(), continues: true, keepsCoins: true, levels: [level] };
}
