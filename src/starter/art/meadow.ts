import { animated, still, type Sketch } from './drawing';
import { MEADOW_BACKDROP } from './meadow-backdrop';
import { MEADOW_DETAILS } from './meadow-details';
import { compose, flat, outlined, picture, recolour, sheet, standing, strip, type Picture } from './picture';
import { flowing } from './shapes';
import { terrain, type TerrainParts } from './terrain';
import { CROWN } from './foliage';

const EARTH = sheet(
  ['fill', 'side'],
  `
  cccccccccccccccc abdd
  cccddccccccccccc abdc
  ccbddbcccccccccc abd.
  cccbbccccccccccc aabd
  ccccccccccbbcccc _abd
  ccccccccccccbbcc _abd
  cccccccccccccccc aabb
  cbcccccccccccccc abd.
  ccccccbccccccccc abdd
  cccccccccccddccc abdd
  cccccccccccbbccc abd.
  cccccccccccccccc aab.
  cccbbbcccccccccc _abd
  ccbccccccccccccc aabd
  cccccccccbcccccc abd.
  cccccccccccccccc abd.`,
);

const GRASS = sheet(
  ['top', 'topCorner'],
  `
  BBBBBBBBBBBBBBBB __BB
  FFFFEFFFFFFEEFFF _BFF
  EFEEEEEFFEEEEEFE BFEE
  EEEDEEEEEEDEEEEE BEED
  DEDDDEDDEDDDDEDD BDED
  DDDCDDDDDDCCDDDD BDDC
  CDCaCDDCCCaaCDCC BCCB
  aCabaCCaaabbaCaa _BBa
  babbbaabbbbbbabb _abb
  .b...bb......b.. .ab.`,
);

const UNDERSIDE = sheet(
  ['bottom', 'bottomCorner'],
  `
  ...b......bb.... ab..
  bbbbbb..bbbbbb.b _abb
  bbbaabbbbbbaabbb _aab
  aaa__aaaaaa__aaa ___a`,
);

const INNER_TOP = picture(`
  BBBd...
  FFFBb..
  EFEEB..
  EEEDBb.
  DEDDab.
  DDDCab.
  CDCab..
  aCab...
  bab....
  .b.....`);

const INNER_BOTTOM = picture(`
  b...
  bbb.
  bbbd
  aabd`);

export const MEADOW_GROUND: TerrainParts = {
  ...EARTH,
  ...GRASS,
  ...UNDERSIDE,
  innerTop: INNER_TOP,
  innerBottom: INNER_BOTTOM,
};

const PLATFORM = picture(`
  BBBBBBBBBBBBBBBB
  FFEFFFFEEFFFFEFF
  EEDEEDEEDEEEDDEE
  DCaCDCDDCaCDCaCD
  aaeaaaaaaeaaaeaa
  ddddcdddddddcddd
  cbbccccccbbbcccc
  aaaaaaaaaaaaaaaa`);

const TRUNK = picture(`
  cc.....bb.....bb
  .cc....bb....bb.
  .bcc...bb...bbb.
  ..bcc.bbbb.bbb..
  ...bccbbbbbbb...
  ....ccccbbbb....
  .....dcccbb.....
  .....dcccbb.....
  .....ddccbb.....
  .....ddcbcb.....
  .....dccbcb.....
  .....dcccbb.....
  .....cdccbb.....
  .....cdccbb.....
  .....ddcccb.....
  .....dcbccb.....
  ....ddcbccbb....
  ....dcccccbb....
  ..dddcbdccbcbb..
  .ddccbbdcbbbcbb.`);

const FLOWERS = strip(`
  ...6............ ....6...........
  ..6t6........... ...6t6..........
  ...6.......v.... ....6.......v...
  ...C......vuv... ...C.......vuv..
  ...C...u...v.... ...C....u...v...
  .D.C..usu..C.... .D.C...usu.C....
  ..DC...u...C.D.. ..DC....u..C.D..
  ...CD..C.D.CD... ...CD..C.D.CD...
  ...C...C..DC.... ...C...C..DC....`);

