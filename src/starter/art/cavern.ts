import { animated, still, type Sketch } from './drawing';
import { compose, flat, flipX, flipY, outlined, picture, recolour, sheet, standing, type Picture } from './picture';
import { ridge } from './shapes';
import { terrain, type TerrainParts } from './terrain';

const ROCK = sheet(
  ['fill', 'side'],
  `
  TTTSSUUUTSSTTTTT 0UV.
  TTSSUUTTTTSSTTTT 0UU.
  SSSUTTTTTTTSSSSS 0TU.
  USSTTTTTTTTSSUUU 00S.
  TTSTTTTTTTSSUUTT _0UV
  TTSSTTTTTSSUTTTT _0UU
  TTTSSSSSSSSTTTTT 00TU
  TTSSUUSSTSSTTTTT 0UV.
  TSSUTTTSSSSSTTTT 0UU.
  SSSTTTTSSUUSSSSS 0UU.
  SSSSTTSSUUTTTSSS 0TU.
  UUSSSSSUTTTTTSSU 00S.
  TTTTSSSTTTTTSSUT _0UV
  TTTTTSSTTTTTSUTT 00UU
  TTTTTSSSTTTSSTTT 0UV.
  TTTTSSSSSSSSTTTT 0UU.`,
);

const LEDGE = sheet(
  ['top', 'topCorner'],
  `
  0000000000000000 __00
  hhhhhVhhhhhhVhhh _0hh
  VVhVVUVVhhVVUVVV 0hVV
  VVVVUTUVVVVUTUVV 0VVV
  UUUUTSUUUVUUSUUU 0UVU
  UUTSSSSTUUTSSSTU 0TUU
  SSS....SSSS...SS 00SS`,
);

const CEILING = sheet(
  ['bottom', 'bottomCorner'],
  `
  SSSSSSSSSSSSSSSS 0TS.
  TTTS0STTTTS00STT 00TT
  SSS000STTS0000SS _00S
  0000_000000__000 ___0`,
);

const INNER_TOP = picture(`
  00UV..
  hhhV0.
  VVhVS.
  VVVUS.
  UUUS..
  UUTS..
  SSS...`);

const INNER_BOTTOM = picture(`
  SSS.
  TTTS
  S0SU
  00UU`);

export const CAVERN_GROUND: TerrainParts = {
  ...ROCK,
  ...LEDGE,
  ...CEILING,
  innerTop: INNER_TOP,
  innerBottom: INNER_BOTTOM,
};

const SHELF = picture(`
  0000000000000000
  hhhVhhhhhhhVhhhh
  VVVUVVVhVVVUVVVV
  UUUTUUUUUUTSTUUU
  TTS0STTUTS000STT
  000.00TTS0...000
  ......0S0.......
  .......0........`);

const STALACTITE = picture(`
  TUUUTTTTTTTTSTTS
  .TUUTTTTTTTSTTS.
  .TUTTTTSTTSTTTS.
  ..UTTTTS.STUTTS.
  ..UUTTTS..UTTS..
  ..TUTTSS..UTTS..
  ..TUTTS...TUTS..
  ...UTTS....UTS..
  ...UTTS....TS...
  ...UUTS....TS...
  ...TUTS....T....
  ...TTSS.........
  ....UTS.........
  ....UTS.........
  ....UTS.........
  ....TS..........
  ....US..........
  ....TS..........
  ....T...........
  ....T...........`);

const CRYSTALS = picture(`
  ......Q.......
  .....QQP......
  ....QQPOO.....
  ....QPPOO.....
  ....QPPOO...Q.
  ....QPPOO..QPO
  Q...QPPOO.QPPO
  QP..PPPOOKQPOO
  QPO.PQPOOKPPO.
  PPOOKPPOKQPOO.
  .PPOKPPOKPPO..
  .OPOKPOOKPOK..
  ..OOKOOKKOK...`);

const GLINT = picture(`
  ..6..
  ..6..
  66666
  ..6..
  ..6..`);

