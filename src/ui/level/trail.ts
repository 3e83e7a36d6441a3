import { CELL, clamp, contains, type Box, type Point } from '../../model/geometry';
import { findSprite } from '../../model/lookup';
import type { Ghost, PathSegment } from '../../playtest/attempt';
import { describeDeath } from '../../playtest/wording';
import { canvasPen } from '../canvas/images';
import { INK, strokeClearly, tag } from '../canvas/marks';
import { seenArea, toScreen, type View } from '../canvas/viewport';
import type { PaintContext } from './paint-context';

const GHOST_ALPHA = 0.55;

function nearView(view: View): Box {
  const { x, y, width, height } = seenArea(view);
  const margin = 4 * CELL;
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** The part of a path between two ticks. */
function drawPath(
  { context, view, level }: PaintContext,
  path: readonly PathSegment[],
  from: number,
  to: number,
  colour: string,
): void {
  const near = nearView(view);
  context.beginPath();
  for (const { points } of path.filter((stretch) => stretch.level === level.id)) {
    let isPenDown = false;
    for (let index = 0; index < points.length; index += 3) {
      const point = { x: points[index + 1]!, y: Math.min(points[index + 2]!, level.height * CELL) };
      const isDrawn = points[index]! >= from && points[index]! <= to && contains(near, point);
      if (isDrawn) {
        const x = point.x * view.scale - view.x;
        const y = point.y * view.scale - view.y;
        if (isPenDown) context.lineTo(x, y);
        else context.moveTo(x, y);
      }
      isPenDown = isDrawn;
    }
  }
  strokeClearly(context, view, colour, 1.5);
}

function drawGhost({ context, view, project, level }: PaintContext, ghost: Ghost): void {
  const sprite = findSprite(project, ghost.sprite);
  if (!sprite || ghost.level !== level.id || ghost.frame >= sprite.frames.length) return;
  if (ghost.y < level.height * CELL - sprite.height / 2 && contains(nearView(view), ghost))
    canvasPen(context, view, project.palette)(sprite, ghost.frame, ghost.x, ghost.y, ghost.flips);
}

function drawCross({ context, view }: PaintContext, { x, y }: Point, arm: number): void {
  context.beginPath();
  for (const side of [-arm, arm]) {
    context.moveTo(x - side, y - arm);
    context.lineTo(x + side, y + arm);
  }
  strokeClearly(context, view, INK.danger, 2.5);
}

/** A cross for each cell in which the hero has died. The one that ended the current attempt also gives the cause. */
function drawDeaths(paint: PaintContext): void {
  const { context, view, level, game } = paint;
  const cells = new Map<string, { at: Point; count: number; cause?: string }>();
  for (const { number, marks } of game!.attempts) {
    for (const { kind, level: where, x, y, detail } of marks) {
      if (kind !== 'death' || where !== level.id) continue;
      // A fall ends below the level.
      const at = { x, y: Math.min(y, (level.height - 0.5) * CELL) };
      const key = `${Math.floor(at.x / CELL)},${Math.floor(at.y / CELL)}`;
      const { count = 0, cause } = cells.get(key) ?? {};
      cells.set(key, { at, count: count + 1, cause: number === game!.attempt ? detail : cause });
    }
  }
  for (const { at, count, cause } of cells.values()) {
    const point = toScreen(view, at);
    const arm = clamp(3 * view.scale, 3 * view.ratio, 6 * view.ratio);
    const label = [count > 1 && `×${count}`, cause !== undefined && describeDeath(cause)].filter(Boolean).join(' ');
    drawCross(paint, point, arm);
    if (label)
      tag(context, view, label, { x: point.x + arm + 4 * view.ratio, y: point.y - 9 * view.ratio }, INK.danger);
  }
}

/** The attempt at the playhead: white up to there and amber after it, with the hero himself where he now is. */
export function drawTrail(paint: PaintContext): void {
  const { context, game } = paint;
  if (!game?.trail) return;
  const { trail, ticks, figure } = game;
  context.save();
  context.lineJoin = 'round';
  context.lineCap = 'round';
  context.globalAlpha = 0.75;
  drawPath(paint, trail.path, 0, ticks, INK.light);
  drawPath(paint, trail.path, ticks, Infinity, INK.accent);
  context.globalAlpha = GHOST_ALPHA;
  for (const ghost of trail.ghosts) drawGhost(paint, ghost);
  context.globalAlpha = 1;
  if (figure && ticks > 0) drawGhost(paint, figure);
  drawDeaths(paint);
  context.restore();
}
