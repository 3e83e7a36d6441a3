import { useId, useLayoutEffect, useState, type KeyboardEvent, type ReactNode } from 'react';
import { clamp } from '../../model/geometry';
import { useApp } from '../app/context';

interface Labelled {
  readonly label: string;
  readonly hint?: string;
}

/** `value` is undefined when several things are selected and their values differ. */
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
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === 'Escape' || (event.key === 'Enter' && !(rows && event.shiftKey))) {
      event.preventDefault();
      finish(event.key === 'Enter');
    } else if (direction && onStep) {
      event.preventDefault();
      const steps = event.shiftKey ? 10 : 1;
      onStep(direction * steps, draft ?? text ?? '');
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

/** Rounds away the noise of binary fractions, so that 0.1 + 0.2 shows as 0.3. */
function tidy(value: number): number {
  return Number(value.toPrecision(10));
}

type NumberInputProps = NumberRange & Omit<Editable<number>, 'label'> & { id?: string; name?: string };

export function NumberInput({ id, name, value, onChange, min, max, step = 1, unit }: NumberInputProps): ReactNode {
  const change = (text: string, by = 0): void => {
    // The comma in "1,500" separates thousands. In "1,5" and "0,500" it is a decimal mark.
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
          ref={(box) => {
            if (box) box.indeterminate = value === undefined;
          }}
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
