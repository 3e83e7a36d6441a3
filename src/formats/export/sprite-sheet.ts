import { CELL, type Box } from '../../model/geometry';
import type { Project, Sprite } from '../../model/project';
import { createSurface, drawSprite } from '../../render/surface';
import type { Exported } from './exported';
import { encodePng } from './png';

const LEAST_WIDTH = 16 * CELL;

interface Slot {
  readonly sprite: Sprite;
  readonly frame: number;
  readonly box: Box;
}

function roundedUp(length: number, step = CELL): number {
  return Math.ceil(length / step) * step;
}

/** How long a frame shows. 0 for a sprite that does not move. */
export function frameMs({ fps, holds }: Sprite, frame: number): number {
  return fps > 0 ? Math.max(1, Math.round((1000 * (holds?.[frame] ?? 1)) / fps)) : 0;
}

/** Packs frames in rows of one height, the shortest first, and otherwise in the picker's order. Each starts on the 16 px grid. */
function layOut(sprites: readonly Sprite[]): { slots: Slot[]; width: number; height: number } {
  const area = sprites.reduce((sum, one) => sum + roundedUp(one.width) * roundedUp(one.height) * one.frames.length, 0);
  const width = roundedUp(Math.sqrt(area) || 1, LEAST_WIDTH);
  const slots: Slot[] = [];
  let x = 0;
  let y = 0;
  let rowHeight = 0;
  for (const sprite of sprites.toSorted((a, b) => roundedUp(a.height) - roundedUp(b.height))) {
    const across = roundedUp(sprite.width);
    const down = roundedUp(sprite.height);
    sprite.frames.forEach((_, frame) => {
      // An animation stays on one row, if any row can hold it.
      const animationWidth = across * sprite.frames.length;
      const wanted = frame === 0 && animationWidth <= width ? animationWidth : across;
      if (down !== rowHeight || x + wanted > width) {
        x = 0;
        y += rowHeight;
        rowHeight = down;
      }
      slots.push({ sprite, frame, box: { x, y, width: sprite.width, height: sprite.height } });
      x += across;
    });
  }
  return { slots, width, height: y + rowHeight || CELL };
}

/** In the shape of Aseprite's JSON array, which most engines load. */
function atlasOf(slots: readonly Slot[], image: string, size: { w: number; h: number }): object {
  return {
    frames: slots.map(({ sprite, frame, box: { x, y, width: w, height: h } }) => ({
      filename: `${sprite.name} ${frame}`,
      frame: { x, y, w, h },
      rotated: false,
      trimmed: false,
      spriteSourceSize: { x: 0, y: 0, w, h },
      sourceSize: { w, h },
      duration: frameMs(sprite, frame),
    })),
    meta: {
      app: 'Coyote',
      image,
      format: 'I8',
      size,
      scale: '1',
      frameTags: slots.flatMap(({ sprite: { name, frames }, frame }, from) =>
        frame === 0 ? [{ name, from, to: from + frames.length - 1, direction: 'forward' }] : [],
      ),
    },
  };
}

/** Every frame of every sprite on transparency, with an atlas that says where each lies. */
export function exportSheet({ sprites, palette }: Project, fileName: string): Exported {
  const { slots, width, height } = layOut(sprites);
  const surface = createSurface(width, height);
  for (const { sprite, frame, box } of slots) drawSprite(surface, sprite, frame, box.x, box.y);
  const atlas = JSON.stringify(atlasOf(slots, fileName, { w: width, h: height }), null, 2);
  return {
    content: encodePng(surface, palette, true),
    companions: { [fileName.replace(/\.png$/i, '.atlas.json')]: `${atlas}\n` },
  };
}
