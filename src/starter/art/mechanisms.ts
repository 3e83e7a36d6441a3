import { animated, still, type Sketch } from './drawing';
import { compose, mirrored, outlined, paint, picture, sheet, standing, type Picture } from './picture';

// The game repaints the reds (p, q, r and v) in the colours of each entity's channel, and adds the channel's symbol.

const KEY = picture(`
  ...vvvvvv...
  .vvrrrrrrrr.
  .vrrrrrrrrq.
  vrrrrrrrrrrq
  vrrrrrrrrrrq
  vrrrrrrrrrrq
  vrrrrrrrrrrq
  .rrrrrrrrrq.
  .rrrrrrrrqq.
  ...qqrqqq...
  .....vq.....
  .....vrrr...
  .....vq.....
  .....vrrr...
  .....vq.....
  .....rqqq...`);

const PADLOCK = picture(`
  ...666655...
  ..65....54..
  ..65....43..
  ..54....43..
  uuuuuuuuuuut
  uttttttttttd
  uttttttttttd
  uttttttttttd
  uttttttttttd
  uttttttttttd
  uttttttttttd
  uttttttttttd
  tddddddddddd`);

const BLOCKS = sheet(
  ['lock', 'off', 'on'],
  `
  pvvvvvvvvvvvvvrp .00000000000000. .00000000000000.
  vrrrrrrrrrrrrrqp 0665555555555540 066vvvvvvvvvv6r0
  vrvprrrrrrrrvpqp 0644444444444430 06rrrrrrrrrrrrq0
  vrpprrrrrrrrppqp 054pppppppppp430 0vrvvvvvvvvvvrq0
  vrrrrqqqqqqrrrqp 054pqqqqqqqqq530 0vrv66vvvvvvvrq0
  vrrrqqqqqqqqrrqp 054pqqqqqqqqq530 0vrv6vvvvvvvvrq0
  vrrrqqqqqqqqrrqp 054pqqqqqqqqq530 0vrvvvvvvvvvvrq0
  vrrrqqqqqqqqrrqp 054pqqqqqqqqq530 0vrvvvvvvvvvvrq0
  vrrrqqqqqqqqrrqp 054pqqqqqqqqq530 0vrvvvvvvvvvvrq0
  vrrrqqqqqqqqrrqp 054pqqqqqqqqq530 0vrvvvvvvvvvvrq0
  vrrrqqqqqqqqrrqp 054pqqqqqqqqq530 0vrvvvvvvvvvvrq0
  vrrrrqqqqqqrrrqp 054pqqqqqqqqq530 0vrvvvvvvvvvvrq0
  vrvprrrrrrrrvpqp 0544555555555530 0vrvvvvvvvvvvrq0
  vrpprrrrrrrrppqp 0544444444444430 06rrrrrrrrrrrrq0
  rqqqqqqqqqqqqqqp 0433333333333320 0rqqqqqqqqqqqqp0
  pppppppppppppppp .00000000000000. .00000000000000.`,
);

const GATES = sheet(
  ['shut', 'moving', 'open'],
  `
  0vrq000vr000vrq0 0vrq000vr000vrq0 vvr...vrrq...rrq
  vvvvvvvvvvvvvvvr vvvvvvvvvvvvvvvr vp.....pp.....pq
  r6rrrrr6rrrrr6rq r6rrrrr6rrrrr6rq r..............q
  qqqqqqqqqqqqqqqp qqqqqqqqqqqqqqqp ................
  0qpp010qp010qpp0 0qpp0.0qp0.0qpp0 ................
  0vrq010vr010vrq0 0vrq0.0vr0.0vrq0 ................
  0vrq010vr010vrq0 .0r0...00...0r0. v..............r
  0vrq010vr010vrq0 ..0..........0.. rp............pq
  0vrq010vr010vrq0 ................ rp............pq
  0vrq010vr010vrq0 ................ q..............q
  0vrq010vr010vrq0 ................ ................
  0vrq010vr010vrq0 ................ ................
  0vrq010vr010vrq0 ..0..........0.. ................
  0vrq010vr010vrq0 .0v0...00...0v0. r..............q
  0vrq010vr010vrq0 0vrq0.0vr0.0vrq0 rp.....pp.....pq
  0vrq010vr010vrq0 0vrq0.0vr0.0vrq0 qqq...rqqq...qqq`,
);

