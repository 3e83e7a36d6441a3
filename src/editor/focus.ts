import type { Bitmap } from '../model/bitmap';
import type { Box } from '../model/geometry';
import type { Mask } from '../model/mask';
import type { Project } from '../model/project';
import type { Floating } from './clip';

/** Pixels taken up from a frame, and the frame without them. */
export interface LiftedPixels {
  readonly clip: Bitmap;
  readonly under: Bitmap;
}

export interface PixelSelection {
  readonly spriteId: number;
  readonly box: Box;
  /**
   * The frame always holds the real result. This only lets the next move give back what was covered, or what hung over
   * the edge, and it applies only while the frame is `result` and the colours have the same numbers.
   */
  readonly lifted?: LiftedPixels & { readonly result: Uint8Array; readonly palette: Project['palette'] };
}

export interface Selection {
  readonly cells: Mask | null;
  readonly entities: ReadonlySet<string>;
}

export const NOTHING_SELECTED: Selection = { cells: null, entities: new Set() };

/** What the sound pane shows. */
export interface SoundFocus {
  readonly tab: 'effects' | 'music' | 'events';
  readonly soundId: number;
  readonly songId: number;
  readonly pattern: number;
  readonly channel: number;
  /** The cursor among the notes, and the other end of the selection. */
  readonly step: number;
  readonly anchor: number | null;
}

/** What is being worked on. Undo goes back to it. */
export interface Focus {
  readonly levelId: string;
  readonly selection: Selection;
  readonly floating: Floating | null;
  readonly pixelSelection: PixelSelection | null;
  /** Only for an edit that was made in the sprite editor. */
  readonly spriteId?: number;
  readonly frame?: number;
  /** Only for an edit that was made in the sound pane. */
  readonly soundFocus?: SoundFocus;
}
