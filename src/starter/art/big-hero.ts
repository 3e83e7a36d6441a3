import { animated, still, type Sketch } from './drawing';
import { compose, flipX, mirrored, outlined, picture, recolour, sheet, type Picture, type Placed } from './picture';

const HEAD = sheet(
  ['awake', 'blinking', 'whooping', 'ducking'],
  `
  .c......c....... .c......c....... ................ ................
  .cc....cc....... .cc....cc....... cc.....c........ ................
  .eee...ddd...... .eee...ddd...... ceee...cdd...... ................
  .ebee..dbd...... .ebee..dbd...... .ebeee.dbdd..... ...cdd..........
  .ebvee.dbdd..... .ebvee.dbdd..... .ebvve.dbbd..... cc..dddd........
  .ebveeeeddd..... .ebveeeeddd..... ..ebveeeddd..... ceeeeecddd......
  .eeeeffffee..... .eeeeffffee..... .eeeefcccee..... .ebvveeffee.....
  .deeeecccfee.... .deeeefffeee.... .deeee660eee.... .debeefffeee....
  ddeeee660eee.... ddeeeeeeeeee.... ddeeee660eefff00 ddeeeecccfee....
  .deeee660eefff00 .deeee0ee0efff00 .deeeee66eeeee00 .deeee660eefff00
  ddeeeee66eeeee00 ddeeeee00eeeee00 ddfggeeeeeggggg. ddeeeee60eeeee00
  .dfggeeeeeeeeee. .dfggeeeeeeeeee. .fgggg00006.6... .dfggeeeeeeeeee.
  dfggggbggggggg.. dfggggbggggggg.. dfgggg0pvv0..... dfgggggggggggg..
  ..ffgggbbbbf.... ..ffgggbbbbf.... ..ffggggggggg... ..ffgggbbbbf....`,
);

const TORSO = picture(`
  r..qrrrrrrr.
  .rqqqrrrrrrr
  r..OOqqrrrq.
  ..OPPOOgrrg.
  ..OPPOOggqg.
  ..OOOOOgggg.
  ..BOOOOgggf.
  ..BBBOOggff.
  ...ddeeeff..`);

const LEGS = sheet(
  ['stand', 'stride', 'pass', 'jump', 'skid'],
  `
  ....deeeedd..... ....ddeeeee..... ....ddeeed...... ....ddeeeeee.... .....ddeeee.....
  ....deeecddd.... ...cddd.eeee.... ....cdeeedd..... ...cddd.deeee... .....cddeeee....
  ....deee.cdd.... .ccddd...deee... ..ccddeee....... ...cdd....dee... ......cdd.eee...
  ....dee..cd..... dccc......dee.ff .dccc.dee....... ..ccd....dee.... ......cdd..dee.f
  ....de...cd..... dd.........deff. .dd...de........ .ccd.....eff.... ......cd....deff
  ....deff.cdee... d...........ef.. ......deff...... .dd.......ff.... ......cdee...ef.
  ....efff.deee... ................ ......efff...... .d.............. ......deee......`,
);

/** The near arm. Its shoulder is in the middle of the top row or, when raised, of the bottom row. */
const ARM = sheet(
  ['down', 'back', 'forward'],
  `
  ....ee.... ....ee.... ....ee....
  ...dee.... ..eeed.... ....eee.ff
  ...de..... .eedd..... ....deeeff
  ...dee.... fed....... .....ddd..
  ...fff.... ff........ ..........
  ....ff.... .......... ..........`,
);

const TAIL = sheet(
  ['up', 'low', 'streaming'],
  `
  b....... ........ ........
  bb...... ........ ........
  bbc..... ........ ........
  cbee.... bb...... ........
  ceeee... bbce.... ........
  deeee... bceeee.. ...eee..
  ddeee... cdeeee.. .ceeeeee
  cddeee.. .ddeeeee bbceeeee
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
function figure(...parts: Placed[]): Picture {
  return outlined(compose(WIDTH - 2, HEIGHT - 2, ...parts));
}

function pose(head: Picture, legs: Picture, arm: Picture, tail: Picture, lean = 0, dip = 0): Picture {
  const body = figure([legs, 3, 23], [TORSO, 4 + (lean >> 1), 14 + dip], [head, 6 + lean, dip]);
  const nearArm = outlined(arm, 'a').slice(1);
  return compose(WIDTH, HEIGHT, [figure([tail, 0, 14]), 0, 0], [body, 0, 0], [nearArm, 4 + (lean >> 1), 19 + dip]);
}

/** The same step on the other foot: the near leg takes the far leg's shade, and the reverse. */
const otherFoot = (legs: Picture): Picture => [...legs.slice(0, 1), ...recolour(legs.slice(1), 'cdef', 'eede')];

const idle = pose(HEAD.awake, LEGS.stand, ARM.down, TAIL.up);
const wag = pose(HEAD.awake, LEGS.stand, ARM.down, TAIL.low);
const blink = pose(HEAD.blinking, LEGS.stand, ARM.down, TAIL.up);
const climb = figure([mirrored(BACK), 3, 0], [CLIMBING_LIMBS, 2, 9]);
const crouch = figure(
  [TAIL.streaming, 0, 19],
  [['.BOOOOgg....', 'deeeeedd.ee.', 'deefff.ddfff'], 5, 27],
  [TORSO.slice(0, 2), 4, 24],
  [HEAD.ducking, 6, 11],
);

function poses(form: string, tint: (frame: Picture) => Picture): Sketch[] {
  const run = [
    pose(HEAD.awake, LEGS.stride, ARM.back, TAIL.streaming),
    pose(HEAD.awake, LEGS.pass, ARM.down, TAIL.low, 0, 1),
    pose(HEAD.awake, otherFoot(LEGS.stride), ARM.forward, TAIL.streaming),
    pose(HEAD.awake, otherFoot(LEGS.pass), ARM.down, TAIL.low, 0, 1),
  ];
  return [
    animated(`${form}-idle`, 5, [idle, idle, wag, wag, idle, idle, wag, wag, idle, blink, wag, wag].map(tint)),
    animated(`${form}-run`, 12, run.map(tint)),
    still(`${form}-skid`, tint(pose(HEAD.whooping, LEGS.skid, ARM.forward, TAIL.up, -3, 1))),
    still(`${form}-jump`, tint(pose(HEAD.whooping, LEGS.jump, ARM.back, TAIL.streaming))),
    still(`${form}-crouch`, tint(crouch)),
    animated(`${form}-climb`, 6, [climb, flipX(climb)].map(tint)),
  ];
}

export const BIG_HERO: readonly Sketch[] = [
  ...poses('big', (frame) => frame),
  ...poses('fire', (frame) => recolour(frame, 'bcdefqrBOP', 'pqrsutu123')),
];
