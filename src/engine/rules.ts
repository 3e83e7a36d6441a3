import { TICKS_PER_SECOND } from '../model/tuning';

/** Seconds in a tick. */
export const DT = 1 / TICKS_PER_SECOND;

/** Edges closer than this, in px, touch without overlapping. It absorbs rounding, and nothing that a player can see. */
export const EPSILON = 1e-6;

/** The fixed numbers of the game. Those that a designer tunes are in `model/tuning.ts`. */
export const RULES = {
  /** px by which the hero may overlap a hazard unhurt. */
  hazardGrace: 3,
  /** How long he is safe after a hit, a star lasts, a door takes, and a pickup takes to rise out of its block. */
  safeTicks: 120,
  starTicks: 600,
  doorTicks: 24,
  riseTicks: 24,
  /** How long an enemy that was just stomped or kicked ignores the hero. */
  ignoreHeroTicks: 12,
  /** In px/s. */
  hopSpeed: 300,
  snapperSpeed: 45,
  fireballBounce: 190,
  poleSlideSpeed: 120,
  /** px from the hero's centre within which snappers stay in and cannons hold fire. */
  holdBackDistance: 34,
  maxFireballs: 2,
  coinsPerLife: 100,
} as const;

export const SCORES = {
  coin: 200,
  stomp: 100,
  knockOut: 200,
  brick: 50,
  pickup: 1000,
  poleCell: 250,
  second: 10,
} as const;

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}