const FALLING_WATER = picture(`
  .KLKKKLKKKKKLKK.
  .KLKKKLKKMKKLKK.
  .KMKKKLKKLKKLKK.
  .KLKKKKKKLKKMKK.
  .KKKLKKKKLKKLKK.
  .KKKLKKKKLKKKKL.
  .KKKLKKKKKKKKKL.
  .LKKMKKLKKKKKKL.
  .LKKLKKLKKKLKKK.
  .LKKKKKLKKKLKKK.
  .KKKKKKMKKKLKKK.
  .KKKKKKLKKKMKKK.
  .KKKKKKKKKKLKKK.
  .KKKKKKKKKKKKKK.
  .KLKKKKKKLKKKKK.
  .KLKKKLKKLKKKKK.`);

const GLOWCAPS = picture(`
  ...PQQP.......
  ..PQPPPO......
  .PPPPQPOO.....
  .OOOOOOOK.....
  ....RK....QPO.
  ....RK...PPPOO
  ....RK....RK..
  ...RRK....RK..`);

const GEMS = picture(`
  ..0.......
  .0v0......
  0gvw0.....
  0vwp0..00.
  .0p0..0QP0
  ..0...0PO0
  .......00.`);

const ICICLES = picture(`
  MQNMKMQNNMKKMNMK
  .QNM..QNNM..NMK.
  .QM...QNMK..NM..
  .NM...QNM...NK..
  .N.....NM...M...
  .M.....NM.......
  .......NK.......
  .......N........
  .......M........`);

/** Rock spires with broken strata. The strata stop above the bottom, so that the picture joins the flat fill below it. */
function spires(skyline: string): Picture {
  return ridge(skyline, (x, y, depth) => {
    const onStratum = (y + (x >> 2)) % 9 === 0 && (x + y * 5) % 11 < 5;
    return onStratum && depth > 3 && y < 58 ? 'I' : 'J';
  });
}

const FAR_ROCK = spires(
  '0,46 3,42 5,27 8,23 10,7 12,4 14,6 17,23 20,27 22,43 26,46 29,34 32,32 35,47 41,44 43,30 46,27 48,16 51,17 54,35 58,44 64,46',
);
const FAR_CEILING = flipY(
  spires(
    '0,50 3,46 6,30 8,45 13,52 19,48 22,36 24,33 27,12 29,16 31,38 35,49 41,53 45,42 47,50 51,46 54,24 56,28 58,46 64,50',
  ),
);

const crystals = compose(16, 16, [outlined(CRYSTALS, 'J'), 0, 2]);
const glinting = (x: number, y: number): Picture => compose(16, 16, [crystals, 0, 0], [GLINT, x, y]);

export const CAVERN: readonly Sketch[] = [
  ...terrain('cavern', CAVERN_GROUND),
  still('cavern-platform', compose(16, 16, [SHELF, 0, 0]), 'oneWay'),
  still('far-rock', FAR_ROCK),
  still('far-ceiling', FAR_CEILING),
  still('far-rock-fill', flat('J')),
  still('rock-wall', recolour(ROCK.fill, 'STU', 'IJJ')),
  still('stalactite', compose(16, 32, [STALACTITE, 0, 0])),
  still('stalagmite', standing(flipY(STALACTITE), 16, 32)),
  animated('crystals', 4, [crystals, crystals, glinting(4, 2), crystals, crystals, glinting(10, 5)]),
  still('rose-crystals', flipX(recolour(crystals, 'QPOK', 'gvwT'))),
  still('glowcap', standing(GLOWCAPS)),
  still('gems', compose(16, 16, [GEMS, 3, 4])),
  still('icicles', compose(16, 16, [ICICLES, 0, 0])),
  animated(
    'waterfall',
    10,
    [0, 12, 8, 4].map((top) => [...FALLING_WATER.slice(top), ...FALLING_WATER.slice(0, top)]),
  ),
];
