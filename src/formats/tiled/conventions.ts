// What the reader of Tiled maps and our own export agree on.
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../../model/cell';
import type { Level, Project } from '../../model/project';

/** A tile's property that names its sprite. */
export const SPRITE_NAME = 'sprite';
/** A tile's properties that hold its sprite's shape, as JSON, and the name of its material. */
export const SPRITE_SHAPE = 'sprite shape';
export const SPRITE_MATERIAL = 'sprite material';
/** A large sprite is cut into tiles. The one in its own cell has the flips that are in its pixels, and the others are marked. */
export const SPRITE_FLIPS = 'sprite flips';
export const SPRITE_PIECE = 'sprite piece';
export const SPRITE_PROPERTIES: readonly string[] = [
  SPRITE_NAME,
  SPRITE_SHAPE,
  SPRITE_MATERIAL,
  SPRITE_FLIPS,
  SPRITE_PIECE,
];
/** The property of a map, a layer or an object that holds its id in Coyote. */
export const OWN_ID = 'coyote id';
/** A map's property that names the file with the rest of its project. */
export const OWN_PROJECT = 'coyote project';
/** The property of a layer that holds only pieces of another layer's large tiles. */
export const PIECES_OF = 'pieces of';
/** After a link's name, the properties for the file of the map that it leads to, and for the object there. */
export const LINK_MAP = ' map';
export const LINK_OBJECT = ' object';
/** With a material's name, a tileset's property that holds its values, as JSON. */
export const MATERIAL_PREFIX = 'material: ';
/** With a flag's name, a tileset's property that says what the flag does. */
export const FLAG_PREFIX = 'flag: ';
/** A map's properties that are settings of the level. */
export const SETTINGS = ['name', 'timeLimit', 'camera', 'scrollSpeed', 'physics', 'abilities'] as const;

/** A map stands alone, so it has what the level takes from its project too. */
export function settingsOfLevel(project: Project, level: Level): Required<Pick<Level, (typeof SETTINGS)[number]>> {
  return {
    ...level,
    physics: { ...project.physics, ...level.physics },
    abilities: level.abilities ?? project.abilities,
  };
}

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
