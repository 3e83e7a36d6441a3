import { furthestTrail } from '../../../engine/camera';
import { widthOfHero } from '../../../engine/hero/stance';
import { CELL } from '../../../model/geometry';
import { CAMERA_ASSUMPTIONS } from '../assumptions';
import type { StaticLevel } from './static-level';

/** px by which the hero may be behind a camera's edge, between ticks, without being crushed. */
const BEHIND_CAMERA = 8;
/** px by which he may be ahead of a scrolling camera, where a wall keeps it from pushing him back. */
export const AHEAD_OF_CAMERA = 2 * CELL;

/** Whether the level's camera is a wall behind him for a whole life. A door would bring it back. */
export function neverGoesBack({ compiled, doors }: StaticLevel): boolean {
  return CAMERA_ASSUMPTIONS[compiled.level.camera] !== 'cannotHelp' && doors.length === 0;
}

/** Whether it scrolls by itself, and he cannot get further ahead than `AHEAD_OF_CAMERA`, from one corner to the next. */
export function setsThePace({ compiled, longestStep }: StaticLevel): boolean {
  return CAMERA_ASSUMPTIONS[compiled.level.camera] === 'pushes' && longestStep < CELL && !compiled.hasShapes;
}

/** The first column that he can still be in, with such a camera at this x. */
export function firstColumnInView({ longestStep }: StaticLevel, cameraX: number): number {
  return Math.floor((cameraX - BEHIND_CAMERA - longestStep) / CELL);
}

/** The least x of such a camera once any part of him has been in a column. */
export function leastCameraX(level: StaticLevel, column: number): number {
  const { compiled, longestStep } = level;
  const middle = column * CELL - widthOfHero(compiled) / 2 - longestStep;
  const scrollingTrail = setsThePace(level) ? compiled.screen.width + AHEAD_OF_CAMERA : Infinity;
  const trail = CAMERA_ASSUMPTIONS[compiled.level.camera] === 'pushes' ? scrollingTrail : furthestTrail(compiled);
  return Math.min(middle - trail, compiled.width - compiled.screen.width);
}
