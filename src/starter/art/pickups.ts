import { animated, still, type Sketch } from './drawing';
import { outlined, recolour, sheet, picture } from './picture';

const PRIZE = picture(`
  .00000000000000.
  0gguuuuuuuuuuut0
  0guttttttttttsd0
  0uttttbbtbbtttd0
  0uttttbbtbbtttd0
  0utbbtuutuutbbd0
  0utbbtttttttbbd0
  0utuutbbbbbtuud0
  0uttttbbbbbtttd0
  0utttbbbbbbbttd0
  0utttbbbbbbbttd0
  0uttttbbubbtttd0
  0uttttuutuutttd0
  0ustttttttttssd0
  0tddddddddddddc0
  .00000000000000.`);

const ITEMS = sheet(
  ['roast', 'chilli', 'badge', 'heart'],
  `
  .......dddd... ..........ED.. ......gu...... ..............
  .....ddeffed.. .........ED... ......ut...... ..rrr....rrr..
  ....ddefgfedc. ......DEEDDC.. .....uutt..... .rvvvr..rrrrq.
  ....deeffeddcc .....rDDrDCCq. .....ugtt..... rv66vrrrrrrrrq
  ...cdeeeddddcb .....rvrrrCrq. guuuuggutttttu rv6vrrrrrrrrrq
  ...cddddddcdcb ....rv6rrrrrq. utugggssutttss rvvrrrrrrrrrqq
  ...cddcdddccbb ....rvvrrrrqq. ..tuusPPOtts.. rrrrrrrrrrrrqq
  ...ccddddccbb. ....rvrrrrrq.. ...tusPOOts... qrrrrrrrrrrqqp
  ....cccccbbb.. ...rrvrrrrqq.. ...uutssttt... .qrrrrrrrrqqp.
  ...g6bbbbbb... ...rrrrrrqq... ...uuttttts... ..qrrrrrrqqp..
  .6g6f......... r.rrrrrqqp.... ..uuttsstttt.. ...qrrrrqqp...
  666f.......... rrrrrqqpp..... ..utss..sstt.. ....qrrqqp....
  .f66.......... .qqqqpp....... .guss....ssut. .....qqqp.....
  ..6f.......... .............. .ts........sd. ......pp......`,
);

const glowing = recolour(PRIZE, 'utsdb', 'guttc');
const spent = recolour(PRIZE, 'gutsdcb', 'ddccbab');
const badge = outlined(ITEMS.badge);

export const PICKUPS: readonly Sketch[] = [
  animated('prize', 6, [PRIZE, PRIZE, PRIZE, recolour(PRIZE, 'ub', 'gc'), glowing, recolour(PRIZE, 'ub', 'gc')]),
  still('prize-spent', spent),
  still('grow', outlined(ITEMS.roast)),
  animated('fire', 4, [outlined(ITEMS.chilli), outlined(recolour(ITEMS.chilli, 'vrqp', 'usrq'))]),
  animated('star', 8, [badge, recolour(badge, 'gutsd', '6guts')]),
  still('life', outlined(ITEMS.heart)),
];
