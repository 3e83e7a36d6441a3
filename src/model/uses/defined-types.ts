import type { EntityType } from '../entity-type';
import { withChanges } from '../edits/lists';
import { findLevel } from '../lookup';
import type { Project } from '../project';
import { PROJECT_OWNER } from '../scripts';
import { scriptReferences } from './script-references';

// Several levels may each define a type of one name, as when they all have the Boss recipe. The project holds the type
// once, and `definedBy` names one of them.

/** The owners of the scripts that define a type, or may: those that compute its name count if their level places it. */
export function definersOf(project: Project, name: string): string[] {
  const isPlacedBy = (owner: string): boolean =>
    findLevel(project, owner)?.entities.some(({ type }) => type === name) ?? false;
  const owners = scriptReferences(project)
    .filter(({ kind, callee }) => kind === 'type' && callee === 'define')
    .filter(({ label, owner }) => (label === undefined ? isPlacedBy(owner) : label === name))
    .map(({ owner }) => owner);
  return [...new Set(owners)];
}

/** The type as another script defines it, or nothing if none does but those that are ruled out. */
export function handedOver(project: Project, type: EntityType, ruledOut: readonly string[] = []): EntityType[] {
  const definedBy = definersOf(project, type.name).find((owner) => !ruledOut.includes(owner));
  return definedBy === undefined ? [] : [{ ...type, definedBy }];
}

/** After levels have gone: their types go too, unless another script defines them. */
export function withoutOrphanedTypes(project: Project): Project {
  const isOrphaned = ({ definedBy = PROJECT_OWNER }: EntityType): boolean =>
    definedBy !== PROJECT_OWNER && !findLevel(project, definedBy);
  if (!project.entityTypes.some(isOrphaned)) return project;
  const entityTypes = project.entityTypes.flatMap((type) => (isOrphaned(type) ? handedOver(project, type) : type));
  return withChanges(project, { entityTypes });
}
