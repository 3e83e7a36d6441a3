// Lists every kind of tile that the levels have, and applies what each is to mean.
import { FLIP_DIAGONAL } from '../../model/cell';
import { BEHAVIOURS, flagByte } from '../../model/flags';
import { CELL } from '../../model/geometry';
import { checkLimit } from '../../model/limits';
import { getOrCreate } from '../get-or-create';
import { shapeOfArt } from '../guess/outline';
import { actsOf } from '../guess/tiles';
import { FLIERS, says } from '../guess/words';
import type { ImportJob } from '../job';
import { tally } from '../meanings/guesses';
import { NO_MEANING, formatMeaning, isEntity, parseMeaning, type Meaning } from '../meanings/meaning';
import type { Acts, LayerDraft, LevelDraft, SourceObject, Tile } from './draft';
import { flippedTile } from './object-art';
import { perTile } from './per-tile';

/** How a kind of tile is used, over all levels. */
interface Use {
  count: number;
  readonly tile: Tile;
  /** What it does on the first colliding layer that has it. */
  acts?: Acts;
  /** The designer's correction. */
  corrected?: Acts;
}

/** A tinted tile is of the kind of its original. */
export function kindOfTile({ name }: Pick<Tile, 'name'>): string {
  return name.replace(/-tinted$/, '');
}

const hasKinds = ({ isImage, actsAt }: LayerDraft): boolean => !isImage && !actsAt;

function meaningOf({ flags, shape, material, role }: Acts, job: ImportJob): Meaning {
  const behaviours = BEHAVIOURS.filter((behaviour) => flags & flagByte(job.flags, [behaviour]));
  return { behaviours, shape, material: material?.name, role };
}

/** Decides what tiles do, and remembers each result, so that equal cells share one `Tile`. */
export class TileMeanings {
  private readonly uses = new Map<string, Use>();
  /** Each layer's tiles, with the flags that they have there. */
  private readonly tilesOfLayers = new Map<LayerDraft, ReadonlyMap<Tile, number>>();
  private readonly results = new Map<Tile, Map<string, Tile>>();

  constructor(
    levels: readonly LevelDraft[],
    private readonly job: ImportJob,
  ) {
    for (const layer of levels.flatMap(({ layers }) => layers.filter(hasKinds))) this.count(layer);
    for (const [label, use] of [...this.uses].sort((a, b) => b[1].count - a[1].count)) {
      const { tile, count, acts = { flags: 0, role: tile.role } } = use;
      const guessed = formatMeaning(meaningOf(acts, job));
      const guess = job.guesses.ask({ section: 'tiles', label, guessed, isOneTile: true });
      for (const one of [guess, ...new Set(tile.reasons)]) tally(one, count, tile.frames[0]);
      if (guess.choice !== guessed) use.corrected = actsOf(parseMeaning(guess.choice, 'tile'), job);
    }
  }

  /** A tile that has a sprite of its own number, as the levels use it. */
  ofArt(tile: Tile): Tile {
    return tile.id && this.uses.has(tile.name) ? this.settled(tile, tile.flags, { collides: true }) : tile;
  }

  /** The level with its tiles' meanings, and with objects in place of the tiles that mark entities. */
  apply(level: LevelDraft): LevelDraft {
    const objects = [...level.objects];
    const layers = level.layers.map((layer) => {
      if (layer.isImage) return layer;
      return layer.actsAt ? this.applyValues(layer, level, objects) : this.applyTiles(layer, objects);
    });
    return { ...level, layers, objects };
  }

  private count(layer: LayerDraft): void {
    const flagsByTile = new Map<Tile, number>();
    const useOf = perTile((tile, flags) => {
      const use = getOrCreate(this.uses, kindOfTile(tile), (): Use => ({ count: 0, tile, acts: undefined }));
      if (layer.collides && !use.acts?.flags) use.acts = this.guessedActs(tile, flags, layer);
      flagsByTile.set(tile, flags);
      return use;
    });
    layer.paint((tile, _x, _y, _flips, flags) => void useOf(tile, flags).count++);
    this.tilesOfLayers.set(layer, flagsByTile);
  }

  private guessedActs(tile: Tile, flags: number, layer: Pick<LayerDraft, 'collides' | 'material'>): Acts {
    const { role, kind, isFromCoyote } = tile;
    const material = tile.material ?? layer.material;
    const isGround = flags & flagByte(this.job.flags, ['solid', 'oneWay']);
    const isHazard = flags & flagByte(this.job.flags, ['hazard']);
    const needsShape = !tile.shape && !tile.hasOwnShape && !isFromCoyote && layer.collides && (isGround || isHazard);
    const shape = needsShape ? shapeOfArt(tile.frames[0]!, isGround ? 'ground' : 'hazard') : tile.shape;
    // A cart collides by whole cells, so a slab would open gaps that the game does not have.
    const isCartSlab = tile.id && isGround && needsShape && shape?.box;
    return { flags, shape: isCartSlab ? undefined : shape, material, role, kind };
  }

