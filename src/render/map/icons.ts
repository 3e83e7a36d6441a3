import type { Point } from '../../model/geometry';
import { setPixel, type Surface } from '../surface';
import type { MapColours, MapInk } from './colours';

// The map's own small pictures. They are no sprites, so that a project of any art, however old, has them.

export type Icon = readonly string[];

function icon(rows: string): Icon {
  return rows.trim().split(/\s+/);
}

/** `1` to `3` are the colours of its top, from light to dark. */
const PAD = `
  ....kkkkkkkk....
  ..kk11111122kk..
  .k112222222222k.
  k11222222222223k
  k12222222222233k
  kk222222222333kk
  kwkk33333333kklk
  .kwwkkkkkkkkllk.
  ..kkwwwwwlllkk..
  ....kkkkkkkk....`;

function pad(light: MapInk, middle: MapInk, dark: MapInk): Icon {
  return icon(PAD.replaceAll('1', light).replaceAll('2', middle).replaceAll('3', dark));
}

export const PADS = {
  closed: pad('S', 's', 'n'),
  open: pad('v', 'r', 'q'),
  secret: pad('v', 'V', 'U'),
  won: pad('u', 't', 'o'),
};

export const FLAG = [
  icon('.k...... kwkkkk.. kwrrrrk. kwrrrrrk kwqqqkk. kwkkk... kwk..... klk..... klk..... klk..... .k......'),
  icon('.k...... kwkkk... kwrrrkk. kwrrrrrk kwqqqqk. kwkkkk.. kwk..... klk..... klk..... klk..... .k......'),
];

export const GEM = icon('..kkkkk.. .kwQQMMk. kwQQMMLLk kQMMMLLKk .kMMLLKk. ..kMLKk.. ...kLk... ....k....');
export const NO_GEM = icon('..sssss.. .s.....s. s.......s s.......s .s.....s. ..s...s.. ...s.s... ....s....');
export const CLOCK = icon('..lllll.. .lwwkwwl. lwwwkwwwl lwwwkkkwl lwwwwwwwl lwwwwwwwl .lwwwwwl. ..lllll..');
export const STEP = icon('.kk. kwfk kfek .kk.');
export const FAINT_STEP = icon('nn nn');

export const ARROWS = {
  left: icon('...k. ..kwk .kwwk kwwwk .kwwk ..kwk ...k.'),
  right: icon('.k... kwk.. kwwk. kwwwk kwwk. kwk.. .k...'),
  up: icon('...k... ..kwk.. .kwwwk. kwwwwwk .kkkkk.'),
  down: icon('.kkkkk. kwwwwwk .kwwwk. ..kwk.. ...k...'),
};

export const TREES = [
  icon(`
    ...AAAAA... ..AEEDDDA.. .AEEDDDDCA. AEDDDDDDCCA ADDDDDCDCCA ADDCDDCCCCA
    .ACCCCCCCA. ..AACCCAA.. ....AbA.... ...CbBbC... ...CCCCC...`),
  icon(`
    ....A.... ...ADA... ...ADA... ..AEDCA.. ..ADDCA.. .AEDDCCA. ..ADCCA.. .AEDDCCA.
    AEDDDCCCA .AAAbAAA. ..CCbCC..`),
];
export const SHRUBS = [
  icon('..nnn.. .nllSn. nlSSSsn nSSsssn .CCCCC.'),
  icon('.w..... wuw..v. .w..vuv .C...v. .....C.'),
  icon('..AAA.. .AEDDA. AEDrDCA ADDDCCA .CCCCC.'),
];
export const TOWER = icon(`
  .......kk....... .......krrk..... .......krrrk.... .......kk....... ..kkk.kkkk.kkk.. ..klkkkllkkkSk..
  ..klllllllSSSk.. ..kssssssssssk.. ...klllllSSSk... ...kllkkkkSSk... ...kllkutkSSk... ...kllkttkSsk...
  ...klSllSSSSk... ...klllllSsSk... ...kllSlSSSSk... ..kllllllSSSSk.. ..kllSllSSSsSk.. ..kkkkkkkkkkkk..`);
/** What stands or floats in the open sea. */
export const SEA_THINGS = [
  icon(`
    .....k....... .....kwk..... .....kwwk.... .....kwrwk... ...kkkrrrwk.. ..kwlkwwwwlk. ..kkkkkkkkkk. .kkkkkBkkkkkk
    .kBeeeeeeeBk. ..kbBBBBBbk.. QQQkkkkkkkQQQ .MMMQQQQQMMM.`),
  icon('....nn...... ...nlSn..... ..nlSSsn.nn. ..nSSssnnlsn .QnSsssnnssn QQQnnnnQQnnQ .MMQQQQMMQQM'),
  icon('...nnn... ..nlSSn.. .QnSSsnQ. MQQnnnQQM .MMQQQMM.'),
  icon(`
    ...AA.AA.... ..AEDADEA... .ADAAEDADA.. .AA.AbAA.A.. .....B...... ....fB...... ..fffBfff... .QffffffeeQ.
    MQQeeeeeQQM. .MMQQQQQMM..`),
];
export const WAVES = [icon('.MM..... M..MM..M .....MM.'), icon('...MM... .MM..MM. M......M')];

/** Draws it with its middle at a point. */
export function drawIcon(surface: Surface, colours: MapColours, rows: Icon, { x, y }: Point): void {
  const left = Math.round(x) - (rows[0]!.length >> 1);
  const top = Math.round(y) - (rows.length >> 1);
  rows.forEach((inks, row) => {
    for (let column = 0; column < inks.length; column++) {
      if (inks[column] !== '.') setPixel(surface, left + column, top + row, colours[inks[column] as MapInk]);
    }
  });
}
