import type { ReactNode } from 'react';
import { pitchName } from '../../model/notes';
import { MAX_PITCH } from '../../model/sound';
import { useApp } from '../app/context';
import { moveFocusByArrows } from '../controls/arrow-focus';
import { PIANO_KEYS, pressPianoKey } from './keys';
import { isBlackKey } from './symbols';
import { usePreviewState } from './use-preview';

export function Piano(): ReactNode {
  const app = useApp();
  const lowestKey = usePreviewState((state) => state.lowestKey);
  return (
    <div role="group" aria-label="Piano" className="piano" onKeyDown={moveFocusByArrows}>
      {PIANO_KEYS.map((key, semitone) => (
        <button
          key={key}
          type="button"
          className={isBlackKey(semitone) ? 'black' : 'white'}
          aria-label={pitchName(lowestKey + semitone)}
          title={`Type ${pitchName(lowestKey + semitone)} (${key})`}
          tabIndex={semitone === 0 ? 0 : -1}
          disabled={lowestKey + semitone > MAX_PITCH}
          onClick={() => pressPianoKey(app, semitone)}
        >
          {key}
        </button>
      ))}
    </div>
  );
}
