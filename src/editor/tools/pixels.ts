import { areaOf, ellipseMask, pixelOf, rimOf, wrapped } from '../../model/bitmap';
import { frameOf } from '../../model/edits/frames';
import { boxBetween, clamp, contains, intersection, traceLine, type Box, type Point } from '../../model/geometry';
import { LIMITS } from '../../model/limits';
import { boxMask, floodMask, forEachIn, lineMask, type Mask } from '../../model/mask';
import { swapVariantColour } from '../actions/sheet';
import { drawnFrame, drop, lift, openSprite, selectedBox, showPixels, sourceColour, updateDrawn } from '../easel';
import type { Editor } from '../editor';
import type { EditorState } from '../state';
import { recoloured, swapTable } from '../../model/variants';
import { mapChanged, withChanges } from '../../model/edits/lists';
import type { Drag, Pointer, Tool } from './tool';

/** Zoomed far out, the pointer may be any distance away. */
function pixelAt({ x, y }: Point): Point {
  const near = (place: number): number => clamp(Math.floor(place), -2 * LIMITS.spriteSide, 3 * LIMITS.spriteSide);
  return { x: near(x), y: near(y) };
}

/** The pixels that drawing at a place reaches: around the edges when tiled, in the mirrors, and within the selection. */
export function reachOf(state: EditorState): (x: number, y: number) => Point[] {
  const { width, height } = openSprite(state);
  const { mirrorX, mirrorY, tiled } = state.options;
  const area = areaOf({ width, height });
  const allowed = intersection(selectedBox(state) ?? area, area);
  return (placeX, placeY) => {
    const [x, y] = tiled ? [wrapped(placeX, width), wrapped(placeY, height)] : [placeX, placeY];
    return (mirrorX ? [x, width - 1 - x] : [x])
      .flatMap((column) => (mirrorY ? [y, height - 1 - y] : [y]).map((row) => ({ x: column, y: row })))
      .filter((pixel) => contains(allowed, pixel));
  };
}

export function nibAt({ nib }: EditorState, { x, y }: Point): Box {
  const back = (nib - 1) >> 1;
  return { x: x - back, y: y - back, width: nib, height: nib };
}

type Pattern = (pixel: Point) => boolean;
const SOLID: Pattern = () => true;
const CHECKS: Pattern = ({ x, y }) => (x + y) % 2 === 0;

/** A copy of the frame, and a way to colour it. */
function canvasOf(
  state: EditorState,
  colour: number,
  pattern = SOLID,
): { pixels: Uint8Array; plot: (x: number, y: number) => void } {
  const frame = drawnFrame(state);
  const [pixels, ink, reach] = [frame.pixels.slice(), sourceColour(state, colour), reachOf(state)];
  const plot = (x: number, y: number): void => {
    for (const pixel of reach(x, y)) if (pattern(pixel)) pixels[pixel.y * frame.width + pixel.x] = ink;
  };
  return { pixels, plot };
}

const strokeEnds = new WeakMap<Editor, Point>();

function isDiagonal(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) === 1 && Math.abs(a.y - b.y) === 1;
}

function stroke(editor: Editor, press: Pointer, label: string, colour: number, pattern?: Pattern): Drag {
  const { state } = editor;
  const { pixels, plot } = canvasOf(state, colour, pattern);
  const dab = (at: Point, on = plot): void => forEachIn(boxMask(nibAt(state, at)), on);
  const cutsCorners = state.options.pixelPerfect && state.nib === 1;
  // The tip is shown at once, and kept only when the next step tells that it is no corner to cut.
  let tip = (press.shift && strokeEnds.get(editor)) || pixelAt(press);
  let kept: Point | undefined;
  const stepTo = (x: number, y: number): void => {
    if (x === tip.x && y === tip.y) return;
    if (!(cutsCorners && kept && isDiagonal(kept, { x, y }))) dab((kept = tip));
    tip = { x, y };
  };
  return {
    label,
    move(pointer) {
      traceLine(tip, pixelAt(pointer), stepTo);
      const shown = canvasOf(state, colour, pattern);
      shown.pixels.set(pixels);
      dab(tip, shown.plot);
      showPixels(editor, shown.pixels);
    },
    release: () => void strokeEnds.set(editor, tip),
  };
}

export const pencilTool: Tool = {
  label: 'Pencil',
  keys: ['B'],
  hint: 'Drag to draw · Shift+click draws a line · right-click picks a colour · Shift+arrows shift the frame',
  press: (editor, press) => stroke(editor, press, 'Draw', editor.state.colour),
};

