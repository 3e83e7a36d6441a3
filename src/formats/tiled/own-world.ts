// Reads back Coyote's own export of a whole game. The maps give the levels, with whatever was changed in Tiled, and the
// project's file beside them gives all that maps have no place for.
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type Cell } from '../../model/cell';
import { emptyLayer, emptyLevel } from '../../model/edits/levels';
import { entityTypesOf, findField, withDefaults } from '../../model/entity-types';
import { fieldFault, type Link } from '../../model/fields';
import { decodeText, readProject } from '../../model/file/read';
import { levelSchema } from '../../model/file/schema';
import { writeProject } from '../../model/file/write';
import { CELL, areaOf } from '../../model/geometry';
import { getCell, writeCells } from '../../model/grid';
import { freeNameSource } from '../../model/ids';
import { checkLevelSize, checkLimit } from '../../model/limits';
import { findLevel } from '../../model/lookup';
import { parallaxOf, parallaxOriginOf } from '../../model/parallax';
import type { Layer, Level, Placement, Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import type { SourceFile } from '../format';
import type { ImportJob } from '../job';
import { within } from '../source/file-errors';
import { parseIfJson } from '../source/values';
import { joinPatches, readPatches } from './cells';
import * as names from './conventions';
import { flatten, type FlatLayer } from './layers';
import type { TiledMap, TiledObject } from './schema';
import { tilesetSchema } from './schema';

export interface WorldMap {
  readonly file: SourceFile;
  readonly map: TiledMap;
}

/** A map with the ids that its level and its objects get. */
interface IdentifiedMap extends WorldMap {
  readonly id: string;
  readonly layers: readonly FlatLayer[];
  readonly objects: readonly { readonly object: TiledObject; readonly id: string; readonly layer: FlatLayer }[];
}

/** The maps were given something in Tiled that only the general importer understands. */
class NotOurs extends Refusal {}

const isSameJson = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function ownIdOf({ properties }: Pick<TiledMap, 'properties'>, fallback: string): string {
  const id = properties.values[names.OWN_ID];
  return typeof id === 'string' && id ? id : fallback;
}

/** A copy that was made in Tiled has the id of its original, and so gets another. */
function identified(maps: readonly WorldMap[]): IdentifiedMap[] {
  const freeLevelId = freeNameSource([]);
  return maps.map(({ file, map }) => {
    const layers = flatten(map.layers, (layer) => layer);
    const freeId = freeNameSource([]);
    const found = layers.flatMap((layer) => layer.objects.map((object) => ({ object, layer })));
    checkLimit('entities', found.length);
    const objects = found.map((each) => ({ ...each, id: freeId(ownIdOf(each.object, `object-${each.object.id}`)) }));
    return { file, map, layers, objects, id: freeLevelId(ownIdOf(map, file.stem)) };
  });
}

function cellsByGid({ tilesets }: TiledMap, { sprites }: Project): Map<number, Cell> {
  const spriteIds = new Map(sprites.map(({ name, id }) => [name, id]));
  const cells = new Map<number, Cell>([[0, 0]]);
  for (const link of tilesets) {
    for (const { id, properties } of tilesetSchema.safeParse(link).data?.tiles ?? []) {
      const {
        [names.SPRITE_NAME]: name,
        [names.SPRITE_FLIPS]: flips,
        [names.SPRITE_PIECE]: isPiece,
      } = properties.values;
      const sprite = spriteIds.get(name as string);
      if (isPiece) cells.set(link.firstgid + id, 0);
      else if (sprite) cells.set(link.firstgid + id, sprite | (Number(flips) & (FLIP_X | FLIP_Y | FLIP_DIAGONAL)));
    }
  }
  return cells;
}

function readLayer(layer: FlatLayer, old: Layer, map: TiledMap, cellOfGid: Map<number, Cell>, job: ImportJob): Layer {
  const area = areaOf(map);
  const { collides = old.collides, repeat = old.repeat } = layer.properties.values;
  const settings = {
    name: layer.name,
    visible: layer.visible,
    locked: layer.locked,
    collides: collides === true,
    repeat: Number(repeat),
  };
  const firstRepeated = settings.collides || settings.repeat === 0 ? map.width : settings.repeat;
  const cells = Uint16Array.from(joinPatches(readPatches(layer, map, job), area), (gid, at) => {
    // The export wrote the repeats over these columns.
    if (at % map.width >= firstRepeated) return getCell(old.cells, at % map.width, Math.floor(at / map.width));
    const cell = cellOfGid.get(names.idOf(gid));
    if (cell === undefined) throw new NotOurs('It has tiles that were added in Tiled.');
    return cell && cell ^ names.flipsOfGid(gid);
  });
  const parallax = { x: layer.parallaxx, y: layer.parallaxy };
  const scrolling = isSameJson(parallax, parallaxOf(old)) ? {} : { parallax: parallax.x, verticalParallax: parallax.y };
  return {
    ...old,
    ...settings,
    ...scrolling,
    cells: writeCells(emptyLayer('', map.width, map.height).cells, area, cells),
  };
}

function readLink(
  name: string,
  { properties: { values } }: TiledObject,
  from: IdentifiedMap,
  maps: readonly IdentifiedMap[],
): Link | null {
  const isWithin = typeof values[name] === 'number' && values[name] !== 0;
  const to = isWithin ? from : maps.find(({ file }) => file.name === values[name + names.LINK_MAP]);
  if (!to) return null;
  const number = isWithin ? values[name] : values[name + names.LINK_OBJECT];
  const entity = to.objects.find(({ object }) => object.id === number)?.id;
  return { level: to.id, ...(entity && { entity }) };
}

function readEntities(from: IdentifiedMap, old: Level, maps: readonly IdentifiedMap[], project: Project): Placement[] {
  const oldEntities = new Map(old.entities.map((entity) => [entity.id, entity]));
  return from.objects.map(({ object, id, layer }) => {
    const before = oldEntities.get(id);
    const typeName = object.type || object.class || 'region';
    const type = entityTypesOf(project).get(typeName);
    const oldValues = withDefaults(type, before?.fields ?? {});
    const fields = { ...before?.fields };
    const isLink = (name: string): boolean => findField(type, name)?.kind === 'link';
    const isPartOfLink = (name: string): boolean =>
      [names.LINK_MAP, names.LINK_OBJECT].some((end) => name.endsWith(end) && isLink(name.slice(0, -end.length)));
    for (const [name, given] of Object.entries(object.properties.values)) {
      if (name === names.OWN_ID || name === '__proto__' || isPartOfLink(name)) continue;
      const field = findField(type, name);
      const isText = field ? !fieldFault(field, given) : typeof oldValues[name] !== 'object';
      const plain = isText ? given : parseIfJson(given);
      const value = isLink(name) ? readLink(name, object, from, maps) : plain;
      if (!isSameJson(value, oldValues[name])) fields[name] = value;
    }
    // A box that was stretched in Tiled counts for more than the property that says how large it was.
    for (const side of ['width', 'height'] as const) {
      const cells = (object[side] ?? 0) / CELL;
      const isStretched = findField(type, side) && cells > 0 && Math.abs(cells - Number(oldValues[side])) > 1e-6;
      if (isStretched) fields[side] = cells;
    }
    return {
      ...before,
      id,
      type: typeName,
      name: object.name,
      x: object.x + layer.offsetx,
      y: object.y + layer.offsety,
      fields,
    };
  });
}

function changedSettings(
  { properties, parallaxoriginx: x, parallaxoriginy: y, height }: TiledMap,
  old: Level,
  project: Project,
): Partial<Level> {
  const exported = names.settingsOfLevel(project, old);
  const changed = names.SETTINGS.flatMap((name) => {
    const given = properties.values[name];
    const value = typeof exported[name] === 'object' ? parseIfJson(given) : given;
    const isChanged = given !== undefined && !isSameJson(value, exported[name]);
    return isChanged && levelSchema.shape[name].safeParse(value).success ? [[name, value]] : [];
  });
  const isOriginMoved = !isSameJson({ x, y }, parallaxOriginOf(project, old));
  return {
    ...(Object.fromEntries(changed) as Partial<Level>),
    ...(isOriginMoved && { parallaxOrigin: [x, height * CELL - y] }),
  };
}

function readLevel(from: IdentifiedMap, maps: readonly IdentifiedMap[], project: Project, job: ImportJob): Level {
  const { map, id, file } = from;
  const { width, height } = map;
  if (map.infinite || map.tilewidth !== CELL || map.tileheight !== CELL)
    throw new NotOurs('Its grid was changed in Tiled.');
  if (
    from.layers.some(
      (layer) => layer.type === 'imagelayer' || (layer.type === 'tilelayer' && (layer.offsetx || layer.offsety)),
    )
  )
    throw new NotOurs('It has image layers or offsets that were added in Tiled.');
  checkLevelSize(width, height);
  const old = findLevel(project, id) ?? emptyLevel(id, file.stem, width, height, project.levels[0]!.sky);
  const cellOfGid = cellsByGid(map, project);
  const freeLayerId = freeNameSource([]);
  const tileLayers = from.layers.filter(
    ({ type, properties }) => type === 'tilelayer' && !(names.PIECES_OF in properties.values),
  );
  checkLimit('layers', tileLayers.length);
  const layers = tileLayers.map((layer) => {
    const layerId = freeLayerId(ownIdOf(layer, layer.name || 'Layer'));
    const before = old.layers.find((each) => each.id === layerId) ?? {
      ...emptyLayer(layer.name, width, height),
      id: layerId,
    };
    return readLayer(layer, before, map, cellOfGid, job);
  });
  const entities = readEntities(from, old, maps, project);
  return { ...old, ...changedSettings(map, old, project), width, height, layers, entities };
}

/** Undefined if the maps are not Coyote's own, or can no longer be read as such. */
export function readOwnWorld(given: readonly WorldMap[], job: ImportJob): Project | undefined {
  const owner = given.find(({ map }) => typeof map.properties.values[names.OWN_PROJECT] === 'string');
  const saved = owner && job.open(owner.file, owner.map.properties.values[names.OWN_PROJECT] as string);
  if (!saved) return undefined;
  const project = within(saved.name, () => readProject(decodeText(saved.bytes)));
  // The sprites come from the project. Their images are opened only so that they count as a part of this import.
  for (const { image } of owner.map.tilesets) if (typeof image === 'string') job.open(owner.file, image);
  const maps = identified(given);
  try {
    const levels = maps.map((each) => within(each.file.name, () => readLevel(each, maps, project, job)));
    // What was typed in Tiled is checked as any project file is.
    return readProject(writeProject({ ...project, levels }));
  } catch (error) {
    if (!(error instanceof NotOurs)) throw error;
    job.note(`${error.message} So the maps were imported without the sounds, scripts and types of ${saved.name}.`);
    return undefined;
  }
}
