import { flagByte } from '../../model/flags';
import type { Fields } from '../../model/project';
import type { Tile } from '../draft/draft';
import type { Job } from '../job';
import { isBlank } from '../picture/picture';
import { BEHAVIOUR_NAMES, behaviourNamed, flagsForAll, nameOf } from './tiles';
import { behaviourIn } from './words';

const SCENERY = 'scenery';
const BY_TILE = 'as each tile says';
/** Ladders, spikes and ledges are often drawn behind, while a solid tile there is only a picture of a wall. */
const NEVER_SOLID = 'by tile, never solid';
/** For a layer whose sky is painted too. */
const SOLID_BUT_SKY = 'solid, but for its commonest tile';
const SPECIAL = ['oneWay', 'hazard', 'ladder', 'coin'] as const;
/** A layer that fills this much of its level is a backdrop, or a floor seen from above. */
const FULL = 0.9;
/** A tile that fills this much of a full layer is its sky. */
const SKY = 0.4;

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
  return [...counts].reduce((sum, [{ flags }, count]) => sum + (bits === undefined || flags & bits ? count : 0), 0);
}

function commonest({ counts }: LayerFacts): [Tile, number] | undefined {
  return [...counts].sort((a, b) => b[1] - a[1])[0];
}

/** People erase with a sheet's blank tile. Only a layer of nothing else means it as an unseen wall. */
function withoutErased(layer: LayerFacts): LayerFacts {
  const drawn = [...layer.counts].filter(([{ flags, frames }]) => flags || !frames.every(isBlank));
  return drawn.length > 0 ? { ...layer, counts: new Map(drawn) } : layer;
}

function hasPaintedSky(layer: LayerFacts): boolean {
  return layer.counts.size > 1 && commonest(layer)![1] >= layer.area * SKY;
}

/** What a property such as `Solid` or `collides` says of the whole layer. */
function declared({ properties }: LayerFacts): ReturnType<typeof behaviourIn> {
  const said = Object.entries(properties).flatMap(([name, value]) => {
    const behaviour = behaviourIn(name, 'solid');
    if (!behaviour || behaviour === SCENERY) return [];
    return /^(true|1)$/i.test(String(value)) ? [behaviour] : value === false && behaviour === 'solid' ? [SCENERY] : [];
  });
  return (said.find((behaviour) => behaviour !== SCENERY) ?? said[0]) as ReturnType<typeof behaviourIn>;
}

function guessRole(layer: LayerFacts, job: Job): string | undefined {
  const named = layer.names.map((name) => behaviourIn(name, 'solid')).find(Boolean);
  const said = declared(layer);
  const cells = cellsWith(layer);
  const onlyDraws = layer.isNeverSolid && (named ?? 'solid') === 'solid';
  const meant = said ?? (layer.hasParallax || onlyDraws ? SCENERY : named);
  const hasSpecial = layer.isVisible && cellsWith(layer, flagByte(job.flags, SPECIAL)) > 0;
  if (meant === SCENERY) return hasSpecial && !said && !layer.hasParallax ? NEVER_SOLID : SCENERY;
  const acting = flagByte(job.flags, ['solid', ...SPECIAL]);
  if (!meant) return layer.isVisible && cellsWith(layer, acting) > 0 ? BY_TILE : undefined;
  if (meant !== 'solid') return nameOf(meant, SCENERY);
  const solids = cellsWith(layer, job.flagFor('solid'));
  if (solids * 2 >= cells && !said) return BY_TILE;
  if (layer.namesSolids && (solids > 0 || 'collides' in layer.properties)) return BY_TILE;
  return said || cells < layer.area * FULL ? 'solid' : undefined;
}

/** Unless the level `hasGround` or a layer gives it some, the fullest layer that is no backdrop is taken for solid. */
export function guessLayers(given: readonly LayerFacts[], hasGround: boolean, job: Job): LayerRole[] {
  const layers = given.map(withoutErased);
  const roles = layers.map((layer) => guessRole(layer, job));
  const holding = flagByte(job.flags, ['solid', 'oneWay']);
  const holds = layers.some(
    (layer, index) =>
      ['solid', 'one-way'].includes(roles[index]!) || (roles[index] === BY_TILE && cellsWith(layer, holding) > 0),
  );
  const candidates = layers
    .map((layer, index) => ({
      layer,
      index,
      cells: cellsWith(layer),
      isOpen: [undefined, BY_TILE].includes(roles[index]),
    }))
    .filter(({ layer, cells }) => layer.isVisible && !layer.hasParallax && !declared(layer) && cells > 0)
    .sort((a, b) => Number(b.isOpen) - Number(a.isOpen) || b.cells - a.cells);
  if (!hasGround && !holds) {
    const fullest = candidates.find(({ layer, cells }) => cells < layer.area * FULL);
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
    const [sky] = (choice === SOLID_BUT_SKY && commonest(layer)) || [];
    const forAll = flagsForAll(sky ? 'solid' : behaviourNamed(choice), job);
    // A ladder or a spike on a solid layer stays what it is.
    const special = flagByte(job.flags, SPECIAL);
    const kept = [SCENERY, BY_TILE, SOLID_BUT_SKY, 'solid'].includes(choice) ? 255 : ~job.flagFor('solid');
    return {
      collides: choice !== SCENERY,
      flagsOf: (tile) => (tile.flags & kept) | (tile.flags & special || tile === sky || !counts.has(tile) ? 0 : forAll),
    };
  });
}
