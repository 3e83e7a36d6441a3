import { useId, useLayoutEffect, useState, type KeyboardEvent, type ReactNode } from 'react';
import { clamp } from '../../model/geometry';
import { useApp } from '../app/context';

interface Labelled {
  readonly label: string;
  readonly hint?: string;
}

/** Undefined stands for several selected things that differ. */
interface Editable<Value> extends Labelled {
  readonly value: Value | undefined;
  readonly onChange: (value: Value) => void;
}

const MIXED = 'mixed';

export function FieldRow({ label, hint, children }: Labelled & { children: (id: string) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="field" title={hint ?? label}>
      <label htmlFor={id}>{label}</label>
      <div className="field-value">{children(id)}</div>
    </div>
  );
}

interface DraftProps {
  readonly id?: string;
  readonly name?: string;
  readonly text: string | undefined;
  readonly placeholder?: string;
  readonly rows?: number;
  readonly isNumber?: boolean;
  readonly autoFocus?: boolean;
  readonly onCommit: (text: string) => void;
  readonly onStep?: (steps: number, text: string) => void;
  readonly onDone?: () => void;
}

/** Typing is kept here until Enter, or leaving the field or the page, makes it one edit. Esc drops it. */
export function DraftInput({
  id,
  name,
  text,
  placeholder,
  rows,
  isNumber,
  autoFocus,
  onCommit,
  onStep,
  onDone,
}: DraftProps): ReactNode {
  const [draft, setDraft] = useState<string | null>(null);
  const { session } = useApp();
  const isChanged = draft !== null && draft !== text;
  const finish = (keeps: boolean): void => {
    // The session may have taken the text already, in this same event.
    const isWaiting = isChanged && session.state.isTyping;
    session.setTyping(undefined);
    if (keeps && isWaiting) onCommit(draft);
    setDraft(null);
    onDone?.();
  };
  useLayoutEffect(() => {
    if (!isChanged) return;
    session.setTyping(() => {
      onCommit(draft);
      setDraft(null);
      onDone?.();
    });
    return () => session.setTyping(undefined);
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    const steps = event.key === 'ArrowUp' ? 1 : event.key === 'ArrowDown' ? -1 : 0;
    if (event.key === 'Escape' || (event.key === 'Enter' && !(rows && event.shiftKey))) {
      event.preventDefault();
      finish(event.key === 'Enter');
    } else if (steps && onStep) {
      event.preventDefault();
      onStep(steps * (event.shiftKey ? 10 : 1), draft ?? text ?? '');
      setDraft(null);
    }
  };
  const Input = rows ? 'textarea' : 'input';
  return (
    <Input
      id={id}
      aria-label={name}
      className="input"
      rows={rows}
      value={draft ?? text ?? ''}
      placeholder={text === undefined ? MIXED : placeholder}
      inputMode={isNumber ? 'decimal' : undefined}
      spellCheck={false}
      autoComplete="off"
      autoFocus={autoFocus}
      data-settled={draft === null}
      onFocus={({ target }) => autoFocus && target.select()}
      onChange={({ target }) => setDraft(target.value)}
      onBlur={() => finish(true)}
      onKeyDown={onKeyDown}
    />
  );
}

export function TextField({
  value,
  onChange,
  rows,
  placeholder,
  ...label
}: Editable<string> & { rows?: number; placeholder?: string }): ReactNode {
  return (
    <FieldRow {...label}>
      {(id) => <DraftInput id={id} text={value} rows={rows} placeholder={placeholder} onCommit={onChange} />}
    </FieldRow>
  );
}

export interface NumberRange {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  readonly unit?: string;
}

/** Without the noise of binary fractions. */
function tidy(value: number): number {
  return Number(value.toPrecision(10));
}

type NumberInputProps = NumberRange & Omit<Editable<number>, 'label'> & { id?: string; name?: string };

export function NumberInput({ id, name, value, onChange, min, max, step = 1, unit }: NumberInputProps): ReactNode {
  const change = (text: string, by = 0): void => {
    // A comma may be a decimal mark or a thousands mark. Before exactly three digits, and after no lone zero, it is the second.
    const number = parseFloat(text.replace(/(?<=[1-9]\d*),(?=\d{3}\b)/g, '').replace(',', '.')) + by;
    if (Number.isFinite(number)) onChange(tidy(clamp(step === 1 ? Math.round(number) : number, min, max)));
  };
  return (
    <span className="number">
      <DraftInput
        id={id}
        name={name}
        text={value === undefined ? undefined : String(tidy(value))}
        isNumber
        onCommit={change}
        onStep={(steps, text) => change(text, steps * step)}
      />
      {unit && <span className="unit">{unit}</span>}
    </span>
  );
}

export function NumberField({ label, hint, ...input }: Editable<number> & NumberRange): ReactNode {
  return (
    <FieldRow label={label} hint={`${hint ?? label} (${input.min} to ${input.max})`}>
      {(id) => <NumberInput id={id} {...input} />}
    </FieldRow>
  );
}

export function CheckField({ value, onChange, ...label }: Editable<boolean>): ReactNode {
  return (
    <FieldRow {...label}>
      {(id) => (
        <input
          id={id}
          type="checkbox"
          checked={value === true}
          ref={(box) => void (box && (box.indeterminate = value === undefined))}
          onChange={({ target }) => onChange(target.checked)}
        />
      )}
    </FieldRow>
  );
}

type Choices<Value> = readonly (readonly [value: Value, label: string])[];
type SelectProps<Value> = Omit<Editable<Value>, 'label'> & { choices: Choices<Value>; id?: string; name?: string };

export function Select<Value extends string>({ id, name, value, choices, onChange }: SelectProps<Value>): ReactNode {
  const index = choices.findIndex(([choice]) => choice === value);
  return (
    <select
      id={id}
      aria-label={name}
      title={name}
      className="input"
      value={index}
      onChange={({ target }) => onChange(choices[Number(target.value)]![0])}
    >
      {index < 0 && (
        <option value={-1} disabled>
          {value ?? MIXED}
        </option>
      )}
      {choices.map(([choice, label], at) => (
        <option key={choice} value={at}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function ChoiceField<Value extends string>({
  label,
  hint,
  ...select
}: Editable<Value> & { choices: Choices<Value> }): ReactNode {
  return (
    <FieldRow label={label} hint={hint}>
      {(id) => <Select id={id} {...select} />}
    </FieldRow>
  );
}
