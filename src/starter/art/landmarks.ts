import { animated, still, type Sketch } from './drawing';
import { compose, inkAt, mirrored, outlined, paint, picture, recolour, sheet, standing, tiled } from './picture';
import type { Picture } from './picture';

const SPRING = sheet(
  ['pad', 'coil', 'foot'],
  `
  .00000000000000. ...0566554430... ..000000000000..
  0vv6vvvvvvvvrrq0 ....00000230.... .05544444444330.
  0rrrrrrrrrrrqqp0 ....02300000.... .03333333332220.
  .00000000000000. ...0566554430... .00000000000000.`,
);

const DECKS = sheet(
  ['lift', 'falling'],
  `
  0000000000000000 aaaaaaaaaaaaaaaa
  QQQQQQQQQQQQQQQQ fffefafffffeafff
  PPPPPPPPPPPPPPPP eeedaeeeeeedaeee
  OO6BOOOOOO6BOOOO ddddadddcddaeddd
  OOBBOOOOOOBBOOOO dcdddadddddacdcd
  0000000000000000 ccbccabcccbaaccc
  11tt11tt11tt11tt abbaaaaabba.abba
  0000000000000000 .aa.....aa...aa.`,
);

const LANTERN_POST = picture(`
  .ed...........
  eeeeeeeeeeeed.
  cddcccccccccb.
  .ec.dc...4....
  .ecdc....3....
  .edc....454...
  .ec....45443..
  .ec...3333322.
  .ec....3III2..
  .ec....3JII2..
  .ec....3JKI2..
  .ec....3JKJ2..
  .ec....3JKJ2..
  .ec...4443322.
  .ec.....322...
  .ec...........
  .dc...........
  .ec...........
  .ec...........
  .ec...........
  .eb...........
  .ec...........
  .ec...........
  .dc...........
  .ec...........
  .dc...........
  5544..........
  44433.........
  333322........`);

/** Two sets of rays, which shine in turn. */
const RAYS = picture(`
  2.........2
  ...........
  ...........
  1.........1
  ...........
  21.......12
  ...........
  1.........1
  ...........
  ...........
  2.........2
  ..1.....1..
  .....2.....
  .....2.....`);

const FINIAL = picture(`
  ..uu..
  .ugut.
  ugguts
  uuutts
  .ttss.
  ..sd..
  .utsd.`);

const FLAG = picture(`
  vvvvvvvvvvvvv
  rrrrrrrrrrrrr
  rrrrgrgrrrrr.
  rrgrgrgrgrr..
  rrgrrrrrgrr..
  rrrrgggrrr...
  rrrgggggrrr..
  rrrggrggrrrr.
  rrrrrrrrrrrrr
  qqqqqqqqqqqqq`);

const DOOR = picture(`
  .....000
  ...00554
  ..055342
  .0543000
  .0340bbb
  05400cbc
  0440cdbd
  0220ddbd
  0540edbe
  0440edbe
  04303333
  02202522
  0540ccbc
  0440edbe
  0430edbe
  0220edbe
  0540edbd
  0440ddbe
  0430edbe
  0220edbe
  0540edbe
  0440edbd
  04303333
  02202522
  0540ccbc
  0440edbe
  0430ddbd
  0220dcbd
  0540ccbc
  00000000`);

const SIGN = picture(`
  ffffffffffffe.
  feeeeeeeeeeedd
  febbebbbebbedc
  .eeeeeeeeeeedc
  febbbebebbeedc
  eeeeeeeeeeeddc
  ddddddddddddc.
  ......bb......
  ......dc......
  ......ec......
  ......ec......
  .....Ddc.D....
  ....DCdCDC....`);

const ARROW = picture(`
  ....6guuut....
  ....guuuut....
  ....guuuut....
  ....guuuut....
  ....guuuut....
  ....guuuut....
  .6ggguuuuuuut.
  ..uuuuuuuuts..
  ...uuuuuuts...
  ....uuuuts....
  .....uuts.....
  ......ts......`);

const DASHED_CORNER = picture(`
  00000.00
  0PPP0.0P
  0P000.00
  0P0.....
  000.....
  ........
  000.....
  0P0.....`);

const RIPPLE = [0, 0, 0, 0, 1, 1, 1, 1];

/** The paw print stays still while a ripple runs out along the tails. */
function waving(phase: number): Picture {
  const lift = (x: number): number => (x < 9 ? 0 : (RIPPLE[(x - phase) % RIPPLE.length] ?? 0));
  const cloth = paint(13, 14, (x, y) => inkAt(FLAG, x, y - 2 + lift(x)));
  return compose(16, 16, [outlined(cloth), -1, 0]);
}

const POLE = standing(tiled(['0650', '0650', '0650', '0650', '0PO0', '0PO0', '0PO0', '0PO0'], 4, 16));
const checkpoint = standing(outlined(LANTERN_POST), 16, 32);

function lit(flame: string, flare: number): Picture {
  const rays = recolour(RAYS, '12', flare ? '.u' : 'u.');
  return compose(16, 32, [recolour(checkpoint, 'IJK', flame), 0, 0], [rays, 5, 7]);
}

const box = mirrored(DASHED_CORNER);

export const LANDMARKS: readonly Sketch[] = [
  still('spring', [...SPRING.pad, ...SPRING.coil, ...SPRING.coil.slice(1), ...SPRING.coil.slice(1, 2), ...SPRING.foot]),
  still('spring-pressed', standing([...SPRING.pad, ...SPRING.coil.slice(0, 1), ...SPRING.foot])),
  still('lift', DECKS.lift),
  still('falling-platform', DECKS.falling),
  still('checkpoint', checkpoint),
  animated('checkpoint-lit', 6, [lit('tu6', 0), lit('ug6', 1)]),
  still('goal-pole', POLE),
  still('goal-top', compose(16, 16, [POLE, 0, 8], [outlined(FINIAL), 4, 0])),
  animated('goal-flag', 8, [0, 2, 4, 6].map(waving)),
  still('goal', compose(16, 16, [waving(0), 2, -1], [tiled(['060'], 3, 16), 0, 0])),
  still('door', compose(16, 32, [mirrored(DOOR), 0, 2], [['ut', 'td', 'aa'], 10, 18])),
  still('sign', compose(16, 16, [outlined(SIGN, 'a'), 0, 2])),
  still('region', [...box, ...box.toReversed()]),
  still('pipe-entry', compose(16, 16, [outlined(ARROW), 0, 1])),
];
