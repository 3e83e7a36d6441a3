// Decoding a photograph takes seconds, and would only show that it has more pieces than a project has sprites.
import { LIMITS } from '../../model/limits';
import { TooManySprites } from '../draft/tile-images';
import type { SourceFile } from '../format';
import type { ImportJob } from '../job';
import { isJpeg, jpegSize } from '../picture/decode';
import { cut, isBlank, type Size } from '../picture/picture';
import { decodePng, pngSize } from '../picture/png';
import { Budget } from '../source/budget';
import { decoding } from '../source/file-errors';
import { piecesOf } from './pieces';
import { guessSlicing, slicingWithoutGutters } from './slicing';

/** Enough for twice as many pieces of 16 px as there can be sprites. */
const TOP_PIXELS = 2_097_152;

function countPiecesInTop({ bytes, stem }: SourceFile, size: Size): number {
  const top = decodePng(bytes, new Budget(), { mostRows: Math.ceil(TOP_PIXELS / size.width) });
  const pieces = piecesOf(size, guessSlicing(top, stem, size));
  return pieces.filter((box) => box.y < top.height && !isBlank(cut(top, box))).length;
}

/** Goes by a JPEG's header, as it has no blank piece and no exact gutter, and by the top of a large PNG. */
export function refuseIfTooManyPieces(file: SourceFile, job: ImportJob): void {
  const { bytes, stem } = file;
  const size = isJpeg(bytes) ? decoding('The image', () => jpegSize(bytes)) : pngSize(bytes);
  if (!size || size.width * size.height <= TOP_PIXELS || job.meanings.slicing) return;
  job.budget.check('pixels', size.width * size.height);
  const count = isJpeg(bytes) ? piecesOf(size, slicingWithoutGutters(size, stem)).length : countPiecesInTop(file, size);
  if (count > LIMITS.sprites) throw new TooManySprites();
}
