import { GIFEncoder } from 'gifenc/dist/gifenc.esm.js';
import type { Bitmap } from '../../model/bitmap';
import { SPRITE_MASK } from '../../model/cell';
import { memoize } from '../../model/memo';
import type { Sprite } from '../../model/project';
import { toRgb } from '../../model/rgb';
import { toRgba } from '../../render/colours';
import { createSurface, drawSprite, flippedSize } from '../../render/surface';
import type { Pen } from '../../render/tile-layer';
import { boxOnScreen, type View } from './viewport';

/** Reused, since getting this much new memory costs more than filling it. */
let rgba = new Uint8ClampedArray(0);

export function putSurface(
  canvas: HTMLCanvasElement,
  { pixels, width, height }: Bitmap,
  palette: readonly string[],
): HTMLCanvasElement {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const length = 4 * pixels.length;
  if (rgba.length < length) rgba = new Uint8ClampedArray(length);
  const bytes = toRgba(pixels, palette, 'transparent', rgba.subarray(0, length));
  canvas.getContext('2d')!.putImageData(new ImageData(bytes, width), 0, 0);
  return canvas;
}

const coloursOf = memoize((palette: readonly string[]) => palette.map(toRgb));

/** A `data:` address for an `img`. A GIF holds palette indices as they are. */
export function imageAddress({ pixels, width, height }: Bitmap, palette: readonly string[]): string {
  const encoder = GIFEncoder();
  encoder.writeFrame(pixels, width, height, { delay: 0, palette: coloursOf(palette), transparent: true });
  encoder.finish();
  return `data:image/gif;base64,${btoa(Reflect.apply(String.fromCharCode, null, encoder.bytes()) as string)}`;
}

interface Images {
  readonly sprite: Sprite;
  readonly palette: readonly string[];
  readonly byFrame: Map<number, HTMLCanvasElement>;
}

/** By id, so that a sprite's older versions, which the undo history keeps, hold no images. */
const images = new Map<number, Images>();

export function spriteImage(sprite: Sprite, palette: readonly string[], frame = 0, cell = 0): HTMLCanvasElement {
  let entry = images.get(sprite.id);
  if (entry?.sprite !== sprite || entry.palette !== palette) {
    entry = { sprite, palette, byFrame: new Map() };
    images.set(sprite.id, entry);
  }
  const flips = cell & ~SPRITE_MASK;
  let image = entry.byFrame.get(flips | frame);
  if (!image) {
    const surface = createSurface(...flippedSize(sprite, flips));
    drawSprite(surface, sprite, frame, 0, 0, flips);
    image = putSurface(document.createElement('canvas'), surface, palette);
    entry.byFrame.set(flips | frame, image);
  }
  return image;
}

export function canvasPen(context: CanvasRenderingContext2D, view: View, palette: readonly string[]): Pen {
  return (sprite, frame, left, top, flips) => {
    const image = spriteImage(sprite, palette, frame, flips);
    const { x, y, width, height } = boxOnScreen(view, { x: left, y: top, width: image.width, height: image.height });
    context.drawImage(image, x, y, width, height);
  };
}