const PLATES = sheet(
  ['up', 'down'],
  `
  ..000000000000.. ................
  .0v6vvvvvvvvvr0. ................
  .0rrrrrrrrrrrq0. ................
  00qqqqqqqqqqqp00 00v6vvvvvvvvvv00
  0655555555555540 06rrrrrrrrrrrr40
  0433333333333320 0433333333333320`,
);

const COUNTER = picture(`
  ..vvvvvvvv..
  .vrrrrrrrrq.
  .vrrrrrrrrq.
  .vrrrrrrrrq.
  .vrrrrrrrrq.
  .vrrrrrrrrq.
  .vrrrrrrrrq.
  .vrrrrrrrrq.
  .rqqqqqqqqq.
  ...233332...
  ...554443...
  ...554443...
  665555555543
  433333333332`);

const GEM = picture(`
  ...v6vvvvV...
  ..v66vvvvwV..
  .v66vvvvvwwV.
  v6vvvvvvvwwwV
  wwwvvvvvvUUUU
  .wwVVvvwwUUT.
  ..wwVVvwUUT..
  ...wwVvwUT...
  ....wVvUT....
  .....wvT.....
  ......w......`);

const GLINT = picture(`
  ..6..
  ..6..
  66666
  ..6..
  ..6..`);

const SMALL_GLINT = picture(`
  .....
  ..6..
  .666.
  ..6..
  .....`);

/** [the height that it floats at, its glint] */
const GEM_FRAMES: readonly (readonly [number, Picture])[] = [
  [1, SMALL_GLINT],
  [1, GLINT],
  [2, SMALL_GLINT],
  [3, []],
  [3, []],
  [2, []],
];

const OWL = mirrored(
  picture(`
  .d.....
  .dd....
  .cddddd
  cdgggdd
  cg666gd
  cg606gt
  cg606gt
  cdgggds
  ccddddd
  bcdffff
  bcdfefe
  bcdffff
  bbcfefe
  .bccfff
  ..bcccc
  ...t.t.`),
);

const OWL_FACE = mirrored(
  picture(`
  .ed...........
  .edd..........
  .cedd.........
  .cdeddd.......
  ..cddeeeeeeeee
  ..cddddddddddd
  .cddddgggddddd
  .cddggfffggddd
  cddgf66666fgdd
  cdgf6666666fgd
  cdgf66ttt66fgd
  cdg66t000t66gd
  cdg66t060t66gg
  cdg66t000t66gu
  cdgf66ttt66fut
  cdgf6666666ftt
  cddgf66666fgst
  ccddggfffggdds
  bccdddgggdddds
  bbccdddddddddc
  .bbcccddffffff
  bbcccddfffffff
  bcccddffefffef
  bccdddfffefefe
  bccddfffffffff
  bccddffefffeff`),
);

/** Closes the eyes of the small owl. */
function blinking(owl: Picture): Picture {
  return paint(owl[0]!.length, owl.length, (x, y) => {
    const ink = owl[y]![x]!;
    if (ink !== '6' && ink !== '0') return ink;
    return y === 6 ? 'b' : 'e';
  });
}

const owlAwake = standing(outlined(OWL), 16, 18);
const owlBlinking = standing(outlined(blinking(OWL)), 16, 18);

export const MECHANISMS: readonly Sketch[] = [
  still('key', standing(outlined(KEY), 16, 18)),
  still('lock', compose(16, 16, [outlined(PADLOCK), 1, 0])),
  still('lock-body', BLOCKS.lock),
  still('switch', BLOCKS.off),
  still('switch-on', BLOCKS.on),
  still('plate', standing(PLATES.up)),
  still('plate-pressed', standing(PLATES.down)),
  still('gate', GATES.shut),
  still('gate-moving', GATES.moving),
  still('gate-open', GATES.open),
  still('counter', standing(outlined(COUNTER))),
  animated(
    'gem',
    6,
    GEM_FRAMES.map(([y, glint]) => compose(16, 16, [outlined(GEM, 'S'), 0, y], [glint, 2, y])),
  ),
  animated('owl', 4, [...Array<Picture>(7).fill(owlAwake), owlBlinking]),
  still('owl-portrait', standing(outlined(OWL_FACE).slice(0, -1), 32, 32)),
];
