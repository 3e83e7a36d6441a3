import { writeProject } from '../../../model/file/write';
import { CELL } from '../../../model/geometry';
import { freeNameSource } from '../../../model/ids';
import { layersBehindEntities } from '../../../model/lookup';
import { parallaxOriginOf } from '../../../model/parallax';
import type { Level, Project } from '../../../model/project';
import { runsScripts } from '../../../model/scripts';
import { safeFileName } from '../../../model/file-name';
import { OWN_ID, OWN_PROJECT, SETTINGS, settingsOfLevel } from '../../tiled/conventions';
import type { Exported } from '../exported';
import { objectLayer, type MapNames } from './objects';
import { fileProperty, property, type Property } from './properties';
import { tileLayers } from './tile-layers';
import { makeTilesets, type Tilesets } from './tilesets';

/** In px, between the maps of a world. Maps that touched would seem to lead into each other. */
const GAP = 4 * CELL;

function writeMap(
  project: Project,
  level: Level,
  tilesets: Tilesets,
  mapNames: MapNames,
  more: readonly Property[] = [],
): string {
  const layers = level.layers
    .map((layer) => tileLayers(layer, level, tilesets))
    .toSpliced(layersBehindEntities(level), 0, [objectLayer(project, level, mapNames)])
    .flat();
  const settings = settingsOfLevel(project, level);
  const given = SETTINGS.filter((name) => name !== 'abilities' || settings.abilities.length > 0);
  const origin = parallaxOriginOf(project, level);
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
    parallaxoriginx: origin.x,
    parallaxoriginy: origin.y,
    nextlayerid: layers.length + 1,
    nextobjectid: level.entities.length + 1,
    properties: [...given.map((name) => property(name, settings[name])), ...more],
    // Phaser reads only tilesets that are inside the map.
    tilesets: tilesets.tilesets,
    layers: layers.map((layer, index) => ({ id: index + 1, ...layer })),
  };
  return `${JSON.stringify(map)}\n`;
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
  const tilesets = makeTilesets(project, [level], fileName.replace(/\.tmj$/i, ''));
  const content = writeMap(project, level, tilesets, new Map());
  return { content, companions: tilesets.images, report: leftOut(project, level) };
}

/** A `.world` file, and beside it a map for each level, the images that they share, and the rest of the project. */
export function exportTiledWorld(project: Project, fileName: string): Exported {
  const stem = fileName.replace(/\.world$/i, '');
  const tilesets = makeTilesets(project, project.levels, stem);
  const projectName = `${stem}.coyote`;
  // Many disks do not tell letter cases apart.
  const freeName = freeNameSource([]);
  const mapNames = new Map(
    project.levels.map(({ id, name }) => [
      id,
      `${stem}.${freeName(safeFileName(name.toLowerCase().normalize(), ''))}.tmj`,
    ]),
  );
  const saved = writeProject({ ...project, imports: undefined });
  const companions: Record<string, string | Uint8Array> = { ...tilesets.images, [projectName]: saved };
  let top = 0;
  const maps = project.levels.map((level) => {
    const mapName = mapNames.get(level.id)!;
    const identity = [property(OWN_ID, level.id), fileProperty(OWN_PROJECT, projectName)];
    companions[mapName] = writeMap(project, level, tilesets, mapNames, identity);
    const place = { fileName: mapName, x: 0, y: top, width: level.width * CELL, height: level.height * CELL };
    top += place.height + GAP;
    return place;
  });
  const content = `${JSON.stringify({ type: 'world', maps, onlyShowAdjacentMaps: false }, undefined, 2)}\n`;
  const report = [
    `${projectName} holds what maps have no place for, such as sounds and scripts. Only Coyote needs it.`,
  ];
  return { content, companions, report };
}
