import { animated, still, type Sketch } from './drawing';
import { compose, outlined, paint, picture, recolour, sheet, standing, strip, type Picture } from './picture';

const CRYSTAL = sheet(
  ['whole', 'spent'],
  `
  ....QP.... ....55....
  ...Q6PP... ..........
  ..Q66PPO.. ..5....5..
  .QQ6QPPOO. .5......5.
  QQ6QQPPPOO ..........
  Q6QQQPPPOO 5........5
  PPPPPOOOBB 5........5
  PPPPPOOOBB ..........
  .PPPPOOOB. .5......5.
  ..PPPOOB.. ..5....5..
  ...PPOB... ..........
  ....PO.... ....55....`,
);

const FEATHER = picture(`
  ..........6666
  ........666guu
  ......666gguut
  .....66ggudutt
  ....6gggudutt.
  ....6gguduts..
  ...6gguduttts.
  ...6guduttts..
  ...ggdutss....
  ...gdutttss...
  ...dttsss.....
  ..d...........
  .d............
  d.............`);

const SPLASH = strip(`
  ................ ................ ..6..........6.. ................
  ................ ................ .6Q....66....Q6. ................
  ................ ....6......6.... .......QQ....... 6......66......6
  ................ ...66..66..66... ...6........6... Q......QQ......Q
  ................ ...6Q..6Q..Q6... ..6Q........Q6.. ................
  .......66....... ....QQ.QQ.QQ.... ..Q....66....Q.. ................
  ....6..6Q..6.... ....6Q6QQ6Q6.... .......QQ....... .6............6.
  ....66QQQQ66.... ...6QQQNNQQQ6... ....6..NN..6.... ................
  ...6QQQNNQQQ6... ..6QQNNMMNNQQ6.. .66QQ6QNNQ6QQ66. 66Q..6QQQQ6..Q66`);

const DUST = strip(`
  ........ ........ ..66.... .6....6.
  ........ ...66... .6665.6. ........
  ........ ..6666.. .655..5. 5.......
  ...66... .666665. ....66.. .....5..
  ..6665.. .666555. .6..655. ........
  ..6555.. ..5555.. .5...5.. ..5.....`);

/** Lights the pixels of one diagonal, which sweeps over the picture from frame to frame. */
function glinting(source: Picture, diagonal: number): Picture {
  return paint(source[0]!.length, source.length, (x, y) => {
    const ink = source[y]![x]!;
    return ink !== '.' && (x + y) >> 1 === diagonal ? '6' : ink;
  });
}

/** [the glint's diagonal, the height that it floats at] */
const CRYSTAL_FRAMES = [
  [3, 0],
  [5, 0],
  [7, 1],
  [-1, 2],
  [-1, 2],
  [-1, 1],
] as const;

export const ABILITY_THINGS: readonly Sketch[] = [
  animated(
    'crystal',
    8,
    CRYSTAL_FRAMES.map(([diagonal, y]) => compose(16, 16, [outlined(glinting(CRYSTAL.whole, diagonal), 'A'), 2, y])),
  ),
  still('crystal-spent', compose(16, 16, [recolour(CRYSTAL.spent, '5', 'O'), 3, 3], [CRYSTAL.spent, 3, 2])),
  animated(
    'ability',
    8,
    [5, 6, 7, 8, -1, -1].map((diagonal) => outlined(glinting(FEATHER, diagonal), 'a')),
  ),
  animated(
    'splash',
    12,
    SPLASH.map((frame) => standing(frame)),
  ),
  animated(
    'dust',
    15,
    DUST.map((frame) => standing(frame, 8, 8)),
  ),
];
