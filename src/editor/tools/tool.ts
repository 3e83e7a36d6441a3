import type { Box, Point } from '../../model/geometry';
import type { Grid } from '../../model/grid';
import type { Placement } from '../../model/project';
import type { Drag, Pointer } from '../drag';
import type { Editor } from '../editor';
import type { EditorState } from '../state';

export type { Drag, Pointer };

/** What a press here would do. */
export interface Preview {
  /** The current layer as it would be. */
  readonly cells?: Grid;
  /** In px. */
  readonly outline?: Box;
  readonly erases?: boolean;
  readonly entity?: Omit<Placement, 'id' | 'name'>;
}

export interface Tool {
  readonly label: string;
  readonly keys: readonly string[];
  /** For the status bar. */
  readonly hint: string;
  /** From the keyboard it takes one Enter to start and another to finish. */
  readonly spans?: boolean;
  /** It works on the current layer's cells, which a parallax preview may have shifted. */
  readonly onLayer?: boolean;
  /** It must only read the state. The edit opens after it returns, and is committed on release. */
  press(editor: Editor, pointer: Pointer): Drag;
  /** `seen` is the cells in view; a preview need not be right beyond them. */
  preview?(state: EditorState, pointer: Point, seen: Box): Preview;
}