  /** A correction holds where the tile collides. If it collides nowhere, it holds on every layer that stands still. */
  private correctionOn(
    tile: Tile,
    { collides, parallax = 1 }: { collides: boolean; parallax?: number },
  ): Acts | undefined {
    const use = this.uses.get(kindOfTile(tile));
    return use?.corrected?.role || collides || (!use?.acts && parallax === 1) ? use?.corrected : undefined;
  }

  private settled(tile: Tile, flags: number, layer: Pick<LayerDraft, 'collides' | 'material'>): Tile {
    const corrected = this.correctionOn(tile, layer);
    const results = getOrCreate(this.results, tile, () => new Map<string, Tile>());
    return getOrCreate(results, `${flags} ${layer.collides} ${layer.material?.name} ${!corrected}`, () => {
      if (!corrected) return { ...tile, ...this.guessedActs(tile, flags, layer) };
      // Flags that only scripts know stay.
      const ownFlags = flags & ~flagByte(this.job.flags, BEHAVIOURS);
      const { shape, material, role } = corrected;
      return { ...tile, flags: corrected.flags | ownFlags, shape, material, role, kind: undefined };
    });
  }

  private applyTiles(layer: LayerDraft, objects: SourceObject[]): LayerDraft {
    const results = new Map<Tile, Tile>();
    for (const [tile, flags] of this.tilesOfLayers.get(layer)!) results.set(tile, this.settled(tile, flags, layer));
    const markers = new Map([...results].filter(([, { role }]) => isEntity(role)));
    if (markers.size > 0) {
      layer.paint((tile, x, y, flips) => {
        const marker = markers.get(tile);
        if (marker) addMarked(objects, marker, layer, { x, y, flips });
      });
    }
    let collides = layer.collides;
    const isActing = (tile: Tile): boolean => {
      const corrected = this.correctionOn(tile, layer);
      return Boolean(corrected?.flags) || corrected?.material !== undefined;
    };
    if (!collides && [...results.keys()].some(isActing)) {
      // Only the corrected tiles are to act on what was scenery.
      collides = true;
      for (const [tile, result] of results)
        if (!isActing(tile)) results.set(tile, { ...result, flags: 0, shape: undefined, material: undefined });
    }
    const resultOf = perTile((source) => {
      const tile = results.get(source)!;
      return { tile, flags: tile.flags, isDrawn: !tile.role };
    });
    const paint: LayerDraft['paint'] = (placeTile) =>
      layer.paint((source, x, y, flips, sourceFlags) => {
        const { tile, flags, isDrawn } = resultOf(source, sourceFlags);
        if (isDrawn) placeTile(tile, x, y, flips, flags);
      });
    return { ...layer, collides, paint };
  }

  /** For an IntGrid, whose values say what its cells do. A value that marks an entity takes the cell's art along. */
  private applyValues(layer: LayerDraft, { width, height }: LevelDraft, objects: SourceObject[]): LayerDraft {
    const marked = new Map<number, { acts: Acts; tile?: Tile; flips?: number }>();
    for (let at = 0; at < width * height; at++) {
      const acts = layer.actsAt!(at % width, Math.floor(at / width));
      if (acts?.role) marked.set(at, { acts });
    }
    if (marked.size === 0) return layer;
    const markAt = (x: number, y: number): ReturnType<typeof marked.get> =>
      marked.get(Math.floor(y / CELL) * width + Math.floor(x / CELL));
    layer.paint((tile, x, y, flips) => Object.assign(markAt(x, y) ?? {}, { tile, flips }));
    for (const [at, { acts, tile, flips = 0 }] of marked) {
      const place = { x: (at % width) * CELL, y: Math.floor(at / width) * CELL, flips };
      if (isEntity(acts.role)) addMarked(objects, { ...tile, role: acts.role, kind: acts.kind }, layer, place);
    }
    const paint: LayerDraft['paint'] = (placeTile) =>
      layer.paint((tile, x, y, flips, flags) => markAt(x, y) ?? placeTile(tile, x, y, flips, flags));
    return { ...layer, paint };
  }
}

function addMarked(
  objects: SourceObject[],
  tile: Partial<Tile>,
  layer: LayerDraft,
  { x, y, flips }: { x: number; y: number; flips: number },
): void {
  const { width = CELL, height = CELL } = tile.frames?.[0] ?? {};
  const size = flips & FLIP_DIAGONAL ? { width: height, height: width } : { width, height };
  const kind = tile.kind ?? tile.name!;
  const isArt = tile.frames && layer.visible && !tile.isMarker;
  checkLimit('entities', objects.length + 1);
  objects.push({
    key: `${layer.name} ${x} ${y}`,
    meaning: { ...NO_MEANING, role: tile.role },
    kind,
    name: '',
    box: { x, y, ...size },
    art: isArt ? flippedTile(tile as Tile, flips) : undefined,
    properties: tile.role === 'walker' && says(kind, FLIERS) ? { winged: true } : {},
    references: [],
  });
}
