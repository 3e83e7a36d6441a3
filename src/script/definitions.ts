import type { EntityType } from '../model/entity-type';
import type { Level, Project } from '../model/project';
import { seedFromText } from '../model/random';

// A project keeps what its scripts last declared among its own entity types. So the editor and every reader of the file
// know those types without running anything, and while a script is broken. A game goes by what the scripts say now.

/** The types that the scripts of a level declared, when they last ran to the end of `_init`. */
export interface Definitions {
  readonly level: string;
  /** The `scriptsKey` of the scripts that ran, by which a late answer from a game is told from a current one. */
  readonly scripts: number;
  readonly types: readonly EntityType[];
}

export function scriptsKey(project: Project, level: Level): number {
  return seedFromText(`${project.language}\0${project.script}\0${level.script}`);
}

/** Adds or replaces a type. It gives back the same project if that has the type already. The order of a type's keys is the schema's, so texts compare. */
export function withType(project: Project, type: EntityType): Project {
  const { entityTypes } = project;
  const index = entityTypes.findIndex(({ name }) => name === type.name);
  if (JSON.stringify(entityTypes[index]) === JSON.stringify(type)) return project;
  return { ...project, entityTypes: index < 0 ? [...entityTypes, type] : entityTypes.with(index, type) };
}

/** The project with the types that a level's scripts declare now, in place of those that they declared before. Other levels' types stay. */
export function withDefinitions(project: Project, { level, types }: Omit<Definitions, 'scripts'>): Project {
  const kept = project.entityTypes.filter(
    ({ name, definedBy }) =>
      definedBy === undefined ||
      types.some((type) => type.name === name) ||
      (definedBy !== level && project.levels.some(({ id }) => id === definedBy)),
  );
  return types.reduce(withType, kept.length < project.entityTypes.length ? { ...project, entityTypes: kept } : project);
}
