import { bitmapOf, pixelOf, type Bitmap } from '../bitmap';
import { spriteOf } from '../cell';
import { CELL, boundsOf } from '../geometry';
import { findSprite } from '../lookup';
import type { Project, Sprite, Terrain } from '../project';
import { Refusal } from '../refusal';
import { isSameShape, placedShape, type Shape } from '../shape';
import { SLOPE_SLOTS, shapeForSlot } from '../slopes';
import { frameOf } from './frames';
import { withOverride } from './lists';
import { replaceSprites } from './sprites';

/** The part of a shape that says where the tile acts. With no key, it is the whole cell. */
export type Outline = Pick<Shape, 'slope' | 'ceiling' | 'box'>;

function isWholeCell(outline: Outline): boolean {
  const placed = placedShape(outline, 0);
  return placed.kind === 'box' && placed.width === CELL && placed.height === CELL;
}

/** A shape that says nothing is left out of the sprite. */
function withShape(sprite: Sprite, shape: Shape): Sprite {
  if (isSameShape(sprite.shape, shape)) return sprite;
  return withOverride(sprite, 'shape', Object.keys(shape).length > 0 ? shape : undefined);
}

/** The side that it hurts from stays. */
export function withOutline(sprite: Sprite, outline: Outline): Sprite {
  const { slope, ceiling, box, ...rest } = sprite.shape ?? {};
  return withShape(sprite, { ...(!isWholeCell(outline) && outline), ...rest });
}

export function withHurtingSide(sprite: Sprite, side: Shape['hurtsFrom']): Sprite {
  return withShape(sprite, withOverride(sprite.shape ?? {}, 'hurtsFrom', side));
}

/** 1 where any frame is drawn, within the cell that the sprite acts in: the one at its bottom left. */
function silhouetteOf(sprite: Sprite): Bitmap {
  const frames = sprite.frames.map((_, index) => frameOf(sprite, index));
  const top = sprite.height - CELL;
  return bitmapOf({ width: CELL, height: CELL }, (x, y) => Number(frames.some((frame) => pixelOf(frame, x, top + y))));
}

function isInside(outline: Outline, x: number, y: number): boolean {
  const shape = placedShape(outline, 0);
  if (shape.kind === 'box')
    return x >= shape.x && x < shape.x + shape.width && y >= shape.y && y < shape.y + shape.height;
  const reach = shape.start + ((shape.end - shape.start) * (x + 0.5)) / CELL;
  return (shape.base === 'top' ? y : CELL - 1 - y) < reach;
}

function misfit(outline: Outline, { pixels }: Bitmap): number {
  return pixels.filter((isDrawn, at) => isInside(outline, at % CELL, Math.floor(at / CELL)) !== (isDrawn === 1)).length;
}

function allSlopes(): Outline[] {
  const heights = Array.from({ length: CELL + 1 }, (_, height) => height);
  const slopes = heights.flatMap((left) => heights.map((right) => [left, right] as const));
  return slopes
    .filter(([left, right]) => left !== right)
    .flatMap((slope): Outline[] => [{ slope }, { slope, ceiling: true }]);
}

/** A slope is chosen only if it has less than this share of the wrong pixels of the box round the picture. */
const SLOPE_MISFIT_SHARE = 0.5;
/** A slope that ends at quarters of the cell may have this many more wrong pixels, since such slopes meet each other. */
const QUARTER_ALLOWANCE = 8;

/** The box round what is drawn, or the slope that its edge follows. */
export function fittedOutline(sprite: Sprite): Outline {
  const silhouette = silhouetteOf(sprite);
  const drawn = [...silhouette.pixels.keys()].filter((at) => silhouette.pixels[at]);
  if (drawn.length === 0) throw new Refusal('Nothing is drawn in this cell, so there is nothing to fit.');
  const { x, y, width, height } = boundsOf(
    drawn.map((at) => ({ x: at % CELL, y: Math.floor(at / CELL), width: 1, height: 1 })),
  );
  const box: Outline = { box: [x, y, width, height] };
  const scored = allSlopes().map((slope) => {
    const isOnQuarters = slope.slope!.every((end) => end % 4 === 0);
    const wrong = misfit(slope, silhouette);
    return { slope, wrong, score: wrong - (isOnQuarters ? QUARTER_ALLOWANCE : 0) };
  });
  const best = scored.reduce((a, b) => (b.score < a.score ? b : a));
  return best.wrong < misfit(box, silhouette) * SLOPE_MISFIT_SHARE ? best.slope : box;
}

/** Gives each sprite in a terrain's slots for slopes the shape of its slot. */
export function withSlopeShapes(project: Project, { tiles, slopes = [] }: Terrain): Project {
  const whole = new Set([...tiles, ...slopes.filter((_, index) => SLOPE_SLOTS[index]!.isBacking)].map(spriteOf));
  const shapes = new Map<number, Shape>();
  slopes.forEach((tile, index) => {
    const slot = SLOPE_SLOTS[index]!;
    if (tile === 0 || slot.isBacking) return;
    const { id, name } = findSprite(project, spriteOf(tile))!;
    const shape = shapeForSlot(slot, tile);
    if (!shape) throw new Refusal(`“${name}” is turned on its side, which a gentle slope cannot be.`);
    if (whole.has(id))
      throw new Refusal(`“${name}” is both a slope and a whole tile of the terrain. Use a copy for one.`);
    if (!isSameShape(shapes.get(id) ?? shape, shape))
      throw new Refusal(`“${name}” is in two slots that need different shapes. Mirror it in one, or use a copy.`);
    shapes.set(id, shape);
  });
  return replaceSprites(project, [...shapes.keys()], (sprite) => withOutline(sprite, shapes.get(sprite.id)!));
}