const TUFT = picture(`
  .....F........
  .F...E....F...
  .E..EE...FE...
  .EE.ED.F.ED..E
  ..EDED.EDED.ED
  E.DDDDCEDDCED.
  .DCDCDCDDCCDC.`);

const FENCE = picture(`
  ......bbbb......
  ......bedb......
  bbbbbbbdcbbbbbbb
  ddeedddbcbddeedd
  cccccccbcbcccccc
  bbbbbbbdcbbbbbbb
  ......bdcb......
  bbbbbbbdcbbbbbbb
  deedddcbcbdddeed
  bbbbbbbdcbbbbbbb
  ......bdcb......
  ......bccb......`);

const CACTUS = picture(`
  ......vv......
  .....vuwv.....
  .....EEDC.....
  ....EFDDCC....
  ....EDEDCC....
  ....EDEDCC..ED
  ....EDFDCC.EDC
  ....EDEDCC.FDC
  EE..EDEDCC.EDC
  FDC.FDEDCC.EDC
  EDC.EDEDCC.EDC
  EDC.EDEDDCEDDC
  EDC.EDFDCCDDC.
  FDC.EDEDCCCC..
  EDDEEDEDCC....
  .DDDDDEDCC....
  ..CCCDEDDC....
  ....EDEDCC....
  ....EDFDCC....
  ....EDEDCC....
  ....FDEDCC....
  ....EDEDCC....
  ....DDDDCC....
  ....DCDCCC....`);

const WAVES = picture(`
  ................
  ................
  ..6666..........
  66QQQQ666....666
  QQMMMMQQQ6666QQQ
  MMMMMMMMMQQQQMMM
  MMMMMMMMMMMMMMMM
  MMNNNMMMMMMMMMMM
  MMMMMMMMMMLLLMMM
  LLMMMMLLLLLLLLLL
  LLLLLLLLLLLMMMLL
  LLLMMMMLLLLLLLLL
  LLLLLLLLLLLLLLLL
  LLLLLLLLLLMMLLLL
  LLLLLLLLLLLLLLLL
  LLLLLLLLLLLLLLLL`);

const ripples = (drift: number): Picture =>
  compose(16, 16, [flat('L'), 0, 0], [['MMM'], 2 + drift, 3], [['MM'], 10 - drift, 11]);

const TREE = compose(48, 64, [outlined(TRUNK, 'a'), 15, 43], [outlined(CROWN, 'B'), 0, 6]);

/** Earth that the hero walks in front of: paler for a bank in the sun, darker for the back of a den. */
const BANK = recolour(EARTH.fill, 'bcd', 'cde');
const BANK_EDGE = compose(16, 16, [BANK, 0, 0], [recolour(EARTH.side, 'abd', 'bce'), 0, 0]);

export const MEADOW: readonly Sketch[] = [
  ...terrain('meadow', MEADOW_GROUND),
  still('meadow-platform', compose(16, 16, [PLATFORM, 0, 0]), 'oneWay'),
  still('bank', BANK),
  still('bank-edge', BANK_EDGE),
  still('den-wall', recolour(EARTH.fill, 'bcd', '1ab')),
  ...MEADOW_BACKDROP,
  still('tree', TREE),
  still('cactus', compose(16, 32, [outlined(CACTUS, 'B'), 0, 7])),
  animated(
    'flowers',
    2,
    FLOWERS.map((frame) => standing(frame)),
  ),
  still('tuft', compose(16, 16, [outlined(TUFT, 'B'), 0, 8])),
  still('fence', standing(FENCE)),
  {
    ...animated(
      'water-top',
      4,
      flowing(WAVES, (row) => (row < 7 ? 4 : -4)),
    ),
    material: 'water',
  },
  { ...animated('water', 2, [0, 1, 2, 1].map(ripples)), material: 'water' },
  ...MEADOW_DETAILS,
];
