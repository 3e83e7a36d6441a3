import { Plus } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { currentSong, currentSound } from '../../editor/sound-focus';
import type { Numbered } from '../../model/sound';
import { useApp, useEditor } from '../app/context';
import { moveFocusByArrows } from '../controls/arrow-focus';
import { CommandButton } from '../controls/CommandButton';
import { SearchBox, Section, matches } from '../palettes/Section';
import { openSong, openSound } from './actions';

interface Props {
  readonly items: readonly Numbered[];
  readonly chosen: number | undefined;
  readonly onChoose: (id: number) => void;
}

function Rows({ items, chosen, onChoose }: Props): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => void list.current?.querySelector('.chosen')?.scrollIntoView({ block: 'nearest' }), [chosen]);
  const stop = items.find(({ id }) => id === chosen) ?? items[0];
  return (
    <ul ref={list} className="rows" onKeyDown={moveFocusByArrows}>
      {items.map(({ id, name }) => (
        <li key={id} className={id === chosen ? 'chosen' : ''}>
          <button
            type="button"
            className="row-main"
            title={`${name}. A script knows it by this name, or as ${id}`}
            aria-current={id === chosen}
            tabIndex={id === stop?.id ? 0 : -1}
            onClick={() => onChoose(id)}
          >
            <span className="row-name">{name}</span>
            <span className="row-note">{id}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

/** In place of the tiles and entities, while the sound pane is showing. */
export function SoundLists(): ReactNode {
  const app = useApp();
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
        <Rows items={songs} chosen={songId} onChoose={(id) => openSong(app, id)} />
      </Section>
      <Section name="Effects" className="tile-section" tools={tools}>
        <Rows items={found.filter(({ id }) => !parts.has(id))} chosen={soundId} onChoose={(id) => openSound(app, id)} />
      </Section>
      <Section name="Parts of songs" className="entity-section">
        <Rows items={found.filter(({ id }) => parts.has(id))} chosen={soundId} onChoose={(id) => openSound(app, id)} />
      </Section>
    </>
  );
}
