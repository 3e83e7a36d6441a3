import { levelSchema } from '../../model/file/schema';
import { CELL, type Box, type Point } from '../../model/geometry';
import { LIMITS, checkLevelSize, checkLimit } from '../../model/limits';
import { Refusal } from '../../model/refusal';
import { screenInCells } from '../../model/screen';
import type { Draft, LevelDraft } from '../draft/draft';
import { MOST_LAYERS } from '../draft/fewer-layers';
import { scaleFor } from '../draft/tiles';
import type { SourceFile } from '../format';
import { guessLayers } from '../guess/layers';
import { withMarkersHidden } from '../guess/markers';
import { guessObjects } from '../guess/objects';
import { terrainIn } from '../guess/words';
import type { ImportJob } from '../job';
import { within } from '../source/file-errors';
import { parseIfJson } from '../source/values';
import { boundsOf, joinPatches, readPatches, unpackedSize } from './cells';
import { withClassDefaults } from './classes';
import { OWN_ID, OWN_PROJECT, PIECES_OF, SETTINGS } from './conventions';
import { flatten, readImageLayer, readTileLayer, shiftOf, type FlatLayer, type MapContext } from './layers';
import { readObject } from './objects';
import type { TiledMap } from './schema';
import { Tilesets } from './tileset';

const ORIENTATIONS = ['orthogonal', 'isometric', 'staggered', 'hexagonal', 'oblique'];

/** Wide enough for every layer's offset, as Tiled's own picture of the map is. */
function areaAround(bounds: Box, layers: readonly FlatLayer[], { tilewidth, tileheight }: TiledMap): Box {
  const most = (reach: (layer: FlatLayer) => number): number =>
    layers.reduce((cells, layer) => Math.max(cells, Math.ceil(reach(layer))), 0);
  const left = most(({ offsetx }) => -offsetx / tilewidth);
  const right = most(({ offsetx }) => offsetx / tilewidth);
  const top = most(({ offsety }) => -offsety / tileheight);
  const bottom = most(({ offsety }) => offsety / tileheight);
  return {
    x: bounds.x - left,
    y: bounds.y - top,
    width: bounds.width + left + right,
    height: bounds.height + top + bottom,
  };
}

/** A map's properties fill the level's settings of their names. */
function settingsOf({ properties }: TiledMap, job: ImportJob): LevelDraft['settings'] & { name?: string } {
  const fitting = Object.entries(properties.values).flatMap(([name, value]): [string, unknown][] => {
    const setting = SETTINGS.find((known) => known === name);
    const result =
      setting &&
      levelSchema.shape[setting].safeParse(
        setting === 'physics' || setting === 'abilities' ? parseIfJson(value) : value,
      );
    if (result?.success) return [[name, result.data]];
    if (name !== OWN_ID && name !== OWN_PROJECT) job.note('These properties of the map were left out', name);
    return [];
  });
  return Object.fromEntries(fitting);
}

