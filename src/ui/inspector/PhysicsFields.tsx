import { RotateCcw } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { replacePhysics, updateTuning, type Scope } from '../../editor/actions/settings';
import { currentLevel } from '../../editor/state';
import { TUNING, TUNING_NAMES, TUNING_PRESETS, resolveTuning, type Tuning, type TuningName } from '../../model/tuning';
import { jumpReach } from '../../playtest/jump-arcs';
import { useApp, useEditor } from '../app/context';
import { FieldRow, NumberInput, Select } from '../controls/fields';
import { IconButton } from '../controls/IconButton';

const SCOPES = [
  ['project', 'Whole game'],
  ['level', 'This level only'],
] as const;
const PRESETS = Object.keys(TUNING_PRESETS).map((name) => [name, name] as const);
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
            max={Math.min(max, usual * SLIDER_SPAN)}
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

function JumpReach({ tuning }: { tuning: Tuning }): ReactNode {
  const { editor } = useApp();
  const reaches = useMemo(
    () =>
      (['standing', 'walking', 'running'] as const).map((pace) => ({
        pace,
        ...jumpReach(editor.state.project, tuning, pace),
      })),
    [editor, tuning],
  );
  return (
    <dl className="reach" aria-label="A full jump, in cells">
      {reaches.map(({ pace, height, length }) => (
        <div key={pace}>
          <dt>{pace} jump</dt>
          <dd>
            {height.toFixed(1)} {pace === 'standing' ? 'cells high' : `high, ${length.toFixed(1)} long`}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function PhysicsFields(): ReactNode {
  const { editor } = useApp();
  const [ofProject, ofLevel] = useEditor((state) => [state.project.physics, currentLevel(state).physics] as const);
  const overridden = TUNING_NAMES.filter((name) => ofLevel[name] !== undefined);
  const [scope, setScope] = useState<Scope>(overridden.length > 0 ? 'level' : 'project');
  const own = scope === 'level' ? ofLevel : ofProject;
  const tuning = useMemo(() => resolveTuning(ofProject, own), [ofProject, own]);
  const preset = PRESETS.find(
    ([name]) => JSON.stringify(resolveTuning(TUNING_PRESETS[name]!)) === JSON.stringify(tuning),
  )?.[0];
  const applyPreset = (name: string): void => {
    const wanted = resolveTuning(TUNING_PRESETS[name]!);
    const inherited = resolveTuning(scope === 'level' ? ofProject : {});
    const differences = TUNING_NAMES.filter((key) => wanted[key] !== inherited[key]).map(
      (key) => [key, wanted[key]] as const,
    );
    replacePhysics(editor, `${name} physics`, scope, Object.fromEntries(differences));
  };
  return (
    <div className="physics">
      <div className="physics-head">
        <div className="row">
          <Select name="Physics of" choices={SCOPES} value={scope} onChange={setScope} />
          <Select name="Preset" choices={PRESETS} value={preset ?? 'Custom'} onChange={applyPreset} />
          <button
            type="button"
            className="button"
            title={scope === 'level' ? "Use the game's physics" : 'Go back to the defaults'}
            disabled={Object.keys(own).length === 0}
            onClick={() => replacePhysics(editor, 'Reset physics', scope, {})}
          >
            Reset all
          </button>
        </div>
        <JumpReach tuning={tuning} />
      </div>
      {scope === 'project' && overridden.length > 0 && (
        <p className="quiet">
          This level has its own {overridden.map((name) => TUNING[name].label.toLowerCase()).join(', ')}.
        </p>
      )}
      {TUNING_NAMES.map((name) => (
        <TuningRow key={name} name={name} scope={scope} value={tuning[name]} isOwn={own[name] !== undefined} />
      ))}
    </div>
  );
}
