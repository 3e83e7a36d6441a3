import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { updateTuning, type Scope } from '../../editor/actions/settings';
import { TUNING, type Tuning, type TuningName, type TuningOverrides } from '../../model/tuning';
import { useApp } from '../app/context';
import { FieldRow, NumberInput } from '../controls/fields';
import { IconButton } from '../controls/IconButton';

/** The physics that the tab is showing. */
export interface ShownPhysics {
  readonly scope: Scope;
  readonly tuning: Tuning;
  /** The values that the scope sets itself. */
  readonly own: TuningOverrides;
}

/** A slider covers the useful part of a range. The rest can be typed. */
const SLIDER_SPAN = 3;

function TuningRow({
  name,
  scope,
  value,
  isOwn,
}: {
  name: TuningName;
  scope: Scope;
  value: number;
  isOwn: boolean;
}): ReactNode {
  const { editor } = useApp();
  const { label, description, min, max, step, unit, default: usual } = TUNING[name];
  const editLabel = `Change ${label.toLowerCase()}`;
  const slide = (to: number | undefined): void => {
    if (editor.state.openEdit?.label !== editLabel) editor.begin(editLabel);
    editor.attempt(() => updateTuning(editor, scope, name, to));
  };
  const set = (to: number | undefined): void => {
    slide(to);
    editor.commit();
  };
  return (
    <FieldRow label={label} hint={description}>
      {(id) => (
        <>
          <input
            type="range"
            aria-label={`${label} slider`}
            min={min}
            max={Math.min(max, usual * SLIDER_SPAN || Math.max(1, Math.round(max / SLIDER_SPAN)))}
            step={step}
            value={value}
            onChange={({ target }) => slide(target.valueAsNumber)}
            onPointerUp={() => editor.commit()}
            onKeyUp={() => editor.commit()}
            onBlur={() => editor.commit()}
          />
          <NumberInput id={id} min={min} max={max} step={step} unit={unit} value={value} onChange={set} />
          <IconButton
            icon={RotateCcw}
            size={13}
            className="bare small"
            label={`Reset ${label.toLowerCase()}`}
            title="Reset"
            disabled={!isOwn}
            onClick={() => set(undefined)}
          />
        </>
      )}
    </FieldRow>
  );
}

export function TuningRows({ names, shown }: { names: readonly TuningName[]; shown: ShownPhysics }): ReactNode {
  const { scope, tuning, own } = shown;
  return names.map((name) => (
    <TuningRow key={name} name={name} scope={scope} value={tuning[name]} isOwn={own[name] !== undefined} />
  ));
}
