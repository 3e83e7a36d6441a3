import { flagByte } from '../../model/flags';
import type { Material } from '../../model/materials';
import type { Fields } from '../../model/project';
import type { Tile } from '../draft/draft';
import type { ImportJob } from '../job';
import { NO_MEANING, SCENERY, formatMeaning, parseMeaning } from '../meanings/meaning';
import { isBlank } from '../picture/picture';
import { actsOf } from './tiles';
import { TERRAIN_MEANINGS, terrainIn, type Terrain } from './words';

const BY_TILE = 'as each tile says';
/** Ladders, spikes and ledges are often drawn behind, while a solid tile there is only a picture of a wall. */
const NEVER_SOLID = 'by tile, never solid';
/** For a layer whose sky is painted too. */
const SOLID_BUT_SKY = 'solid, but for its commonest tile';
const NON_SOLID_BEHAVIOURS = ['oneWay', 'hazard', 'ladder', 'coin'] as const;
const OPTIONS = [
  ...new Set([SCENERY, BY_TILE, NEVER_SOLID, SOLID_BUT_SKY, ...Object.values(TERRAIN_MEANINGS).map(formatMeaning)]),
];
/** A layer that fills this much of its level is a backdrop, or a floor seen from above. */
export const FULL_SHARE = 0.9;
/** A tile that fills this much of a full layer is its sky. */
const SKY_SHARE = 0.4;

export interface LayerFacts {
  readonly label: string;
  readonly file: string;
  /** Its own, and then those of the groups around it. */
  readonly names: readonly string[];
  readonly properties: Fields;
  readonly isVisible: boolean;
  readonly hasParallax: boolean;
  /** The level's cells. */
  readonly area: number;
  /** How many cells have each tile. */
  readonly counts: ReadonlyMap<Tile, number>;
  /** Its tilesets say by a property which tiles are solid, so the others are meant not to be. */
  readonly namesSolids: boolean;
  /** An IntGrid says what is solid, so a layer named "Walls" only draws it. */
  readonly isNeverSolid: boolean;
}

export interface LayerRole {
  readonly collides: boolean;
  readonly material?: Material;
  /** A tile's flags on this layer. */
  readonly flagsOf: (tile: Tile) => number;
}

function cellsWith({ counts }: LayerFacts, bits?: number): number {
  let cells = 0;
  for (const [{ flags }, count] of counts) {
    if (bits === undefined || flags & bits) cells += count;
  }
  return cells;
}

function hasWater({ counts }: LayerFacts): boolean {
  return [...counts.keys()].some(({ material }) => material?.liquid);
}

function commonest({ counts }: LayerFacts): [Tile, number] | undefined {
  return [...counts].sort((a, b) => b[1] - a[1])[0];
}

/** People erase with a sheet's blank tile, so it is ignored. Only on a layer with no other tile is it an invisible wall. */
function withoutErased(layer: LayerFacts): LayerFacts {
  // A tile that marks an entity is taken off its layer.
  const staying = [...layer.counts].filter(([{ role }]) => !role);
  const drawn = staying.filter(([{ flags, frames }]) => flags || !frames.every(isBlank));
  return { ...layer, counts: new Map(drawn.length > 0 ? drawn : staying) };
}

function hasPaintedSky(layer: LayerFacts): boolean {
  return layer.counts.size > 1 && commonest(layer)![1] >= layer.area * SKY_SHARE;
}

/** What a property such as `Solid` or `collides` says of the whole layer. */
function declaredBehaviour({ properties }: LayerFacts): Terrain | undefined {
  const terrains = Object.entries(properties).flatMap(([name, value]): Terrain[] => {
    const terrain = terrainIn(name);
    if (!terrain || terrain === SCENERY) return [];
    if (/^(true|1)$/i.test(String(value))) return [terrain];
    return value === false && terrain === 'solid' ? [SCENERY] : [];
  });
  return terrains.find((terrain) => terrain !== SCENERY) ?? terrains[0];
}

function namedTerrain({ names }: LayerFacts): Terrain | undefined {
  return names.map(terrainIn).find(Boolean);
}

