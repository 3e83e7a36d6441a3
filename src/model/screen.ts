import { CELL, type Size } from './geometry';

/** As the file has it, in px. */
export type ScreenSize = readonly [width: number, height: number];

export const DEFAULT_SCREEN: ScreenSize = [256, 240];
export const SMALLEST_SCREEN: ScreenSize = [128, 128];
export const LARGEST_SCREEN: ScreenSize = [640, 360];

export const SCREEN_PRESETS: readonly (readonly [name: string, size: ScreenSize])[] = [
  ['Classic', DEFAULT_SCREEN],
  ['Square', SMALLEST_SCREEN],
  ['4:3', [256, 192]],
  ['4:3', [320, 240]],
  ['16:9', [320, 180]],
  ['16:9', [384, 216]],
  ['16:9', [480, 270]],
  ['16:9', LARGEST_SCREEN],
];

interface HasScreen {
  readonly screen?: ScreenSize | undefined;
}

/** The size of the game's picture, in px. */
export function screenOf({ screen = DEFAULT_SCREEN }: HasScreen): Size {
  return { width: screen[0], height: screen[1] };
}

/** The whole cells that a screen covers. Levels are measured, ruled and grown in these. */
export function screenInCells(project: HasScreen): Size {
  const { width, height } = screenOf(project);
  return { width: Math.ceil(width / CELL), height: Math.ceil(height / CELL) };
}

/** The same in px, which is a little more than the picture where that does not end on a whole cell. */
export function screenGridOf(project: HasScreen): Size {
  const { width, height } = screenInCells(project);
  return { width: width * CELL, height: height * CELL };
}

export function isSameScreen(a: HasScreen, b: HasScreen): boolean {
  return String(a.screen ?? DEFAULT_SCREEN) === String(b.screen ?? DEFAULT_SCREEN);
}
