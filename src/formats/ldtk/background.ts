import { CELL } from '../../model/geometry';
import { Refusal } from '../../model/refusal';
import { plainLayer } from '../draft/depth';
import type { LayerDraft } from '../draft/draft';
import { imagePainter, wantsImage, wholeImage } from '../draft/image-layer';
import { scaledSize } from '../draft/tiles';
import type { ImportJob } from '../job';
import { openImage } from '../picture/decode';
import { colourAt, pictureOf, type Picture, type Size } from '../picture/picture';
import type { ProjectContext } from './layers';
import type { LdtkLevel } from './schema';

/** Backgrounds are imported by default only within these limits, which leave most colours and sprites to the tiles. */
const CHEAP = { colours: 64, cells: 1024 };

/** The background's box in the level, in Coyote's px. */
function layOut(level: LdtkLevel, { scale }: ProjectContext): Size & { x: number; y: number } {
  const { topLeftPx, scale: stretch, cropRect } = level.__bgPos!;
  const size = scaledSize({ width: cropRect[2] * stretch[0], height: cropRect[3] * stretch[1] }, scale);
  const [x, y] =
    level.bgPos === 'Repeat'
      ? [level.bgPivotX * (level.pxWid - cropRect[2]), level.bgPivotY * (level.pxHei - cropRect[3])]
      : topLeftPx;
  return { ...size, x: Math.round(x * scale[0]), y: Math.round(y * scale[1]) };
}

function hasFewColours({ pixels }: Picture): boolean {
  const colours = new Set<number>();
  return pixels.every((colour) => colours.add(colour).size <= CHEAP.colours);
}

/** An image that cannot be read matters only once the designer asks for it. */
export function areBackgroundsCheap(levels: readonly LdtkLevel[], context: ProjectContext, job: ImportJob): boolean {
  const withBackground = levels.filter(({ bgRelPath, __bgPos }) => bgRelPath && __bgPos);
  // A repeated image meets the grid in a new way each time, so the whole level counts.
  const areas = new Map(
    withBackground.map(({ bgRelPath, __bgPos, pxWid, pxHei }) => [
      JSON.stringify([bgRelPath, __bgPos, pxWid, pxHei]),
      pxWid * pxHei,
    ]),
  );
  const area = [...areas.values()].reduce((sum, pixels) => sum + pixels, 0) * context.scale[0] * context.scale[1];
  if (area > CHEAP.cells * CELL * CELL) return false;
  try {
    const images = [...new Set(withBackground.map(({ bgRelPath }) => bgRelPath))].map((name) =>
      openImage(context.file, name, job),
    );
    return images.every((image) => image && hasFewColours(image));
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export function readBackground(
  level: LdtkLevel,
  cells: Size,
  isCheap: boolean,
  context: ProjectContext,
  job: ImportJob,
): LayerDraft[] {
  const { bgRelPath: name, __bgPos: position } = level;
  const { file } = context;
  if (!name) return [];
  if (!position || !wantsImage(name, isCheap, job)) {
    job.note('Background images were left out', name);
    return [];
  }
  const image = openImage(file, name, job) ?? job.refuseForMissing();
  const box = layOut(level, context);
  const [left, top, width, height] = position.cropRect;
  job.budget.spend('drawn', box.width * box.height);
  const picture = pictureOf(box, (x, y) => {
    const sourceX = Math.floor(left + ((x + 0.5) * width) / box.width);
    const sourceY = Math.floor(top + ((y + 0.5) * height) / box.height);
    return colourAt(image, sourceX, sourceY);
  });
  const isRepeated = level.bgPos === 'Repeat';
  const repeats = { across: isRepeated, down: isRepeated };
  const paint = imagePainter(wholeImage(picture, 'Background'), box, repeats, cells, job);
  return [{ ...plainLayer('Background image', paint), isImage: true }];
}
