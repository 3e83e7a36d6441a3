import { pixelOf } from '../../../model/bitmap';
import { areaOf, contains, intersection } from '../../../model/geometry';
import { floodMask, forEachIn } from '../../../model/mask';
import { swapVariantColour } from '../../actions/sheet';
import { drawnFrame, openSprite, selectedBox, showPixels, updateDrawn } from '../../sprite-canvas';
import { recoloured, swapTable } from '../../../model/variants';
import { mapChanged, withChanges } from '../../../model/edits/lists';
import type { Tool } from '../tool';
import { canvasOf, pixelAt, pixelsReachedBy } from './canvas';

export const pixelFillTool: Tool = {
  label: 'Fill',
  keys: ['G', 'F'],
  hint: 'Click to fill the joined area of the same colour',
  press(editor, press) {
    const { state } = editor;
    const frame = drawnFrame(state);
    // Each mirrored click fills the area that it lands in, whatever its shape.
    const { pixels, plot } = canvasOf(
      { ...state, options: { ...state.options, mirrorX: false, mirrorY: false } },
      state.colour,
    );
    const { x, y } = pixelAt(press);
    for (const start of pixelsReachedBy(state)(x, y)) forEachIn(floodMask(start, areaOf(frame), frame.pixels), plot);
    return { label: 'Fill pixels', move: () => showPixels(editor, pixels) };
  },
};

export const replaceColourTool: Tool = {
  label: 'Replace colour',
  keys: ['Shift+G'],
  hint: 'Click a colour to replace it in this frame · with Shift, in every frame · a variant alone is recoloured',
  press(editor, press) {
    const { state } = editor;
    const sprite = openSprite(state);
    const frame = drawnFrame(state);
    const box = selectedBox(state) ?? areaOf(frame);
    const pixel = pixelAt(press);
    const old = pixelOf(frame, pixel.x, pixel.y);
    const replaced = (pixels: Uint8Array): Uint8Array => {
      const all = recoloured([pixels], swapTable([[old, state.colour]]))[0]!;
      const isInBox = (at: number): boolean => contains(box, { x: at % frame.width, y: Math.floor(at / frame.width) });
      return all === pixels ? pixels : pixels.map((colour, at) => (isInBox(at) ? all[at]! : colour));
    };
    return {
      label: 'Replace colour',
      move() {
        if (!contains(intersection(box, areaOf(frame)), pixel) || editor.state.project !== state.project) return;
        if (sprite.variant) editor.update((project) => swapVariantColour(project, sprite.id, old, state.colour));
        else if (!press.shift) showPixels(editor, replaced(frame.pixels));
        else updateDrawn(editor, (drawn) => withChanges(drawn, { frames: mapChanged(drawn.frames, replaced) }));
      },
    };
  },
};
