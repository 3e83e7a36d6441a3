import type { ReactNode } from 'react';
import { updateLevel } from '../../model/edits/levels';
import { withOverride } from '../../model/edits/lists';
import { findLevel } from '../../model/lookup';
import type { Numbered } from '../../model/sound';
import { useApp, useEditor } from '../app/context';
import { ChoiceField } from '../controls/fields';

/** For a `Select`: ids as text, after an empty one that stands for none. */
export function choicesOf(items: readonly Numbered[], none: string): (readonly [string, string])[] {
  return [['', none], ...items.map(({ id, name }) => [String(id), name] as const)];
}

export function idOf(choice: string): number | undefined {
  return choice === '' ? undefined : Number(choice);
}

interface Props {
  readonly label: string;
  readonly hint: string;
  readonly song: number | undefined;
  readonly onChange: (song: number | undefined) => void;
}

function SongField({ song, onChange, ...label }: Props): ReactNode {
  const songs = useEditor(({ project }) => project.songs);
  return (
    <ChoiceField
      {...label}
      choices={choicesOf(songs, 'Silence')}
      value={String(song ?? '')}
      onChange={(choice) => onChange(idOf(choice))}
    />
  );
}

export function LevelSongField({ level, label }: { level: string; label: string }): ReactNode {
  const { editor } = useApp();
  const song = useEditor(({ project }) => findLevel(project, level)?.song);
  const choose = (id: number | undefined): void =>
    void editor.edit('Change song', (project) => updateLevel(project, level, (old) => withOverride(old, 'song', id)));
  return (
    <SongField label={label} hint="The level's song, unless its script calls music" song={song} onChange={choose} />
  );
}

export function TitleSongField(): ReactNode {
  const { editor } = useApp();
  const song = useEditor(({ project }) => project.titleSong);
  const choose = (id: number | undefined): void =>
    void editor.edit('Change song', (project) => withOverride(project, 'titleSong', id));
  return (
    <SongField
      label="Opening song"
      hint="For the first and last screens of the whole game"
      song={song}
      onChange={choose}
    />
  );
}