/** By the layer's properties, its names and then its tiles. Undefined if none of them tells. */
function guessRole(layer: LayerFacts, all: readonly LayerFacts[], job: ImportJob): string | undefined {
  const hasWalls = all.some((other) => namedTerrain(other) === 'solid' && other.counts.size > 0);
  // Platforms are the ground, unless the level has other ground.
  const settled = (terrain?: Terrain): Terrain | undefined => (terrain === 'platform' && !hasWalls ? 'solid' : terrain);
  const named = settled(namedTerrain(layer));
  const declared = settled(declaredBehaviour(layer));
  const cells = cellsWith(layer);
  const onlyDraws = layer.isNeverSolid && ['solid', 'platform'].includes(named ?? 'solid');
  const implied = layer.hasParallax || onlyDraws ? SCENERY : named;
  const intended = declared ?? implied;
  const hasSpecial =
    layer.isVisible && (cellsWith(layer, flagByte(job.flags, NON_SOLID_BEHAVIOURS)) > 0 || hasWater(layer));
  if (intended === SCENERY) return hasSpecial && !declared && !layer.hasParallax ? NEVER_SOLID : SCENERY;
  const actingFlags = flagByte(job.flags, ['solid', ...NON_SOLID_BEHAVIOURS]);
  if (!intended) return layer.isVisible && (cellsWith(layer, actingFlags) > 0 || hasWater(layer)) ? BY_TILE : undefined;
  if (intended !== 'solid') return formatMeaning(TERRAIN_MEANINGS[intended]);
  const solids = cellsWith(layer, job.flagFor('solid'));
  if (solids * 2 >= cells && !declared) return BY_TILE;
  const isMarkedByTile = solids > 0 || (!declared && all.some((other) => cellsWith(other, job.flagFor('solid')) > 0));
  if (layer.namesSolids && (isMarkedByTile || 'collides' in layer.properties)) return BY_TILE;
  return declared || cells < layer.area * FULL_SHARE ? 'solid' : undefined;
}

/** Unless the level `hasGround` or a layer gives it some, the fullest layer that is no backdrop is taken for solid. */
export function guessLayers(given: readonly LayerFacts[], hasGround: boolean, job: ImportJob): LayerRole[] {
  const layers = given.map(withoutErased);
  const roles = layers.map((layer) => guessRole(layer, layers, job));
  const floorFlags = flagByte(job.flags, ['solid', 'oneWay']);
  const hasFloor = layers.some(
    (layer, index) =>
      ['solid', 'one-way'].includes(roles[index]!) || (roles[index] === BY_TILE && cellsWith(layer, floorFlags) > 0),
  );
  const candidates = layers
    .map((layer, index) => ({
      layer,
      index,
      cells: cellsWith(layer),
      isUndecided: [undefined, BY_TILE].includes(roles[index]),
    }))
    .filter(({ layer, cells }) => layer.isVisible && !layer.hasParallax && !declaredBehaviour(layer) && cells > 0)
    .sort((a, b) => Number(b.isUndecided) - Number(a.isUndecided) || b.cells - a.cells);
  if (!hasGround && !hasFloor) {
    const fullest = candidates.find(({ layer, cells }) => cells < layer.area * FULL_SHARE);
    const taken = fullest ?? candidates.find(({ layer }) => hasPaintedSky(layer));
    if (taken) roles[taken.index] = fullest ? 'solid' : SOLID_BUT_SKY;
  }
  return layers.map((layer, index) => {
    const { label, file, counts } = layer;
    const choice = job.choose(label, OPTIONS, roles[index] ?? SCENERY, file);
    const sky = choice === SOLID_BUT_SKY ? commonest(layer)?.[0] : undefined;
    const isByTile = [BY_TILE, NEVER_SOLID, SOLID_BUT_SKY].includes(choice);
    const meaning = isByTile ? NO_MEANING : parseMeaning(choice, 'tile');
    const { flags: forAll, material } = actsOf(sky ? TERRAIN_MEANINGS.solid : meaning, job);
    // A ladder or a spike on a solid layer stays what it is.
    const special = flagByte(job.flags, NON_SOLID_BEHAVIOURS);
    const keepsSolid = [SCENERY, BY_TILE, SOLID_BUT_SKY, 'solid'].includes(choice);
    const keptBits = keepsSolid ? 255 : ~job.flagFor('solid');
    const flagsOf = (tile: Tile): number => {
      const ownFlags = tile.flags & keptBits;
      const isExempt = tile.flags & special || tile.material?.liquid || tile === sky || !counts.has(tile);
      return isExempt ? ownFlags : ownFlags | forAll;
    };
    return { collides: choice !== SCENERY, ...(material && { material }), flagsOf };
  });
}
