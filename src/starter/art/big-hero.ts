import { animated, still, type Sketch } from './drawing';
import { compose, flipX, mirrored, outlined, picture, recolour, sheet, type Picture, type Placed } from './picture';

export const HEAD = sheet(
  ['awake', 'blinking', 'whooping', 'ducking'],
  `
  ..c......c...... ..c......c...... .c......c....... ................
  ..cc....cc...... ..cc....cc...... .cc....cc....... ................
  .eeee..ddd...... .eeee..ddd...... .eee...ddd...... c.....c.........
  .ebee..dbdd..... .ebee..dbdd..... .ebee..dbd...... cee...cdd.......
  .ebvee.dbbd..... .ebvee.dbbd..... .ebvee.dbdd..... ebeee.dbdd......
  .ebvveeeedd..... .ebvveeeedd..... .ebvveeeedd..... ebvvee.dbd......
  .eeeeeffffe..... .eeeeeffffe..... .eeeeefffee..... .ebveeeeedd.....
  .deeeee66eee.... .deeeeeeeeee.... .deeee666eee.... .deeeeffffee....
  .deeee660eee.... .deeeeeeeeee.... .deeee660eeffff0 .deeee000eee....
  ddeeee660eeffff0 ddeeee0ee0effff0 ddeeee660eeeeee0 ddeeee660eeffff0
  dfffeee66eeeeee0 dfffeee00eeeeee0 dfffgeeeegggggg. dfffeee60eeeeee0
  .fgggbeeeeeeeee. .fgggbeeeeeeeee. .fgggg0000060... .fgggeeeeeeeeee.
  ..fgggbbbggggg.. ..fgggbbbggggg.. ..fggg0pvv0..... ..fggggbbggggg..
  ...ffgggggff.... ...ffgggggff.... ...ffgggggggf... ...ffgggggff....`,
);

/** Named for where the near arm is. */
const TORSO = sheet(
  ['down', 'back', 'forward'],
  `
  ....qrrrrrrr.... rr..qrrrrrrr.... ....qrrrrrrr....
  ..rqqqrrrrrrr... .rrqqqrrrrrrr... rrrqqqrrrrrrr...
  ..r.OOqqrrrq.... ....OOqqrrrq..ee .r..OOqqrrrq....
  ...OPPPOOrrg.... ..eeePPOOrrgddee ....OPPPOrrg.ff.
  ...deeBOOgqg.... .eeddBOOOgqgdd.. ...dOBeeBgqbeff.
  ...deeBOOgggd... .ffBOOOOOggg.... ..ddOBdeeeeeed..
  ...deBOOOggfd... .ff.OOOOOggf.... ..eeOOBddddb....
  ...fffBOOgffe... ....BBBOOgff.... ....BBBBBfff....
  ...ffbdeeff..... ....ddeeeff..... ....ddeeeff.....`,
);

export const LEGS = sheet(
  ['stand', 'stride', 'pass', 'jump', 'skid'],
  `
  ....deeeedd..... ....ddeeeee..... ....ddeeed...... ....ddeeeeee.... .....ddeeee.....
  ....deeecddd.... ...cddd.eeee.... ....cdeeedd..... ...cddd.deeee... .....cddeeee....
  ....deee.cdd.... .ccddd..deeee... ..ccddeee....... ...cdd....dee... ......cdd.eee...
  ....dee..cd..... dcccd....deee... .dccc.dee....... ..ccd....dee.... ......cdd..dee.f
  ....de...cd..... ddc.......dee.ff .dd...de........ .ccd.....eff.... ......cd....deff
  ....deff.cdee... dd.........deff. ......deff...... .dd.......ff.... ......cdee...ef.
  ....efff.deee... ...........eff.. ......efff...... .d.............. ......deee......`,
);

export const TAIL = sheet(
  ['up', 'low', 'streaming'],
  `
  .b...... ........ ........
  bb...... ........ ........
  bbc..... ........ ........
  cce..... b....... ........
  deef.... bbc..... ........
  deef.... bceef... ........
  deeef... cdeeef.. ..eeff..
  cdeeee.. .ddeeeee bceeeeee
  .cdddeee .cddddee bbcddddd
  ..ccdddd ..cccddd ..cccd..`,
);

