// What the reader of Tiled maps and our own export agree on.
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../../model/cell';

/** A tile's property that names its sprite. */
export const SPRITE_NAME = 'sprite';
/** A tile's properties that hold its sprite's shape, as JSON, and the name of its material. */
export const SPRITE_SHAPE = 'sprite shape';
export const SPRITE_MATERIAL = 'sprite material';
export const SPRITE_PROPERTIES: readonly string[] = [SPRITE_NAME, SPRITE_SHAPE, SPRITE_MATERIAL];
/** With a material's name, a tileset's property that holds its values, as JSON. */
export const MATERIAL_PREFIX = 'material: ';
/** With a flag's name, a tileset's property that says what the flag does. */
export const FLAG_PREFIX = 'flag: ';
/** A map's properties that are settings of the level. */
export const SETTINGS = ['name', 'timeLimit', 'camera', 'scrollSpeed', 'physics', 'abilities'] as const;

const GID_X = 0x80000000;
const GID_Y = 0x40000000;
const GID_DIAGONAL = 0x20000000;

export function idOf(gid: number): number {
  return gid & 0x0fffffff;
}

export function flipsOfGid(gid: number): number {
  return (gid & GID_X && FLIP_X) | (gid & GID_Y && FLIP_Y) | (gid & GID_DIAGONAL && FLIP_DIAGONAL);
}

export function gidWithFlips(id: number, flips: number): number {
  return id + (flips & FLIP_X && GID_X) + (flips & FLIP_Y && GID_Y) + (flips & FLIP_DIAGONAL && GID_DIAGONAL);
}
