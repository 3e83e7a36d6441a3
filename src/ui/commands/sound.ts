import type { Command } from '../../editor/commands/command';
import type { EditorState } from '../../editor/state';
import type { App } from '../app/app';
import type { SoundAction } from '../sound/action-names';

// The sound pane is loaded on demand, so these commands only name an action, and the pane carries it out.

function showsNotes({ pane, soundFocus }: EditorState): boolean {
  return pane === 'sound' && soundFocus.tab !== 'events';
}

function paneCommand(action: SoundAction, label: string, isEnabled = showsNotes): Command<App> {
  return { id: `sound.${action}`, label, isEnabled, run: ({ panes }) => panes.sound?.act(action) };
}

export const SOUND_COMMANDS: readonly Command<App>[] = [
  {
    id: 'pane.sound',
    label: 'Show sounds and music',
    run: ({ editor }) => editor.set({ pane: 'sound', cursor: null }),
  },
  {
    id: 'sound.mute',
    label: 'Mute',
    keys: ['Shift+M'],
    scope: 'page',
    isOn: (_state, { player }) => player.speakers.store.getState().isMuted,
    run: ({ player }) => player.speakers.store.setState(({ isMuted }) => ({ isMuted: !isMuted })),
  },
  paneCommand('play', 'Hear or stop the sound or song'),
  paneCommand('addSound', 'New sound', ({ pane }) => pane === 'sound'),
  paneCommand('addSong', 'New song', ({ pane }) => pane === 'sound'),
  paneCommand('mutate', 'Mutate the sound', (state) => showsNotes(state) && state.project.sounds.length > 0),
  paneCommand('up', 'Transpose a semitone up'),
  paneCommand('down', 'Transpose a semitone down'),
  paneCommand('octaveUp', 'Transpose an octave up'),
  paneCommand('octaveDown', 'Transpose an octave down'),
  paneCommand('exportWav', 'Export as WAV'),
];

/** What each general command does in the sound pane. Null disables one that would change a level or sprite unseen. */
const IN_SOUND_PANE: Readonly<Record<string, SoundAction | null>> = {
  'edit.cut': 'cut',
  'edit.copy': 'copy',
  'edit.delete': 'delete',
  'edit.duplicate': 'duplicate',
  'edit.selectAll': 'selectAll',
  'edit.cancel': 'cancel',
  'edit.flipX': null,
  'edit.flipY': null,
  'edit.rotate': null,
  'brush.previous': null,
  'brush.next': null,
};

/** While the sound pane is showing, the general editing commands work on notes. In the world pane they have nothing to work on. */
export function withSoundPaneAction(command: Command<App>): Command<App> {
  const action = IN_SOUND_PANE[command.id];
  if (action === undefined) return command;
  return {
    ...command,
    isEnabled(state) {
      if (state.pane === 'world') return false;
      if (state.pane === 'sound') return action !== null && showsNotes(state);
      return command.isEnabled?.(state) ?? true;
    },
    run(app) {
      if (action && app.editor.state.pane === 'sound') app.panes.sound?.act(action);
      else command.run(app);
    },
  };
}
