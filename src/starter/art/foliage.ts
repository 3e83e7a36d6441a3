import { compose, picture, recolour, type Picture, type Placed } from './picture';

const CLUMP = picture(`
  ......EE.EE.......
  ...EEEFFEEEEE.....
  ..EFFEEEEFFEEDD...
  .EEEEFFEEEEEDDDD..
  .EFEEEEEDEEDDEDDD.
  EEEEDEEDDDDDDDDDD.
  .EEDDDDDEEDDDDCDDC
  DDDDEDDDDDDCDDCCC.
  .DDDDDCDDCDCCDCCCC
  DDCDDCCDDCCCCCCCC.
  .CCDCCCCDCCCCBCC..
  ..CCCBCCCCBCCBC...
  ...C.BCCBBBC......
  ......C..B........`);

const SHADED = recolour(CLUMP, 'FED', 'DDC');
const DEEP = recolour(CLUMP, 'FEDC', 'CCBB');

/** A ball of leaves in the three inks of `ramp`, from light to dark. */
export function clump(ramp: string): Picture {
  return recolour(CLUMP, 'FEDCB', ramp.charAt(0) + ramp + ramp.charAt(2));
}

const CROWN_CLUMPS: readonly Placed[] = [
  [DEEP, 14, 26],
  [SHADED, 3, 27],
  [SHADED, 25, 28],
  [SHADED, 28, 19],
  [SHADED, 15, 21],
  [CLUMP, 0, 18],
  [SHADED, 26, 10],
  [CLUMP, 17, 14],
  [CLUMP, 8, 15],
  [CLUMP, 3, 7],
  [CLUMP, 22, 4],
  [CLUMP, 12, 0],
];

/** The head of a tree. */
export const CROWN = compose(46, 42, ...CROWN_CLUMPS);

/** A low spray of leaves. */
export const SPRAY = compose(30, 22, [SHADED, 6, 8], [SHADED, 12, 5], [CLUMP, 0, 5], [CLUMP, 8, 0]);
