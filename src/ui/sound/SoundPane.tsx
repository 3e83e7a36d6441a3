import { useEffect, type ReactNode } from 'react';
import { moveFocus } from '../../editor/sound-focus';
import type { App } from '../app/app';
import { useApp, useEditor } from '../app/context';
import { Tabs } from '../controls/Tabs';
import { SOUND_ACTIONS } from './actions';
import { previewOf } from './preview';
import { EventMap } from './EventMap';
import { pressSoundKey } from './keys';
import { MusicEditor } from './MusicEditor';
import { SoundEditor } from './SoundEditor';
import './sound.css';

export { SoundLists } from './SoundLists';

function connect(app: App): () => void {
  const { panes } = app;
  const preview = previewOf(app);
  panes.sound = {
    act: (action, text) => SOUND_ACTIONS[action](app, text),
    pressKey: (event) => pressSoundKey(app, event),
  };
  return () => {
    preview.stop();
    panes.sound = undefined;
  };
}

export default function SoundPane(): ReactNode {
  const app = useApp();
  const tab = useEditor(({ soundFocus }) => soundFocus.tab);
  useEffect(() => connect(app), [app]);
  return (
    <section aria-label="Sound" className="sound-pane" data-keys="work">
      <Tabs
        label="Effects, music or events"
        tabs={[
          ['effects', 'Effects'],
          ['music', 'Music'],
          ['events', 'Events'],
        ]}
        chosen={tab}
        onChoose={(chosen) => {
          previewOf(app).stop();
          moveFocus(app.editor, { tab: chosen, step: 0 });
        }}
      />
      <div className="sound-body">
        {tab === 'effects' && <SoundEditor />}
        {tab === 'music' && <MusicEditor />}
        {tab === 'events' && <EventMap />}
      </div>
    </section>
  );
}
