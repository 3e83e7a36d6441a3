import { sketchProject } from '../../../engine/testing/sketch';
import type { AbilityName } from '../../../model/abilities';
import type { Project } from '../../../model/project';
import { gap, wall } from './trials';

/** For each ability, a level that cannot be won without it. */
export const ABILITY_TRIALS: Readonly<Record<AbilityName, string>> = {
  airJump: wall(9),
  wallJump: `......#...#G\n${'......#...##\n'.repeat(20)}.@........##\n############`,
  dash: gap(14),
  glide: gap(18),
  pound: '..@.........\n########B###\n#......#B###\n#G.........#\n############',
};

export function abilityTrial(name: AbilityName, abilities: readonly AbilityName[]): Project {
  return { ...sketchProject(ABILITY_TRIALS[name]), abilities };
}
