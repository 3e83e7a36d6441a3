/** By waveform. */
export const WAVEFORM_COLOURS = [
  '#ff8590',
  '#ffb238',
  '#f2e06b',
  '#7fdc8b',
  '#5ed3d0',
  '#7cb4ff',
  '#c3c7d6',
  '#d79bff',
];

/** SVG paths in a box of 20 by 12, by waveform. */
export const WAVEFORM_PATHS = [
  'M1 11 5.5 1 10 11 14.5 1 19 11',
  'M1 11 7.5 1 10 11 16.5 1 19 11',
  'M1 11 10 1V11L19 1V11',
  'M1 11V1H5.5V11H10V1H14.5V11H19',
  'M1 11V1H4V11H11V1H14V11H19',
  'M1 11 5 1 10 11 14.5 6 19 11',
  'M1 7 3 2 5 10 7 4 9 8 11 1 13 11 15 5 17 8 19 3',
  'M1 11 6 1 11 11 16 1M4 11 9 1 14 11 19 1',
];

/** SVG paths in a box of 10 by 10, by effect. */
export const EFFECT_PATHS = [
  '',
  'M0 8H2L8 2H10',
  'M0 5Q2.5 0 5 5T10 5',
  'M1 2Q8 2 8 9',
  'M9 2 1 5 9 8',
  'M1 2 9 5 1 8',
  'M0 9H2V6H5V3H8V1H10',
  'M0 8H5V2H10',
];

export function isBlackKey(pitch: number): boolean {
  return [1, 3, 6, 8, 10].includes(pitch % 12);
}
