import { spriteOf, type Cell } from '../../model/cell';
import { entityTypesOf, findField, placementBox, withDefaults } from '../../model/entity-types';
import type { Link } from '../../model/fields';
import { CELL } from '../../model/geometry';
import { readCells } from '../../model/grid';
import { freeName } from '../../model/ids';
import { findLevel, layersBehindEntities, repeatOf } from '../../model/lookup';
import type { Layer, Level, Project } from '../../model/project';
import { runsScripts } from '../../model/scripts';
import { SETTINGS, gidWithFlips } from '../tiled/conventions';
import type { Exported } from './exported';
import { makeTilesets, property, type Property, type Tilesets } from './tiled-tilesets';

const AT_ORIGIN = { x: 0, y: 0, opacity: 1 };

function gidOf(cell: Cell, gids: Tilesets['gids']): number {
  return cell && gidWithFlips(gids.get(spriteOf(cell))!, cell);
}

function tileLayer(layer: Layer, { width, height }: Level, gids: Tilesets['gids']): object {
  const { name, visible, locked, collides, parallax } = layer;
  const repeat = repeatOf(layer);
  return {
    type: 'tilelayer',
    name,
    ...AT_ORIGIN,
    width,
    height,
    visible,
    locked,
    ...(!collides && parallax !== 1 && { parallaxx: parallax, parallaxy: parallax }),
    properties: [property('collides', collides), ...(repeat > 0 ? [property('repeat', repeat)] : [])],
    data: Array.from(readCells(layer.cells, { x: 0, y: 0, width, height }), (cell) => gidOf(cell, gids)),
  };
}

function objectLayer(project: Project, level: Level): object {
  const objectIds = new Map(level.entities.map(({ id }, index) => [id, index + 1]));
  /** Tiled can point only within a map, so another level is given by its name. */
  const linkProperty = (name: string, link: Link | null): Property => {
    const target = link?.level === level.id && objectIds.get(link.entity ?? '');
    if (target) return { name, type: 'object', value: target };
    return property(name, (link && findLevel(project, link.level)?.name) ?? '');
  };
  const objects = level.entities.map((entity, index) => {
    const type = entityTypesOf(project).get(entity.type);
    const properties = Object.entries(withDefaults(type, entity.fields)).map(([name, value]) =>
      findField(type, name)?.kind === 'link' ? linkProperty(name, value as Link | null) : property(name, value),
    );
    const box = placementBox(type, entity);
    return { id: index + 1, name: entity.name, type: entity.type, ...box, rotation: 0, visible: true, properties };
  });
  const layerNames = level.layers.map((layer) => layer.name);
  const name = freeName('Entities', layerNames);
  return { type: 'objectgroup', name, ...AT_ORIGIN, visible: true, draworder: 'index', objects };
}

function leftOut(project: Project, level: Level): string[] {
  const parts = [
    runsScripts(project, level) && 'scripts',
    project.sounds.length > 0 && 'sounds',
    level.replays.length > 0 && 'replays',
    level.entities.some(({ type }) => project.entityTypes.some(({ name }) => name === type)) &&
      "definitions of the project's entity types",
  ].filter((part) => part !== false);
  return parts.length > 0 ? [`A Tiled map has no place for the ${new Intl.ListFormat('en-GB').format(parts)}.`] : [];
}

/** One level as a JSON map, with its tilesets inside it and their images beside it. */
export function exportTiled(project: Project, level: Level, fileName: string): Exported {
  const { tilesets, images, gids } = makeTilesets(project, level, fileName.replace(/\.tmj$/i, ''));
  const layers = level.layers
    .map((layer) => tileLayer(layer, level, gids))
    .toSpliced(layersBehindEntities(level), 0, objectLayer(project, level));
  const settings = {
    ...level,
    physics: { ...project.physics, ...level.physics },
    abilities: level.abilities ?? project.abilities,
  };
  const map = {
    type: 'map',
    version: '1.8',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width: level.width,
    height: level.height,
    tilewidth: CELL,
    tileheight: CELL,
    backgroundcolor: project.palette[level.sky],
    nextlayerid: layers.length + 1,
    nextobjectid: level.entities.length + 1,
    properties: SETTINGS.filter((name) => name !== 'abilities' || settings.abilities.length > 0).map((name) =>
      property(name, settings[name]),
    ),
    tilesets,
    layers: layers.map((layer, index) => ({ id: index + 1, ...layer })),
  };
  return { content: `${JSON.stringify(map)}\n`, companions: images, report: leftOut(project, level) };
}
