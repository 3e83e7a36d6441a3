import { animated, still, type Sketch } from './drawing';
import { compose, figures, outlined, picture, sheet, standing, strip } from './picture';
import { shadedBalls } from './shapes';

const SUNFLOWER = picture(`
  ....u.u....
  ..u.uuu.u..
  ...uutuu...
  .uutbcbtuu.
  ..ubcbabt..
  uutcbabatts
  ..ubabaat..
  .uttaaatts.
  ...ttstt...
  ..t.tts.s..
  ....sCs....
  .....D.....
  .....D..EE.
  .....D.EDDC
  .EE..DDDCC.
  EDDE.DC....
  .CCDDD.....
  ....CD.....
  .....D.....
  .....D.EE..
  .....DDDC..
  .....D.....
  .....C.....`);

const REEDS = picture(`
  ......c.......
  .....dcb......
  .c...dcb......
  dcb..cbb...c..
  dcb..cbb..dcb.
  cbb...D...cbb.
  .D....D...cbb.
  .D..E.D....D..
  .D..E.D.E..D..
  .DE.DED.E.ED..
  ..DE.DD.D.DC.E
  E.DD.DCED.DC.D
  .DCDCDCDCDDCDC
  .CCDCCCDCCDCC.`);

const BURIED = sheet(
  ['bone', 'pebbles'],
  `
  .........ff. ..ddd.......
  ........fgfe .deedd......
  ........ffee .dddddb.....
  ......fffeeb .bdddbb.....
  ....fffeebb. ..bbbb...dd.
  .fffgeebb... ........dedb
  fgffebb..... ...dd...bbb.
  effeb....... ...bb.......
  beeb........ ............
  .bb......... ............`,
);

const BUTTERFLY = figures(
  `
  uu.uu ..... .....
  utbtu .ubu. ..b..
  .sbs. .tbt. uubuu
  .s.s. ..... .s.s.`,
  'c',
);

const BIRD = strip(`
  K.......K ......... .........
  .KK...KK. ......... .........
  ...K.K... KKKK.KKKK ..KK.KK..
  ....K.... ....K.... .K..K..K.
  ......... ......... K.......K`);

/** The butterfly's [frame, x, y] at each step of a figure of eight. */
const FLUTTER = [
  [0, 1, 5],
  [2, 2, 3],
  [0, 4, 4],
  [1, 6, 6],
  [0, 8, 7],
  [2, 9, 4],
  [0, 8, 2],
  [1, 6, 3],
  [0, 4, 6],
  [2, 2, 7],
] as const;

const SUN = compose(
  32,
  32,
  [shadedBalls(32, 32, 'QQQ', [[16, 16, 15]]), 0, 0],
  [shadedBalls(32, 32, 'ggu', [[16, 16, 11]]), 0, 0],
);

export const MEADOW_DETAILS: readonly Sketch[] = [
  still('sunflower', compose(16, 32, [outlined(SUNFLOWER, 'B'), 1, 8])),
  still('reeds', standing(REEDS)),
  still('bone', compose(16, 16, [BURIED.bone, 2, 3])),
  still('pebbles', compose(16, 16, [BURIED.pebbles, 2, 4])),
  animated(
    'butterfly',
    6,
    FLUTTER.map(([frame, x, y]) => compose(16, 16, [BUTTERFLY[frame]!, x, y])),
  ),
  animated(
    'birds',
    4,
    [0, 1, 2, 1].map((frame) => compose(32, 16, [BIRD[frame]!, 3, 8], [BIRD[(frame + 1) % 3]!, 17, 2])),
  ),
  still('sun', SUN),
];
