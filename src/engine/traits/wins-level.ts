import { win } from '../hero/outcome';
import type { Trait } from './trait';

export const winsLevel: Trait = {
  defeated: win,
  // A shot, a shell or a pit can defeat it however far off the hero is, so no bound on his reach proves anything.
  analysis: 'unknown',
};