const BACK = picture(`
  ..c.....
  ..cc....
  ..eee...
  ..edee..
  ..eddee.
  ..eddeee
  ..eeefff
  ..eeeeee
  .deeeeee
  ..deeeee
  .dddeeee
  ..ddddee
  .ddcdddd
  ...ccddd
  ...qrrrr
  ...Oqqrr
  ..OPPOqr
  ..OPOOOq
  ...OOOOO
  ...OOOOO
  ...BOOOO
  ...BBBBB
  ...ddeee`);

const CLIMBING_LIMBS = picture(`
  ff................
  ff................
  de................
  de................
  dee...............
  .dee..............
  ..dee...........ff
  ...d..........eeff
  ..............ddd.
  ..................
  ..................
  ..................
  ..................
  ........cc........
  ....deeceeceeee...
  ....dedceeccddee..
  ....decdeedc..de..
  ....decdeddc..eff.
  ....de.cddc...fff.
  ...ffe.bccb.......
  ...fff..bb........`);

const WIDTH = 24;
const HEIGHT = 32;

/** Parts are placed within a 22x30 box, which the outline brings to full size. */
export function figure(...parts: Placed[]): Picture {
  return outlined(compose(WIDTH - 2, HEIGHT - 2, ...parts));
}

export function pose(head: Picture, legs: Picture, torso: Picture, tail: Picture, lean = 0, dip = 0): Picture {
  const body = figure([legs, 4, 23], [torso, 4 + (lean >> 1), 14 + dip], [head, 6 + lean, dip]);
  return compose(WIDTH, HEIGHT, [figure([tail, 0, 16]), 0, 0], [body, 0, 0]);
}

/** The same step on the other foot: the near leg takes the far leg's shade, and the reverse. */
const otherFoot = (legs: Picture): Picture => [...legs.slice(0, 1), ...recolour(legs.slice(1), 'cdef', 'eede')];

const idle = pose(HEAD.awake, LEGS.stand, TORSO.down, TAIL.up);
const wag = pose(HEAD.awake, LEGS.stand, TORSO.down, TAIL.low);
const blink = pose(HEAD.blinking, LEGS.stand, TORSO.down, TAIL.up);
const climb = figure([mirrored(BACK), 3, 0], [CLIMBING_LIMBS, 2, 9]);
const crouch = figure(
  [TAIL.low, 0, 19],
  [['.qqrrrrrrr..', 'OPPOqqrrq...', 'OOdeeebggdd.', 'BBdeefff.dee'], 6, 26],
  [HEAD.ducking, 6, 12],
);

function poses(form: string, tint: (frame: Picture) => Picture): Sketch[] {
  const run = [
    pose(HEAD.awake, LEGS.stride, TORSO.back, TAIL.streaming),
    pose(HEAD.awake, LEGS.pass, TORSO.down, TAIL.low, 0, 1),
    pose(HEAD.awake, otherFoot(LEGS.stride), TORSO.forward, TAIL.streaming),
    pose(HEAD.awake, otherFoot(LEGS.pass), TORSO.down, TAIL.low, 0, 1),
  ];
  return [
    animated(`${form}-idle`, 5, [idle, idle, idle, idle, idle, blink, wag, wag, wag, wag].map(tint)),
    animated(`${form}-run`, 12, run.map(tint)),
    still(`${form}-skid`, tint(pose(HEAD.whooping, LEGS.skid, TORSO.forward, TAIL.up, -3, 1))),
    still(`${form}-jump`, tint(pose(HEAD.whooping, LEGS.jump, TORSO.back, TAIL.streaming))),
    still(`${form}-crouch`, tint(crouch)),
    animated(`${form}-climb`, 6, [climb, flipX(climb)].map(tint)),
  ];
}

/** A big pose in the fire form's colours. */
export const inFireColours = (frame: Picture): Picture => recolour(frame, 'bcdefqrBOP', 'pqrstOP123');

export const BIG_HERO: readonly Sketch[] = [...poses('big', (frame) => frame), ...poses('fire', inFireColours)];
