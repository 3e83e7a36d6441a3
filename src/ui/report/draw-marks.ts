import { CELL, boxBetween, grown, overlaps, type Box } from '../../model/geometry';
import { placeLabel, type ReportMark } from '../../playtest/report-view/marks';
import { INK, outline, tag } from '../canvas/marks';
import { boxOnScreen, seenArea, toScreen, type View } from '../canvas/viewport';

/** Below this scale, in CSS pixels for each pixel of art, labels would cover the level. */
const LABEL_SCALE = 0.3;

function boundsOfMark(mark: ReportMark): Box {
  if ('box' in mark) return mark.box;
  return grown(
    mark.shape === 'line' ? boxBetween(mark.from, mark.to) : boxBetween(mark.at, mark.at),
    3 * CELL,
    3 * CELL,
  );
}

function drawShape(context: CanvasRenderingContext2D, view: View, mark: ReportMark): void {
  const { ratio, scale } = view;
  context.save();
  if (mark.shape === 'fill') {
    const { x, y, width, height } = boxOnScreen(view, mark.box);
    context.globalAlpha *= mark.opacity;
    context.fillStyle = mark.colour;
    context.fillRect(x, y, width, height);
  } else if (mark.shape === 'outline') {
    outline(context, view, mark.box, mark.colour, [...mark.dash]);
  } else if (mark.shape === 'glow') {
    const { x, y } = toScreen(view, mark.at);
    const radius = Math.max(mark.radius * scale, 8 * ratio);
    const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
    gradient.addColorStop(0, mark.colour);
    gradient.addColorStop(1, `${mark.colour}00`);
    context.globalAlpha *= mark.opacity;
    context.fillStyle = gradient;
    context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  } else if (mark.shape === 'line') {
    context.beginPath();
    for (const { x, y } of [toScreen(view, mark.from), toScreen(view, mark.to)]) context.lineTo(x, y);
    // The dark edge is whole, so the gaps of a dashed line show on any art.
    context.strokeStyle = INK.dark;
    context.lineWidth = (mark.width + 2) * ratio;
    context.stroke();
    context.setLineDash(mark.dash.map((length) => length * ratio));
    context.strokeStyle = mark.colour;
    context.lineWidth = mark.width * ratio;
    context.stroke();
  }
  context.restore();
}

/** `placed` gathers the labels' boxes, so that those of several calls keep out of each other's way. */
export function drawMarks(
  context: CanvasRenderingContext2D,
  view: View,
  marks: readonly ReportMark[],
  placed: Box[],
): void {
  const { ratio } = view;
  const seen = seenArea(view);
  const inView = marks.filter((mark) => overlaps(boundsOfMark(mark), seen));
  for (const mark of inView) drawShape(context, view, mark);
  if (view.scale / ratio < LABEL_SCALE) return;
  context.font = `600 ${11 * ratio}px Inter, system-ui, sans-serif`;
  for (const mark of inView) {
    if (mark.shape !== 'label') continue;
    const { x, y } = toScreen(view, mark.at);
    if (y < 0) continue;
    const width = context.measureText(mark.text).width + 10 * ratio;
    const box = placeLabel({ x: x - width / 2, y: y - 21 * ratio, width, height: 17 * ratio }, placed);
    tag(context, view, mark.text, box, mark.colour);
  }
}
