import { animated, still, type Sketch } from './drawing';
import { compose, flipY, outlined, picture, sheet, strip, turns, type Picture } from './picture';
import { BODY, DUST, HEAD, TAIL, figure, pose } from './small-hero';

// The small hero's poses for abilities and swimming. A wall that he slides on is in front of him.

const LIMBS = sheet(
  ['clinging', 'lunging', 'hanging', 'sitting', 'reaching', 'pulling'],
  `
  r.qqrrrrr.eff .....qrrrrr.. ..qqrrrrrde.. ff.qqrrrrr.ff ....qqrrrrr.. ....qqrrrrr..
  .reeqrrrqddd. ..ddeeqrrrq.. ..eeqrrrqd... .eeeeqrrrqdd. f.ddeeqrrrq.. ..ddeeqrrrq..
  ..deeeeeeeff. .cddeeeggeeff ..deeggrg.... ...deeggrg... eedeeeeeeeeff .cddeeeggrd..
  ..dceggfg.... cdeeefggfdd.. ...deggf..... ...deeggf..ff .cddeefgg.ddd fdeeffeeegdd.
  ...deeeeee.f. fee.......... ...ddeee..... ...ddeeeeeeef dd........... ee...ff......
  ...ddc.deeef. f............ ...cd.ee..... ...cddddeee.. ............. .............
  ....cdddd.... ............. ..cd..ef..... ....ccddd.... ............. .............`,
);

/** The head with its ears blown back. */
const SWEPT_HEAD = picture(`
  c....c........
  cee..cdd......
  .ebee.dbd.....
  .ebvveeeed....
  ..eeeefffee...
  ..deee00eee...
  .ddeee60eefff0
  .dffgeeeeeeee0
  ..fgggbgggggg.
  ...ffggbbbf...`);

const CURLED = picture(`
  ....c...c.....
  ...cee.cdd....
  ...ebveeedd...
  ..deveeffeee..
  .rdeee00eeee..
  qrdeeeeeeefff0
  qrrfggeeeeeee0
  dqrrfggbggggg.
  deqrrffggbbf..
  deeqrrrgeeff..
  cdeeeeeeeedd.b
  .cdeeddeff.cbb
  ..cdddeeeeecb.
  ....ccdddcc...`);

/** His scarf, held open over his head. */
const CANOPIES = strip(`
  ......rrrrrr...... .....rrrrrrrr.....
  ...rrrvvvvvrrrr... ..rrrvvvvvvrrrrr..
  .rrvvvrrrrrrrrrqq. .rvvvrrrrrrrrrrqq.
  rvrrrrrrrrrrrrrrqq rrrrrrqqqqqqrrrrqq
  rrqqppqqppqqppqqqq rqqppp......pppqqq
  qq..............qq q................q`);

const CORDS = picture(`
  g..................g
  g..................g
  .g................g.
  .g................g.
  ..g..............g..
  ..g..............g..
  ..g..............g..
  ...g............g...
  ...g............g...
  ...g............g...
  ....g..........g....
  ....g..........g....
  ....g..........g....
  .....g........g.....`);

const STREAKS = strip(`
  ..6666. 666.6..
  ....... .......
  ....... .......
  66.66.. .6666..
  ....... .......
  ....... .......
  .66.... 6.66...`);

const FALL_LINES = picture(`
  .6................6.
  .6................6.
  66................66
  6..................6
  6..................6`);

const BUBBLES = strip(`
  ... .Q.
  ... Q.Q
  ... .Q.
  .Q. ...`);

function onTail(tail: Picture, tailY: number, body: Picture): Picture {
  return compose(20, 20, [figure([tail, 0, tailY]), 0, 0], [body, 0, 0]);
}

const slide = (dustY: number): Picture =>
  compose(
    20,
    20,
    [onTail(TAIL.up, 7, figure([LIMBS.clinging, 4, 11], [HEAD.blinking, 3, 0])), 0, 0],
    [DUST, 15, dustY],
  );

const dash = (streaks: Picture): Picture =>
  compose(
    28,
    20,
    [streaks, 0, 8],
    [outlined(TAIL.streaming), 4, 7],
    [outlined(compose(18, 17, [LIMBS.lunging, 1, 11], [SWEPT_HEAD, 4, 2])), 7, 1],
  );

const glide = (canopy: Picture, frame: number): Picture =>
  compose(
    20,
    28,
    [CORDS, 0, 7],
    [outlined(canopy), 0, 0],
    [pose(HEAD.awake, frame === 0 ? LIMBS.hanging : BODY.gather, flipY(TAIL.low), -1), 0, 8],
  );

const pound = compose(
  20,
  20,
  [FALL_LINES, 0, 1],
  [onTail(TAIL.up, 8, figure([LIMBS.sitting, 3, 11], [HEAD.blinking, 4, 0])), 0, 0],
);

const swim = (limbs: Picture, frame: number): Picture =>
  compose(
    24,
    20,
    [outlined(frame === 0 ? TAIL.streaming : TAIL.low), 0, 7],
    [outlined(compose(18, 18, [limbs, 1, 11], [SWEPT_HEAD, 4, 2 - frame])), 3, 0],
    [BUBBLES[frame]!, 21, 2],
  );

export const SMALL_MOVES: readonly Sketch[] = [
  animated('hero-air-jump', 16, turns(compose(20, 20, [outlined(CURLED), 2, 2]))),
  animated('hero-wall-slide', 10, [slide(15), slide(13)]),
  animated('hero-dash', 20, STREAKS.map(dash)),
  animated('hero-glide', 5, CANOPIES.map(glide)),
  still('hero-pound', pound),
  animated('hero-swim', 5, [LIMBS.reaching, LIMBS.pulling].map(swim)),
];
