import { animated, still, type Sketch } from './drawing';
import { compose, flat, flipX, flipY, outlined, picture, recolour, sheet, standing, type Picture } from './picture';
import { ridge } from './shapes';
import { terrain } from './terrain';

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
  2333222222221221
  .23322222221221.
  .23222212212221.
  ..322221.123221.
  ..332221..3221..
  ..232211..3221..
  ..23221...2321..
  ...3221....321..
  ...3221....21...
  ...3321....21...
  ...2321....2....
  ...2211.........
  ....321.........
  ....321.........
  ....321.........
  ....21..........
  ....31..........
  ....21..........
  ....2...........
  ....2...........`);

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

function farRock(skyline: string): Picture {
  const rock = ridge(skyline, () => 'J');
  // A rim of light on the left of each spire, which fades out before the flat fill below.
  return rock.map((row, y) => (y < 44 && y % 7 !== 6 ? row.replaceAll('.J', '.2') : row));
}

const FAR_ROCK = farRock(
  '0,46 4,42 7,26 9,22 11,6 13,4 16,24 18,28 21,43 26,46 29,34 31,32 35,47 41,44 44,30 46,27 48,16 50,18 53,36 57,44 64,46',
);
const FAR_CEILING = flipY(
  ridge(
    '0,50 3,46 6,30 8,45 13,52 19,48 22,36 24,33 27,12 29,16 31,38 35,49 41,53 45,42 47,50 51,46 54,24 56,28 58,46 64,50',
    () => 'J',
  ),
);

const crystals = compose(16, 16, [outlined(CRYSTALS, 'J'), 0, 2]);
const glinting = (x: number, y: number): Picture => compose(16, 16, [crystals, 0, 0], [GLINT, x, y]);

export const CAVERN: readonly Sketch[] = [
  ...terrain('cavern', { ...ROCK, ...LEDGE, ...CEILING }),
  still('cavern-platform', compose(16, 16, [SHELF, 0, 0]), 'oneWay'),
  still('far-rock', FAR_ROCK),
  still('far-ceiling', FAR_CEILING),
  still('far-rock-fill', flat('J')),
  still('rock-wall', recolour(ROCK.fill, 'STU', 'IJJ')),
  still('stalactite', compose(16, 32, [STALACTITE, 0, 0])),
  still('stalagmite', standing(flipY(STALACTITE), 16, 32)),
  animated('crystals', 4, [crystals, crystals, glinting(4, 2), crystals, crystals, glinting(10, 5)]),
  still('rose-crystals', flipX(recolour(crystals, 'QPOK', 'gvwT'))),
  animated(
    'waterfall',
    10,
    [0, 12, 8, 4].map((top) => [...FALLING_WATER.slice(top), ...FALLING_WATER.slice(0, top)]),
  ),
];
