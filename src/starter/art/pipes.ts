import { still, type Sketch } from './drawing';
import { compose, recolour, tiled, type Picture } from './picture';

/** One row across each piece of copper pipe. The middle is plain, so that it can repeat. */
const BORES = {
  left: '.0cdsfgfssfssdsd',
  right: 'ddddddcdcccbbc0.',
  middle: 'dddddddddddddddd',
  narrow: '.0csfgfssddcbc0.',
};

const BOLT = ['65', '21'];

function shaft(bore: string): Picture {
  const plain = tiled([bore], 16, 16);
  const seam = [...recolour([bore], 'cdsfg', 'bcdsf'), ...recolour([bore], 'bcdsf', 'cdsfg')];
  return compose(16, 16, [plain, 0, 0], [seam, 0, 14]);
}

/** A bolted steel flange on top of the shaft. */
function mouth(bore: string): Picture {
  const wide = [
    bore
      .replace('.0c', '0cc')

      .replace('c0.', 'bc0'),
  ];
  const steel = (ramp: string): Picture => recolour(wide, 'bcdsfg', ramp);
  const line = steel('000000');
  const face = steel('234556');
  const flange = [line, steel('345666'), face, face, face, steel('123344'), line].flat();
  const shadow = recolour([bore, bore], 'bcdsfg', 'abbcdd');
  return compose(16, 16, [shaft(bore), 0, 0], [flange, 0, 0], [shadow, 0, 7], [BOLT, 3, 2], [BOLT, 11, 2]);
}

export const PIPES: readonly Sketch[] = [
  ...Object.entries(BORES).map(([piece, bore]) => still(`pipe-top-${piece}`, mouth(bore), 'solid')),
  ...Object.entries(BORES).map(([piece, bore]) => still(`pipe-${piece}`, shaft(bore), 'solid')),
];
