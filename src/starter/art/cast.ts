import { CANNON } from './cannon';
import { animated, still, type Sketch } from './drawing';
import { figures, outlined, picture, standing, strip, turns } from './picture';

const BEETLE = figures(`
  .........t...t ........t...t.
  .........4..4. .........4..4.
  ...rrrr...4.4. ..........4.4.
  .rrvvvrrq.3.3. ...rrrr...3.3.
  .rv6vrrq34443. .rrvvvrrq4443.
  rrvvrrq3003300 .rv6vrrq003300
  rrrrrrq3660066 rrvvrrq3660066
  ttttttd3603360 rrrrrrq3603360
  qrrrrqp2333333 ttttttd2333333
  qqqqqqp2222222 qrrrrqp2222222
  .ppppp112222.. .qqqqpp12222..
  .4..4...4..... ..4..4..4.....
  55..55...55... ..55.55.55....`);

const FLAT_BEETLE = picture(`
  ..rrrrr...t..t
  .rvvvrrq33333.
  tttttttd603063
  4qqq4qpp22222.`);

const ARMADILLO = figures(`
  ..55565....... ..............
  .5626625...v.. ..55565.......
  .62562652.vw.. .5626625...v..
  552552552.vw.. .62562652.vw..
  5255255524ff.. 552552552.vw..
  424424442fff.. 5255255524ff..
  424424442f0ff. 424424442fff..
  323323332e0fff 424424442f0ff.
  545454542eeefv 323323332e0fff
  e2222222ddd... 545454542eeefv
  d.de...de..... d..de.de.dd...
  .ff.....ff.... ...ff.ff......`);

const ROLLED = picture(`
  ....55255....
  ..566626655..
  .25665255524.
  .52555255244.
  5652552524444
  5555222224443
  22222vwe22222
  55442fff24433
  544420f022333
  .4424efe3323.
  .42443v23332.
  ..443323332..
  ....33233....`);

const PORCUPINE = figures(`
  ...6...6...... ....6...6.....
  ...6...6...6.. 6...6..66..6..
  6..55.65..66.. .6.65..65..6..
  .6.55.55.65... .65.55.55.65..
  .55UU5UU555... ..5UU5UU555...
  ..UVUUVUUUT... 6.UVUUVUUUT...
  65UUTUUTTfff.. .5UUTUUTTfff..
  .5TUUTUT000ff. ..TUUTUT000ff.
  ..UTTUTTf60fff 65UTTUTTf60fff
  65TTTTTSeffff0 .5TTTTTSeffff0
  .5STTSTSeeebe. ..STTSTSeeebe.
  ..SSSSSSSdd... ..SSSSSSSdd...
  ..de....de.... ....de.de.....
  .ee......ee... ....eee.ee....`);

const WING = figures(`
  6............. ..............
  666........... ..............
  56666......... ..............
  .556666....... ..............
  666Q6666...... ..............
  .556Q666...... .....666......
  ..665Q666..... ..6666666.....
  ...555Q66..... 6666Q6Q66.....
  ......555..... .55Q65Q55.....
  .............. 665665........
  .............. .5.55.........
  .............. ..............
  .............. ..............
  .............. ..............`);

const SNAKE_HEADS = strip(`
  .............. ....EEFFE.....
  ....EEFFE..... ...EF000FEEEE.
  ...EF000FEEE.. ...EEEu0EEEE0E
  ...EEEu0EEEE0E ...DEEu0EEEEEE
  ...DEEu0EEEEEE ...DDEEpp6pp6.
  ...DDEEEEEEEED ...CDDppp6..6.
  ...CDDE000060. ...CDDppv.....
  ...CDDfggggfr. ....CDfpvrrrr.
  ....CDDfff...r ....CDDggggg.r
  .....CDDgf.... .....CDDff....`);

const SNAKE_BODY = picture(`
  .g...CBDgf....
  fgd..BuBee....
  cdc...BDDgf...
  fgd...CDBDee..
  cdc....BuBgf..
  fed....CBDee..
  .DC...CDDgf...
  .DC..CDBDee...
  .EDCEEEEEEEED.
  .CDEDBuBDBuBDC
  .CCDDDBDDDBDDC
  ..CCfefefefeC.`);

const SHOT = figures(`
  .......4554... .......4554...
  ..r..r455554.. ....rr455554..
  ...rs45566543. .r.rs45566543.
  rrsst44555543. ..rst44555543.
  .sttu34455443. rsstu34455443.
  rrstu33444433. .sttu33444433.
  ..rst23333332. rrsst23333332.
  .r.rs22333322. ...rs22333322.
  .....r222222.. ..r..r222222..
  .......2222... .......2222...`);

const FIREBALL = picture(`
  ..rrr...
  .rsssr.r
  rstutsr.
  rsu66tsr
  rst66usr
  .rtuutsr
  ..rsssr.
  r..rrr..`);

const shell = standing(outlined(ROLLED));

export const CAST: readonly Sketch[] = [
  animated(
    'walker',
    6,
    BEETLE.map((frame) => standing(frame)),
  ),
  still('walker-flat', standing(outlined(FLAT_BEETLE))),
  animated(
    'shellback',
    6,
    ARMADILLO.map((frame) => standing(frame)),
  ),
  still('shell', shell),
  animated(
    'shell-spin',
    16,
    turns(outlined(ROLLED)).map((frame) => standing(frame)),
  ),
  animated('spiker', 6, PORCUPINE),
  animated('wing', 6, WING),
  animated(
    'snapper',
    4,
    SNAKE_HEADS.map((head) => outlined([...head, ...SNAKE_BODY])),
  ),
  still('cannon', CANNON),
  animated('shot', 12, SHOT),
  animated('fireball', 16, turns(FIREBALL)),
];

/** Purple, so that nobody takes it for one of the hero's fireballs. */
export const PELLET: Sketch = animated(
  'pellet',
  12,
  turns(
    picture(`
      ..SSSS..
      .SwwwUS.
      Swv6vwUS
      Sw66vwUS
      SwvvvwUS
      SUwwwUTS
      .SUUUTS.
      ..SSSS..`),
  ),
);
