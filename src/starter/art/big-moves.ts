import { HEAD, LEGS, TAIL, figure, inFireColours, pose } from './big-hero';
import { animated, type Sketch } from './drawing';
import { compose, flipY, outlined, picture, sheet, strip, turns, type Picture } from './picture';
import { DUST } from './small-hero';

// The big and fire heroes' poses for abilities and swimming. A wall that he slides on is in front of him.

const ARMS = sheet(
  ['clinging', 'raised'],
  `
  r...qrrrrrrr...ff. ff..qrrrrrrr...ff.
  .rrqqqrrrrrrr.dde. feeqqqrrrrrrr.dde.
  ..r.OOqqrrrqddd... .eeeOOqqrrrqdddd..
  ...OPPPOOrrgdd.ff. ..deePPOOrrgdd....
  ...OOBeeeeeeeeeff. ....BPOOOgqg......
  ...OOBdddddddd.... ....OOOOOggg......
  ....OOBBBggf...... ....OOOOOggf......
  ....BBBOOgff...... ....BBBOOgff......
  ....ddeeeff....... ....ddeeeff.......`,
);

const BENT_LEGS = sheet(
  ['braced', 'dangling', 'sitting'],
  `
  ....ddeeeeeee..... ....ddeeeed....... ....ddeeeeee...ff.
  ....cddeeeeeee.ff. ....cddeeee....... ....ddeeeeeeeeeff.
  .....cddd.deeeeff. ....cdd.eee....... ....cddeeeeeeeef..
  ......cddd..deef.. ...ccd..dee....... .....cddddddeee...
  .......cdddd.ee... ...cd...de........ ......ccccddd.....
  .........cdddee... ..dcd...eff....... ..................
  ...........cdde... ..dd.....ff....... ..................`,
);

/** Leaning far forward, from the neck down. */
const PRONE = sheet(
  ['lunging', 'reaching', 'pulling'],
  `
  ....rr..r..qrrrrrrr... ......r....qrrrrrrr... .......rr..qrrrrrrr...
  ......rrrqqqqrrrrrrr.. .......rrqqqqrrrrrrr.. .........rqqqrrrrrrr..
  .........OPPOqqrrrq... .........OPPOqqrrrq... .........OPPOqqrrrq...
  ........OPPPeeBrrg.ff. ........OPPPeeBrrgddde ........OPPeeBOrrg....
  .......OOOOBeeeeeeeff. .......OOOOBeeeeeeeeff .......OOBeedBgqgd....
  ......BOOOOOBddddd.... ......BOOOOOBddddddd.. ......BOBeedBgggdd....
  .....ddBBOOOgggf...... f....ddBBOOOgggf...... .....ddBffBOgggfde....
  ...cddeeeBBgfff....... feeeeeeeeBBgfff....... ....cdeeffBgfff.......
  .ccddeeeeeeff......... .eeeeeeeeeeff......... .dcddeeeeeeff.........
  dcd.deeeee............ ....cddddd............ ddc..deeee............
  dd.deee............... ..ccddd............... d....deee.............
  ..feee................ .ddc.................. ...ffee...............
  ..ff.................. .d.................... ...ff.................`,
);

const CURLED = picture(`
  .....c.....c........
  .....cee...cdd......
  ....ebeee.dbdd......
  ....ebvveeeedd......
  ...rdeveeffffee.....
  ..qrdeeeeeeeeee.....
  .Oqrdeee0ee0eeffff0.
  OPqrdffee00eeeeeee0.
  OPOqrfgggeeeeeeeee..
  OPOqrrfggggbbggggg..
  OOOOqrrffgggggff....
  OOOBeeqrrrrgddee...b
  BOOBeeeeeeeeffde..bb
  BOOOBddddddefff..cbb
  .BBOOBBBeeeeee..eccb
  .dBBBdeeeeeeeffeeec.
  ..ddeeeeedddeffeed..
  ...cddddeeeeeeeed...
  .....ccddddddddc....
  ........ccccc.......`);

