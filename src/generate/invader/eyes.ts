import type { Point } from '../../model/geometry';
import { INK, type MirroredPixels } from './pixels';
import { EYE_STYLES, diceFor, type EyeStyle, type Recipe } from './recipe';

/** The left eye, its rows parted by spaces and ending beside the axis: for small, middling and large grids. */
const PAIRS: Record<EyeStyle, readonly [string, string, string]> = {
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
  readonly glance: number;
}

export function chooseEyes(recipe: Recipe, centre: Point): Eyes {
  const { size } = recipe;
  const dice = diceFor(recipe, 'eyes');
  const rolled = dice.pick(EYE_STYLES);
  const glance = dice.pick([-1, 1]);
  const style = recipe.eyes ?? rolled;
  const rows = PAIRS[style][size < 13 ? 0 : size < 25 ? 1 : 2].split(' ');
  const scale = size < 45 ? 1 : 2;
  const top = Math.round(centre.y - (rows.length * scale + glance) / 2);
  const holes: Point[] = [];
  for (let y = 0; y < rows.length * scale; y++) {
    const row = rows[Math.floor(y / scale)]!;
    for (let x = 0; x < row.length * scale; x++)
      if (row[Math.floor(x / scale)] === '#') holes.push({ x: x - row.length * scale, y: top + y });
  }
  return { style, holes, glance };
}

/** The rim goes round the eyes of both frames, so that the face holds still, and on to the axis, so that it is one piece. */
export function addRim(picture: MirroredPixels, { holes, glance }: Eyes): void {
  for (const { x, y } of holes) {
    for (let row = y + Math.min(0, glance) - 1; row <= y + Math.max(0, glance) + 1; row++)
      for (let column = x - 1; column <= 0; column++) picture.set(column, row, INK.body);
  }
}

export function cutEyes(picture: MirroredPixels, { holes, glance }: Eyes, frame: number): void {
  for (const { x, y } of holes) picture.set(x, y + glance * frame, INK.none);
}
