import type { EditorState } from '../../editor/state';
import { CELL, clamp, type Box, type Point } from '../../model/geometry';
import type { Level, Project } from '../../model/project';
import { screenOf } from '../../model/screen';
import type { Frame } from '../../player/protocol';
import type { View } from '../canvas/viewport';
import type { Findings } from '../playtest/findings';
import type * as WiringMarks from './wiring-marks';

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
  /** Fetched once a level has channels. */
  readonly wiring: Partial<typeof WiringMarks>;
}

/** Where a camera in the middle of the view would be. */
export function cameraAround(project: Project, level: Level, { x, y }: Point): Point {
  const screen = screenOf(project);
  return {
    x: clamp(x - screen.width / 2, 0, Math.max(0, level.width * CELL - screen.width)),
    y: Math.min(Math.max(y - screen.height / 2, 0), level.height * CELL - screen.height),
  };
}
