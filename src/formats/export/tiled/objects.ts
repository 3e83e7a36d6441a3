import { entityTypesOf, findField, placementBox, withDefaults } from '../../../model/entity-types';
import type { Link } from '../../../model/fields';
import { freeName } from '../../../model/ids';
import { findLevel } from '../../../model/lookup';
import { memoize } from '../../../model/memo';
import type { Level, Project } from '../../../model/project';
import { LINK_MAP, LINK_OBJECT, OWN_ID } from '../../tiled/conventions';
import { fileProperty, property, type Property } from './properties';

/** The names of the exported maps' files, by their levels' ids. */
export type MapNames = ReadonlyMap<string, string>;

const objectIdsOf = memoize(({ entities }: Level) => new Map(entities.map(({ id }, index) => [id, index + 1])));

/** Tiled can point only within a map, so another level is given by its name, its file and the number of an object there. */
function linkProperties(
  name: string,
  link: Link | null,
  from: Level,
  project: Project,
  mapNames: MapNames,
): Property[] {
  const level = link && findLevel(project, link.level);
  if (!level) return [property(name, '')];
  const object = objectIdsOf(level).get(link.entity ?? '');
  if (level === from && object) return [{ name, type: 'object', value: object }];
  const fileName = mapNames.get(level.id);
  if (fileName === undefined) return [property(name, level.name)];
  return [
    property(name, level.name),
    fileProperty(name + LINK_MAP, fileName),
    ...(object ? [property(name + LINK_OBJECT, object)] : []),
  ];
}

export function objectLayer(project: Project, level: Level, mapNames: MapNames): object {
  const objects = level.entities.map((entity, index) => {
    const type = entityTypesOf(project).get(entity.type);
    const fields = Object.entries(withDefaults(type, entity.fields)).flatMap(([name, value]) =>
      findField(type, name)?.kind === 'link'
        ? linkProperties(name, value as Link | null, level, project, mapNames)
        : property(name, value),
    );
    const properties = [...fields, property(OWN_ID, entity.id)];
    const box = placementBox(type, entity);
    return { id: index + 1, name: entity.name, type: entity.type, ...box, rotation: 0, visible: true, properties };
  });
  const layerNames = level.layers.map((layer) => layer.name);
  const name = freeName('Entities', layerNames);
  return { type: 'objectgroup', name, x: 0, y: 0, opacity: 1, visible: true, draworder: 'index', objects };
}
