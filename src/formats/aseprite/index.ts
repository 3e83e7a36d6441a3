import { LIMITS, checkLimit } from '../../model/limits';
import type { Tile } from '../draft/draft';
import { resized, scaledSize } from '../draft/tiles';
import type { Format } from '../format';
import { cutSheet } from '../sheet/slicing';
import { isAseprite, readAseprite, type Tag } from './document';
import { flatten } from './flatten';

/** The frames of one loop, in the order of play. */
function framesOf({ from, to, direction }: Tag, count: number): number[] {
  const forward = Array.from({ length: Math.max(0, Math.min(to + 1, count) - from) }, (_, step) => from + step);
  const isReversed = direction % 2 === 1;
  const isPingPong = direction >= 2;
  const first = isReversed ? forward.toReversed() : forward;
  return isPingPong ? [...first, ...first.slice(1, -1).reverse()] : first;
}

export const aseprite: Format = {
  extensions: ['.aseprite', '.ase'],
  holds: 'art',
  recognises: ({ bytes }) => isAseprite(bytes),
  read({ bytes, stem }, job) {
    const file = readAseprite(bytes, job);
    const { frames, layers, tags, pixelSize } = file;
    const stretch = [pixelSize.width, pixelSize.height] as const;
    const { width, height } = scaledSize(file, stretch);
    job.budget.check('pixels', width * height * frames.length);
    const pictures = frames.map((_, index) => resized(flatten(file, index, job), { width, height }, job));
    if (pixelSize.width !== pixelSize.height)
      job.note('Pixels that are not square were repeated to keep the shape of', stem);
    for (const { name, isShown, isGroup } of layers)
      if (!isShown && !isGroup) job.note('Hidden and reference layers were left out', name);
    if (layers.filter(({ isShown, isGroup }) => isShown && !isGroup).length > 1)
      job.note('Layers were merged in', stem);
    for (const { name, repeats } of tags)
      if (repeats > 0) job.note('A sprite loops for ever, so the number of repeats was left out of', name);
    checkLimit('sprites', tags.length);
    job.budget.spend('placed', tags.length * frames.length);
    const runs = tags.map((tag) => ({ name: `${stem}-${tag.name}`, indices: framesOf(tag, frames.length) }));
    const isAllTagged = new Set(runs.flatMap(({ indices }) => indices)).size === frames.length;
    const untagged = isAllTagged ? [] : [{ name: stem, indices: [...frames.keys()] }];
    const animations = [...untagged, ...runs]
      .filter(({ indices }) => indices.length > 0)
      .map(({ name, indices }): Tile => {
        job.budget.spend('drawn', width * height * indices.length);
        const durations = indices.map((index) => frames[index]!.duration);
        return { name, group: stem, flags: 0, order: 0, frames: indices.map((index) => pictures[index]!), durations };
      });
    const whole = { width, height, margin: 0, spacing: 0, use: 'sprites' } as const;
    // The pivot means nothing to a piece that is cut from the canvas.
    const isWhole = ({ frames: [first] }: Tile): boolean => first!.width === width && first!.height === height;
    const pivot = file.pivot && ([file.pivot[0] * stretch[0], file.pivot[1] * stretch[1]] as const);
    const foot = Math.max(width, height) <= LIMITS.spriteSide ? pivot : undefined;
    const art = cutSheet(animations, whole, job).map((tile) => (foot && isWhole(tile) ? { ...tile, foot } : tile));
    return { art, colours: frames[0]!.palette };
  },
};
