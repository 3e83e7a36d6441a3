import { Lock, LockOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Invader } from '../../generate/invader';
import { EASINGS, EYE_STYLES, PARTS, RANGES, type Part, type Recipe } from '../../generate/invader/recipe';
import { ChoiceField, FieldRow, NumberInput, TextField, type NumberRange } from '../controls/fields';

/** Past this the vector shape shows through, so a larger size must be typed. */
const SLIDER_SIZE = 31;

interface SliderProps extends NumberRange {
  readonly label: string;
  readonly hint: string;
  readonly value: number;
  readonly sliderMax?: number;
  readonly onChange: (value: number) => void;
}

function SliderField({ label, hint, sliderMax, ...input }: SliderProps): ReactNode {
  const { value, min, max, step, onChange } = input;
  return (
    <FieldRow label={label} hint={`${hint} (${min} to ${max})`}>
      {(id) => (
        <>
          <input
            type="range"
            aria-label={`${label} slider`}
            {...{ value, min, step }}
            max={sliderMax ?? max}
            onChange={({ target }) => onChange(target.valueAsNumber)}
          />
          <NumberInput id={id} {...input} />
        </>
      )}
    </FieldRow>
  );
}

function capitalised(word: string): string {
  return word[0]!.toUpperCase() + word.slice(1);
}

function labelled<Value extends string>(values: readonly Value[]): [Value, string][] {
  return values.map((value) => [value, capitalised(value)]);
}

interface Props {
  readonly invader: Invader;
  readonly onChange: (changes: Partial<Recipe>) => void;
  readonly onKeep: (part: Part) => void;
}

export function RecipeFields({ invader: { recipe, hue }, onChange, onKeep }: Props): ReactNode {
  return (
    <div className="invader-fields">
      <TextField
        label="Seed"
        hint="Any text. The same seed always gives the same invader"
        value={recipe.seed}
        onChange={(text) => {
          if (text.trim()) onChange({ seed: text.trim() });
        }}
      />
      <SliderField
        label="Size"
        hint="An odd number of pixels. 15 looks best, and 31 makes a boss"
        {...RANGES.size}
        sliderMax={SLIDER_SIZE}
        step={2}
        unit="px"
        value={recipe.size}
        onChange={(size) => onChange({ size: Math.round(size) | 1 })}
      />
      <SliderField
        label="Width"
        hint="How thick the limbs are"
        {...RANGES.width}
        unit="%"
        value={recipe.width}
        onChange={(width) => onChange({ width })}
      />
      <SliderField
        label="Splitting"
        hint="More pieces close the gaps in thin limbs"
        {...RANGES.splitting}
        value={recipe.splitting}
        onChange={(splitting) => onChange({ splitting })}
      />
      <ChoiceField
        label="Easing"
        hint="Where along a limb it gets thin"
        value={recipe.easing}
        choices={labelled(EASINGS)}
        onChange={(easing) => onChange({ easing })}
      />
      <ChoiceField
        label="Eyes"
        value={recipe.eyes ?? 'seed'}
        choices={[['seed', 'From the seed'], ...labelled(EYE_STYLES)]}
        onChange={(eyes) => onChange({ eyes: eyes === 'seed' ? undefined : eyes })}
      />
      <ChoiceField
        label="Colour"
        value={recipe.hue === undefined ? 'seed' : 'hue'}
        choices={[
          ['seed', 'From the seed'],
          ['hue', 'One hue'],
        ]}
        onChange={(source) => onChange({ hue: source === 'seed' ? undefined : hue })}
      />
      <SliderField
        label="Hue"
        hint="Gives every candidate this hue"
        {...RANGES.hue}
        unit="°"
        value={hue}
        onChange={(chosen) => onChange({ hue: chosen })}
      />
      <div role="group" aria-label="Keep" className="field top">
        <span className="label">Keep</span>
        <div className="field-value wraps">
          {PARTS.map((part) => {
            const from = recipe.kept[part];
            return (
              <button
                key={part}
                type="button"
                className="button"
                aria-pressed={from !== undefined}
                title={from === undefined ? `Give every candidate this one's ${part}` : `Kept from the seed "${from}"`}
                onClick={() => onKeep(part)}
              >
                {from === undefined ? <LockOpen size={12} /> : <Lock size={12} />}
                {capitalised(part)}
              </button>
            );
          })}
        </div>
      </div>
    </div>
  );
}
