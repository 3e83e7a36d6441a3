import type { Hero } from '../world';

/** What holds the hero up. It decides how he moves in a tick, and which jumps and abilities he can start. */
export type Mode = 'ground' | 'air' | 'ladder' | 'water';

export function modeOf(hero: Hero): Mode {
  if (hero.climbing) return 'ladder';
  if (hero.swimming) return 'water';
  return hero.grounded ? 'ground' : 'air';
}