export const pixelEraserTool: Tool = {
  label: 'Eraser',
  keys: ['E'],
  hint: 'Drag to make pixels transparent · Shift+click erases a line',
  press: (editor, press) => stroke(editor, press, 'Erase pixels', 0),
};

export const ditherTool: Tool = {
  label: 'Dither',
  keys: ['D'],
  hint: 'Drag to colour every other pixel · a larger brush size covers more',
  press: (editor, press) => stroke(editor, press, 'Dither', editor.state.colour, CHECKS),
};

/** On the nearest diagonal, or with `mayBeStraight` the nearest axis if that is nearer. */
function squared(from: Point, to: Point, mayBeStraight: boolean): Point {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const side = Math.max(Math.abs(dx), Math.abs(dy));
  const along = (by: number): number => (mayBeStraight && 2 * Math.abs(by) < side ? 0 : by < 0 ? -side : side);
  return { x: from.x + along(dx), y: from.y + along(dy) };
}

function shapeTool(label: string, key: string, even: string, shape: (from: Point, to: Point) => Mask): Tool {
  const isLine = label === 'Line';
  return {
    label,
    keys: [key],
    hint: `Drag to draw it · hold Shift for ${even} · Esc cancels`,
    spans: true,
    press(editor, press) {
      const { state } = editor;
      const from = pixelAt(press);
      openSprite(state);
      return {
        label: `Draw ${label.toLowerCase()}`,
        move(pointer) {
          const { pixels, plot } = canvasOf(state, state.colour);
          const mask = shape(from, pointer.shift ? squared(from, pixelAt(pointer), isLine) : pixelAt(pointer));
          if (!isLine && state.options.filled) forEachIn(mask, plot);
          else forEachIn(isLine ? mask : rimOf(mask), (x, y) => forEachIn(boxMask(nibAt(state, { x, y })), plot));
          showPixels(editor, pixels);
        },
      };
    },
  };
}

export const pixelLineTool = shapeTool('Line', 'L', 'steps of 45°', (from, to) =>
  lineMask(from, to, boxBetween(from, to)),
);
export const pixelRectangleTool = shapeTool('Rectangle', 'U', 'a square', (from, to) => boxMask(boxBetween(from, to)));
export const ellipseTool = shapeTool('Ellipse', 'C', 'a circle', ellipseMask);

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
    for (const start of reachOf(state)(x, y)) forEachIn(floodMask(start, areaOf(frame), frame.pixels), plot);
    return { label: 'Fill pixels', move: () => showPixels(editor, pixels) };
  },
};

export const replaceColourTool: Tool = {
  label: 'Replace colour',
  keys: ['Shift+G'],
  hint: 'Click a colour to replace it in this frame · with Shift, in every frame · a variant alone is recoloured',
  press(editor, press) {
    const { state } = editor;
    const [sprite, frame] = [openSprite(state), drawnFrame(state)];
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

export const pixelSelectTool: Tool = {
  label: 'Select',
  keys: ['M', 'S'],
  hint: 'Drag to select, and again to move · arrows nudge · Shift+H, Shift+V and R flip and turn · Esc deselects',
  spans: true,
  press(editor, press) {
    const { state } = editor;
    const [sprite, box, from] = [openSprite(state), selectedBox(state), pixelAt(press)];
    if (box && contains(box, from)) {
      const lifted = lift(state);
      return {
        label: 'Move pixels',
        move(pointer) {
          const to = pixelAt(pointer);
          drop(editor, lifted, { x: box.x + to.x - from.x, y: box.y + to.y - from.y });
        },
      };
    }
    let hasMoved = false;
    return {
      label: 'Select',
      move(pointer) {
        const marked = boxBetween(from, pixelAt(pointer));
        hasMoved ||= marked.width * marked.height > 1;
        const inside = intersection(marked, areaOf(sprite));
        const isAny = hasMoved && inside.width * inside.height > 0;
        editor.set({ pixelSelection: isAny ? { spriteId: sprite.id, box: inside } : null });
      },
    };
  },
};

export const colourPickTool: Tool = {
  label: 'Pick',
  keys: ['I'],
  hint: 'Click to pick a colour',
  press(editor, press) {
    const frame = frameOf(openSprite(editor.state), editor.state.frame);
    let pixel = pixelAt(press);
    return {
      label: 'Pick',
      move: (pointer) => (pixel = pixelAt(pointer)),
      release() {
        if (contains(areaOf(frame), pixel)) editor.set({ colour: pixelOf(frame, pixel.x, pixel.y) });
        if (editor.state.spriteTool === 'pick') editor.set({ spriteTool: 'pencil' });
      },
    };
  },
};
