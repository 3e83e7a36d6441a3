import { CELL, type Box, type Point } from '../../model/geometry';
import { LIMITS } from '../../model/limits';
import { memoize } from '../../model/memo';
import type { Tile } from '../draft/draft';
import { resized, scaledSize, spareTiles, type Scale } from '../draft/tiles';
import type { SourceFile } from '../format';
import { getOrCreate } from '../get-or-create';
import { terrainIn } from '../guess/words';
import type { ImportJob } from '../job';
import { decodeImage, openImage } from '../picture/decode';
import { colourAt, cut, opaque, pictureOf, recolour, type Picture, type Size } from '../picture/picture';
import { within } from '../source/file-errors';
import { checked } from '../source/json';
import { withClassDefaults } from './classes';
import { FLAG_PREFIX, MATERIAL_PREFIX, SPRITE_NAME } from './conventions';
import { fromBase64, readDocument } from './document';
import { tilesetSchema, type ImageLink, type TiledTile, type TiledTileset, type TilesetLink } from './schema';
import { shapeAndMaterialOf } from './shape-and-material';
import { actsOfTile } from './tile-flags';

/** Undefined if its file is missing. */
export function linkedImage(link: ImageLink, from: SourceFile, job: ImportJob): Picture | undefined {
  const { image, imagedata, transparentcolor: key } = link;
  const picture = image ? openImage(from, image, job) : decodeImage(fromBase64(imagedata ?? ''), job);
  if (!picture || !key) return picture;
  job.budget.spend('drawn', picture.pixels.length);
  return recolour(picture, (colour) => (colour === opaque(key) ? 0 : colour));
}

/** Its images are read, and its tiles cut, only when they are asked for. */
export class Tileset {
  /** An image of a tile that was asked for is missing. */
  lacksImage = false;
  readonly name: string;
  private readonly details: ReadonlyMap<number, TiledTile>;
  private readonly tiles = new Map<number, Tile | undefined>();
  private readonly imageOf = memoize((link: ImageLink) => ({ picture: linkedImage(link, this.file, this.job) }));

  constructor(
    readonly data: TiledTileset,
    private readonly file: SourceFile,
    private readonly scale: Scale,
    private readonly job: ImportJob,
  ) {
    this.name = data.name || file.stem;
    this.details = new Map(
      data.tiles.map((tile) => [tile.id, withClassDefaults(tile, tile.type || tile.class, file, job)]),
    );
    if (data.wangsets.length > 0) job.note('Terrain sets were left out of', this.name);
    for (const name of Object.keys(data.properties.values))
      if (!name.startsWith(FLAG_PREFIX) && !name.startsWith(MATERIAL_PREFIX))
        job.note('These properties of tilesets were left out', name);
  }

  get offset(): Point {
    return this.data.tileoffset;
  }

  /** Whether a property says which of its tiles are solid. */
  get namesSolids(): boolean {
    const isNamed = (name: string): boolean => name === SPRITE_NAME || terrainIn(name) === 'solid';
    return [...this.details.values()].some(({ properties }) => Object.keys(properties.values).some(isNamed));
  }

  get isFromCoyote(): boolean {
    return this.data.tiles.some(({ properties }) => SPRITE_NAME in properties.values);
  }

  detailsOf(id: number): TiledTile | undefined {
    return this.details.get(id);
  }

  /** In the tileset's own px. In a collection each tile has the size of its image. */
  sizeOf(id: number): Size {
    const box = this.isSheet ? undefined : this.source(id)?.[1];
    return box ?? { width: this.data.tilewidth, height: this.data.tileheight };
  }

  /** Undefined if it has no such tile. */
  tile(id: number): Tile | undefined {
    return getOrCreate(this.tiles, id, () => this.makeTile(id));
  }

  all(): Iterable<Tile> {
    const { tiles } = this.data;
    if (!this.isSheet) return spareTiles(tiles.length, (index) => this.tile(tiles[index]!.id), this.job);
    const [columns, rows] = this.gridOf(this.image(this.data));
    const isLaterFrame = (id: number): boolean =>
      this.spriteName(id) !== undefined && this.spriteName(id) === this.spriteName(id - 1);
    return spareTiles(columns * rows, (id) => (isLaterFrame(id) ? undefined : this.tile(id)), this.job);
  }

  private get isSheet(): boolean {
    return Boolean(this.data.image ?? this.data.imagedata);
  }

  private spriteName(id: number): string | undefined {
    const name = this.details.get(id)?.properties.values[SPRITE_NAME];
    return typeof name === 'string' && name ? name : undefined;
  }

  private image(link: ImageLink): Picture | undefined {
    const { picture } = this.imageOf(link);
    this.lacksImage ||= !picture;
    return picture;
  }

