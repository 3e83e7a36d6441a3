import type { Point } from '../../model/geometry';
import { INK, type MirroredPixels } from './pixels';
import { EYE_STYLES, randomFor, type EyeStyle, type Recipe } from './recipe';

/** The left eye for small, medium and large grids. Its rows are parted by spaces, and end beside the axis. */
const EYE_SHAPES: Record<EyeStyle, readonly [string, string, string]> = {
  dots: ['#', '#.', '##.. ##..'],
  tall: ['#', '#. #.', '##. ##. ##. ##.'],
  wide: ['#', '##', '####. ####.'],
  square: ['#', '## ##', '.##. #### #### .##.'],
  angry: ['#', '#. ##', '##... ####. .###.'],
  sad: ['#', '.# ##', '..##. .###. ####.'],
  close: ['#', '# #', '## ## ##'],
  fierce: ['#', '#. .#', '##... ###.. .###. ..##.'],
};

export interface Eyes {
  readonly style: EyeStyle;
  /** The pixels of the left eye in the first frame: x from the axis, and the row. */
  readonly holes: readonly Point[];
  /** The rows by which they move for the second frame. */
  readonly secondFrameShift: number;
}

function shapeFor(style: EyeStyle, size: number): string {
  const [small, medium, large] = EYE_SHAPES[style];
  if (size < 13) return small;
  return size < 25 ? medium : large;
}

export function chooseEyes(recipe: Recipe, centre: Point): Eyes {
  const { size } = recipe;
  const random = randomFor(recipe, 'eyes');
  // The style is drawn even if the recipe has one, so that the next random number is the same either way.
  const randomStyle = random.pick(EYE_STYLES);
  const secondFrameShift = random.pick([-1, 1]);
  const style = recipe.eyes ?? randomStyle;
  const rows = shapeFor(style, size).split(' ');
  const scale = size < 45 ? 1 : 2;
  const top = Math.round(centre.y - (rows.length * scale + secondFrameShift) / 2);
  const holes: Point[] = [];
  for (let y = 0; y < rows.length * scale; y++) {
    const row = rows[Math.floor(y / scale)]!;
    for (let x = 0; x < row.length * scale; x++)
      if (row[Math.floor(x / scale)] === '#') holes.push({ x: x - row.length * scale, y: top + y });
  }
  return { style, holes, secondFrameShift };
}

/** The rim goes round the eyes of both frames, so that the face holds still, and on to the axis, so that it is one piece. */
export function addRim(picture: MirroredPixels, { holes, secondFrameShift }: Eyes): void {
  for (const { x, y } of holes) {
    for (let row = y + Math.min(0, secondFrameShift) - 1; row <= y + Math.max(0, secondFrameShift) + 1; row++)
      for (let column = x - 1; column <= 0; column++) picture.set(column, row, INK.body);
  }
}

export function cutEyes(picture: MirroredPixels, { holes, secondFrameShift }: Eyes, frame: number): void {
  for (const { x, y } of holes) picture.set(x, y + secondFrameShift * frame, INK.none);
}
