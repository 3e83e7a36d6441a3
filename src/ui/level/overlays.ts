import { currentLayer } from '../../editor/state';
import { inPixels } from '../../editor/tools/painting';
import type { Margins } from '../../model/edits/structure';
import { CELL, areaOf, clamp, contains, type Box } from '../../model/geometry';
import { repeatOf } from '../../model/lookup';
import type { Level } from '../../model/project';
import { screenGridOf, screenOf } from '../../model/screen';
import { INK, drawLines, outline, tag } from '../canvas/marks';
import { boxOnScreen, seenArea, toScreen, type View } from '../canvas/viewport';
import { cameraAround, type PaintContext } from './paint-context';

/** Cells, and the screens with their numbers. */
export function drawGrid({ context, view, project, level }: PaintContext): void {
  const screen = screenGridOf(project);
  const area = inPixels(areaOf(level));
  const screenWidth = (screen.width * view.scale) / view.ratio;
  if (view.scale / view.ratio >= 0.75) drawLines(context, view, area, { x: CELL, y: CELL }, 'rgb(60 70 100 / 0.2)');
  if (screenWidth < 24) return;
  const thickness = screenWidth > 100 ? Math.round(2 * view.ratio) : Math.round(view.ratio);
  drawLines(context, view, area, { x: screen.width, y: screen.height }, 'rgb(255 255 255 / 0.8)', thickness);
  if (screenWidth < 40) return;
  const seen = seenArea(view);
  const across = Math.ceil(area.width / screen.width);
  const firstRow = Math.max(0, Math.floor(seen.y / screen.height));
  const firstColumn = Math.max(0, Math.floor(seen.x / screen.width));
  const bottom = Math.min(area.height, seen.y + seen.height);
  const right = seen.x + seen.width;
  for (let row = firstRow; row * screen.height < bottom; row++) {
    for (let column = firstColumn; column < across && column * screen.width < right; column++) {
      const { x, y } = toScreen(view, { x: column * screen.width, y: row * screen.height });
      const corner = { x: Math.max(x, 0) + 5 * view.ratio, y: Math.max(y, 0) + 5 * view.ratio };
      tag(context, view, String(row * across + column + 1), corner);
    }
  }
}

/** The columns of the current layer that repeat. */
export function drawRepeat({ context, view, state, level }: PaintContext): void {
  const area = inPixels(areaOf(level));
  const repeat = repeatOf(currentLayer(state));
  if (repeat === 0) return;
  outline(context, view, { ...area, width: repeat * CELL }, INK.link, [6, 4]);
  const { x, y } = toScreen(view, { x: repeat * CELL, y: 0 });
  tag(context, view, 'repeats from here', { x: x + 5 * view.ratio, y: Math.max(y, 0) + 26 * view.ratio }, INK.link);
}

/** The buttons beyond each edge of the level that add a screen there, on the canvas. */
export function addScreenButtons(view: View, level: Level): { edge: keyof Margins; box: Box }[] {
  const { x, y, width, height } = boxOnScreen(view, inPixels(areaOf(level)));
  const side = 26 * view.ratio;
  const gap = 10 * view.ratio;
  const middleX = (Math.max(x, 0) + Math.min(x + width, view.width) - side) / 2;
  const middleY = (Math.max(y, 0) + Math.min(y + height, view.height) - side) / 2;
  const places = {
    left: [x - gap - side, middleY],
    right: [x + width + gap, middleY],
    top: [middleX, y - gap - side],
    bottom: [middleX, y + height + gap],
  } as const;
  return (Object.keys(places) as (keyof Margins)[]).map((edge) => ({
    edge,
    box: { x: places[edge][0], y: places[edge][1], width: side, height: side },
  }));
}

export function drawAddScreenButtons({ context, view, level, state, isPointing }: PaintContext): void {
  for (const { box } of addScreenButtons(view, level)) {
    const isHovered = isPointing && state.cursor !== null && contains(box, toScreen(view, state.cursor));
    const x = box.x + box.width / 2;
    const y = box.y + box.height / 2;
    const arm = 5 * view.ratio;
    context.fillStyle = isHovered ? INK.accent : '#2a2d3c';
    context.beginPath();
    context.roundRect(box.x, box.y, box.width, box.height, 6 * view.ratio);
    context.fill();
    context.fillStyle = isHovered ? INK.back : '#a9aec2';
    context.fillRect(x - arm, y - view.ratio, 2 * arm, 2 * view.ratio);
    context.fillRect(x - view.ratio, y - arm, 2 * view.ratio, 2 * arm);
    if (!isHovered) continue;
    const hasRoomAbove = box.y > 24 * view.ratio;
    tag(context, view, 'Add a screen', {
      x: clamp(x - 42 * view.ratio, 0, view.width - 86 * view.ratio),
      y: hasRoomAbove ? box.y - 22 * view.ratio : box.y + 30 * view.ratio,
    });
  }
}

/** What the game shows now, and what it would show with the hero at the pointer. */
export function drawCameraFrame({ context, view, project, level, state, game, isPointing }: PaintContext): void {
  const size = screenOf(project);
  if (isPointing && state.cursor) {
    const camera = cameraAround(project, level, { x: state.cursor.x, y: state.cursor.y - 3 * CELL });
    outline(context, view, { ...camera, ...size }, INK.light, [6, 4]);
  }
  if (game?.level !== level.id) return;
  outline(context, view, { ...game.camera, ...size }, INK.link);
  const { x, y } = toScreen(view, game.camera);
  tag(context, view, 'camera', { x: x + 30 * view.ratio, y: Math.max(y, 0) + 5 * view.ratio }, INK.link);
}
