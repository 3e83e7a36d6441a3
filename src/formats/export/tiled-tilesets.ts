import { CELL } from '../../model/geometry';
import { freeName } from '../../model/ids';
import type { Level, Project, Sprite } from '../../model/project';
import { tileCounts } from '../../model/uses';
import { createSurface, drawSprite } from '../../render/surface';
import { getOrCreate } from '../get-or-create';
import {
  FLAG_PREFIX,
  MATERIAL_PREFIX,
  SPRITE_MATERIAL,
  SPRITE_NAME,
  SPRITE_PROPERTIES,
  SPRITE_SHAPE,
} from '../tiled/conventions';
import { encodePng } from './png';
import { frameMs } from './sprite-sheet';

const LEAST_COLUMNS = 16;

export interface Property {
  readonly name: string;
  readonly type: 'bool' | 'int' | 'float' | 'string' | 'object';
  readonly value: unknown;
}

export function property(name: string, value: unknown): Property {
  if (typeof value === 'boolean') return { name, type: 'bool', value };
  if (typeof value === 'number') return { name, type: value === (value | 0) ? 'int' : 'float', value };
  return { name, type: 'string', value: typeof value === 'string' ? value : JSON.stringify(value) };
}

export interface Tilesets {
  readonly tilesets: readonly object[];
  readonly images: Readonly<Record<string, Uint8Array>>;
  /** Of each sprite's first frame, by the sprite's id. */
  readonly gids: ReadonlyMap<number, number>;
}

function flagNames({ flags }: Project): string[] {
  const names: string[] = [];
  for (const [bit, { name }] of flags.entries()) {
    names.push(freeName(name.trim() || `flag ${bit}`, [...names, ...SPRITE_PROPERTIES]));
  }
  return names;
}

/** A tileset has one size of tile. Every one-cell sprite is exported, and a larger one only if the level has it as a tile. */
function spritesBySize({ sprites }: Project, { layers }: Level): Map<string, Sprite[]> {
  const used = new Set(tileCounts(layers).keys());
  const groups = new Map<string, Sprite[]>([['tiles', []]]);
  for (const sprite of sprites) {
    const isOneCell = sprite.width === CELL && sprite.height === CELL;
    const name = isOneCell ? 'tiles' : `tiles-${sprite.width}x${sprite.height}`;
    if (isOneCell || used.has(sprite.id)) getOrCreate(groups, name, () => []).push(sprite);
  }
  return new Map([...groups].filter(([, members]) => members.length > 0));
}

function describeTile(sprite: Sprite, frame: number, id: number, flags: readonly string[]): object {
  const isAnimated = frame === 0 && sprite.frames.length > 1 && sprite.fps > 0;
  const set = flags.filter((_, bit) => sprite.flags & (1 << bit));
  return {
    id,
    properties: [
      ...set.map((name) => property(name, true)),
      property(SPRITE_NAME, sprite.name),
      ...(sprite.shape ? [property(SPRITE_SHAPE, sprite.shape)] : []),
      ...(sprite.material ? [property(SPRITE_MATERIAL, sprite.material)] : []),
    ],
    ...(isAnimated && {
      animation: sprite.frames.map((_, step) => ({ tileid: id + step, duration: frameMs(sprite, step) })),
    }),
  };
}

/** Each frame is a tile. The images are named after `stem`, the map's name without its extension. */
export function makeTilesets(project: Project, level: Level, stem: string): Tilesets {
  const flags = flagNames(project);
  const properties = [
    ...flags.map((name, bit) => property(FLAG_PREFIX + name, project.flags[bit]!.behaviour ?? '')),
    ...project.materials.map(({ name, ...values }) => property(MATERIAL_PREFIX + name, values)),
  ];
  const images: Record<string, Uint8Array> = {};
  const gids = new Map<number, number>();
  let nextGid = 1;
  const tilesets = [...spritesBySize(project, level)].map(([name, sprites]) => {
    const { width, height } = sprites[0]!;
    const firstgid = nextGid;
    const image = `${stem}.${name}.png`;
    const frames = sprites.flatMap((sprite) => sprite.frames.map((_, frame) => ({ sprite, frame })));
    const columns = Math.min(frames.length, Math.max(LEAST_COLUMNS, Math.ceil(Math.sqrt(frames.length))));
    const tilecount = columns * Math.ceil(frames.length / columns);
    const surface = createSurface(columns * width, (tilecount / columns) * height);
    const tiles = frames.map(({ sprite, frame }, id) => {
      drawSprite(surface, sprite, frame, (id % columns) * width, Math.floor(id / columns) * height);
      if (frame === 0) gids.set(sprite.id, firstgid + id);
      return describeTile(sprite, frame, id, flags);
    });
    images[image] = encodePng(surface, project.palette, true);
    nextGid += tilecount;
    const sheet = { image, imagewidth: surface.width, imageheight: surface.height, margin: 0, spacing: 0 };
    return { firstgid, name, tilewidth: width, tileheight: height, columns, tilecount, ...sheet, properties, tiles };
  });
  return { tilesets, images, gids };
}
