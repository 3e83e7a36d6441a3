import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeNotes } from '../../editor/actions/notes';
import { selectedSteps } from '../../editor/sound-focus';
import { EFFECTS, MAX_VOLUME, WAVEFORMS } from '../../model/sound';
import { useApp } from '../app/context';
import { moveFocusByArrows } from '../controls/arrow-focus';
import { CommandButton } from '../controls/CommandButton';
import { Select } from '../controls/fields';
import { NumberBox } from './controls';
import type { Pen } from './preview';
import { HIGHEST_OCTAVE_KEY } from './keys';
import { WAVEFORM_COLOURS, WAVEFORM_PATHS } from './symbols';
import { usePreview, usePreviewState } from './use-preview';

const EFFECT_CHOICES = EFFECTS.map((name, index) => [name, index ? name : 'no effect'] as const);
const A4 = 33;

/** What new notes are made of. A change goes to the selected notes too. */
export function PenBar(): ReactNode {
  const { editor } = useApp();
  const preview = usePreview();
  const [pen, lowestKey] = usePreviewState((state) => [state.pen, state.lowestKey] as const);
  const choose = (changes: Partial<Pen>, isForAll = false): void => {
    preview.store.setState({ pen: { ...pen, ...changes } });
    if (!isForAll && !selectedSteps(editor.state)) return preview.playNote({ ...pen, ...changes, pitch: A4 });
    changeNotes(editor, `Change ${Object.keys(changes).join()}`, 'all', (note) => ({ ...note, ...changes }));
    preview.playChange();
  };
  return (
    <div className="toolbar pen">
      <div role="group" aria-label="Waveform" className="row" onKeyDown={moveFocusByArrows}>
        {WAVEFORMS.map((name, waveform) => (
          <button
            key={name}
            type="button"
            className="button icon"
            aria-label={name}
            title={`Draw with ${name}. It also changes the selected notes, or with Shift all`}
            aria-pressed={waveform === pen.waveform}
            tabIndex={waveform === pen.waveform ? 0 : -1}
            onClick={({ shiftKey }) => choose({ waveform }, shiftKey)}
          >
            <svg
              width={20}
              height={12}
              fill="none"
              stroke={WAVEFORM_COLOURS[waveform]}
              strokeWidth={1.4}
              strokeLinejoin="round"
            >
              <path d={WAVEFORM_PATHS[waveform]} />
            </svg>
          </button>
        ))}
      </div>
      <Select
        name="Note effect"
        choices={EFFECT_CHOICES}
        value={EFFECTS[pen.effect]}
        onChange={(name) => choose({ effect: EFFECTS.indexOf(name) })}
      />
      <NumberBox
        label="Volume"
        hint="Of new and selected notes"
        min={1}
        max={MAX_VOLUME}
        value={pen.volume}
        onChange={(volume) => choose({ volume })}
      />
      <NumberBox
        label="Octave"
        hint="Of the piano's first key; - and = change it"
        min={2}
        max={HIGHEST_OCTAVE_KEY / 12 + 2}
        value={lowestKey / 12 + 2}
        onChange={(octave) => preview.store.setState({ lowestKey: (octave - 2) * 12 })}
      />
      <div className="row subtle">
        <CommandButton id="sound.down" icon={ArrowDown} />
        <CommandButton id="sound.up" icon={ArrowUp} />
      </div>
    </div>
  );
}
