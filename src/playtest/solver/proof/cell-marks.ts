// What the proof knows of a cell, as bits.

/** Solid for good. */
export const WALL = 1;
/** Solid at some time. */
export const OBSTACLE = 2;
/** Can be stood on at some time. */
export const FLOOR = 4;
export const CLIMBABLE = 8;
/** A shape or a material can move a body that is in it, so any flight is taken to start afresh from its top. */
export const CARRYING = 16;
/** He can graze the hazard that fills it, but not get through alive. */
export const DEADLY = 32;
/** To stand in it kills him, unless he also stands in a neighbour that is safe. */
export const DEADLY_FLOOR = 64;
