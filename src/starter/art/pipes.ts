import { still, type Sketch } from './drawing';
import { compose, recolour, tiled, type Picture } from './picture';

/** One row across each piece of copper pipe. The middle is plain, so that it can repeat. */
const BORES = {
  left: '.0cdsefgfesessss',
  right: 'ssdsddddccbbcb0.',
  middle: 'ssssssssssssssss',
  narrow: '.0dsfgessddcbc0.',
};

const RIVET = ['g.', 'ba'];

function shaft(bore: string): Picture {
  const plain = tiled([bore], 16, 16);
  const seam = [...recolour([bore], 'cdsefg', 'bccdde'), ...recolour([bore], 'bcdsef', 'cdsefg')];
  return compose(16, 16, [plain, 0, 0], [seam, 0, 14]);
}

/** A bolted steel flange on top of the shaft. */
function mouth(bore: string): Picture {
  const wide = [
    bore
      .replace('.0c', '0cc')
      .replace('.0d', '0dd')
      .replace(/(.)0\.$/, '$1b0'),
  ];
  const steel = (ramp: string): Picture => recolour(wide, 'bcdsefg', ramp);
  const [line, face] = [steel('0000000'), steel('2334556')];
  const flange = [line, steel('3445666'), face, face, face, steel('1223344'), line].flat();
  const shadow = recolour([bore, bore], 'bcdsefg', 'abbccdd');
  const bolts = recolour(RIVET, 'gba', '621');
  return compose(16, 16, [shaft(bore), 0, 0], [flange, 0, 0], [shadow, 0, 7], [bolts, 3, 2], [bolts, 11, 2]);
}

export const PIPES: readonly Sketch[] = [
  ...Object.entries(BORES).map(([piece, bore]) => still(`pipe-top-${piece}`, mouth(bore), 'solid')),
  ...Object.entries(BORES).map(([piece, bore]) => still(`pipe-${piece}`, shaft(bore), 'solid')),
];
