import { SMALL_CLOUD } from './clouds';
import { animated, still, type Sketch } from './drawing';
import { compose, flat, mirrored, picture, recolour, sheet, standing, strip, tiled } from './picture';
import type { Picture, Placed } from './picture';
import { shadedBalls, flowing } from './shapes';
import { terrain, type TerrainParts } from './terrain';

// No joint lies on the cell's border, where a flipped neighbour would double it.
const MASONRY = sheet(
  ['fill', 'side', 'wall'],
  `
  5554255555555555 065. TTTSTTTTTTTSTTTT
  4443254444444444 05.. TTTSTTTTTTTSTTTT
  4443244444434444 05.. TTTSTTTTTTTSTTTT
  4443244444444444 05.. SSSSSSSSSSSSSSSS
  4443244544444444 05.. TTTTTTTSTTTTTTTT
  4433244444444434 05.. TTTTTTTSTTTTTTTT
  3333233333333333 04.. TTTTTTTSTTTTTTTT
  2222222222222222 00.. SSSSSSSSSSSSSSSS
  5555555555425555 065. TTTTSTTTTTTTTSTT
  4444444444325444 05.. TTTTSTTTTTTTTSTT
  4444344444324444 05.. TTTTSTTTTTTTTSTT
  4444434444324444 05.. SSSSSSSSSSSSSSSS
  4444444444324454 05.. TSTTTTTTTSTTTTTT
  4444444443324444 05.. TSTTTTTTTSTTTTTT
  3333333333323333 04.. TSTTTTTTTSTTTTTT
  2222222222222222 00.. SSSSSSSSSSSSSSSS`,
);

const COPING = sheet(
  ['top', 'topCorner'],
  `
  0000000000000000 _00
  6666666g36666666 066
  gggggggf36gggggg 06g
  ggfggggf3ggggggg 0gg
  ggggggff3gggfggg 0gg
  fffffff33fffffff 0ff
  2222222222222222 002
  3333333333333333 _02`,
);

const FOOTING = sheet(
  ['bottom', 'bottomCorner'],
  `
  3333333333323333 04.
  2222222222222222 002
  0000000000000000 _00`,
);

const INNER_TOP = picture(`
  00002
  666g2
  gggf2
  ggff2
  gggf2
  fff32
  22222
  3333.`);

const INNER_BOTTOM = picture(`
  333.
  224.
  005.`);

export const FORTRESS_GROUND: TerrainParts = {
  ...MASONRY,
  ...COPING,
  ...FOOTING,
  innerTop: INNER_TOP,
  innerBottom: INNER_BOTTOM,
};

const GIRDER = picture(`
  0000000000000000
  6666666666666666
  6666566666665666
  5554455555544555
  0000000000000000
  .050..0550..050.
  ..050050050050..
  0000000000000000`);

const WINDOW = picture(`
  ......22
  ....2223
  ...23211
  ..2211II
  .231IIII
  .221IIII
  231IIIII
  221IIIII
  111IIIII
  231IIIII
  221IIIII
  221IIIII
  11111111
  231IIIII
  221IIIII
  221IIIII
  111IIIII
  231IIIII
  221IIIIJ
  221JIJJJ
  111JJJJJ
  33333333
  22222222
  .1111111`);

const BANNER = picture(`
  dcbbbbbbbbbbbbcd
  ..pppppppppppp..
  ..qdqqqqqqqqdp..
  ..qdqqqqqqqqdp..
  ..qdqqqqqqqpdp..
  ..qdqqqeeqqpdp..
  ..qdqqeeeeqpdp..
  ..qdqqeppeqpdp..
  ..qdqeeppeepdp..
  ..qdqddppddpdp..
  ..qdqqdppdqpdp..
  ..qdqqddddqpdp..
  ..qdqqqddqqpdp..
  ..qdqqqqqqqpdp..
  ..qdqpqqqqqpdp..
  ..qdqpqqqqppdp..
  ..qdqpqqqqppdp..
  ..qdqpqddqppdp..
  ..qdqpdppdppdp..
  ..qdqdp..pdpdp..
  ..qddp....pddp..
  ..qdp......pdp..
  ..qp........pp..
  ..p..........p..`);

const FLAMES = strip(`
  ...r.... ....r... ......r. .r......
  ...rr... ....r... ...r.... ....r...
  ..rsr... ...rsr.. ...rr... ...rr...
  ..rssr.. ..rssr.. ..rssr.. ..rsr.r.
  .rstsr.. ..rstsr. .rsttsr. .rstssr.
  .rtutsr. .rstutr. .rtuutr. .rtutsr.
  .stu6ts. .st6uts. .su66us. .stu6ts.
  ..t66t.. ..t66t.. ..t66t.. ..t66t..`);

const SCONCE = picture(`
  04554430
  .033220.
  ..0dc0..
  ..0cb0..
  .043320.
  ..0cb0..
  ...00...`);

const CHAIN = picture(`
  ..51..
  .4541.
  5.41.1
  4....1
  4....1
  4.54.1
  .1541.
  ..41..`);

