import { still, type Sketch } from './drawing';
import { compose, flat, paint, picture, recolour, type Picture, type Placed } from './picture';
import { billows, ridge } from './shapes';

const CLOUD = billows(48, 26, '66Q', [
  [32, 15, 8],
  [20, 12, 11],
  [41, 22, 6],
  [8, 21, 7],
  [30, 23, 8],
  [18, 24, 7],
]);

const SMALL_CLOUD = billows(32, 16, '66Q', [
  [14, 9, 8],
  [23, 11, 6],
  [6, 13, 5],
  [28, 15, 4],
  [15, 16, 5],
]);

const BUTTES = picture(`
  ........hhhhhhhhhhhhhhhhRRR.....................................
  .......hhhhhhhhhhhhhhhhRRRRR....................................
  .......hhhhhhhhhhhhhhhRRRRRR....................................
  .......RhhRRhhhRRRhhRRRRRRRR....................................
  ........hhhRhhhhRhhhhRRRRRR.....................................
  .......hhhhRhhhhRhhhhRRRRRRR....................................
  .......hhhhRhhhhRhhhhRRhRRRR....................................
  .......hhhhRhhhhhhhhRRRhRRRR..hhR...............................
  .......hhhhhhhhhhhhhRRRhRRRR..hhRR..............................
  ......hhhhhhhhRhhhhhRRRhRRRR..hhRR..............................
  ......hhRhhhhhRhhhhhRRRRRRRR..hRRR..............................
  ......hhRhhhhhRhhhhhhRRRRRRRR.hRRR..............................
  ......hhRhhhhhRRhhhhhRRRRRRRR.hhRR..............................
  ......hhRhhhhhRRhhRhhRRRRRRRR.hhRR...........hhhhhhhhhRR........
  ......hhRhhhhhRRhhRhhRRRRRRRRhhhRR..........hhhhhhhhhRRRR.......
  ......hhRRhhhhRRhhRhhRRRRRRRRhhRRRR.........RhhRRhhRRRRRR.......
  .....hhhRRhhhRRRhhRhRRRRRRRRRhhRRRR.........hhhhRhhhRRRRR.......
  .....hhRRRRhRRRRRRRRRRRRRRRRRRRRRRR.........hhhhRhhhRRRRR.......
  ....hhhhhhhhhhhhhhhhhhRRRRRRRRRRRRRR........hhhhhhhhRRRRR.......
  ...hhhhhhhhhhhhhhhhhhhhRRRRRRRRRRRRRR......hhRhhhhhRRRRRRR......
  ..hhhhhhhhhhRhhhhhhhhhhhRRRRRRRRRRRRRR.....hhRhhRhhRRRRRRR......
  .hhhhhhhhhhRRhhhhhRhhhhhhRRRRRRRRRRRRRRR...hRRRRRRRRRRRRRR......
  hhhhhhRRhhRRhhhhhhRRhhhhhhRRRRRRRRRRRRRRRRhhhhhhhhhhRRRRRRR....h
  hhhhRRRhhRRRhhhhhRRRRhhRRhhRRRRRRRRRRRRRhhhhhhhhhhhhhRRRRRRRR.hh
  hhRRRRhhRRRRRhhhRRRRRRhRRRRRRRRRRRRRRRhhhhhRRhhhhRhhhhRRRRRRRRRh
  RRRRRhRRRRRRRhhRRRRRRRRRRRRRRRRRRRRRRhhhRRRRhhhRRRRhhhhRRRRRRRRR
  RRRRRRRRRRRRRhRRRRRRRRRRRRRRRRRRRRRRRRRRRRRhhRRRRRRRRhhRRRRRRRRR`);

const STRATA: readonly Placed[] = [
  [['hhhhhhhhh..hh'], 6, 42],
  [['hh.hhhhhhh'], 38, 45],
  [['hhhhh'], 22, 50],
];

/** The buttes from column `left` on, above a plain that meets the next tile at the same height. */
function mesa(left: number): Picture {
  const plain = ridge('0,31 4,30 30,32 40,33 60,32 64,31', () => 'R');
  return compose(64, 64, [plain, 0, 0], [BUTTES.map((row) => row.slice(left)), left, 8], ...STRATA);
}

const FAR_TREE = picture(`
  ..WW..
  .WXWW.
  WXWWWW
  WWWWWW
  .WWWW.
  ..WW..`);

const FAR_GRASS = picture(`
  Y.Y
  .Y.`);

/** A hill whose lit crest is `crest` pixels thick at the column `peak`, and thins to either side. */
function hill(peak: number, top: number, spread: number, crest: number, inks: string): Picture {
  return paint(64, 64, (x, y) => {
    const away = (from: number): number => Math.abs(((x - from + 96) % 64) - 32) / 32;
    const ease = (amount: number): number => amount * amount * (3 - 2 * amount);
    const surface = top + spread * ease(away(peak));
    if (y < surface) return '.';
    const lit = surface + 1 + crest * (1 - ease(away(peak - 9))) - y;
    return inks.charAt(lit > 2 || (lit > 0 && (x + y) % 2 === 0) ? 0 : 1);
  });
}

function hills(top: number): Picture {
  const valley = 36;
  return compose(
    64,
    64,
    [hill(0, 27, 16, 3, 'ZY'), 0, 0],
    [FAR_TREE, 37, top - 3],
    [hill(32, top, valley - top, 8, 'YX'), 0, 0],
    [FAR_TREE, 46, 40],
    [FAR_TREE, 41, 43],
    [FAR_GRASS, 14, 44],
    [FAR_GRASS, 27, 36],
    [FAR_GRASS, 24, 54],
    [FAR_GRASS, 55, 56],
  );
}

export const MEADOW_BACKDROP: readonly Sketch[] = [
  still('cloud', compose(48, 32, [CLOUD, 0, 3], [['Q'.repeat(42)], 3, 29], [['Q'.repeat(46)], 1, 28])),
  still('cloud-small', compose(32, 16, [SMALL_CLOUD, 0, -1], [['Q'.repeat(29)], 2, 15])),
  still('bush', recolour(SMALL_CLOUD, '6Q', 'DC')),
  still('hills', hills(16)),
  still('hills-low', hills(26)),
  still('hills-fill', flat('X')),
  still('mesa', mesa(0)),
  still('mesa-low', mesa(38)),
  still('mesa-fill', flat('R')),
];