  private gridOf(sheet: Size | undefined): [columns: number, rows: number] {
    const { tilewidth, tileheight, margin, spacing } = this.data;
    const fitting = (length: number, tile: number): number =>
      tile && Math.max(0, Math.floor((length - margin + spacing) / (tile + spacing)));
    return sheet ? [fitting(sheet.width, tilewidth), fitting(sheet.height, tileheight)] : [0, 0];
  }

  private source(id: number): [Picture, Box] | undefined {
    const own = this.details.get(id);
    if (own?.image ?? own?.imagedata) {
      const picture = this.image(own);
      const { x, y, width, height } = own;
      return picture && [picture, { x, y, width: width || picture.width, height: height || picture.height }];
    }
    const sheet = this.isSheet ? this.image(this.data) : undefined;
    const [columns, rows] = this.gridOf(sheet);
    if (!sheet || id >= columns * rows) return undefined;
    const { tilewidth: width, tileheight: height, margin, spacing } = this.data;
    const x = (id % columns) * (width + spacing);
    const y = Math.floor(id / columns) * (height + spacing);
    return [sheet, { x: margin + x, y: margin + y, width, height }];
  }

  private picture(id: number): Picture | undefined {
    const [image, box] = this.source(id) ?? [];
    if (!image || !box) return undefined;
    this.job.budget.spend('drawn', box.width * box.height);
    const size = scaledSize(box, this.scale);
    if (this.data.tilerendersize !== 'grid') return resized(cut(image, box), size, this.job);
    const fit = CELL / Math.max(size.width, size.height);
    const keepsShape = this.data.fillmode === 'preserve-aspect-fit';
    const innerSize = keepsShape ? scaledSize(size, [fit, fit]) : { width: CELL, height: CELL };
    const inner = resized(cut(image, box), innerSize, this.job);
    const left = (CELL - inner.width) >> 1;
    const top = (CELL - inner.height) >> 1;
    return pictureOf({ width: CELL, height: CELL }, (x, y) => colourAt(inner, x - left, y - top));
  }

  private makeTile(id: number): Tile | undefined {
    const animation = this.details.get(id)?.animation ?? [];
    const name = this.spriteName(id) ?? `${this.name}-${id}`;
    if (animation.length > LIMITS.frames)
      this.job.note(`Frames past the first ${LIMITS.frames} were left out of`, name);
    const frames = animation.length > 0 ? animation.slice(0, LIMITS.frames) : [{ tileid: id, duration: 0 }];
    const steps = frames
      .map(({ tileid, duration }) => ({ picture: this.picture(tileid), duration }))
      .filter((step): step is { picture: Picture; duration: number } => step.picture !== undefined);
    const first = steps[0]?.picture;
    if (!first) return undefined;
    const { width, height } = first;
    const fillsCell = width === CELL && height === CELL && this.data.tilerendersize !== 'grid';
    return {
      name,
      group: this.name,
      order: id,
      ...actsOfTile(this.details.get(id), this.data, fillsCell ? this.scale : undefined, this.job),
      ...shapeAndMaterialOf(this.details.get(id), this.data, name, this.job),
      isFromCoyote: this.spriteName(id) !== undefined,
      frames: steps.map(({ picture }) =>
        picture.width === width && picture.height === height ? picture : resized(picture, first, this.job),
      ),
      durations: steps.map(({ duration }) => duration),
    };
  }
}

/** Undefined if its file is missing. */
function openTileset(link: TilesetLink, from: SourceFile, scale: Scale, job: ImportJob): Tileset | undefined {
  const { source } = link;
  if (source === undefined)
    return within('A tileset', () => new Tileset(checked(tilesetSchema, link), from, scale, job));
  return within(source, () => {
    const file = job.open(from, source);
    const read = (): Tileset => new Tileset(checked(tilesetSchema, readDocument(file!)), file!, scale, job);
    return file && job.once(`tileset ${file.path} ${scale.join()}`, read);
  });
}

/** A map's tilesets by their first global ids. */
export class Tilesets {
  private readonly entries: readonly { readonly firstgid: number; readonly tileset?: Tileset }[];

  constructor(links: readonly TilesetLink[], from: SourceFile, scale: Scale, job: ImportJob) {
    const entries = links.map((link) => ({ firstgid: link.firstgid, tileset: openTileset(link, from, scale, job) }));
    this.entries = entries.sort((a, b) => a.firstgid - b.firstgid);
  }

  get all(): Tileset[] {
    return this.entries.flatMap(({ tileset }) => tileset ?? []);
  }

  /** The owner of a global id, which has no `tileset` if that is missing. */
  find(id: number): { tileset?: Tileset; id: number } | undefined {
    let low = 0;
    let high = this.entries.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.entries[middle]!.firstgid <= id) low = middle + 1;
      else high = middle;
    }
    const owner = this.entries[low - 1];
    return owner && { tileset: owner.tileset, id: id - owner.firstgid };
  }
}
