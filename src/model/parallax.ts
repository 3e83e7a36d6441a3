import { CELL, type Point } from './geometry';
import type { Layer, Level, Project } from './project';
import { screenOf } from './screen';

/** How far a layer scrolls for each pixel of the camera's, across and down. */
export function parallaxOf({ collides, parallax, verticalParallax = parallax }: Layer): Point {
  return collides ? { x: 1, y: 1 } : { x: parallax, y: verticalParallax };
}

/**
 * All layers line up when the middle of the view is at this point of the level, as in Tiled. Unless the level sets one,
 * that is the view of its bottom-left corner, where horizons are drawn.
 */
export function parallaxOriginOf(project: Project, level: Level): Point {
  const screen = screenOf(project);
  const [right, up] = level.parallaxOrigin ?? [screen.width / 2, screen.height / 2];
  return { x: right, y: level.height * CELL - up };
}
