import { Pencil, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { setEventSound } from '../../editor/actions/sounds';
import { SOUND_EVENTS, SOUND_EVENT_NAMES, type SoundEvent } from '../../model/sound';
import { useApp, useEditor } from '../app/context';
import { FieldRow, Select } from '../controls/fields';
import { IconButton } from '../controls/IconButton';
import { LevelSongField, TitleSongField, choicesOf, idOf } from '../inspector/SongField';
import { openSound } from './actions';
import { usePreview } from './use-preview';

function EventRow({ event }: { event: SoundEvent }): ReactNode {
  const app = useApp();
  const preview = usePreview();
  const [sounds, chosen] = useEditor(({ project }) => [project.sounds, project.eventSounds[event]] as const);
  const choose = (id: number | undefined): void => {
    setEventSound(app.editor, event, id);
    if (id !== undefined) preview.playSound(id, 'once');
  };
  return (
    <FieldRow label={SOUND_EVENTS[event]}>
      {(id) => (
        <>
          <Select
            id={id}
            choices={choicesOf(sounds, 'Silence')}
            value={String(chosen ?? '')}
            onChange={(choice) => choose(idOf(choice))}
          />
          <IconButton
            label={`Hear ${event}`}
            icon={Play}
            disabled={chosen === undefined}
            onClick={() => preview.playSound(chosen!, 'once')}
          />
          <IconButton
            label={`Edit ${event}`}
            icon={Pencil}
            disabled={chosen === undefined}
            onClick={() => openSound(app, chosen!)}
          />
        </>
      )}
    </FieldRow>
  );
}

export function EventMap(): ReactNode {
  const levels = useEditor(({ project }) => project.levels);
  return (
    <div className="event-map subtle">
      <h2 className="group-name">Sounds of events</h2>
      {SOUND_EVENT_NAMES.map((event) => (
        <EventRow key={event} event={event} />
      ))}
      <h2 className="group-name">Songs</h2>
      <TitleSongField />
      {levels.map(({ id, name }) => (
        <LevelSongField key={id} level={id} label={name} />
      ))}
    </div>
  );
}
