import type { Box } from '../../model/geometry';
import { still, type Tile } from '../draft/draft';
import { resized, scaledSize, spareTiles, type Scale } from '../draft/tiles';
import type { SourceFile } from '../format';
import { getOrCreate } from '../get-or-create';
import { actsOfTag, combined, withoutNeedlessSolid } from '../guess/tiles';
import type { ImportJob } from '../job';
import { openImage } from '../picture/decode';
import { cut, type Picture } from '../picture/picture';
import type { LdtkTileset } from './schema';

/** A tileset, whose image is read only when a tile is asked for. */
export class Atlas {
  lacksImage = false;
  private readonly tiles = new Map<number, Tile>();
  private readonly parts = new Map<string, Tile | undefined>();
  private readonly tags: readonly (readonly [string, ReadonlySet<number>])[];

  constructor(
    readonly data: LdtkTileset,
    private readonly file: SourceFile,
    private readonly scale: Scale,
    private readonly job: ImportJob,
  ) {
    this.tags = data.enumTags.map(({ enumValueId, tileIds }) => [enumValueId, new Set(tileIds)]);
    if (data.customData.length > 0) job.note('The custom data of tiles was left out of', data.identifier);
  }

  /** By its top-left in the image. */
  tileAt(x: number, y: number): Tile | undefined {
    const { identifier, tileGridSize: side, padding, spacing } = this.data;
    const key = y * 0x1000000 + x;
    const image = this.tiles.has(key) ? undefined : this.image();
    if (image) {
      const column = Math.floor((x - padding) / (side + spacing));
      const row = Math.floor((y - padding) / (side + spacing));
      const id = row * this.fitting(image.width) + column;
      const box = { x: Math.round(x), y: Math.round(y), width: side, height: side };
      this.job.budget.spend('drawn', side * side);
      const picture = resized(cut(image, box), scaledSize(box, this.scale), this.job);
      const tagged = this.tags.flatMap(([tag, ids]) => (ids.has(id) ? actsOfTag('Tag', tag, this.job) : []));
      const acts = withoutNeedlessSolid(combined(...tagged), this.job);
      this.tiles.set(key, { ...still(picture), name: `${identifier}-${id}`, group: identifier, order: id, ...acts });
    }
    return this.tiles.get(key);
  }

  /** Any part of the image, for an entity. The game may have other art for it, so the image may be missing. */
  partAt(box: Box, name: string): Tile | undefined {
    return getOrCreate(this.parts, Object.values(box).join(), () => {
      const lackedImage = this.lacksImage;
      const image = this.image();
      this.lacksImage = lackedImage;
      if (!image) return undefined;
      this.job.budget.spend('drawn', box.width * box.height);
      const picture = resized(cut(image, box), scaledSize(box, this.scale), this.job);
      return { ...still(picture), name, group: this.data.identifier, order: -1, flags: 0 };
    });
  }

  all(): Iterable<Tile> {
    const { width = 0, height = 0 } = this.image() ?? {};
    const { tileGridSize, padding, spacing } = this.data;
    const columns = this.fitting(width);
    const step = tileGridSize + spacing;
    const tileOf = (id: number): Tile | undefined =>
      this.tileAt(padding + (id % columns) * step, padding + Math.floor(id / columns) * step);
    return spareTiles(columns * this.fitting(height), tileOf, this.job);
  }

  /** LDtk counts a tile that the image's edge cuts short. */
  private fitting(length: number): number {
    const { tileGridSize, padding, spacing } = this.data;
    return Math.max(0, Math.ceil((length - padding * 2) / (tileGridSize + spacing)));
  }

  private image(): Picture | undefined {
    const { relPath } = this.data;
    const image = relPath && !this.lacksImage ? openImage(this.file, relPath, this.job) : undefined;
    this.lacksImage = relPath !== '' && !image;
    return image;
  }
}
