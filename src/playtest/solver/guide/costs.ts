/** What each step from one cell to the next adds to an estimate. */
export const COSTS = {
  sidestep: 4,
  rise: 2,
  fall: 1,
  /** Added to a jump that needs a run-up or good timing, and to one from a platform, which he may have to wait for. */
  hardJump: 12,
  platform: 2,
  brick: 12,
  crumble: 16,
  door: 8,
  /** Working a key, lock, switch or plate. */
  mechanism: 12,
  /** For each coin, gem or enemy that a channel needs. It outweighs the way to the next, so that each one is progress. */
  treasure: 300,
  hazard: 120,
  /** These three cannot be done at all. They are priced only to find where a shut way is weakest. */
  unbreakableBrick: 500,
  jumpFromThinAir: 700,
  wall: 1500,
} as const;
