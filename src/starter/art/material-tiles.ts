import type { Behaviour } from '../../model/flags';
import { animated, type Sketch } from './drawing';
import { compose, flat, flipX, picture, sheet, strip, tiled, type Picture } from './picture';

const MUD = picture(`
  aaaaaaaaaaaaaaaa
  cddccbbccdddcbbc
  bccbbbbbbcccbbbb
  bbbbbbbbbbbbbbbb
  bbbbbbabbbbbbbbb
  abbbbaaabbbabbba
  aabbaaaaabaaabaa
  aabbaaaaaaaaabaa
  aaaaabbaaaaaaaaa
  aaaabbbbaaa1aaaa
  a1aaabbaaaaaaaaa
  aaaaaaaaaaaabbaa
  aaaaaaa11aabbbba
  abbaaaaaaaaabbaa
  aaaaa1aaaaaaaaaa
  aaaaaaaaaaaaaaaa`);

const MUD_BUBBLE = strip(`
  ..... ..... .ddc. d...d ..... .....
  ..... .ddc. deccb .d.d. ..... .....
  .dc.. dcccb dcccb c.a.c .c.c. .....
  ..... .aaa. .aaa. .aaa. ..a.. .....`);

const STREAM = picture(`
  ................
  ................
  ..MMMMNNQ.......
  ................
  ................
  ................
  MN.........MMMMM
  ................
  ................
  ................
  ......MMMMNNQ...
  ................
  ................
  .MMMN...........
  ................
  ................`);

const GUSTS = picture(`
  ................
  ................
  .........66.....
  ...........6....
  ..QQQ666666.....
  ................
  ................
  ................
  ................
  ................
  ................
  666.......Q.QQ66
  ................
  ................
  ................
  ................`);

const CONVEYOR = sheet(
  ['frame', 'belt'],
  `
  0000000000000000 ................
  ................ tuu1111ttuu1111t
  ................ stt2222sstt2222s
  0000000000000000 ................
  3333333333333333 ................
  2222222222222222 ................
  2222222222222222 ................
  2222222222222222 ................
  2222222222222222 ................
  2222222222222222 ................
  2222222222222222 ................
  1111111111111111 ................
  0000000000000000 ................
  ................ ................
  ................ ................
  0000000000000000 ................`,
);

const ARROW = picture(`
  55..
  .55.
  ..55
  .44.
  44..`);

const TRAMPOLINE = strip(`
  .00000000000000. .00000000000000.
  0vv66vvvvvvvvvr0 0vvvvvvv66vvvvr0
  0rrrrrrrrrrrrrq0 0rrrrrrrrrrrrrq0
  0qqqqqqqqqqqqqp0 0qqqqqqqqqqqqqp0
  .00000000000000. .00000000000000.
  ..06540..06540.. .06540....06540.
  .03320....03320. ..03320..03320..
  ..06540..06540.. .06540....06540.
  .03320....03320. ..03320..03320..
  ..06540..06540.. .06540....06540.
  .03320....03320. ..03320..03320..
  0000000000000000 0000000000000000
  0MMMMMMMMMMMMML0 0MMMMMMMMMMMMML0
  0L6LLLLLLLLLL6K0 0L6LLLLLLLLLL6K0
  0KKKKKKKKKKKKKJ0 0KKKKKKKKKKKKKJ0
  0000000000000000 0000000000000000`);

const CRUMBLING = picture(`
  .aaaaaa.aaaaaaa.
  agggggfaggggggfa
  agffffeagfffffea
  agfffeeafffefeea
  affeeeaagffffeda
  aeeddaagaffeedda
  .aaaaggffaeddaa.
  aggfagfffeaaagfa
  agfeafffeeaggfea
  affeeafeedagffea
  afeedaeddaffeeda
  aeddaaaaaaaeedda
  .aaaagffeaaaaaa.
  .aedafeedaafeda.
  ..aa.addaa.aaa..
  ......aa........`);

const GRAINS = strip(`
  .......... .......... .......... .......... .......... ..........
  .......... .......... .......... .......... .......... ..........
  .f........ .......... .......... .......f.. .......... ..........
  .......... .f........ .......... .......... .......f.. ..........`);

/** Frames in which the picture slides to the right by `step` px each, until it has gone once round. */
function sliding(source: Picture, step: number, period = 16): Picture[] {
  return Array.from({ length: period / step }, (_, frame) => tiled(source, 16, source.length, 16 - frame * step));
}

/** The belt moves 2 px in each of 30 frames a second, which is the speed of its material. */
const CONVEYOR_RIGHT = sliding(CONVEYOR.belt.slice(1, 3), 2, 8).map((belt) =>
  compose(16, 16, [CONVEYOR.frame, 0, 0], [belt, 0, 1], [flipX(belt), 0, 13], [ARROW, 2, 6], [ARROW, 10, 6]),
);

function tile(material: string, fps: number, frames: readonly Picture[], ...behaviours: Behaviour[]): Sketch {
  return { ...animated(material, fps, frames, ...behaviours), material };
}

/** Each is named after its material. Ice and water are with the blocks and the meadow. */
export const MATERIAL_TILES: readonly Sketch[] = [
  tile(
    'mud',
    4,
    MUD_BUBBLE.map((bubble) => compose(16, 16, [MUD, 0, 0], [bubble, 6, 1])),
    'solid',
  ),
  tile('current', 15, sliding(compose(16, 16, [flat('L'), 0, 0], [STREAM, 0, 0]), 2)),
  tile('wind', 20, sliding(GUSTS, 2)),
  tile('conveyor-left', 30, CONVEYOR_RIGHT.map(flipX), 'solid'),
  tile('conveyor-right', 30, CONVEYOR_RIGHT, 'solid'),
  tile('trampoline', 4, TRAMPOLINE, 'solid'),
  tile(
    'crumbling',
    5,
    GRAINS.map((grains) => compose(16, 16, [CRUMBLING, 0, 0], [grains, 3, 12])),
    'solid',
  ),
];