/** `inWorld` is the map's place in px, if it has neighbours there. */
export function readMap(map: TiledMap, file: SourceFile, job: ImportJob, inWorld?: Point): Draft {
  if (!ORIENTATIONS.includes(map.orientation))
    throw new Refusal(`The orientation "${map.orientation.slice(0, 20)}" is unknown. Expected "orthogonal".`);
  if (map.orientation !== 'orthogonal')
    throw new Refusal(
      `This map is ${map.orientation}. Coyote's levels are grids of squares, so only orthogonal maps can be imported.`,
    );
  if (!map.infinite) checkLevelSize(map.width, map.height);
  if (!map.infinite && map.width * map.height === 0) throw new Refusal('The map has no width or no height.');
  const allLayers = flatten(map.layers, (layer) => withClassDefaults(layer, layer.class, file, job));
  const tileLayers = allLayers.filter(({ type }) => type === 'tilelayer');
  const objectCount = allLayers.reduce((sum, { objects }) => sum + objects.length, 0);
  checkLimit('entities', objectCount);
  const inEach = <Result>(read: (layer: FlatLayer) => Result): Result[] =>
    tileLayers.map((layer) => within(`Layer "${layer.name}"`, () => read(layer)));
  const unpackedBytes = inEach((layer) => unpackedSize(layer, map)).reduce((sum, bytes) => sum + bytes, 0);
  job.budget.check('unpacked', unpackedBytes);
  const patches = inEach((layer) => readPatches(layer, map, job));
  const screen = screenInCells({});
  const given = { x: 0, y: 0, width: map.width || screen.width, height: map.height || screen.height };
  const bounds = map.infinite ? (boundsOf(patches.flat()) ?? given) : given;
  const area = areaAround(bounds, tileLayers, map);
  checkLevelSize(area.width, area.height);
  const filled = tileLayers.filter((_, index) => patches[index]!.some(({ gids }) => gids.some(Boolean)));
  if (filled.length > MOST_LAYERS) checkLimit('layers', filled.length);
  job.budget.check('cells', area.width * area.height * filled.length);
  // Empty layers stay, unless that would be too many.
  const kept = tileLayers.length > LIMITS.layers ? filled : tileLayers;
  for (const layer of tileLayers) if (!kept.includes(layer)) job.note('Empty layers were left out', layer.name);

  const scale = scaleFor({ width: map.tilewidth, height: map.tileheight }, job);
  const tilesets = new Tilesets(map.tilesets, file, scale, job);
  const context: MapContext = { map, file, tilesets, scale, bounds, area };
  const readLayers = kept.map((layer) => {
    const index = tileLayers.indexOf(layer);
    return readTileLayer(layer, index, joinPatches(patches[index]!, bounds), context, job);
  });
  const found = allLayers.flatMap((layer) =>
    layer.objects.map((object) =>
      readObject(object, { file, tilesets, scale, layer, shift: shiftOf(layer, context) }, job),
    ),
  );
  if (readLayers.some(({ lacksFile }) => lacksFile)) job.refuseForMissing();
  const objects = guessObjects(found, !inWorld, job);
  const hasSolidShapes = objects.some(({ meaning }) => meaning.behaviours.includes('solid'));
  const layerFacts = readLayers.map(({ facts }) => facts);
  const roles = guessLayers(layerFacts, hasSolidShapes, job);
  for (const name of allLayers.flatMap(({ properties }) => Object.keys(properties.values))) {
    if (!['repeat', OWN_ID, PIECES_OF].includes(name) && !terrainIn(name))
      job.note('These properties of layers were left out', name);
  }
  const layers = allLayers.flatMap((layer) => {
    if (layer.type === 'imagelayer') return readImageLayer(layer, context, job);
    const at = kept.indexOf(layer);
    return at < 0 ? [] : readLayers[at]!.draft(roles[at]!);
  });
  const { name = file.stem, ...settings } = settingsOf(withClassDefaults(map, map.class, file, job), job);
  const parallaxOrigin = [
    map.parallaxoriginx * scale[0] - area.x * CELL,
    (area.y + area.height) * CELL - map.parallaxoriginy * scale[1],
  ] as const;
  const isOurs = OWN_ID in map.properties.values || tilesets.all.some(({ isFromCoyote }) => isFromCoyote);
  // The hero's layer tells where entities are drawn. Without one, the game is taken to draw them over the map.
  const heroAt = objects.findIndex(({ meaning }) => meaning.role === 'start');
  let objectsSoFar = 0;
  const heroLayer = heroAt < 0 ? -1 : allLayers.findIndex(({ objects }) => (objectsSoFar += objects.length) > heroAt);
  const behind = heroLayer < 0 ? allLayers : allLayers.slice(0, heroLayer);
  const place = inWorld && {
    x: Math.round(inWorld.x / map.tilewidth) + area.x,
    y: Math.round(inWorld.y / map.tileheight) + area.y,
    plane: `${map.tilewidth} ${map.tileheight}`,
  };
  return {
    levels: [
      {
        name,
        keys: [file.stem, name],
        place,
        behindEntities: isOurs ? undefined : new Set(behind.map((layer) => layer.name)),
        width: area.width,
        height: area.height,
        sky: map.backgroundcolor,
        settings,
        parallaxOrigin,
        layers: isOurs ? layers : withMarkersHidden(layers, area, job),
        objects,
      },
    ],
    spare: tilesets.all.map((tileset) => ({ name: tileset.name, tiles: () => tileset.all() })),
  };
}
