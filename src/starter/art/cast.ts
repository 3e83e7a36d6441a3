import { animated, still, type Sketch } from './drawing';
import { figures, mirrored, outlined, picture, standing, strip, turns } from './picture';

const BEETLE = figures(`
  .........t...t ........t...t.
  ..........3.3. .........3..3.
  ...rrrr...3.3. ..........3.3.
  .rrvvvrrq.3.3. ...rrrr...3.3.
  .rv6vrrq33333. .rrvvvrrq3333.
  rrvvrrq3663663 .rv6vrrq663663
  rrrrrrq3603603 rrvvrrq3603603
  ttttttd3603603 rrrrrrq3603603
  qrrrrqp2333332 ttttttd2333332
  qqqqqqp2260062 qrrrrqp2260062
  .ppppp1122222. .qqqqpp122222.
  .3..3...3..... ..3..3..3.....
  44..44...44... ..44.44.44....`);

const FLAT_BEETLE = picture(`
  ..rrrrr...t..t
  .rvvvrrq33333.
  tttttttd603063
  4qqq4qpp22222.`);

const ARMADILLO = figures(`
  .........v..v. ..............
  ...5565..w.vw. .........v..v.
  ..5635635wfw.. ...5565..w.vw.
  .5535535fffff. ..5635635wfw..
  .535535efff0f. .5535535fffff.
  4435434eeff0ff .535535efff0f.
  4434434deeeffv 4435434eeff0ff
  4324324ddeee.. 4434434deeeffv
  33233232dd.... 43243242ddee..
  e22222222..... e3233232d.....
  d.de...de..... d..de.de......
  .ff.....ff.... ...ff.ff......`);

const ROLLED = picture(`
  ....55555....
  ..556635553..
  .55663556354.
  .56635553544.
  3553555354434
  5335533344344
  55533eefd3344
  4554defed2443
  4443deedd2333
  .33422dd2333.
  .44434223232.
  ..333233232..
  ....23322....`);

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
  .............. ...EEFFEE.....
  .............. ..EF00FFEEEE..
  ...EEFFEE..... .EEEu0EEEEE0E.
  ..EF00FFEEE... .DEEu0EEEEEEE.
  .EEEu0EEEEE0E. .DDEEEpp6pp6..
  .DEEu0EEEEEEE. .DDDEppp6..6..
  .DDEEE0000060. .CDDDppvv..r.r
  .CDDDfgggggf.r ..CDDfpvvrrrr.
  ..CDDffff..rr. ..CDDffgggg...
  ..CDDff......r ..CDDfff......`);

const SNAKE_BODY = picture(`
  ..CBDgf.......
  ..BuBee....f..
  ..CBDDgf..fgd.
  ...CDBee..cdc.
  ...CBuBgf.fgd.
  ....CBDee.cdc.
  ....CDDgf.fed.
  ...CDBDee.DC..
  ..CDBuBgf.DC..
  ..CDDBee.EDC..
  .CEEDDgfEEDC..
  .CDDBDDDDBC...`);

const CANNON = picture(`
  000....0
  0ut0.000
  0gt00455
  0ut05666
  0ts04555
  0ts0344t
  0ts033tu
  0ts033ts
  0sd0223d
  0sd01222
  0dc00111
  0dc0adde
  000adccc
  ..adcb5b
  .adccbbb
  00000000`);

const SHOT = figures(`
  .......3443... .......3443...
  ..r..r345543.. ....rr345543..
  ...rs34566432. .r.rs34566432.
  rrsst33455432. ..rst33455432.
  .sttu23344332. rsstu23344332.
  rrstu22333322. .sttu22333322.
  ..rst12222221. rrsst12222221.
  .r.rs11222211. ...rs11222211.
  .....r111111.. ..r..r111111..
  .......1111... .......1111...`);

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
  still('cannon', mirrored(CANNON)),
  animated('shot', 12, SHOT),
  animated('fireball', 16, turns(FIREBALL)),
];
