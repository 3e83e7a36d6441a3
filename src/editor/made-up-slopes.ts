import { bitmapOf, cropped, pixelOf, turnedBitmap, type Bitmap } from '../model/bitmap';
import { FLIP_Y, spriteOf, type Cell } from '../model/cell';
import { addSprite } from '../model/edits/sprites';
import { CELL } from '../model/geometry';
import { findSprite } from '../model/lookup';
import type { Project, Sprite, Terrain } from '../model/project';
import {
  SLOPE_HEIGHTS,
  SLOPE_PIECES,
  SLOPE_SLOTS,
  isCeiling,
  slopeName,
  slopeShape,
  slopeTile,
  slotIndex,
  type SlopePiece,
  type SlopeSlot,
} from '../model/slopes';
import { NORTH, SOUTH, tileAmong } from '../model/terrain';
import { createSurface, drawSprite, flippedSize } from '../render/surface';
import { terrainIcon } from './brush';

// Slope tiles for a terrain that has none, made by slanting its flat surface over its fill.

const SURROUNDED = 255;

/** What a tile shows within its own cell. */
function pictureOf(sprite: Sprite, cell: Cell, frame: number): Bitmap {
  const surface = createSurface(CELL, CELL);
  const [, height] = flippedSize(sprite, cell);
  drawSprite(surface, sprite, frame % sprite.frames.length, 0, CELL - height, cell);
  return surface;
}

/** Two cells, one over the other. Where the face looks like the fill, the fill is not slanted, so that it meets its neighbours. */
function slantedColumn(face: Bitmap, fill: Bitmap, piece: SlopePiece): Bitmap {
  const [left, right] = SLOPE_HEIGHTS[piece];
  return bitmapOf({ width: CELL, height: 2 * CELL }, (x, y) => {
    const depth = y - (CELL - Math.ceil(left + ((right - left) * (x + 0.5)) / CELL));
    if (depth < 0) return 0;
    const isFace = depth < CELL && pixelOf(face, x, depth) !== pixelOf(fill, x, depth);
    return isFace ? pixelOf(face, x, depth) : pixelOf(fill, x, y % CELL);
  });
}

function madeUpSprite(project: Project, terrain: Terrain, slot: SlopeSlot): Omit<Sprite, 'id'> {
  const hangs = isCeiling(slot);
  const faceTile = tileAmong(terrain, SURROUNDED & ~(hangs ? SOUTH : NORTH)) || terrainIcon(terrain);
  const fillTile = tileAmong(terrain, SURROUNDED) || faceTile;
  const face = findSprite(project, spriteOf(faceTile))!;
  const fill = findSprite(project, spriteOf(fillTile))!;
  // A ceiling is made upside down, as a floor.
  const upright = (picture: Bitmap): Bitmap => (hangs ? turnedBitmap(picture, 'flipY') : picture);
  const half = { x: 0, y: slot.isBacking ? CELL : 0, width: CELL, height: CELL };
  const frames = face.frames.map((_, frame) => {
    const column = slantedColumn(
      upright(pictureOf(face, faceTile, frame)),
      upright(pictureOf(fill, fillTile, frame)),
      slot.piece,
    );
    return upright(cropped(column, half)).pixels;
  });
  const { group, flags, fps, holds, material } = face;
  return {
    name: `${terrain.name}-${slopeName(slot)}`,
    group,
    flags,
    width: CELL,
    height: CELL,
    fps,
    frames,
    ...(holds && { holds }),
    ...(material && { material }),
    ...(!slot.isBacking && { shape: slopeShape(slot) }),
  };
}

/** The empty slots for floors, or else for ceilings. A slope that the designer gave needs no backing, and a made-up one would not match it. */
export function lackingSlopes(terrain: Terrain, forCeilings: boolean): SlopeSlot[] {
  const direction = forCeilings ? FLIP_Y : 0;
  const isLacking = (slot: SlopeSlot): boolean => slopeTile(terrain, slot) === 0;
  return SLOPE_PIECES.filter((piece) => isLacking({ direction, piece, isBacking: false }))
    .flatMap((piece) => [false, true].map((isBacking) => ({ direction, piece, isBacking })))
    .filter(isLacking);
}

/** Fills a terrain's `lackingSlopes` with new sprites. The project is given back as it is if there are none. */
export function withMadeUpSlopes(project: Project, terrain: Terrain, forCeilings: boolean): Project {
  const wanted = lackingSlopes(terrain, forCeilings);
  if (wanted.length === 0) return project;
  const slopes = [...(terrain.slopes ?? SLOPE_SLOTS.map(() => 0))];
  let result = project;
  for (const slot of wanted) {
    const sprite = madeUpSprite(project, terrain, slot);
    const index = result.sprites.findLastIndex(({ group }) => group === sprite.group) + 1;
    result = addSprite(result, sprite, index);
    slopes[slotIndex(slot)] = result.sprites[index]!.id;
  }
  return { ...result, terrains: project.terrains.map((each) => (each === terrain ? { ...terrain, slopes } : each)) };
}
