import { ChevronDown, Ellipsis, Play, Plus, Square } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { Numbered } from '../../model/sound';
import { CommandButton } from '../controls/CommandButton';
import { DraftInput, NumberInput } from '../controls/fields';
import { MenuButton, type MenuEntry } from '../controls/menus';
import { usePreview, usePreviewState } from './use-preview';

interface NumberBoxProps {
  readonly label: string;
  readonly hint: string;
  readonly min: number;
  readonly max: number;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

export function NumberBox({ label, hint, ...input }: NumberBoxProps): ReactNode {
  const id = useId();
  return (
    <span className="count" title={`${hint} (${input.min} to ${input.max})`}>
      <label htmlFor={id}>{label}</label>
      <NumberInput id={id} {...input} />
    </span>
  );
}

interface HeadingProps {
  readonly kind: 'sound' | 'song';
  readonly item: Numbered;
  readonly all: readonly Numbered[];
  readonly menu: readonly MenuEntry[];
  readonly onChoose: (id: number) => void;
  readonly onRename: (name: string) => void;
}

/** Play, and the name of what is open with the ways to change it. */
export function Heading({ kind, item, all, menu, onChoose, onRename }: HeadingProps): ReactNode {
  const preview = usePreview();
  const isPlaying = usePreviewState(({ playing }) => playing !== null);
  const choices = all.map(({ id, name }) => ({ label: name, isOn: id === item.id, run: () => onChoose(id) }));
  return (
    <div className="row sound-heading">
      <button
        type="button"
        className="button icon lit"
        aria-label={`${isPlaying ? 'Stop' : 'Hear'} the ${kind}`}
        title={`${isPlaying ? 'Stop' : 'Hear'} the ${kind} (Space)`}
        onClick={() => preview.toggle()}
      >
        {isPlaying ? <Square size={14} fill="currentColor" /> : <Play size={14} fill="currentColor" />}
      </button>
      <DraftInput
        key={item.id}
        name={kind === 'song' ? 'Song name' : 'Sound name'}
        text={item.name}
        onCommit={onRename}
      />
      <MenuButton label={`Open another ${kind}`} icon={ChevronDown} entries={choices} />
      <CommandButton id={kind === 'song' ? 'sound.addSong' : 'sound.addSound'} icon={Plus} />
      <MenuButton label={`More for this ${kind}`} icon={Ellipsis} entries={menu} />
    </div>
  );
}

export const NOTE_MENU: readonly MenuEntry[] = [
  ...['edit.cut', 'edit.copy', 'edit.paste'],
  { label: 'Transpose notes', entries: ['sound.up', 'sound.down', 'sound.octaveUp', 'sound.octaveDown'] },
];