/** His scarf, held open over his head. */
const CANOPIES = strip(`
  .........rrrrrrrr......... .......rrrrrrrrrrrr.......
  .....rrrrvvvvvvvrrrrr..... ....rrrvvvvvvvvvrrrrrr....
  ...rrvvvvrrrrrrrrrrrrrq... ..rrvvvrrrrrrrrrrrrrrrrq..
  .rrvvrrrrrrrrrrrrrrrrrrqq. .rvvrrrrrrrrrrrrrrrrrrrqq.
  rvrrrrrrrrrrrrrrrrrrrrrrqq rrrrrrrrqqqqqqqqqqrrrrrrqq
  rrrqqpppqqqppppqqqpppqqqqq rrqqpppp..........ppppqqqq
  qqp....................pqq qq......................qq`);

const cord = (_: unknown, row: number): string => `${'.'.repeat(row >> 2)}g`.padEnd(13, '.');
const CORDS = Array.from({ length: 18 }, cord).map((left) => left + [...left].reverse().join(''));

const STREAKS = strip(`
  ...666666. 6666.66...
  .......... ..........
  .......... ..........
  .......... ..........
  666.66.... ..66666...
  .......... ..........
  .......... ..........
  .......... ..........
  .666...... 6.66......`);

const FALL_LINES = picture(`
  .6....................6.
  .6....................6.
  .6....................6.
  66....................66
  6......................6
  6......................6
  6......................6`);

const BUBBLES = strip(`
  ... .Q.
  ... Q.Q
  ... .Q.
  .Q. ...`);

function onTail(tail: Picture, tailY: number, body: Picture): Picture {
  return compose(24, 32, [figure([tail, 0, tailY]), 0, 0], [body, 0, 0]);
}

function prone(body: Picture, tail: Picture, dip = 0): Picture {
  const front = outlined(compose(26, 27, [body, 0, 14], [HEAD.ducking, 10, dip]));
  return compose(36, 32, [outlined(tail), 3, 12], [front, 6, 3]);
}

const clinging = onTail(TAIL.up, 14, figure([BENT_LEGS.braced, 3, 23], [ARMS.clinging, 3, 14], [HEAD.blinking, 3, 0]));
const sitting = onTail(TAIL.up, 17, figure([BENT_LEGS.sitting, 3, 25], [ARMS.raised, 3, 16], [HEAD.blinking, 5, 2]));

const slide = (dustY: number): Picture => compose(24, 32, [clinging, 0, 0], [DUST, 19, dustY]);
const dash = (streaks: Picture): Picture =>
  compose(36, 32, [streaks, 0, 11], [prone(PRONE.lunging, TAIL.streaming), 0, 0]);

function glide(canopy: Picture, frame: number): Picture {
  const body = pose(HEAD.awake, frame === 0 ? BENT_LEGS.dangling : LEGS.pass, ARMS.raised, flipY(TAIL.low), -1);
  return compose(28, 40, [CORDS, 1, 8], [outlined(canopy), 0, 0], [body, 2, 8]);
}

function swim(body: Picture, frame: number): Picture {
  return compose(36, 32, [prone(body, frame === 0 ? TAIL.streaming : TAIL.low, frame), 0, 0], [BUBBLES[frame]!, 33, 6]);
}

const MOVES: readonly (readonly [name: string, fps: number, frames: readonly Picture[]])[] = [
  ['air-jump', 16, turns(outlined(CURLED)).map((frame) => compose(24, 32, [frame, 1, 6]))],
  ['wall-slide', 10, [slide(25), slide(22)]],
  ['dash', 20, STREAKS.map(dash)],
  ['glide', 5, CANOPIES.map(glide)],
  ['pound', 8, [compose(24, 32, [FALL_LINES, 0, 3], [sitting, 0, 0])]],
  ['swim', 5, [PRONE.reaching, PRONE.pulling].map(swim)],
];

export const BIG_MOVES: readonly Sketch[] = [
  ...MOVES.map(([name, fps, frames]) => animated(`big-${name}`, fps, frames)),
  ...MOVES.map(([name, fps, frames]) => animated(`fire-${name}`, fps, frames.map(inFireColours))),
];
