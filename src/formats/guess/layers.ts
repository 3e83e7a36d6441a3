import { flagByte } from '../../model/flags';
import type { Fields } from '../../model/project';
import type { Tile } from '../draft/draft';
import type { ImportJob } from '../job';
import { isBlank } from '../picture/picture';
import { BEHAVIOUR_NAMES, behaviourNamed, flagsForAll, nameOf } from './tiles';
import { behaviourIn } from './words';

const SCENERY = 'scenery';
const BY_TILE = 'as each tile says';
/** Ladders, spikes and ledges are often drawn behind, while a solid tile there is only a picture of a wall. */
const NEVER_SOLID = 'by tile, never solid';
/** For a layer whose sky is painted too. */
const SOLID_BUT_SKY = 'solid, but for its commonest tile';
const NON_SOLID_BEHAVIOURS = ['oneWay', 'hazard', 'ladder', 'coin'] as const;
/** A layer that fills this much of its level is a backdrop, or a floor seen from above. */
const FULL_SHARE = 0.9;
/** A tile that fills this much of a full layer is its sky. */
const SKY_SHARE = 0.4;

export interface LayerFacts {
  readonly key: string;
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

function commonest({ counts }: LayerFacts): [Tile, number] | undefined {
  return [...counts].sort((a, b) => b[1] - a[1])[0];
}

/** People erase with a sheet's blank tile, so it is ignored. Only on a layer with no other tile is it an invisible wall. */
function withoutErased(layer: LayerFacts): LayerFacts {
  const drawn = [...layer.counts].filter(([{ flags, frames }]) => flags || !frames.every(isBlank));
  return drawn.length > 0 ? { ...layer, counts: new Map(drawn) } : layer;
}

function hasPaintedSky(layer: LayerFacts): boolean {
  return layer.counts.size > 1 && commonest(layer)![1] >= layer.area * SKY_SHARE;
}

/** What a property such as `Solid` or `collides` says of the whole layer. */
function declaredBehaviour({ properties }: LayerFacts): ReturnType<typeof behaviourIn> {
  const behaviours = Object.entries(properties).flatMap(([name, value]): ReturnType<typeof behaviourIn>[] => {
    const behaviour = behaviourIn(name, 'solid');
    if (!behaviour || behaviour === SCENERY) return [];
    if (/^(true|1)$/i.test(String(value))) return [behaviour];
    return value === false && behaviour === 'solid' ? [SCENERY] : [];
  });
  return behaviours.find((behaviour) => behaviour !== SCENERY) ?? behaviours[0];
}

/** By the layer's properties, its names and then its tiles. Undefined if none of them tells. */
function guessRole(layer: LayerFacts, job: ImportJob): string | undefined {
  const named = layer.names.map((name) => behaviourIn(name, 'solid')).find(Boolean);
  const declared = declaredBehaviour(layer);
  const cells = cellsWith(layer);
  const onlyDraws = layer.isNeverSolid && (named ?? 'solid') === 'solid';
  const implied = layer.hasParallax || onlyDraws ? SCENERY : named;
  const intended = declared ?? implied;
  const hasSpecial = layer.isVisible && cellsWith(layer, flagByte(job.flags, NON_SOLID_BEHAVIOURS)) > 0;
  if (intended === SCENERY) return hasSpecial && !declared && !layer.hasParallax ? NEVER_SOLID : SCENERY;
  const actingFlags = flagByte(job.flags, ['solid', ...NON_SOLID_BEHAVIOURS]);
  if (!intended) return layer.isVisible && cellsWith(layer, actingFlags) > 0 ? BY_TILE : undefined;
  if (intended !== 'solid') return nameOf(intended, SCENERY);
  const solids = cellsWith(layer, job.flagFor('solid'));
  if (solids * 2 >= cells && !declared) return BY_TILE;
  if (layer.namesSolids && (solids > 0 || 'collides' in layer.properties)) return BY_TILE;
  return declared || cells < layer.area * FULL_SHARE ? 'solid' : undefined;
}

/** Unless the level `hasGround` or a layer gives it some, the fullest layer that is no backdrop is taken for solid. */
export function guessLayers(given: readonly LayerFacts[], hasGround: boolean, job: ImportJob): LayerRole[] {
  const layers = given.map(withoutErased);
  const roles = layers.map((layer) => guessRole(layer, job));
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
    const { key, label, file, counts } = layer;
    const options = [SCENERY, BY_TILE, NEVER_SOLID, SOLID_BUT_SKY, ...BEHAVIOUR_NAMES];
    const choice = job.guess({
      key: `layer ${key}`,
      section: 'Layers',
      label,
      file,
      options,
      choice: roles[index] ?? SCENERY,
    });
    const sky = choice === SOLID_BUT_SKY ? commonest(layer)?.[0] : undefined;
    const forAll = flagsForAll(sky ? 'solid' : behaviourNamed(choice), job);
    // A ladder or a spike on a solid layer stays what it is.
    const special = flagByte(job.flags, NON_SOLID_BEHAVIOURS);
    const keepsSolid = [SCENERY, BY_TILE, SOLID_BUT_SKY, 'solid'].includes(choice);
    const keptBits = keepsSolid ? 255 : ~job.flagFor('solid');
    const flagsOf = (tile: Tile): number => {
      const ownFlags = tile.flags & keptBits;
      const isExempt = tile.flags & special || tile === sky || !counts.has(tile);
      return isExempt ? ownFlags : ownFlags | forAll;
    };
    return { collides: choice !== SCENERY, flagsOf };
  });
}
