import { CELL } from '../../model/geometry';
import { Refusal } from '../../model/refusal';
import type { LayerDraft } from '../draft/draft';
import { imagePainter, wantsImage, wholeImage } from '../draft/image-layer';
import { scaledSize } from '../draft/tiles';
import type { Job } from '../job';
import { openImage } from '../picture/decode';
import { colourAt, pictureOf, type Picture, type Size } from '../picture/picture';
import type { World } from './layers';
import type { LdtkLevel } from './schema';

/** Backgrounds come unasked while they leave most of the palette and the sprites to the tiles. */
const CHEAP = { colours: 64, cells: 1024 };

/** Where the level has it, in our px. */
function layOut(level: LdtkLevel, { scale }: World): Size & { x: number; y: number } {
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
export function areBackgroundsCheap(levels: readonly LdtkLevel[], world: World, job: Job): boolean {
  const backed = levels.filter(({ bgRelPath, __bgPos }) => bgRelPath && __bgPos);
  // A repeated image meets the grid in a new way each time, so the whole level counts.
  const shown = new Map(
    backed.map(({ bgRelPath, __bgPos, pxWid, pxHei }) => [
      JSON.stringify([bgRelPath, __bgPos, pxWid, pxHei]),
      pxWid * pxHei,
    ]),
  );
  const area = [...shown.values()].reduce((sum, pixels) => sum + pixels, 0) * world.scale[0] * world.scale[1];
  if (area > CHEAP.cells * CELL * CELL) return false;
  try {
    const images = [...new Set(backed.map(({ bgRelPath }) => bgRelPath))].map((name) =>
      openImage(world.file, name, job),
    );
    return images.every((image) => image && hasFewColours(image));
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export function readBackground(level: LdtkLevel, cells: Size, isCheap: boolean, world: World, job: Job): LayerDraft[] {
  const { bgRelPath: name, __bgPos: position } = level;
  const { file } = world;
  if (!name) return [];
  if (!position || !wantsImage({ key: `${file.path} ${name}`, label: name, file: file.stem }, isCheap, job))
    return (job.note('Background images were left out', name), []);
  const image = openImage(file, name, job) ?? job.refuseForMissing();
  const box = layOut(level, world);
  const [left, top, width, height] = position.cropRect;
  job.budget.spend('drawn', box.width * box.height);
  const picture = pictureOf(box, (x, y) =>
    colourAt(
      image,
      Math.floor(left + ((x + 0.5) * width) / box.width),
      Math.floor(top + ((y + 0.5) * height) / box.height),
    ),
  );
  const isRepeated = level.bgPos === 'Repeat';
  const paint = imagePainter(
    wholeImage(picture, 'Background'),
    box,
    { across: isRepeated, down: isRepeated },
    cells,
    job,
  );
  return [{ name: 'Background image', visible: true, locked: false, collides: false, parallax: 1, repeat: 0, paint }];
}