const LAVA = sheet(
  ['top', 'deep'],
  `
  ................ rrrrrrrrrrrrrrrr
  ...uuuu......... rrrsssrrrrrrrrrr
  uuugggguuu...uuu rrsttssrrrrqqrrr
  gguuuuuugguuuggg rrrsssrrrrqqqqrr
  uuttttttuuggguuu rrrrrrrrrrrqqrrr
  ttttttttttuuuttt rrrrrrrrrrrrrrrr
  tssttsssstttttst rrrrrrrrrrrrrrrr
  ssssssssssttssss rrrrrrrrrrrrrrrr
  sssssttsssssssss rqqqrrrrrrrrrrrr
  ssssssssssssssss qqqqqrrrrrssrrrr
  rrssssrrrsssssrr rrqqrrrrrssssrrr
  rrrrrrrrrrrssrrr rrrrrrrrrrssrrrr
  rrrrrrrrrrrrrrrr rrrrrrrrrrrrrrrr
  rrrssrrrrrrrrrrr rrrrrrqqrrrrrrrr
  rrrrrrrrrrrrrrrr rrrrrrrrrrrrrrrr
  rrrrrrrrrrrrrrrr rrrrrrrrrrrrrrrr`,
);

const TURRET = picture(`
  SSS..SSS..SSS..SSS
  SSS..SSS..SSS..SSS
  SSSSSSSSSSSSSSSSSS
  SSSSSSSSSSSSSSSSSS
  SSSSSSSSSSSSSSSSSS
  .STSSTSSTSSTSSTSS.
  ..SSSSSSSSSSSSSS..`);

const SPIRE = picture(`
  .....Spp....
  .....Spppp..
  .....S......
  .....SS.....
  .....SS.....
  ....SSSS....
  ....SSSS....
  ...SSSSSS...
  ...SSSSSS...
  ..SSSSSSSS..
  .SSSSSSSSSS.
  SSSSSSSSSSSS`);

const CRATERS = picture(`
  .........fff....
  ........fffff...
  .ff.....fffff...
  .ff......fff....
  ................
  ...............f
  ................
  ...fff..........
  ..fffff.....ff..
  ..fffff.....ff..
  ..ffff..........
  ...ff...........
  .........f......`);

const BRAZIER = picture(`
  000000000000
  055444443320
  .0433333220.
  ..00032000..
  ....0420....
  ....0320....
  ...044320...
  ..04333220..`);

const PILLAR = compose(16, 16, [tiled(['.SVUUUUUUUTUTSS.'], 16, 16), 0, 0], [['.SSSSSSSSSSSSSS.'], 0, 15]);

const starlight = (twinkle: Picture): Picture => compose(16, 16, [['V'], 12, 12], [twinkle, 2, 2]);
const DIM_STARS = starlight(['...', '.h.']);
const BRIGHT_STARS = starlight(['.V.', 'V6V', '.V.']);

const slab = (x: number, top: number, width: number): Placed => [tiled(flat('S'), width, 64 - top), x, top];
const slit = (x: number, y: number, ink: string): Placed => [tiled([ink], 2, 4), x, y];

function battlements(...towers: Placed[]): Picture {
  const courses = [8, 30, 49].map((x, index): Placed => [['111.11', '......', '..111.'], x, 48 + ((index * 5) % 9)]);
  return compose(64, 64, [tiled(['.SSSSS..'], 64, 3), 0, 38], slab(0, 41, 64), ...towers, ...courses);
}

const TOWERS = battlements(
  [TURRET, 7, 10],
  slab(9, 16, 14),
  slit(15, 22, 'd'),
  slit(15, 34, 'T'),
  [SPIRE, 39, 14],
  slab(41, 26, 8),
  slit(44, 30, 'c'),
);

export const FORTRESS: readonly Sketch[] = [
  ...terrain('fortress', FORTRESS_GROUND),
  still('fortress-platform', compose(16, 16, [GIRDER, 0, 0]), 'oneWay'),
  still('moon', compose(32, 32, [shadedBalls(32, 32, 'ggf', [[16, 16, 14]]), 0, 0], [CRATERS, 8, 8])),
  still('night-cloud', recolour(SMALL_CLOUD, '6Q', 'UT')),
  still('battlements', TOWERS),
  still('battlements-low', battlements()),
  still('battlements-fill', flat('S')),
  still('back-wall', MASONRY.wall),
  still('window', compose(16, 32, [mirrored(WINDOW), 0, 4], [['5'], 9, 10], [['4'], 5, 13])),
  still('banner', compose(16, 32, [BANNER, 0, 0])),
  animated(
    'torch',
    8,
    FLAMES.map((flame) => standing([...flame, ...SCONCE])),
  ),
  animated(
    'brazier',
    8,
    FLAMES.map((flame) => compose(16, 16, [flame, 4, 0], [BRAZIER, 2, 8])),
  ),
  still('pillar', PILLAR),
  animated('stars', 2, [DIM_STARS, DIM_STARS, BRIGHT_STARS]),
  still('chain', standing(tiled(CHAIN, 6, 16))),
  animated(
    'lava-top',
    4,
    flowing(LAVA.top, (row) => (row < 8 ? 4 : -4)),
    'hazard',
  ),
  still('lava', LAVA.deep, 'hazard'),
];
