import type { Box } from '../../model/geometry';
import type { Editor } from '../editor';
import type { EditorState } from '../state';

/**
 * Where a command's keys work:
 * - `anywhere`: even while typing.
 * - `page`: everywhere but in text fields.
 * - `editor`: as `page`, but not in the game.
 * - `level`, `sprite`: as `editor`, while that pane is showing.
 * - `painter`: with the focus in the level's or the sounds' own pane.
 * - `work`: as `painter`, and as `sprite`.
 */
export type KeyScope = 'anywhere' | 'page' | 'editor' | 'level' | 'sprite' | 'painter' | 'work';

/** Menus, shortcuts, tooltips and the command palette all come from these. */
export interface Command<Context = { editor: Editor }> {
  readonly id: string;
  readonly label: string;
  /** Such as `Ctrl+Shift+Z`. Ctrl is Cmd on macOS. */
  readonly keys?: readonly string[];
  readonly scope?: KeyScope;
  readonly isEnabled?: (state: EditorState) => boolean;
  /** Makes it a toggle. */
  readonly isOn?: (state: EditorState, context: Context) => boolean;
  /** The cells that it would act on. A menu outlines them while its item is pointed at. */
  readonly area?: (state: EditorState) => Box;
  /** It may run in the middle of a drag. Any other command ends the drag first. */
  readonly duringDrag?: boolean;
  readonly run: (context: Context) => void;
}

export function runCommand<Context extends { editor: Editor }>(command: Command<Context>, context: Context): void {
  const { editor } = context;
  if (!command.duringDrag) editor.commit();
  if (command.isEnabled?.(editor.state) ?? true) editor.attempt(() => command.run(context));
}
