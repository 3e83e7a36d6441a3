import { boxBetween } from '../model/geometry';
import { findSprite } from '../model/lookup';
import type { Project } from '../model/project';
import { drawSprite, fillBox, outlineBox, setPixel, type Surface } from './surface';
import { drawText } from './text';

/** What a script asked to have drawn, in screen pixels. It becomes pixels only when the picture is wanted. */
export type DrawCall =
  | readonly ['cls', colour: number]
  | readonly ['pset', x: number, y: number, colour: number]
  | readonly ['rect' | 'rectfill', x0: number, y0: number, x1: number, y1: number, colour: number]
  | readonly ['spr', id: number, x: number, y: number, flips: number, frame: number]
  | readonly ['print', text: string, x: number, y: number, colour: number];

export function drawCalls(surface: Surface, project: Project, calls: readonly DrawCall[]): void {
  for (const call of calls) {
    switch (call[0]) {
      case 'cls':
        surface.pixels.fill(call[1]);
        break;
      case 'pset':
        setPixel(surface, call[1], call[2], call[3]);
        break;
      case 'rect':
      case 'rectfill': {
        const [name, x0, y0, x1, y1, colour] = call;
        (name === 'rect' ? outlineBox : fillBox)(surface, boxBetween({ x: x0, y: y0 }, { x: x1, y: y1 }), colour);
        break;
      }
      case 'spr': {
        const [, id, x, y, flips, frame] = call;
        const sprite = findSprite(project, id);
        if (sprite) drawSprite(surface, sprite, frame % sprite.frames.length, x, y, flips);
        break;
      }
      case 'print':
        drawText(surface, call[1], call[2], call[3], call[4]);
    }
  }
}
