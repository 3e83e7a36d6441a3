import { Plus } from 'lucide-react';
import { memo, useEffect, useRef, useState, type ReactNode } from 'react';
import { moveInList } from '../../editor/actions/sounds';
import { currentSong, currentSound } from '../../editor/sound-focus';
import type { Numbered } from '../../model/sound';
import type { App } from '../app/app';
import { useApp, useEditor } from '../app/context';
import { moveFocusByArrows } from '../controls/arrow-focus';
import { CommandButton } from '../controls/CommandButton';
import { reordering } from '../controls/reorder';
import { SearchBox, matches } from '../controls/SearchBox';
import { Section } from '../palettes/Section';
import { openSong, openSound } from './actions';

interface Props {
  readonly items: readonly Numbered[];
  readonly chosen: number | undefined;
  readonly open: (app: App, id: number) => void;
  readonly list: 'sounds' | 'songs';
}

interface RowProps extends Numbered, Pick<Props, 'open'> {
  readonly isChosen: boolean;
  /** Whether the Tab key stops at this row. */
  readonly isStop: boolean;
}

const Row = memo(function Row({ id, name, isChosen, isStop, open }: RowProps): ReactNode {
  const app = useApp();
  return (
    <li className={isChosen ? 'chosen' : ''}>
      <button
        type="button"
        className="row-main"
        value={id}
        draggable
        title={`${name}. A script knows it by this name, or as ${id}. Drag it, or press Ctrl and an arrow key, to move it`}
        aria-current={isChosen}
        tabIndex={isStop ? 0 : -1}
        onClick={() => open(app, id)}
      >
        <span className="row-name">{name}</span>
        <span className="row-note">{id}</span>
      </button>
    </li>
  );
});

function Rows({ items, chosen, open, list: key }: Props): ReactNode {
  const app = useApp();
  const move = (id: number, onto: number): void => {
    moveInList(app.editor, key, id, onto);
    open(app, id);
  };
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => void list.current?.querySelector('.chosen')?.scrollIntoView({ block: 'nearest' }), [chosen]);
  const stop = items.find(({ id }) => id === chosen) ?? items[0];
  return (
    <ul ref={list} className="rows" onKeyDown={moveFocusByArrows} {...reordering(move)}>
      {items.map(({ id, name }) => (
        <Row key={id} id={id} name={name} isChosen={id === chosen} isStop={id === stop?.id} open={open} />
      ))}
    </ul>
  );
}

/** In place of the tiles and entities, while the sound pane is showing. */
export function SoundLists(): ReactNode {
  const [search, setSearch] = useState('');
  const [sounds, songs, eventSounds, soundId, songId] = useEditor((state) => {
    const { project, soundFocus } = state;
    const song = soundFocus.tab === 'music' ? currentSong(state) : undefined;
    const sound = soundFocus.tab === 'events' ? undefined : currentSound(state);
    return [project.sounds, project.songs, project.eventSounds, sound?.id, song?.id] as const;
  });
  const parts = new Set(songs.flatMap(({ patterns }) => patterns.flat()));
  for (const id of Object.values(eventSounds)) parts.delete(id);
  const found = sounds.filter(({ name }) => matches(search, name));
  const tools = (
    <>
      <SearchBox label="Search effects and parts" value={search} onChange={setSearch} />
      <CommandButton id="sound.addSound" icon={Plus} className="bare small" />
    </>
  );
  return (
    <>
      <Section
        name="Songs"
        className="list-section"
        tools={<CommandButton id="sound.addSong" icon={Plus} className="bare small" />}
      >
        <Rows items={songs} chosen={songId} open={openSong} list="songs" />
      </Section>
      <Section name="Effects" className="tile-section" tools={tools}>
        <Rows items={found.filter(({ id }) => !parts.has(id))} chosen={soundId} open={openSound} list="sounds" />
      </Section>
      <Section name="Parts of songs" className="entity-section">
        <Rows items={found.filter(({ id }) => parts.has(id))} chosen={soundId} open={openSound} list="sounds" />
      </Section>
    </>
  );
}
