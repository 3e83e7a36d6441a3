import { Blend, Plus, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { moveColour } from '../../editor/actions/colours';
import type { Editor } from '../../editor/editor';
import { setColour } from '../../model/edits/palette';
import { useApp, useEditor } from '../app/context';
import { CommandButton } from '../controls/CommandButton';
import { DraftInput } from '../controls/fields';
import { reordering } from '../controls/reorder';
import { Swatches } from '../controls/Swatches';
import { readHex, toHex, toOklch, type Oklch } from './colour-space';

const LABEL = 'Change colour';
const CHANNELS = [
  { key: 'l', name: 'Lightness', max: 1, step: 0.005, digits: 2 },
  { key: 'c', name: 'Chroma', max: 0.33, step: 0.002, digits: 2 },
  { key: 'h', name: 'Hue', max: 360, step: 1, digits: 0 },
] as const;
const TRACK_STOPS = 9;

function Sliders({ index, hex }: { index: number; hex: string }): ReactNode {
  const { editor } = useApp();
  // Hex loses a grey's hue and any chroma beyond the screen's, so the sliders keep their own values while they apply.
  const [slid, setSlid] = useState<{ hex: string; colour: Oklch } | null>(null);
  const colour = slid?.hex === hex ? slid.colour : toOklch(hex);
  const slide = (changed: Oklch): void => {
    const next = toHex(changed);
    setSlid({ hex: next, colour: changed });
    if (editor.state.openEdit?.label !== LABEL) editor.begin(LABEL);
    editor.attempt(() => editor.update((project) => setColour(project, index, next)));
  };
  const finish = (): void => void (editor.state.openEdit?.label === LABEL && editor.commit());
  return CHANNELS.map(({ key, name, max, step, digits }) => {
    const stops = Array.from({ length: TRACK_STOPS }, (_, at) =>
      toHex({ ...colour, [key]: (max * at) / (TRACK_STOPS - 1) }),
    );
    return (
      <div key={key} className="colour-channel" title={`${name}, in OKLCH`}>
        <span aria-hidden>{key.toUpperCase()}</span>
        <input
          type="range"
          aria-label={name}
          style={{ '--track': `linear-gradient(90deg, ${stops.join()})` } as CSSProperties}
          min={0}
          max={max}
          step={step}
          value={colour[key]}
          onChange={({ target }) => slide({ ...colour, [key]: target.valueAsNumber })}
          onPointerUp={finish}
          onKeyUp={finish}
          onBlur={finish}
        />
        <span aria-hidden>{colour[key].toFixed(digits)}</span>
      </div>
    );
  });
}

/** Choosing a colour also chooses a tool that uses it. */
function chooseColour(editor: Editor, colour: number): void {
  const { spriteTool } = editor.state;
  editor.set({ colour, spriteTool: spriteTool === 'eraser' || spriteTool === 'pick' ? 'pencil' : spriteTool });
}

export function Colours(): ReactNode {
  const { editor } = useApp();
  const [index, hex] = useEditor(({ colour, project }) => [colour, project.palette[colour]!] as const);
  const list = useRef<HTMLDivElement>(null);
  useEffect(
    () => void list.current!.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest' }),
    [index],
  );
  return (
    <>
      <div ref={list} className="colour-list" {...reordering((from, to) => moveColour(editor, from, to))}>
        <Swatches
          label="Palette"
          chosen={index}
          hasTransparent
          isMovable
          onChoose={(colour) => chooseColour(editor, colour)}
        />
      </div>
      <div className="row subtle">
        <span className="colour-number" title="The colour's number, for scripts">
          {index}
        </span>
        {index === 0 ? (
          <span className="spacer quiet">Transparent</span>
        ) : (
          <DraftInput
            key={index}
            name="Hex"
            text={hex}
            onCommit={(text) => editor.edit(LABEL, (project) => setColour(project, index, readHex(text)))}
          />
        )}
        <CommandButton id="colour.add" icon={Plus} className="small" />
        <CommandButton id="colour.ramp" icon={Blend} className="small" />
        <CommandButton id="colour.remove" icon={Trash2} className="small" />
      </div>
      {index > 0 && <Sliders key={index} index={index} hex={hex} />}
    </>
  );
}
