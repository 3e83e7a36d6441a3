import type { EditorState } from '../../editor/state';
import { CELL, SCREEN_HEIGHT, SCREEN_WIDTH, clamp, type Box, type Point } from '../../model/geometry';
import type { Level, Project } from '../../model/project';
import type { Frame } from '../../player/protocol';
import type { View } from '../canvas/viewport';
import type { Findings } from '../playtest/findings';

/** Below this scale the level is drawn at a pixel a cell. */
export const FAR_SCALE = 1 / 4;

/** What every part of the painter's picture is drawn from. */
export interface PaintContext {
  readonly context: CanvasRenderingContext2D;
  readonly view: View;
  readonly state: EditorState;
  readonly project: Project;
  readonly level: Level;
  /** The cells in view. */
  readonly seenCells: Box;
  readonly tick: number;
  /** Whether the pointer or the keyboard's cursor is on the canvas. */
  readonly isPointing: boolean;
  readonly game: Frame | undefined;
  readonly findings: Findings;
}

/** Where a camera in the middle of the view would be. */
export function cameraAround(level: Level, { x, y }: Point): Point {
  return {
    x: clamp(x - SCREEN_WIDTH / 2, 0, Math.max(0, level.width * CELL - SCREEN_WIDTH)),
    y: Math.min(Math.max(y - SCREEN_HEIGHT / 2, 0), level.height * CELL - SCREEN_HEIGHT),
  };
}
