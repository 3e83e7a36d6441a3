import { mirrored, picture } from './picture';

/** An iron barrel with a brass muzzle at each end, over a cart wheel. */
export const CANNON = mirrored(
  picture(`
  .000....
  0ugu0000
  0tut0566
  00ts0455
  00ts0344
  00ts0333
  00sd0200
  0dsd00ee
  0cdc0eda
  .000edad
  ...0eaa5
  ...0ddd4
  ...0daac
  ..00cdac
  .0430ccc
  00000000`),
);
