import { ArrowRightToLine, CopyPlus, CornerDownRight, ListPlus, Plus, Repeat1, Trash2 } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { SAMPLE_RATE, scoreOfSong } from '../../audio/score';
import { transposeSong } from '../../editor/actions/notes';
import * as songs from '../../editor/actions/songs';
import { currentSong, currentSound, patternIndex } from '../../editor/sound-focus';
import { MAX_SPEED, type Song } from '../../model/sound';
import { UseIndex } from '../../model/uses';
import { useApp, useEditor } from '../app/context';
import { CommandButton } from '../controls/CommandButton';
import { Select } from '../controls/fields';
import { IconButton } from '../controls/IconButton';
import { choicesOf, idOf } from '../inspector/SongField';
import { copyPattern, openSong, openSound } from './actions';
import { Arrangement } from './Arrangement';
import { NumberBox, Heading, NOTE_MENU } from './controls';
import { useDeletion } from './DeleteDialog';
import { NoteCanvas } from './NoteCanvas';
import { PenBar } from './PenBar';
import { usePreview, usePreviewState } from './use-preview';

function Transport({ song }: { song: Song }): ReactNode {
  const { editor } = useApp();
  const preview = usePreview();
  const [repeatsPattern, follows] = usePreviewState((state) => [state.repeatsPattern, state.follows] as const);
  const [speed, seconds] = useEditor(
    ({ project }) =>
      [songs.songSpeed(project, song), Math.round(scoreOfSong(project, song).length / SAMPLE_RATE)] as const,
  );
  const toggleRepeat = (): void => {
    preview.store.setState({ repeatsPattern: !repeatsPattern });
    preview.playFromChosenPattern();
  };
  return (
    <>
      <div className="row">
        <IconButton
          label="Repeat the chosen pattern"
          icon={Repeat1}
          aria-pressed={repeatsPattern}
          onClick={toggleRepeat}
        />
        <IconButton
          label="Follow the playhead"
          icon={ArrowRightToLine}
          aria-pressed={follows}
          onClick={() => preview.store.setState({ follows: !follows })}
        />
      </div>
      {speed !== undefined && (
        <NumberBox
          label="Speed"
          hint="How long the song's quickest notes last, in 120ths of a second: more is slower"
          min={1}
          max={MAX_SPEED}
          value={speed}
          onChange={(next) => songs.setSongSpeed(editor, next)}
        />
      )}
      <span className="spacer" />
      <span className="quiet song-length">
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')},{' '}
        {song.loop === undefined ? 'then stops' : `then from ${song.loop + 1}`}
      </span>
    </>
  );
}

function ChannelSound(): ReactNode {
  const app = useApp();
  const { editor } = app;
  const [sound, project] = useEditor((state) => [currentSound(state), state.project] as const);
  const index = useMemo(() => new UseIndex(project, 'sound'), [project]);
  // The index has one user for each song, however many of its cells play the sound.
  const cells = project.songs.flatMap(({ patterns }) => patterns.flat()).filter((id) => id === sound?.id);
  const others = sound ? index.usersOf(sound.id).filter(({ kind }) => kind !== 'song') : [];
  const uses = cells.length + others.length;
  return (
    <>
      <Select
        name="Sound of the chosen channel"
        choices={choicesOf(project.sounds, 'Empty: draw to fill it')}
        value={String(sound?.id ?? '')}
        onChange={(choice) => songs.setChannel(editor, idOf(choice) ?? null)}
      />
      {sound && (
        <button
          type="button"
          className="button bare"
          title="Open this sound alone, for its speed, length and loop"
          onClick={() => openSound(app, sound.id)}
        >
          Open
        </button>
      )}
      {uses > 1 && (
        <button
          type="button"
          className="button lit"
          title={`An edit changes all ${uses} places. This gives the chosen one a copy of its own`}
          onClick={() => editor.edit('Unshare sound', (project) => songs.withOwnSound(project, editor.state))}
        >
          Used {uses} times: unshare
        </button>
      )}
    </>
  );
}

export function MusicEditor(): ReactNode {
  const app = useApp();
  const { editor } = app;
  const [song, all, index] = useEditor(
    (state) => [currentSong(state), state.project.songs, patternIndex(state)] as const,
  );
  const deletion = useDeletion('song', song);
  if (!song) {
    return (
      <div className="empty">
        This project has no songs.
        <CommandButton id="sound.addSong" icon={Plus}>
          New song
        </CommandButton>
      </div>
    );
  }
  const patternTools = [
    {
      label: 'New pattern',
      icon: ListPlus,
      run: () => songs.insertPattern(editor, 'Add pattern', songs.EMPTY_PATTERN),
    },
    {
      label: 'Duplicate pattern',
      icon: CopyPlus,
      run: () => songs.insertPattern(editor, 'Duplicate pattern', song.patterns[index]!),
    },
    { label: 'Delete pattern', icon: Trash2, run: () => songs.removePattern(editor) },
    {
      label: 'Loop back to this pattern',
      icon: CornerDownRight,
      isOn: song.loop === index,
      run: () => songs.toggleSongLoop(editor),
    },
  ];
  const menu = [
    { label: 'Duplicate song', run: () => songs.duplicateSong(editor) },
    { label: 'Transpose the song up', run: () => transposeSong(editor, 1) },
    { label: 'Transpose the song down', run: () => transposeSong(editor, -1) },
    ...['-', ...NOTE_MENU, '-', 'sound.exportWav'],
    { label: 'Delete song', run: deletion.askToDelete },
  ];
  return (
    <>
      <div className="toolbar">
        <Heading
          kind="song"
          item={song}
          all={all}
          menu={menu}
          onChoose={(id) => openSong(app, id)}
          onRename={(name) => songs.renameSong(editor, name)}
        />
        <Transport key={song.id} song={song} />
      </div>
      <Arrangement
        song={song}
        menu={[...patternTools, '-', { label: 'Copy pattern', run: () => copyPattern(app) }, 'edit.paste']}
      />
      <div className="toolbar pattern-tools">
        <div role="group" aria-label="Pattern" className="row">
          {patternTools.map(({ run, isOn, ...tool }) => (
            <IconButton key={tool.label} {...tool} aria-pressed={isOn} onClick={run} />
          ))}
        </div>
        <ChannelSound />
      </div>
      <PenBar />
      <NoteCanvas isRoll />
      {deletion.dialog}
    </>
  );
}
