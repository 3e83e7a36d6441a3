import { encode } from 'fast-png';
import type { Bitmap } from '../../model/bitmap';
import { describeChange, type Change, type Comparison } from '../../model/diff';
import { boundsOfMarks, type Marks } from '../../model/diff/level';
import { CELL, boundsOf, grown, intersection, type Box } from '../../model/geometry';
import { findLevel, findSprite } from '../../model/lookup';
import { forEachIn, maskHas } from '../../model/mask';
import type { Level, Project, Sprite } from '../../model/project';
import { toRgb } from '../../model/rgb';
import { drawLevel } from '../../render/level-picture';
import { createSurface, drawSprite, fillBox, outlineBox, type Surface } from '../../render/surface';
import { LINE_PITCH, drawText, textWidth, wrapText } from '../../render/text';

// The two versions have a palette each, which together may pass 256 colours. So the picture is in true colour.

const BACKGROUND = '#1b1d26';
const TEXT_PALETTE = [BACKGROUND, '#f2f2f7'];
const MARK_PALETTE = [BACKGROUND, '#ff2d95', '#ffffff'];
const GAP = 8;
/** How much of a level is shown around its changes, and at most, in px. */
const MARGIN = 5 * CELL;
const LARGEST_AREA = { width: 256 * CELL, height: 64 * CELL };
const MOST_SPRITE_FRAMES = 8;
const SPRITE_SCALE = 3;
const TEXT_COLUMNS = 100;
/** Past this height in px, the remaining changes are only counted. */
const MOST_HEIGHT = 12_000;

/** Index 0 of a layer lets the background through. */
interface Panel {
  readonly layers: readonly (readonly [Bitmap, palette: readonly string[]])[];
  readonly scale: number;
}

function textPanel(text: string, mostLines = 4): Panel {
  const lines = wrapText(text.replaceAll('→', '>'), TEXT_COLUMNS, mostLines);
  const surface = createSurface(Math.max(1, ...lines.map(textWidth)), lines.length * LINE_PITCH);
  lines.forEach((line, index) => drawText(surface, line, 0, index * LINE_PITCH, 1));
  return { layers: [[surface, TEXT_PALETTE]], scale: 1 };
}

function outlines({ cells, entities }: Marks, area: Box): Surface {
  const surface = createSurface(area.width, area.height);
  forEachIn(cells, (column, row) => {
    const x = column * CELL - area.x;
    const y = row * CELL - area.y;
    // The line lies outside the cell, so that it hides nothing of what changed.
    if (!maskHas(cells, column, row - 1)) fillBox(surface, { x, y: y - 2, width: CELL, height: 2 }, 1);
    if (!maskHas(cells, column, row + 1)) fillBox(surface, { x, y: y + CELL, width: CELL, height: 2 }, 1);
    if (!maskHas(cells, column - 1, row)) fillBox(surface, { x: x - 2, y, width: 2, height: CELL }, 1);
    if (!maskHas(cells, column + 1, row)) fillBox(surface, { x: x + CELL, y, width: 2, height: CELL }, 1);
  });
  for (const box of entities) {
    const inArea = { ...box, x: Math.round(box.x) - area.x, y: Math.round(box.y) - area.y };
    [2, 1, 1].forEach((colour, index) => outlineBox(surface, grown(inArea, index + 1, index + 1), colour));
  }
  return surface;
}

function levelPanel(project: Project, level: Level, around?: Box, marks?: Marks): Panel {
  const whole = { x: 0, y: 0, width: level.width * CELL, height: level.height * CELL };
  const near = intersection(whole, around ? grown(around, MARGIN, MARGIN) : whole);
  const { x, y, width, height } = near.width > 0 && near.height > 0 ? near : whole;
  const area = {
    x: Math.floor(x),
    y: Math.floor(y),
    width: Math.min(Math.ceil(width), LARGEST_AREA.width),
    height: Math.min(Math.ceil(height), LARGEST_AREA.height),
  };
  const picture = [drawLevel(project, level, { area }), project.palette] as const;
  return { layers: marks ? [picture, [outlines(marks, area), MARK_PALETTE]] : [picture], scale: 1 };
}

function spritePanel(project: Project, sprite: Sprite): Panel {
  const frames = sprite.frames.slice(0, MOST_SPRITE_FRAMES);
  const surface = createSurface(frames.length * (sprite.width + 1), sprite.height);
  frames.forEach((_, frame) => drawSprite(surface, sprite, frame, frame * (sprite.width + 1), 0, 0));
  return { layers: [[surface, project.palette]], scale: SPRITE_SCALE };
}

function picturesOf(comparison: Comparison, { kind, id }: Change): Panel[] {
  const difference = kind === 'level' ? comparison.levels.get(String(id)) : undefined;
  const boxes = difference ? [difference.before, difference.after].flatMap((marks) => boundsOfMarks(marks) ?? []) : [];
  return (['before', 'after'] as const).flatMap((version) => {
    const project = comparison[version];
    const level = kind === 'level' ? findLevel(project, String(id)) : undefined;
    const sprite = kind === 'sprite' ? findSprite(project, Number(id)) : undefined;
    if (sprite) return [textPanel(version), spritePanel(project, sprite)];
    if (!level) return [];
    return [
      textPanel(version),
      levelPanel(project, level, boxes.length > 0 ? boundsOf(boxes) : undefined, difference?.[version]),
    ];
  });
}

const widthOf = ({ layers, scale }: Panel): number => layers[0]![0].width * scale;
const heightOf = ({ layers, scale }: Panel): number => layers[0]![0].height * scale + GAP;
const totalHeight = (panels: readonly Panel[]): number => panels.reduce((sum, panel) => sum + heightOf(panel), GAP);

/** A PNG with each change in words, and each changed level and sprite before and after. */
export function drawComparison(comparison: Comparison): Uint8Array {
  const panels = comparison.changes.length > 0 ? [] : [textPanel('Nothing changed.')];
  for (const [index, change] of comparison.changes.entries()) {
    if (totalHeight(panels) > MOST_HEIGHT) {
      panels.push(textPanel(`And ${comparison.changes.length - index} more.`));
      break;
    }
    panels.push(textPanel(describeChange(change)), ...picturesOf(comparison, change));
  }
  const width = Math.max(...panels.map(widthOf)) + 2 * GAP;
  const height = totalHeight(panels);
  const background = toRgb(BACKGROUND);
  const data = new Uint8Array(width * height * 3).map((_, index) => background[index % 3]!);
  let top = GAP;
  for (const panel of panels) {
    const { scale } = panel;
    for (const [bitmap, palette] of panel.layers) {
      const colours = palette.map(toRgb);
      for (let y = 0; y < bitmap.height * scale; y++) {
        for (let x = 0; x < bitmap.width * scale; x++) {
          const index = bitmap.pixels[Math.floor(y / scale) * bitmap.width + Math.floor(x / scale)]!;
          if (index !== 0) data.set(colours[index]!, ((top + y) * width + GAP + x) * 3);
        }
      }
    }
    top += heightOf(panel);
  }
  return encode({ width, height, data, channels: 3 });
}
