import type { Editor } from '../editor';
import type { EditorState } from '../state';

/**
 * Where a command's keys are heard: `anywhere`, even while typing; in the whole `page` but for text; in the `editor`,
 * which leaves out the game too; around the `level` or `sprite` pane while it is showing; only in the level's or
 * the sounds' own pane, the `painter`; or on the `work` in hand, which is the painter or anywhere around the sprite pane.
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
  /** It may run in the middle of a drag. Any other command ends the drag first. */
  readonly duringDrag?: boolean;
  readonly run: (context: Context) => void;
}

export function runCommand<Context extends { editor: Editor }>(command: Command<Context>, context: Context): void {
  const { editor } = context;
  if (!command.duringDrag) editor.commit();
  if (command.isEnabled?.(editor.state) ?? true) editor.attempt(() => command.run(context));
}
