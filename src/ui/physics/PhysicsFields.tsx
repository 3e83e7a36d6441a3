import { useMemo, useState, type ReactNode } from 'react';
import { replacePhysics, type Scope } from '../../editor/actions/settings';
import { currentLevel } from '../../editor/state';
import {
  FEEL_GROUPS,
  FEEL_NAMES,
  HITBOX_NAMES,
  TUNING,
  TUNING_NAMES,
  TUNING_PRESETS,
  resolveTuning,
  type Tuning,
  type TuningName,
} from '../../model/tuning';
import { jumpReach } from '../../playtest/jump-arcs';
import { useApp, useEditor } from '../app/context';
import { Select } from '../controls/fields';
import { AbilityFields } from './AbilityFields';
import { FootFields } from './FootFields';
import { JumpShapeFields } from './JumpShapeFields';
import { TuningRows } from './TuningRows';
import './physics.css';

const SCOPES = [
  ['project', 'Whole game'],
  ['level', 'This level only'],
] as const;
const PRESETS = Object.keys(TUNING_PRESETS).map((name) => [name, name] as const);

/** The values of the feel in which `wanted` differs from the other tuning. */
function differences(wanted: Tuning, other: Tuning): [TuningName, number][] {
  return FEEL_NAMES.filter((name) => wanted[name] !== other[name]).map((name) => [name, wanted[name]]);
}

function Group({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <fieldset>
      <legend className="group-name">{name}</legend>
      {children}
    </fieldset>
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

/** Each level starts afresh, on its own values if it has any. */
export default function PhysicsFields(): ReactNode {
  return <LevelPhysics key={useEditor(({ levelId, openCount }) => `${openCount} ${levelId}`)} />;
}

function LevelPhysics(): ReactNode {
  const { editor } = useApp();
  const [ofProject, ofLevel] = useEditor((state) => [state.project.physics, currentLevel(state).physics] as const);
  const overridden = TUNING_NAMES.filter((name) => ofLevel[name] !== undefined);
  const hasOwnAbilities = useEditor((state) => currentLevel(state).abilities !== undefined);
  const [scope, setScope] = useState<Scope>(overridden.length > 0 || hasOwnAbilities ? 'level' : 'project');
  const own = scope === 'level' ? ofLevel : ofProject;
  const tuning = useMemo(() => resolveTuning(ofProject, own), [ofProject, own]);
  const shown = { scope, tuning, own };
  const preset = PRESETS.find(([name]) => differences(resolveTuning(TUNING_PRESETS[name]!), tuning).length === 0)?.[0];
  const applyPreset = (name: string): void => {
    const inherited = resolveTuning(scope === 'level' ? ofProject : {});
    const kept = Object.entries(own).filter(([key]) => !FEEL_NAMES.includes(key as TuningName));
    const feel = differences(resolveTuning(TUNING_PRESETS[name]!), inherited);
    replacePhysics(editor, `${name} physics`, scope, Object.fromEntries([...feel, ...kept]));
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
      <Group name="Abilities">
        <AbilityFields shown={shown} />
      </Group>
      <Group name="Jump shape">
        <JumpShapeFields shown={shown} />
      </Group>
      {Object.entries(FEEL_GROUPS).map(([heading, names]) => (
        <Group key={heading} name={heading}>
          <TuningRows names={names} shown={shown} />
        </Group>
      ))}
      <Group name="Hitbox and feet">
        <TuningRows names={HITBOX_NAMES} shown={shown} />
        <FootFields tuning={tuning} />
      </Group>
    </div>
  );
}
