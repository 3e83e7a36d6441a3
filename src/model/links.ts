import { entityTypesOf } from './entity-types';
import type { Field, Link } from './fields';
import type { Placement, Project } from './project';

/** The names of an entity's fields of one kind. */
export function fieldsOfKind(
  project: Pick<Project, 'entityTypes'>,
  entity: Pick<Placement, 'type'>,
  kind: Field['kind'],
): string[] {
  const fields = entityTypesOf(project).get(entity.type)?.fields ?? {};
  return Object.keys(fields).filter((name) => fields[name]!.kind === kind);
}

export function linksOf(project: Pick<Project, 'entityTypes'>, entity: Placement): Link[] {
  return fieldsOfKind(project, entity, 'link').flatMap(
    (name) => (entity.fields[name] as Link | null | undefined) ?? [],
  );
}

/** Those that the hero can go through while a level is in play. A goal's link is followed only once that is over. */
export function doorLinksOf(project: Pick<Project, 'entityTypes'>, entity: Placement): Link[] {
  return linksOf(project, entity).filter((link) => link !== entity.fields.leadsTo || link === entity.fields.target);
}

export function mapLinks(project: Project, entity: Placement, change: (link: Link) => Link): Placement {
  return fieldsOfKind(project, entity, 'link').reduce((result, name) => {
    const link = result.fields[name] as Link | null | undefined;
    const changed = link && change(link);
    return changed === link ? result : { ...result, fields: { ...result.fields, [name]: changed } };
  }, entity);
}
