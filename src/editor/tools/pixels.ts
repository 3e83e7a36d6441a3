import { updateSprites } from '../../model/edits/sprites';
import { contains, type Box, type Point } from '../../model/geometry';
import { floodMask, forEachIn, lineMask, type Mask } from '../../model/mask';
import type { Sprite } from '../../model/project';
import { Refusal } from '../../model/refusal';
import type { Editor } from '../editor';
import { currentSprite } from '../state';
import type { Drag, Tool } from './tool';

function pixelAt({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

function openSprite({ state }: Editor): { sprite: Sprite; pixels: Uint8Array; bounds: Box } {
  const sprite = currentSprite(state);
  if (!sprite) throw new Refusal('Add a sprite first.');
  return {
    sprite,
    pixels: sprite.frames[state.frame]!,
    bounds: { x: 0, y: 0, width: sprite.width, height: sprite.height },
  };
}

function colourIn(editor: Editor, mask: Mask, colour: number): void {
  const { sprite, pixels } = openSprite(editor);
  const changed = pixels.slice();
  forEachIn(mask, (x, y) => (changed[y * sprite.width + x] = colour));
  if (changed.every((value, index) => value === pixels[index])) return;
  editor.update((project) =>
    updateSprites(project, [sprite.id], ({ frames }) => ({ frames: frames.with(editor.state.frame, changed) })),
  );
}

function stroke(editor: Editor, press: Point, label: string, colour: number): Drag {
  const { bounds } = openSprite(editor);
  let last = pixelAt(press);
  return { label, move: (pointer) => colourIn(editor, lineMask(last, (last = pixelAt(pointer)), bounds), colour) };
}

export const pencilTool: Tool = {
  label: 'Pencil',
  keys: ['B'],
  hint: 'Drag to draw · right-click picks a colour · [ and ] change it',
  press: (editor, press) => stroke(editor, press, 'Draw', editor.state.colour),
};

export const pixelEraserTool: Tool = {
  label: 'Eraser',
  keys: ['E'],
  hint: 'Drag to make pixels transparent',
  press: (editor, press) => stroke(editor, press, 'Erase pixels', 0),
};

export const pixelFillTool: Tool = {
  label: 'Fill',
  keys: ['G', 'F'],
  hint: 'Click to fill the joined area of the same colour',
  press(editor, press) {
    const { pixels, bounds } = openSprite(editor);
    const area = floodMask(pixelAt(press), bounds, pixels);
    return { label: 'Fill pixels', move: () => colourIn(editor, area, editor.state.colour) };
  },
};

export const colourPickTool: Tool = {
  label: 'Pick',
  keys: ['I'],
  hint: 'Click to pick a colour',
  press(editor, press) {
    const { pixels, bounds } = openSprite(editor);
    let pixel = pixelAt(press);
    return {
      label: 'Pick',
      move: (pointer) => (pixel = pixelAt(pointer)),
      release() {
        if (contains(bounds, pixel)) editor.set({ colour: pixels[pixel.y * bounds.width + pixel.x]! });
        if (editor.state.spriteTool === 'pick') editor.set({ spriteTool: 'pencil' });
      },
    };
  },
};
