import { selectedBox } from '../../editor/sprite-canvas';
import { currentSprite, type EditorState } from '../../editor/state';
import { brushBoxAt, pixelsReachedBy } from '../../editor/tools/pixels/canvas';
import { cellTopOf, handlesOf } from '../../editor/tools/pixels/collision-shape';
import { bitmapOf } from '../../model/bitmap';
import { CELL, areaOf, contains, wrapped, type Box } from '../../model/geometry';
import { boxMask, forEachIn } from '../../model/mask';
import type { Sprite } from '../../model/project';
import { placedShape } from '../../model/shape';
import { canvasPen, putSurface } from '../canvas/images';
import { INK, drawLines, outline, strokeClearly } from '../canvas/marks';
import { traceHurtingSide, traceShape } from '../canvas/shape-marks';
import { boxOnScreen, toScreen, type View } from '../canvas/viewport';

const CHECK_COLOURS = ['#000000', '#2b2e3d', '#353949'];
const ONION_OPACITY = 0.4;
/** The frame before is red, and the one after is blue. */
const ONION_COLOURS = ['#000000', INK.danger, INK.link];

const scratch = document.createElement('canvas');

/** Covers the sprite with a picture of the same size, in colours that are not the project's. */
function drawOver(
  context: CanvasRenderingContext2D,
  view: View,
  sprite: Sprite,
  colours: readonly string[],
  colourAt: (x: number, y: number) => number,
): void {
  const { x, y, width, height } = boxOnScreen(view, areaOf(sprite));
  context.drawImage(putSurface(scratch, bitmapOf(sprite, colourAt), colours), x, y, width, height);
}

function drawOnionSkin(context: CanvasRenderingContext2D, view: View, sprite: Sprite, frame: number): void {
  const [before, after] = [-1, 1].map((by) => sprite.frames[wrapped(frame + by, sprite.frames.length)]!);
  context.globalAlpha = ONION_OPACITY;
  drawOver(context, view, sprite, ONION_COLOURS, (x, y) => {
    if (before![y * sprite.width + x]) return 1;
    return after![y * sprite.width + x] ? 2 : 0;
  });
  context.globalAlpha = 1;
}

function drawMirrors(context: CanvasRenderingContext2D, view: View, { width, height }: Box, state: EditorState): void {
  const middle = toScreen(view, { x: width / 2, y: height / 2 });
  context.beginPath();
  if (state.options.mirrorX) {
    context.moveTo(middle.x, 0);
    context.lineTo(middle.x, view.height);
  }
  if (state.options.mirrorY) {
    context.moveTo(0, middle.y);
    context.lineTo(view.width, middle.y);
  }
  strokeClearly(context, view, INK.link, 1, [4, 3]);
}

/** What a press here would touch, in the mirrors too. */
function drawBrush(context: CanvasRenderingContext2D, view: View, area: Box, state: EditorState): void {
  const { cursor, spriteTool: tool, colour, project, options } = state;
  if (!cursor || !(options.tiled || contains(area, cursor))) return;
  const pixel = { x: Math.floor(cursor.x), y: Math.floor(cursor.y), width: 1, height: 1 };
  const hasSize = !['fill', 'replace', 'pick', 'select', 'shape'].includes(tool);
  const brush = hasSize ? brushBoxAt(state, pixel) : pixel;
  if (hasSize && tool !== 'eraser' && tool !== 'dither' && colour !== 0) {
    const reach = pixelsReachedBy(state);
    context.fillStyle = project.palette[colour]!;
    forEachIn(boxMask(brush), (x, y) => {
      for (const reached of reach(x, y)) {
        const box = boxOnScreen(view, { ...pixel, ...reached });
        context.fillRect(box.x, box.y, box.width, box.height);
      }
    });
  }
  outline(context, view, brush, tool === 'eraser' ? INK.danger : INK.light);
}

/** In CSS px. */
const HANDLE_RADIUS = 5;

/** Where the tile acts, with the handles that change it. */
function drawShape(context: CanvasRenderingContext2D, view: View, sprite: Sprite): void {
  const corner = { x: 0, y: cellTopOf(sprite) };
  const shape = placedShape(sprite.shape, 0);
  outline(context, view, { ...corner, width: CELL, height: CELL }, INK.light, [4, 3]);
  traceShape(context, view, shape, corner);
  context.fillStyle = 'rgb(108 198 255 / 0.3)';
  context.fill();
  strokeClearly(context, view, INK.link, 2);
  context.fillStyle = INK.danger;
  if (traceHurtingSide(context, view, shape, corner)) context.fill();
  context.fillStyle = INK.light;
  for (const handle of handlesOf(sprite)) {
    const { x, y } = toScreen(view, { x: handle.x, y: corner.y + handle.y });
    context.beginPath();
    context.arc(x, y, HANDLE_RADIUS * view.ratio, 0, 2 * Math.PI);
    strokeClearly(context, view, INK.light);
    context.fill();
  }
}

export function drawSpriteCanvas(
  context: CanvasRenderingContext2D,
  view: View,
  state: EditorState,
  isPointing: boolean,
): void {
  const { options, frame } = state;
  const sprite = currentSprite(state);
  context.fillStyle = INK.back;
  context.fillRect(0, 0, view.width, view.height);
  if (!sprite) return;
  const area = areaOf(sprite);
  const pen = canvasPen(context, view, state.project.palette);
  const tiledRows = options.tiled ? [-1, 0, 1] : [];
  for (const row of tiledRows)
    for (const column of [-1, 0, 1]) pen(sprite, frame, column * area.width, row * area.height, 0);
  drawOver(context, view, sprite, CHECK_COLOURS, (x, y) => 1 + ((x + y) % 2));
  if (options.onionSkin && sprite.frames.length > 1) drawOnionSkin(context, view, sprite, frame);
  pen(sprite, frame, 0, 0, 0);
  if (options.grid && view.scale >= 8) drawLines(context, view, area, { x: 1, y: 1 }, 'rgb(16 17 24 / 0.22)');
  const isWholeCells = area.width % CELL === 0 && area.height % CELL === 0;
  if (options.grid && isWholeCells) drawLines(context, view, area, { x: CELL, y: CELL }, 'rgb(255 255 255 / 0.35)');
  if (options.tiled) outline(context, view, area, INK.light);
  drawMirrors(context, view, area, state);
  const selected = selectedBox(state);
  if (selected) outline(context, view, selected, INK.accent, [4, 3]);
  if (state.spriteTool === 'shape') drawShape(context, view, sprite);
  if (isPointing) drawBrush(context, view, area, state);
}
