import type { Box, Point } from '../../model/geometry';
import { boxOnScreen, type View } from './viewport';

/** The colours of `theme.css`, for drawing. */
export const INK = {
  back: '#101118',
  accent: '#ffb238',
  light: '#ffffff',
  dark: 'rgb(12 14 22 / 0.75)',
  shade: 'rgb(12 14 22 / 0.5)',
  danger: '#ff6b7a',
  link: '#6cc6ff',
  good: '#6fdc8c',
};
export const FLAG_COLOURS = ['#ff5470', '#ffb238', '#f5e663', '#4fd37a', '#47b3ff', '#a58bff', '#ff8ad0', '#ffcaa0'];

/** Strokes the current path over a dark edge, so that it shows on any art. */
export function strokeClearly(
  context: CanvasRenderingContext2D,
  view: View,
  colour: string,
  width = 1.5,
  dash: number[] = [],
): void {
  const thickness = Math.max(1, Math.round(width * view.ratio));
  context.setLineDash(dash.map((length) => 1.5 * length * view.ratio));
  context.strokeStyle = dash.length > 0 ? INK.shade : INK.dark;
  context.lineWidth = thickness + 2 * Math.round(view.ratio);
  context.stroke();
  context.strokeStyle = colour;
  context.lineWidth = thickness;
  context.stroke();
  context.setLineDash([]);
}

export function outline(
  context: CanvasRenderingContext2D,
  view: View,
  box: Box,
  colour: string,
  dash?: number[],
): void {
  const { x, y, width, height } = boxOnScreen(view, box);
  // Dashing a box that reaches far off the canvas is slow.
  const left = Math.max(x, -8);
  const top = Math.max(y, -8);
  const right = Math.min(x + width, view.width + 8);
  const bottom = Math.min(y + height, view.height + 8);
  if (right < left || bottom < top) return;
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  strokeClearly(context, view, colour, 1.5, dash);
}

/** A small label with its top-left at a point of the canvas. */
export function tag(
  context: CanvasRenderingContext2D,
  { ratio }: View,
  text: string,
  { x, y }: Point,
  colour = INK.light,
): void {
  context.font = `600 ${11 * ratio}px Inter, system-ui, sans-serif`;
  context.textBaseline = 'middle';
  context.fillStyle = INK.dark;
  context.beginPath();
  context.roundRect(x, y, context.measureText(text).width + 10 * ratio, 17 * ratio, 4 * ratio);
  context.fill();
  context.fillStyle = colour;
  context.fillText(text, x + 5 * ratio, y + 9 * ratio);
}

/** Lines every `pitch` px of art across an area. */
export function drawLines(
  context: CanvasRenderingContext2D,
  view: View,
  area: Box,
  pitch: Point,
  colour: string,
  thickness = 1,
): void {
  const { x, y, width, height } = boxOnScreen(view, area);
  const left = Math.max(x, 0);
  const top = Math.max(y, 0);
  const right = Math.min(x + width, view.width);
  const bottom = Math.min(y + height, view.height);
  const across = pitch.x * view.scale;
  const down = pitch.y * view.scale;
  context.fillStyle = colour;
  context.beginPath();
  const firstX = x + Math.max(1, Math.ceil((left - x) / across)) * across;
  const firstY = y + Math.max(1, Math.ceil((top - y) / down)) * down;
  for (let at = firstX; at < right; at += across)
    context.rect(Math.round(at - thickness / 2), top, thickness, bottom - top);
  for (let at = firstY; at < bottom; at += down)
    context.rect(left, Math.round(at - thickness / 2), right - left, thickness);
  context.fill();
}
