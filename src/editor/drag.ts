import type { Point } from '../model/geometry';

/** A pointer's place, in px of the level or the sprite. */
export interface Pointer extends Point {
  readonly shift?: boolean;
  readonly alt?: boolean;
  /** The right button, or a pen's barrel button. */
  readonly secondary?: boolean;
  /** A pen's eraser end. */
  readonly erases?: boolean;
  /** How near a handle counts as on it, in px of the level. */
  readonly reach?: number;
}

/** What a tool does between a press and its release. `move` is called for the press too. */
export interface Drag {
  readonly label: string;
  move(pointer: Pointer): void;
  release?(): void;
}
