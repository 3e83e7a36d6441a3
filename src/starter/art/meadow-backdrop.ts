import { CLOUD, SMALL_CLOUD } from './clouds';
import { still, type Sketch } from './drawing';
import { compose, flat, paint, picture, recolour, type Picture, type Placed } from './picture';
import { ridge } from './shapes';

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
  ......hhRhhhhhRRhhhhhRRRRRRRR...RR..............................
  ......hhRhhhhhRRhhRhhRRRRRRRR...RR...........hhhhhhhhhRR........
  ......hhRhhhhhRRhhRhhRRRRRRRRhhhRR..........hhhhhhhhhRRRR.......
  ......hhRRhhhhRRhhRhhRRRRRRRRhhRRRR.........RhhRRhhRRRRRR.......
  .....hhhRRhhhRRRhhRhRRRRRRRRRhhRRRR.........hhhhRhhhRRRRR.......
  .....hhRRRRhRRRRRRRRRRRRRRRRRRRRRRR.........hhhhRhhhRRRRR.......
  ....hhhhhhhhhhhhhhhhhhRRRRRRRRRRRRRR........hhhhhhhhRRRRR.......
  ...hhhhhhhhhhhhhhhhhhhhRRRRRRRRRRRRRR......hhRhhhhhRRRRRRR......
  ..hhhhhhhhhhRhhhhhhhhhhhRRRRRRRRRRRRRR.....hhRhhRhhRRRRRRR......
  ..hhhhhhhhhRRhhhhhRhhhhhhRRRRRRRRRRRRRRR...hRRRRRRRRRRRRRR......
  .hhhhhRRhhRRhhhhhhRRhhhhhhRRRRRRRRRRRRRRRRhhhhhhhhhhRRRRRRR.....
  RhhhRRRhhRRRhhhhhRRRRhhRRhhRRRRRRRRRRRRRhhhhhhhhhhhhhRRRRRRRR...
  hhRRRRhhRRRRRhhhRRRRRRhRRRRRRRRRRRRRRRhhhhhRRhhhhRhhhhRRRRRRRRRR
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

const COPSE = picture(`
  ...XXW.......
  ..XXWWW......
  .WXWWWWW.XW..
  .WWWWWWWXWWW.
  WWWWWWWWWWWWW
  .WWWWWWWWWWW.`);

const FAR_GRASS = picture(`
  Y.Y
  .Y.`);

/** A round hill that wraps at the tile's sides. `inks` are its lit crest and its body. */
function hill(peak: number, top: number, drop: number, inks: string): Picture {
  const arc = (x: number, centre: number): number => {
    const away = (((x - centre + 96.5) % 64) - 32) / 32;
    return top + drop * away * away;
  };
  return paint(64, 64, (x, y) => {
    if (y < arc(x, peak)) return '.';
    const lit = Math.max(arc(x, peak + 5) + 4, arc(x, peak) + 1) - y;
    // The crest's lower edge is dithered over two rows.
    const isLit = lit > 0 || (lit > -2 && (x + y) % 2 === 0);
    return inks.charAt(isLit ? 0 : 1);
  });
}

/** Whatever the height, the valleys meet the tile's sides at the same row. */
function hills(top: number, copseX: number): Picture {
  const valley = 42;
  return compose(
    64,
    64,
    [hill(0, 29, 22, 'ZY'), 0, 0],
    [hill(32, top, valley - top, 'YX'), 0, 0],
    [COPSE, copseX, top + 15],
    [FAR_GRASS, 14, 47],
    [FAR_GRASS, 30, top + 10],
    [FAR_GRASS, 24, 56],
    [FAR_GRASS, 55, 53],
  );
}

const LEAF_MARKS = picture(`
  ....EE..................
  ..EE..E.EE..............
  .........E......EE......
  ....EE............E.....
  ..............C.........
  EE.....D..D.........D...
  ...C.......EE....C......
  ..........E..E..........
  .....................v..
  ..v......C....v.........`);

const BUSH = compose(32, 16, [recolour(SMALL_CLOUD, '6Q', 'DC'), 0, 0], [LEAF_MARKS, 5, 2]);

export const MEADOW_BACKDROP: readonly Sketch[] = [
  still('cloud', CLOUD),
  still('cloud-small', SMALL_CLOUD),
  still('bush', BUSH),
  still('hills', hills(16, 37)),
  still('hills-low', hills(31, 31)),
  still('hills-fill', flat('X')),
  still('mesa', mesa(0)),
  still('mesa-low', mesa(38)),
  still('mesa-fill', flat('R')),
];
