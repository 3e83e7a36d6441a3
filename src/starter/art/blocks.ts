import { animated, still, type Sketch } from './drawing';
import { compose, figures, mirrored, picture, sheet, standing, tiled, type Picture } from './picture';
import { PIPES } from './pipes';

const SOLIDS = sheet(
  ['brick', 'block', 'ice', 'cannonBase'],
  `
  aaaaaaaaaaaaaaaa .00000000000000. .KKKKKKKKKKKKKK. 0000000000000000
  affffffeeeafffea 0666666666666540 K66666666666QQNK 0554444444443320
  afeeeeeeedafedca 0655555555555430 K6QQQQQ66QQQQNMK 0000000000000000
  aeeddddddcaeddca 0654444444444320 K6QQQQ66QQ6QNNMK 0adeddcaddcccba0
  aeddddcddcaddcca 0654555555544320 K6QQQ66QQ6QNNNMK 0adddccaddccbba0
  adcccccccbacccba 0654544444434320 K6QQ66QQ6QNNNNMK 0addadcadcacbba0
  aaaaaaaaaaaaaaaa 0654544444434320 K6Q66QQ6QNNNNNMK 0addddcadcccbba0
  affeeafffeeeeeda 0654544444434320 K6Q6QQQQNNNNNNMK 0443533333532210
  aeddcaeeddddddca 0654544444434320 K6QQQQQNNNNNNNMK 0322222222221110
  accbbadccccccbba 0654544444434320 K6QQQQNNNNNNQNMK 0accccbaccbbbba0
  aaaaaaaaaaaaaaaa 0654544444434320 K6QQQNNNNNNQNNMK 0addddcadcccbba0
  affffeeeeaffeeda 0654433333334320 KQQQNNNNNNQNNMMK 0addadcadcacbba0
  aeeddddddaeeddca 0654444444444320 KQQNNNNNNQNNMMMK 0adddccadccbbba0
  aeddcdddcaeddcca 0543333333333220 KQNNNNNNNNNMMMLK 0000000000000000
  adccccccbadccbba 0432222222222220 KNMMMMMMMMMMLLLK 0443333333332210
  aaaaaaaaaaaaaaaa .00000000000000. .KKKKKKKKKKKKKK. 0000000000000000`,
);

const COIN = figures(
  `
  ....uuuu.... .....uu..... .....gu..... .....uu.....
  ..uugggguu.. ...ugggu.... .....gu..... ....tuggu...
  .ugssssssut. ...gsssut... .....6u..... ...sugssu...
  .gstttgttts. ..ugttgtsd.. .....6t..... ..dsgtgttu..
  ugsttggutuss ..gstggusd.. .....ut..... ..dsgsggtt..
  ugstgguusuts ..gstgussd.. .....ut..... ..dsusgust..
  ugstuuussuts ..ustuussd.. .....ut..... ..dsusuust..
  uustttsstuts ..usttstsd.. .....ut..... ..dsustsst..
  .utttttttus. ..tttttusd.. .....ts..... ..dstttuts..
  .ttuuuuuusd. ...tuuusd... .....ts..... ...dsuuts...
  ..sssssssd.. ...ssssd.... .....sd..... ....dssss...
  ....dddd.... .....dd..... .....sd..... .....dd.....`,
  'a',
);

const PLANKS = picture(`
  aaaaaaaaaaaaaaaa
  fffffffeaffffffg
  eeeebeedaeebeeee
  edddddddaedddded
  cccccccbaccccccc
  aaaaaaaaaaaaaaaa
  ...abba..abba...
  ....aa....aa....`);

const POST = picture(`
  bdccbb
  bdccbb
  bdcbbb
  bdcbbb
  bcccbb
  bdccbb
  bdccbb
  bdccbb
  bdbcbb
  bcbcbb
  bdccbb
  beeddb
  bccbbb
  beeddb
  bbbbbb
  bdccbb`);

const LADDER = picture(`
  .aeda...
  .aedaaaa
  .aebffff
  .aeddddd
  .aecaaaa
  .aeda...
  .aeda...
  .afda...`);

const SPIKE = picture(`
  ...0....
  ..060...
  ..060...
  .06540..
  .06540..
  0665430.
  0654430.
  05443320`);

const centred = (frame: Picture): Picture => compose(16, 16, [frame, 1, 1]);

/** A twinkle now and then. */
const ICE_FRAMES = [[], [], [], [], [], ['', '.6'], ['.6', '666', '.6'], ['', '.6']].map((twinkle) =>
  compose(16, 16, [SOLIDS.ice, 0, 0], [twinkle, 10, 7]),
);

export const BLOCKS: readonly Sketch[] = [
  still('brick', SOLIDS.brick, 'solid', 'breakable'),
  still('block', SOLIDS.block, 'solid'),
  animated('coin', 8, COIN.map(centred), 'coin'),
  still('platform', compose(16, 16, [PLANKS, 0, 0]), 'oneWay'),
  still('support', standing(POST)),
  still('ladder', tiled(mirrored(LADDER), 16, 16), 'ladder'),
  { ...still('spikes', standing(tiled(SPIKE, 16, 8)), 'hazard'), shape: { box: [0, 8, 16, 8], hurtsFrom: 'top' } },
  { ...animated('ice', 8, ICE_FRAMES, 'solid', 'ice'), material: 'ice' },
  still('cannon-base', SOLIDS.cannonBase, 'solid'),
  ...PIPES,
];

const SLAB = SOLIDS.block.filter((_, row) => row < 4 || row > 11);

export const HALF_BLOCK: Sketch = { ...still('half-block', standing(SLAB), 'solid'), shape: { box: [0, 8, 16, 8] } };
