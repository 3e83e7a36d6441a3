import { memoize } from '../../model/memo';
import { nearestColour, toRgb } from '../../model/rgb';

/** By the characters that stand for them in the map's small pictures. */
const WANTED = {
  k: '#191325',
  n: '#2b2540',
  s: '#616283',
  S: '#8b91ad',
  l: '#bec7d8',
  w: '#fdfbf4',
  b: '#663733',
  B: '#8e5239',
  e: '#e3a35c',
  f: '#f6d095',
  q: '#ab2c44',
  r: '#e5483f',
  v: '#ff9fa4',
  o: '#f67e35',
  t: '#fcb437',
  u: '#ffe869',
  A: '#1c5448',
  C: '#2a7e4b',
  D: '#4fab45',
  E: '#92d24e',
  K: '#2f559e',
  L: '#3884cf',
  M: '#58b2ea',
  Q: '#cfeefa',
  U: '#82509a',
  V: '#b67ec6',
};

export type MapInk = keyof typeof WANTED;
export type MapColours = Readonly<Record<MapInk, number>>;

/** The map's colours, picked from whatever palette the project has. */
export const mapColoursOf = memoize((palette: readonly string[]) => {
  const entries = Object.entries(WANTED).map(([ink, colour]) => [ink, nearestColour(palette, toRgb(colour))]);
  return Object.fromEntries(entries) as MapColours;
});
