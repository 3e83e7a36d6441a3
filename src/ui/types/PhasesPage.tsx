import { Plus, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { withOverride } from '../../model/edits/lists';
import { withPhases, withoutPhase } from '../../model/edits/types';
import { MAX_HIT_POINTS, MAX_PHASES } from '../../model/enemy-traits';
import { poseOfPhase, type Phase } from '../../model/entity-type';
import { phaseFieldsOf } from '../../model/trait-mixes';
import { useApp } from '../app/context';
import { NumberField } from '../controls/fields';
import { IconButton } from '../controls/IconButton';
import { TypeField, type PageProps } from './TypeField';

interface CardProps extends PageProps {
  readonly index: number;
  readonly hitPoints: number;
  readonly onRemove: () => void;
}

function PhaseCard({ type, change, index, hitPoints, onRemove }: CardProps): ReactNode {
  const phase = type.phases![index]!;
  const title = `Phase ${index + 2}`;
  const picker = useRef<HTMLSelectElement>(null);
  const set = (changes: Partial<Phase>): void =>
    change((old) => withPhases(old, old.phases!.with(index, { ...old.phases![index]!, ...changes })));
  const setValue = (name: string, value: unknown): void => set({ fields: withOverride(phase.fields, name, value) });
  const isNumber = (name: string): number => Number(type.fields[name]!.kind === 'number');
  const unset = phaseFieldsOf(type)
    .filter((name) => !Object.hasOwn(phase.fields, name))
    .sort((a, b) => isNumber(b) - isNumber(a));
  const addPicked = (): void => {
    const name = picker.current!.value;
    setValue(name, type.fields[name]!.default);
  };
  return (
    <section className="type-card" aria-label={title}>
      <div className="type-card-head">
        <h3>{title}</h3>
        <p className="quiet">Under Look, the pose “{poseOfPhase(index)}” can give it another sprite.</p>
        <IconButton icon={X} size={14} className="bare small" label={`Remove phase ${index + 2}`} onClick={onRemove} />
      </div>
      <NumberField
        label="Begins at"
        hint="It begins with the hit that leaves this many hit points"
        unit="hit points"
        min={1}
        max={MAX_HIT_POINTS}
        value={phase.at}
        onChange={(at) => set({ at })}
      />
      {phase.at >= hitPoints && <p className="warning">It starts with {hitPoints}, so no hit begins this phase.</p>}
      {Object.entries(phase.fields).map(([name, value]) => (
        <div key={name} className="row">
          <div className="spacer">
            <TypeField
              type={type}
              name={name}
              field={type.fields[name]!}
              value={value}
              onChange={(to) => setValue(name, to)}
            />
          </div>
          <IconButton
            icon={X}
            size={14}
            className="bare small"
            label={`Leave ${type.fields[name]!.label} unchanged`}
            onClick={() => setValue(name, undefined)}
          />
        </div>
      ))}
      {unset.length > 0 && (
        <div className="row spaced type-heading">
          <select ref={picker} className="input" aria-label="Field to change">
            {unset.map((name) => (
              <option key={name} value={name}>
                {type.fields[name]!.label}
              </option>
            ))}
          </select>
          <button type="button" className="button" data-once onClick={addPicked}>
            <Plus size={14} /> Change it in this phase
          </button>
        </div>
      )}
    </section>
  );
}

export function PhasesPage({ type, change }: PageProps): ReactNode {
  const { editor } = useApp();
  const adder = useRef<HTMLButtonElement>(null);
  const { phases = [] } = type;
  const hitPoints = type.traits.includes('health') ? Number(type.fields.hitPoints?.default ?? 3) : 1;
  const next = Math.min(hitPoints, ...phases.map(({ at }) => at)) - 1;
  const remove = (index: number): void => {
    editor.edit('Remove phase', (project) => withoutPhase(project, type.name, index));
    adder.current?.focus();
  };
  return (
    <>
      <p className="type-card quiet">
        {hitPoints > 1
          ? 'As it loses hit points, each phase gives some of its fields other values: it may speed up, or begin to leap or to shoot.'
          : 'Phases go by hit points. Give it more than one under Combat.'}
      </p>
      {phases.map((_, index) => (
        <PhaseCard
          key={index}
          type={type}
          change={change}
          index={index}
          hitPoints={hitPoints}
          onRemove={() => remove(index)}
        />
      ))}
      <button
        ref={adder}
        type="button"
        className="button type-heading"
        data-once
        disabled={hitPoints <= 1 || phases.length >= MAX_PHASES}
        onClick={() => change((old) => withPhases(old, [...phases, { at: Math.max(1, next), fields: {} }]))}
      >
        <Plus size={14} /> Add a phase
      </button>
    </>
  );
}
