import { animated, still, type Sketch } from './drawing';
import { compose, flipX, mirrored, outlined, picture, sheet, type Picture, type Placed } from './picture';

export const HEAD = sheet(
  ['awake', 'blinking', 'whooping'],
  `
  .c......c.... .c......c.... .c.....c.....
  .ee....dd.... .ee....dd.... .ec...cd.....
  .ebe..dbd.... .ebe..dbd.... .ebe..dbd....
  .ebve.dbd.... .ebve.dbd.... .ebve.dbd....
  .ebveeeed.... .ebveeeed.... .ebveeeed....
  .eeeefffee... .eeeefffee... .eeee60fee...
  .deee60eee... .deeeeeeee... .deee60eefff0
  ddeee60eefff0 ddeee00eefff0 ddfeeeeeeeee0
  dffgeeeeeeee0 dffgeeeeeeee0 dffggg0ggggg.
  .fgggbgggggg. .fgggbgggggg. .fgggg0pv0...
  ..ffggbbbf... ..ffggbbbf... ..ffgggggg...`,
);

export const BODY = sheet(
  ['stand', 'stride', 'pass', 'cross', 'gather', 'jump', 'skid'],
  `
  ..qqrrrrr... .rqqrrrrr... r.qqrrrrr... .rqqrrrrr... r.qqrrrrr... r.qqrrrrr.ff ..qqrrrrr.r.
  ..deqrrrq... r.eeqrrrqdf. .rdeqrrrq... r.ddqrrrq... .rdeqrrrq... .reeqrrrqdd. .feeqrrrqddf
  .decegrgd... .eeceggrg... ..decgrgd... ..ddeeeff... ..decgrgd... feecegrgg... ...ceggrg...
  .ffceggfc... .f.deggf.... ..dffggf.... ...dccgf.... ..dffggf.... ...deggfee.. ...deggfe...
  ...deefd.... ..cddeeee... ...deefd.... ..eeeddcc... ...ddeee.... ..ddde.eef.. ....ddeeee..
  ...de.cd.... .ccc...eeff. ..cc.ee..... .fee...cddd. ..ff.cd..... .cdd........ .....cd.eeff
  ...eff.dd... .d.......... .....eff.... .f.......... .....cdd.... .d.......... .....cdd....`,
);

export const TAIL = sheet(
  ['up', 'low', 'streaming'],
  `
  b..... ...... ......
  bb.... ...... ......
  cce... bb.... ......
  deee.. bcee.. ..eee.
  ddee.. cdeee. bceeee
  .ddeee .ddeee bcdddd
  ..cddd ..cddd ..ccd.`,
);

const HALVES = sheet(
  ['back', 'dazed'],
  `
  ..c.... .c.....
  ..ec... .ec....
  ..eee.. .ebe...
  ..edee. .ebve..
  ..eddee .ebveee
  ..eeeff ..eeeff
  .deeeee ..e66ee
  ..deeee .de06ee
  .dddeee dff66ef
  ..dddde .ffggg0
  ...cddd ..fgggg
  ...qrrr f..fg0p
  ...dqqr fe.qrgv
  ...deeq .eeeqrr
  ...deee ...degr
  ....... ...degg
  ....... .feeeff
  ....... .ffd...`,
);

const CLIMB = sheet(
  ['limbs', 'tail'],
  `
  f............. ..............
  ee............ ..............
  de............ ..............
  .dee.......... ..............
  ..de.......ef. ..............
  ..........ddd. ..............
  .............. ......cc......
  ...dd....dde.. .....ceec.....
  ...de.....eff. .....cedc.....
  ..ffe......... ......bb......`,
);

export const DUST = picture(`
  ...6.
  .....
  .66..
  6665.
  .55.6`);

const SIZE = 20;

/** Parts are placed within an 18x18 box, which the outline brings to full size. */
export function figure(...parts: Placed[]): Picture {
  return outlined(compose(SIZE - 2, SIZE - 2, ...parts));
}

export function pose(head: Picture, body: Picture, tail: Picture, lean = 0, dip = 0): Picture {
  return compose(SIZE, SIZE, [figure([tail, 0, 9]), 0, 0], [figure([body, 4, 11], [head, 5 + lean, dip]), 0, 0]);
}

const idle = pose(HEAD.awake, BODY.stand, TAIL.up);
const wag = pose(HEAD.awake, BODY.stand, TAIL.low);
const blink = pose(HEAD.blinking, BODY.stand, TAIL.up);
const skid = compose(SIZE, SIZE, [pose(HEAD.blinking, BODY.skid, TAIL.up, -3, 1), 0, 0], [DUST, 15, 15]);
const climb = figure([mirrored(HALVES.back), 2, 0], [CLIMB.limbs, 2, 8], [CLIMB.tail, 2, 8]);
const crouch = figure(
  [TAIL.low, 0, 10],
  [['qqrrrrrr..', 'deefqrddee'], 5, 16],
  [HEAD.awake.filter((_, row) => row !== 3 && row !== 5), 5, 7],
);

export const SMALL_HERO: readonly Sketch[] = [
  animated('hero-idle', 5, [idle, idle, idle, idle, idle, blink, wag, wag, wag, wag]),
  animated('hero-run', 12, [
    pose(HEAD.awake, BODY.stride, TAIL.streaming),
    pose(HEAD.awake, BODY.pass, TAIL.low, 0, 1),
    pose(HEAD.awake, BODY.cross, TAIL.streaming),
    pose(HEAD.awake, BODY.gather, TAIL.low, 0, 1),
  ]),
  still('hero-skid', skid),
  still('hero-jump', pose(HEAD.whooping, BODY.jump, TAIL.streaming)),
  still('hero-crouch', crouch),
  animated('hero-climb', 6, [climb, flipX(climb)]),
  still('hero-dead', figure([mirrored(HALVES.dazed), 2, 0])),
];
