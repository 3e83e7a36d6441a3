import { CELL, type Box } from '../../model/geometry';
import { LIMITS } from '../../model/limits';
import { Refusal } from '../../model/refusal';
import type { Tile } from '../draft/draft';
import { TooManySprites } from '../draft/tile-images';
import { resized, scaleFor } from '../draft/tiles';
import type { ImportJob } from '../job';
import type { Slicing } from '../meanings';
import { colourAt, cut, isBlank, type Picture, type Size } from '../picture/picture';
import { piecesOf } from './pieces';

/** Whether anything is drawn outside the pieces. */
function hasLeftovers(picture: Picture, pieces: readonly Box[]): boolean {
  const left = picture.pixels.slice();
  for (const { x, y, width, height } of pieces) {
    for (let row = y; row < Math.min(y + height, picture.height); row++)
      left.fill(0, row * picture.width + x, row * picture.width + Math.min(x + width, picture.width));
  }
  return left.some(Boolean);
}

/** Cuts pictures of one size alike. The designer's choices apply to the first image of an import, and to others of its size. */
export function cutSheet(sheets: readonly Tile[], guess: Slicing, job: ImportJob): Tile[] {
  const picture = sheets[0]!.frames[0]!;
  const firstPicture = job.sheet?.picture ?? picture;
  const isChosen = firstPicture.width === picture.width && firstPicture.height === picture.height;
  const slicing = { ...guess, ...(isChosen && job.meanings.slicing) };
  job.sheet ??= { picture, slicing };
  const { width, height, use } = slicing;
  const pieces = piecesOf(picture, slicing);
  if (use === 'tiles') scaleFor(slicing, job);
  const art = sheets.flatMap((sheet): Tile[] => {
    job.budget.spend('drawn', pieces.length * width * height * sheet.frames.length);
    const tiles: Tile[] = [];
    pieces.forEach((box, order) => {
      const frames = sheet.frames.map((frame) => cut(frame, box));
      const isOnlySprite = pieces.length === 1 && use === 'sprites';
      if (isOnlySprite || !frames.every(isBlank)) tiles.push({ ...sheet, order, frames });
      if (use !== 'frames' && tiles.length > LIMITS.sprites) throw new TooManySprites();
    });
    if (use === 'frames') {
      const frames = tiles.flatMap((tile) => tile.frames);
      const durations = tiles.flatMap((tile) => tile.durations);
      return frames.length > 0 ? [{ ...sheet, frames, durations }] : [];
    }
    const toCell = (frame: Picture): Picture => resized(frame, { width: CELL, height: CELL }, job);
    return tiles.map((tile) => ({
      ...tile,
      name: pieces.length > 1 ? `${sheet.name}-${tile.order}` : sheet.name,
      frames: use === 'tiles' ? tile.frames.map(toCell) : tile.frames,
    }));
  });
  if (hasLeftovers(picture, pieces))
    job.note('What is drawn in the margin and between the pieces was left out of', sheets[0]!.group);
  if (art.length === 0) throw new Refusal('There is nothing in it but transparency.');
  return art;
}

/** Whether a column, or a row, is one colour throughout or, if it `mayRepeat`, the same as a neighbour. */
function isGutter(picture: Picture, isAcross: boolean, line: number, mayRepeat: boolean): boolean {
  const length = isAcross ? picture.height : picture.width;
  const at = (which: number, step: number): number =>
    isAcross ? colourAt(picture, which, step) : colourAt(picture, step, which);
  const isLike = (other: (step: number) => number): boolean => {
    for (let step = 0; step < length; step++) if (at(line, step) !== other(step)) return false;
    return true;
  };
  return isLike(() => at(line, 0)) || (mayRepeat && [-1, 1].some((side) => isLike((step) => at(line + side, step))));
}

/** Only the lines between the pieces are looked at, which keeps a vast sheet quick. */
function hasGutters(picture: Picture, whole: Size, isAcross: boolean, slicing: Slicing): boolean {
  const { margin, spacing } = slicing;
  const dimension = isAcross ? 'width' : 'height';
  const side = slicing[dimension];
  const count = whole[dimension];
  // The last piece may or may not have a gutter after it.
  const dividesEvenly = [0, spacing].some((last) => (count - 2 * margin + spacing - last) % (side + spacing) === 0);
  if (count <= side * 2 || !dividesEvenly) return false;
  for (let line = 0; line < picture[dimension]; line++) {
    const isBetween = line < margin || (line - margin) % (side + spacing) >= side;
    if (isBetween && !isGutter(picture, isAcross, line, spacing === margin * 2)) return false;
  }
  return true;
}

const SIDES = [16, 32, 8, 24, 64, 48, 18, 20, 12, 10];
/** Pairs of a margin and a spacing. */
const GAPS = [
  [0, 1],
  [1, 1],
  [1, 2],
  [0, 2],
  [2, 2],
  [2, 4],
] as const;

/** A name may give the size of the pieces as "16x24" or "16px". */
function sizeInName(name: string): Size | undefined {
  const [, across, down, square] = /(?<!\d)(?:(\d\d?) ?x ?(\d\d?)(?!\d)|(\d\d?) ?px)/i.exec(name) ?? [];
  const size = { width: Number(across ?? square), height: Number(down ?? square) };
  return size.width > 3 && size.height > 3 ? size : undefined;
}

export function slicingWithoutGutters(picture: Size, name: string): Slicing {
  const named = sizeInName(name);
  const isOneSprite =
    !named &&
    Math.max(picture.width, picture.height) <= LIMITS.spriteSide &&
    (picture.width % CELL || picture.height % CELL);
  const { width, height } = isOneSprite ? picture : (named ?? { width: CELL, height: CELL });
  return { width, height, margin: 0, spacing: 0, use: isOneSprite ? 'sprites' : 'tiles' };
}

/**
 * A sheet does not say how it is laid out, but gutters between its tiles do, and so may its name. `picture` may be
 * only the top of the `whole`.
 */
export function guessSlicing(picture: Picture, name: string, whole: Size = picture): Slicing {
  const named = sizeInName(name);
  for (const size of named ? [named] : SIDES.map((side) => ({ width: side, height: side }))) {
    for (const [margin, spacing] of GAPS) {
      const slicing: Slicing = { ...size, margin, spacing, use: 'tiles' };
      if (hasGutters(picture, whole, false, slicing) && hasGutters(picture, whole, true, slicing)) return slicing;
    }
  }
  return slicingWithoutGutters(whole, name);
}
