import { Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useApp } from '../app/context';
import { CommandButton } from '../controls/CommandButton';

export function Volume(): ReactNode {
  const { store } = useApp().player.speakers;
  const { volume, isMuted } = useStore(store);
  return (
    <>
      <CommandButton id="sound.mute" icon={isMuted || volume === 0 ? VolumeX : Volume2} className="bare" />
      <input
        type="range"
        className={`volume ${isMuted ? 'muted' : ''}`}
        aria-label="Master volume"
        title="Master volume"
        step={5}
        value={Math.round(100 * volume)}
        onChange={({ target }) => store.setState({ volume: target.valueAsNumber / 100, isMuted: false })}
      />
    </>
  );
}
