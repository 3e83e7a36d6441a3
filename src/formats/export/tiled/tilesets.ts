import { spriteOf, type Cell } from '../../../model/cell';
import { flagByte } from '../../../model/flags';
import { CELL } from '../../../model/geometry';
import { freeName } from '../../../model/ids';
import type { Level, Project, Sprite } from '../../../model/project';
import { outlineOf, placedShape } from '../../../model/shape';
import { createSurface } from '../../../render/surface';
import { getOrCreate } from '../../get-or-create';
import * as names from '../../tiled/conventions';
import { encodePng } from '../png';
import { frameMs } from '../sprite-sheet';
import { isAnchor, isOneCell, piecesByCell, type Piece } from './pieces';
import { property, type Property } from './properties';
import { terrainSet } from './terrain-sets';

const LEAST_COLUMNS = 16;

/** What a cell of Coyote's puts into the cell that lies `right` and `up` from it. */
export interface PlacedGid {
  readonly right: number;
  readonly up: number;
  readonly gid: number;
}

export interface Tilesets {
  readonly tilesets: readonly object[];
  readonly images: Readonly<Record<string, Uint8Array>>;
  gidsOf(cell: Cell): readonly PlacedGid[];
}

function flagNames({ flags }: Project): string[] {
  const taken: string[] = [];
  for (const [bit, { name }] of flags.entries()) {
    taken.push(freeName(name.trim() || `flag ${bit}`, [...taken, ...names.SPRITE_PROPERTIES]));
  }
  return taken;
}

function tileProperties(piece: Piece, flags: readonly string[]): Property[] {
  const { sprite, flips, right, up } = piece;
  if (!isAnchor(piece))
    return [property(names.SPRITE_NAME, `${sprite.name} ${right},${up}`), property(names.SPRITE_PIECE, true)];
  return [
    ...flags.filter((_, bit) => sprite.flags & (1 << bit)).map((name) => property(name, true)),
    property(names.SPRITE_NAME, sprite.name),
    ...(flips ? [property(names.SPRITE_FLIPS, flips)] : []),
    ...(sprite.shape ? [property(names.SPRITE_SHAPE, sprite.shape)] : []),
    ...(sprite.material ? [property(names.SPRITE_MATERIAL, sprite.material)] : []),
  ];
}

/** The tile's collision shape, which engines make bodies of. */
function collisionOf({ sprite, flips }: Piece): object {
  const shape = placedShape(sprite.shape, flips);
  const corners = [...new Map(outlineOf(shape).map((point) => [`${point.x},${point.y}`, point])).values()];
  const area =
    shape.kind === 'box'
      ? { x: shape.x, y: shape.y, width: shape.width, height: shape.height }
      : { x: 0, y: 0, width: 0, height: 0, polygon: corners };
  const objects = [{ id: 1, name: '', type: '', rotation: 0, visible: true, ...area }];
  return { type: 'objectgroup', name: '', draworder: 'index', x: 0, y: 0, opacity: 1, visible: true, objects };
}

/** Each frame is a tile. `tileIds` are those of the pieces' first frames. */
function makeSheet(
  project: Project,
  pieces: readonly Piece[],
): { png: Uint8Array; facts: object; count: number; tileIds: number[] } {
  const flags = flagNames(project);
  const collidingFlags = flagByte(project.flags, ['solid', 'oneWay', 'hazard']);
  const frameCount = pieces.reduce((sum, { frames }) => sum + frames.length, 0);
  const columns = Math.min(frameCount, Math.max(LEAST_COLUMNS, Math.ceil(Math.sqrt(frameCount))));
  const rows = Math.ceil(frameCount / columns);
  const surface = createSurface(columns * CELL, rows * CELL);
  const tiles: object[] = [];
  const tileIds = pieces.map((piece) => {
    const { sprite, frames } = piece;
    const first = tiles.length;
    const animation = frames.map((_, frame) => ({ tileid: first + frame, duration: frameMs(sprite, frame) }));
    frames.forEach((pixels, frame) => {
      const id = first + frame;
      const corner = Math.floor(id / columns) * CELL * surface.width + (id % columns) * CELL;
      for (let y = 0; y < CELL; y++)
        surface.pixels.set(pixels.subarray(y * CELL, (y + 1) * CELL), corner + y * surface.width);
      tiles.push({
        id,
        properties: tileProperties(piece, flags),
        ...(frame === 0 && frames.length > 1 && sprite.fps > 0 && { animation }),
        ...(isAnchor(piece) && sprite.flags & collidingFlags && { objectgroup: collisionOf(piece) }),
      });
    });
    return first;
  });
  const properties = [
    ...flags.map((name, bit) => property(names.FLAG_PREFIX + name, project.flags[bit]!.behaviour ?? '')),
    ...project.materials.map(({ name, ...values }) => property(names.MATERIAL_PREFIX + name, values)),
  ];
  const count = columns * rows;
  const size = { tilewidth: CELL, tileheight: CELL, imagewidth: surface.width, imageheight: surface.height };
  const facts = { ...size, columns, tilecount: count, margin: 0, spacing: 0, properties, tiles };
  return { png: encodePng(surface, project.palette, true), facts, count, tileIds };
}

function wholePiece(sprite: Sprite): Piece {
  return { right: 0, up: 0, sprite, flips: 0, frames: sprite.frames };
}

/** Every one-cell sprite is exported, and another only if one of the levels has it as a tile. The images are named after `stem`. */
export function makeTilesets(project: Project, levels: readonly Level[], stem: string): Tilesets {
  const tilesets: object[] = [];
  const images: Record<string, Uint8Array> = {};
  const gids = new Map<Piece, number>();
  let firstgid = 1;
  const addTileset = (name: string, pieces: readonly Piece[], terrains: Project['terrains']): void => {
    if (pieces.length === 0) return;
    const { png, facts, count, tileIds } = makeSheet(project, pieces);
    const image = `${stem}.${name}.png`;
    const idsBySprite = new Map(pieces.map(({ sprite }, index) => [sprite.id, tileIds[index]!]));
    const wangsets = terrains.map((terrain) => terrainSet(terrain, idsBySprite));
    pieces.forEach((piece, index) => gids.set(piece, firstgid + tileIds[index]!));
    images[image] = png;
    tilesets.push({ firstgid, name, image, ...facts, wangsets });
    firstgid += count;
  };
  const wholeSprites = new Map(project.sprites.filter(isOneCell).map((sprite) => [sprite.id, wholePiece(sprite)]));
  const cutSprites = piecesByCell(project, levels);
  addTileset('tiles', [...wholeSprites.values()], project.terrains);
  addTileset('pieces', [...cutSprites.values()].flat(), []);
  const gidsOf = (cell: Cell): PlacedGid[] =>
    cutSprites.get(cell)?.map((piece) => ({ right: piece.right, up: piece.up, gid: gids.get(piece)! })) ?? [
      { right: 0, up: 0, gid: names.gidWithFlips(gids.get(wholeSprites.get(spriteOf(cell))!)!, cell) },
    ];
  const known = new Map<Cell, PlacedGid[]>();
  return { tilesets, images, gidsOf: (cell) => getOrCreate(known, cell, () => gidsOf(cell)) };
}
