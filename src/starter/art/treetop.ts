import { still, type Sketch } from './drawing';
import { clump, CROWN, SPRAY } from './foliage';
import { compose, composeWrapped, flat, outlined, picture, recolour, sheet, standing, tiled } from './picture';
import type { Picture, Placed } from './picture';
import { terrain, type TerrainParts } from './terrain';

const CANOPY = sheet(
  ['fill', 'side'],
  `
  BCCCBBBABBBBBCBB ADDC
  CDCCCBBBBCCBBBBB AEDD
  CCCCCBBBCCCCBBBC ADDC
  BCCCBBBCDCCCBBBB _ACB
  BBCBBBBCCCCBBABB _ABB
  BBBBABBBCCBBBBBB AADD
  BABBBBBBCBBBCCBB ADED
  BBBCCBBBBBBCDCCB ADDC
  BBCDCCBBABBCCCCB ACCB
  BBCCCCCBBBBBCCCB _ABB
  BBBCCCCBBBBBBBCB _ADD
  BBBBBCBBBCCBBBBB AEDD
  CBBABBBBCDCCBBAB ADDC
  CCBBBBBBCCCCBBBC ACCB
  CBBBBBBBBCCCBBBC _ABB
  BBBBBBBBBBCBBBBB _ACC`,
);

const SUNLIT = sheet(
  ['top', 'topCorner'],
  `
  AAAAAAAAAAAAAAAA ___A
  EFFFEDEFFFFEDEFF _AAF
  EEFEEDEEFFEEDEEE _AFF
  EEEEDCDEEEEDCDEE AFEE
  DEEDCDCDEEDCDCDD AEED
  CDDCDEDCDDCDEDCC ADDC
  DCCDDDDDCCDDDDDC _ACD
  DDBCDDDCBBCDDDCD ADDB
  DCBBCDCB..BCDCBC ADCB
  CB..BCB....BCB.B .AB.`,
);

const UNDERSIDE = sheet(
  ['bottom', 'bottomCorner'],
  `
  BBBABBBBBBBABBBB ACB.
  CBAAABCCCBAAABCC _ABB
  BAA_AABCBAA_AABC __AA
  AA___AAAAA___AAA ____`,
);

const INNER_TOP = picture(`
  AADC...
  EFFEA..
  EEFEDB.
  EEEEDB.
  DEEDCB.
  CDDCB..
  DCCDB..
  DDBCB..
  DCBB...
  CB.....`);

const INNER_BOTTOM = picture(`
  BBB.
  CBAB
  BAAC
  AACC`);

export const TREETOP_GROUND: TerrainParts = {
  ...CANOPY,
  ...SUNLIT,
  ...UNDERSIDE,
  innerTop: INNER_TOP,
  innerBottom: INNER_BOTTOM,
};

const BOUGH = picture(`
  aaaaaaaaaaaaaaaa
  eeEFFEeeefeeeEFe
  ddDEEDDdddddcDDd
  cddCDCcccdddccCc
  bccccbbbccccbbcc
  aabbaaaaabBDBaaa
  ..aa.....BEDDB..
  .........BDDCB..
  ..........BCB...
  ...........B....`);

const BARK = picture(`
  ..bcddcdcccbcccccbccbbcbbbabba..
  ..bcddcdcccbccdccbccbbcbbbabba..
  ..bcddcddccbccdccbcccbcbbbabba..
  ..bcdccddccbccdcccbccbcbbbbbba..
  ..bcdcdddcccbcdcccbccbbbbbbbba..
  ..bcdcddccccbcccccbccbbbcbbbba..
  ..bcdcddcdccbcccccbcccbbcbbaba..
  ..bcddcdcdccbccccbccccbbcbbaba..
  ..bcddcdcdcccbcccbccccbbcbbaba..
  ..bcddcccdcccbcccbccbcbbcbbaba..
  ..bccddccdcccbccccccbcbbbbbaba..
  ..bccddcccccbcccdcccbccbbbbbba..
  ..bcdddcccccbcccdcccbccbbabbba..
  ..bcddccdcccbcccdccbbccbbabbba..
  ..bcddcddccbccccdccbbccbbabbba..
  ..bcddcddccbcccccbccbbcbbbabba..`);

const HOLLOW = picture(`
  ...bbbb...
  ..bddddb..
  .bdaaaacb.
  bdaa00aacb
  bda0000acb
  bd0u00u0cb
  bd0t00t0cb
  bd000000cb
  bda0000acb
  .bdaaaadb.
  ..beeddb..
  ...bbbb...`);

const VINE = picture(`
  .......CB.......
  .......CB.BB....
  ........CBEEB...
  ........CBDEDB..
  ........CBBDDB..
  ........CB.BB...
  .......CB.......
  .......CB.......
  ...BB.CB........
  ..BEEBCB........
  .BEDDBCB........
  .BDDB.CB........
  ..BB..CB........
  ......CB........
  .......CB.......
  .......CB.......`);

const FERN = picture(`
  .......E........
  ......EDE....E..
  .EE....DC..EEDE.
  E.DE..EDE.EDC..D
  ..CDE..DC.DC....
  ...CDEEDCEDC.EE.
  .EE.CD.DCDC.EDCD
  D.DDECDDCDCDDC..
  ...CCDCDCCDCC...
  .....CCCBCC.....`);

/** A row of far crowns in `ramp`, above a mass of its darkest ink. */
function forest(ramp: string, tops: readonly (readonly [x: number, y: number])[]): Picture {
  const shade = ramp.charAt(2);
  const leaves = clump(ramp);
  const crowns = tops.flatMap(([x, y]): Placed[] => [
    [clump(shade.repeat(3)), x - 8, y + 22],
    [clump(shade.repeat(3)), x + 8, y + 22],
    [leaves, x, y + 17],
    [leaves, x + 9, y + 13],
    [leaves, x - 9, y + 14],
    [leaves, x + 6, y + 5],
    [leaves, x - 6, y + 7],
    [leaves, x, y],
  ]);
  return composeWrapped(64, 64, [tiled(flat(shade), 64, 32), 0, 32], ...crowns);
}

const FAR_FOREST = forest('YYX', [
  [8, 2],
  [40, 13],
]);
const NEAR_FOREST = forest('XXW', [
  [30, 6],
  [60, 15],
]);

const FAR_CANOPY = composeWrapped(
  64,
  32,
  ...[9, 15, 11, 4, 8, 3].map((y, index): Placed => [clump('YYY'), index * 11, y]),
  [tiled(flat('Y'), 64, 12), 0, 0],
  ...[-2, 3, -4, -7, -3].map((y, index): Placed => [clump('YXX'), index * 13, y]),
);

export const TREETOP: readonly Sketch[] = [
  ...terrain('treetop', TREETOP_GROUND),
  still('treetop-platform', compose(16, 16, [BOUGH, 0, 0]), 'oneWay'),
  still('far-canopy', FAR_CANOPY),
  still('far-crown', standing(recolour(CROWN, 'FEDCB', 'ZZYYX'), 48, 48)),
  still('far-trunk', recolour(BARK, 'abcd', 'YYYZ')),
  still('far-forest', FAR_FOREST),
  still('far-forest-fill', flat('X')),
  still('forest', NEAR_FOREST),
  still('forest-fill', flat('W')),
  still('trunk', BARK),
  still('trunk-hollow', compose(32, 16, [BARK, 0, 0], [HOLLOW, 10, 2])),
  still('leaves', standing(outlined(SPRAY, 'B'), 32, 32)),
  still('vine', VINE),
  still('fern', compose(16, 16, [FERN, 0, 6])),
];
