import { CELL, type Box, type Point } from '../../../model/geometry';
import type { Level, Project } from '../../../model/project';
import { placeLabel, type ReportMark } from '../../../playtest/report-view/marks';
import { drawLevel } from '../../../render/level-picture';
import { createSurface, type Surface } from '../../../render/surface';
import { escapeHtml } from '../html';
import { toBase64 } from '../packing';
import { encodePng } from '../png';

/** A larger level is drawn at a half, a quarter or less, since a browser may not decode it all. */
const MOST_PIXELS = 8_000_000;
const LONGEST_SIDE = 16_384;
/** A level of at most this many px a side is shown at twice its size. */
const SMALL_LEVEL = { width: 560, height: 320 };
const STRIP_HEIGHT = 16 * CELL;
const LABEL = { height: 16, letterWidth: 6.4, padding: 10 };
const EDGE = '#0c0e16';

function reductionOf(width: number, height: number): number {
  let reduction = 1;
  while ((width * height) / reduction ** 2 > MOST_PIXELS || Math.max(width, height) / reduction > LONGEST_SIDE)
    reduction *= 2;
  return reduction;
}

/** Drawn strip by strip, so that the whole level is never in memory at full size. */
function drawReduced(project: Project, level: Level, reduction: number): Surface {
  if (reduction === 1) return drawLevel(project, level);
  const width = level.width * CELL;
  const height = level.height * CELL;
  const reduced = createSurface(width / reduction, height / reduction);
  for (let top = 0; top < height; top += STRIP_HEIGHT) {
    const area = { x: 0, y: top, width, height: Math.min(STRIP_HEIGHT, height - top) };
    const { pixels } = drawLevel(project, level, { area });
    let to = (top / reduction) * reduced.width;
    for (let y = 0; y < area.height; y += reduction)
      for (let x = 0; x < width; x += reduction) reduced.pixels[to++] = pixels[y * width + x]!;
  }
  return reduced;
}

function attributes(values: object): string {
  const text = (value: unknown): string => String(typeof value === 'number' ? Math.round(value * 100) / 100 : value);
  return Object.entries(values)
    .map(([name, value]) => `${name}="${text(value)}"`)
    .join(' ');
}

/** Over a dark edge, so that it shows on any art. */
function stroked(element: string, colour: string, width: number, dash: readonly number[]): string {
  const own = { stroke: colour, 'stroke-width': width, 'stroke-dasharray': dash.join(' ') || 'none' };
  return `<${element} stroke="${EDGE}" stroke-opacity=".75" stroke-width="${width + 2}"/><${element} ${attributes(own)}/>`;
}

/** A level's picture with marks, as an SVG element. Each of the `targets` gets a ring while a link points at it. */
export function levelPicture(
  project: Project,
  level: Level,
  marks: readonly ReportMark[],
  targets: readonly (Point & { readonly id: string })[],
): string {
  const reduction = reductionOf(level.width * CELL, level.height * CELL);
  const isSmall = level.width * CELL <= SMALL_LEVEL.width && level.height * CELL <= SMALL_LEVEL.height;
  const scale = isSmall ? 2 : 1 / reduction;
  const size = { width: level.width * CELL * scale, height: level.height * CELL * scale };
  const scaled = ({ x, y, width, height }: Box): string =>
    attributes({ x: x * scale, y: y * scale, width: width * scale, height: height * scale });
  const centre = ({ x, y }: Point): string => attributes({ cx: x * scale, cy: y * scale });
  const placed: Box[] = [];

  function label({ x, y }: Point, text: string, colour: string): string {
    const width = text.length * LABEL.letterWidth + LABEL.padding;
    const left = Math.max(0, Math.min(x * scale - width / 2, size.width - width));
    const box = placeLabel({ x: left, y: y * scale - LABEL.height - 3, width, height: LABEL.height }, placed);
    const middle = attributes({ x: box.x + width / 2, y: box.y + 12, fill: colour });
    return `<rect ${attributes(box)} rx="4" fill="${EDGE}" opacity=".85"/><text ${middle}>${escapeHtml(text)}</text>`;
  }

  function elementOf(mark: ReportMark): string {
    const { colour } = mark;
    switch (mark.shape) {
      case 'fill':
        return `<rect ${scaled(mark.box)} ${attributes({ fill: colour, opacity: mark.opacity })}/>`;
      case 'outline':
        return stroked(`rect ${scaled(mark.box)}`, colour, 1.5, mark.dash);
      case 'glow':
        return `<circle class="glow" ${centre(mark.at)} ${attributes({ r: (mark.radius * scale) / 2, fill: colour, opacity: mark.opacity })}/>`;
      case 'line': {
        const { from, to } = mark;
        const ends = { x1: from.x * scale, y1: from.y * scale, x2: to.x * scale, y2: to.y * scale };
        return stroked(`line ${attributes(ends)}`, colour, mark.width, mark.dash);
      }
      case 'label':
        return label(mark.at, mark.text, colour);
    }
  }

  const png = toBase64(encodePng(drawReduced(project, level, reduction), project.palette, false));
  return [
    `<svg role="img" aria-label="${escapeHtml(level.name)}, with the findings marked" ${attributes(size)} fill="none">`,
    `<image href="data:image/png;base64,${png}" ${attributes(size)}/>`,
    ...marks.filter(({ shape }) => shape !== 'label').map(elementOf),
    ...marks.filter(({ shape }) => shape === 'label').map(elementOf),
    ...targets.map((target) => `<circle id="${target.id}" class="target" ${centre(target)} r="20"/>`),
    '</svg>',
  ].join('\n');
}
