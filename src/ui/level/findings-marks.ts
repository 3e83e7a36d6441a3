import { inPixels } from '../../editor/tools/painting';
import { CELL, areaOf, clamp, overlaps } from '../../model/geometry';
import { memoize } from '../../model/memo';
import type { Reach } from '../../playtest/solver';
import { INK, outline, strokeClearly, tag } from '../canvas/marks';
import { boxOnScreen, seenArea, toScreen } from '../canvas/viewport';
import { findingsOf } from '../playtest/findings';
import type { PaintContext } from './paint-context';

/** RGBA for a cell that was not reached, then one that was. They differ in lightness, which any eye sees on any art. */
const SHADES = [
  [12, 14, 30, 120],
  [111, 220, 140, 56],
];

/** An image of the reached cells, at one pixel a cell. */
const shadeOf = memoize(({ width, height, cells }: Reach) => {
  const image = new ImageData(width, height);
  cells.forEach((isReached, index) => image.data.set(SHADES[isReached]!, index * 4));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  return canvas;
});

function describeReach({ missed, isFinal }: Reach & { readonly isFinal: boolean }): string {
  const text = missed.length > 0 ? `${missed.length} not reached, in red` : 'every coin and area was reached';
  return isFinal ? text : `${text} · still exploring…`;
}

/** Shades where the search got the hero, and outlines the coins and areas that it never touched. */
export function drawReach({ context, view, level, findings }: PaintContext): void {
  const found = findingsOf(findings, level.id).reach;
  const reach = found?.value;
  const fits = reach?.width === level.width && reach.height === level.height;
  if (fits) {
    const { x, y, width, height } = boxOnScreen(view, inPixels(areaOf(level)));
    const seen = seenArea(view);
    context.globalAlpha = found!.isStale ? 0.5 : 1;
    context.drawImage(shadeOf(reach), x, y, width, height);
    for (const box of reach.missed) if (overlaps(box, seen)) outline(context, view, box, INK.danger);
    context.globalAlpha = 1;
  }
  let text = 'exploring…';
  if (found && !found.isStale) text = fits ? describeReach(reach) : 'the search failed';
  tag(context, view, `Reach: ${text}`, { x: 5 * view.ratio, y: view.height - 22 * view.ratio });
}

/** Where a verdict or a broken replay points. */
export function drawPin({ context, view, level, findings: { pin } }: PaintContext): void {
  if (pin?.level !== level.id) return;
  const { ratio } = view;
  for (const point of pin.replay?.trace ?? []) {
    if (!point) continue;
    const { x, y } = toScreen(view, { x: point.x, y: point.y - CELL / 2 });
    if (x < 0 || x > view.width) continue;
    context.beginPath();
    context.arc(x, y, 2 * ratio, 0, 2 * Math.PI);
    strokeClearly(context, view, INK.link, 3);
  }
  const { x, y } = toScreen(view, { x: pin.at.x, y: clamp(pin.at.y, CELL, level.height * CELL) - CELL / 2 });
  const radius = Math.max(12 * ratio, 13 * view.scale);
  const labelColour = pin.replay ? INK.link : INK.danger;
  // A pin without a label only points at something that the report's overlay names.
  const colour = pin.label === '' ? INK.light : labelColour;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  strokeClearly(context, view, colour, 2.5);
  if (pin.label === '') return;
  const above = y - radius - 22 * ratio;
  const labelY = above < 0 ? y + radius + 5 * ratio : above;
  tag(context, view, pin.label, { x: x - pin.label.length * 3 * ratio, y: labelY }, colour);
}
