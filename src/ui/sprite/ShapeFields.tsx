import type { ReactNode } from 'react';
import { SHAPE_PRESETS, chooseMaterial, fitOutline, setHurtingSide, setOutline } from '../../editor/actions/shapes';
import { chosenSprites } from '../../editor/actions/sprites';
import { currentSprite } from '../../editor/state';
import type { Outline } from '../../model/edits/shapes';
import { flagByte } from '../../model/flags';
import { CELL } from '../../model/geometry';
import { isSameShape, outlineOf, placedShape, type Side } from '../../model/shape';
import { useApp, useEditor } from '../app/context';
import { moveFocusByArrows } from '../controls/arrow-focus';
import { CommandButton } from '../controls/CommandButton';
import { ChoiceField, NumberInput } from '../controls/fields';

const SIDE_CHOICES: readonly (readonly [Side | '', string])[] = [
  ['', 'every side'],
  ['top', 'above only'],
  ['bottom', 'below only'],
  ['left', 'the left only'],
  ['right', 'the right only'],
];

function ShapeIcon({ outline }: { outline: Outline }): ReactNode {
  const points = outlineOf(placedShape(outline, 0)).map(({ x, y }) => `${x},${y}`);
  return (
    <svg className="shape-icon" viewBox={`0 0 ${CELL} ${CELL}`} aria-hidden>
      <rect width={CELL} height={CELL} opacity={0.2} />
      <polygon points={points.join(' ')} />
    </svg>
  );
}

function Presets({ outline }: { outline: Outline }): ReactNode {
  const { editor } = useApp();
  const chosen = SHAPE_PRESETS.findIndex(([, preset]) => isSameShape(preset, outline));
  return (
    <div role="group" aria-label="Shape presets" className="shape-presets" onKeyDown={moveFocusByArrows}>
      {SHAPE_PRESETS.map(([label, preset], index) => (
        <button
          key={label}
          type="button"
          className="tile"
          aria-label={label}
          title={label}
          aria-pressed={index === chosen}
          tabIndex={index === Math.max(0, chosen) ? 0 : -1}
          onClick={() => setOutline(editor, preset)}
        >
          <ShapeIcon outline={preset} />
        </button>
      ))}
    </div>
  );
}

type NumberOfShape = readonly [
  label: string,
  value: number,
  min: number,
  max: number,
  changed: (value: number) => Outline,
];

/** Each range is what keeps the shape within its cell, and more than nothing. */
function numbersOf(outline: Outline): NumberOfShape[] {
  if (outline.slope) {
    const [left, right] = outline.slope;
    return [
      ['Left', left, right === 0 ? 1 : 0, CELL, (value) => ({ ...outline, slope: [value, right] })],
      ['Right', right, left === 0 ? 1 : 0, CELL, (value) => ({ ...outline, slope: [left, value] })],
    ];
  }
  const [x, y, width, height] = outline.box ?? [0, 0, CELL, CELL];
  return [
    ['X', x, 0, CELL - 1, (value) => ({ box: [value, y, Math.min(width, CELL - value), height] })],
    ['Y', y, 0, CELL - 1, (value) => ({ box: [x, value, width, Math.min(height, CELL - value)] })],
    ['Width', width, 1, CELL - x, (value) => ({ box: [x, y, value, height] })],
    ['Height', height, 1, CELL - y, (value) => ({ box: [x, y, width, value] })],
  ];
}

function Numbers({ outline }: { outline: Outline }): ReactNode {
  const { editor } = useApp();
  return (
    <div role="group" aria-label={outline.slope ? 'Heights of the slope' : 'Box'} className="shape-numbers">
      {numbersOf(outline).map(([label, value, min, max, changed]) => (
        <label key={label}>
          {label}
          <NumberInput value={value} min={min} max={max} onChange={(typed) => setOutline(editor, changed(typed))} />
        </label>
      ))}
    </div>
  );
}

function MaterialField(): ReactNode {
  const { editor } = useApp();
  const materials = useEditor(({ project }) => project.materials);
  const names = useEditor((state) => [...new Set(chosenSprites(state).map(({ material }) => material ?? ''))]);
  return (
    <ChoiceField
      label="Material"
      hint="How it feels: its grip, push, bounce and more"
      choices={[['', 'none'], ...materials.map(({ name }) => [name, name] as const)]}
      value={names.length === 1 ? names[0] : undefined}
      onChange={(name) => chooseMaterial(editor, name || undefined)}
    />
  );
}

export function ShapeFields(): ReactNode {
  const { editor } = useApp();
  const [sprite, flags] = useEditor((state) => [currentSprite(state), state.project.flags] as const);
  if (!sprite) return null;
  const { hurtsFrom, ...outline } = sprite.shape ?? {};
  const isHazard = (sprite.flags & flagByte(flags, ['hazard'])) !== 0;
  return (
    <div key={sprite.id} className="sprite-details shape-fields">
      <Presets outline={outline} />
      <Numbers outline={outline} />
      <button type="button" className="button" onClick={() => fitOutline(editor)}>
        Fit to the picture
      </button>
      {sprite.flags === 0 && !sprite.material && (
        <p className="quiet">It has no flag or material, so it does nothing in any shape.</p>
      )}
      {(isHazard || hurtsFrom) && (
        <ChoiceField
          label="Hurts from"
          hint="Spikes hurt from the side that they point to"
          choices={SIDE_CHOICES}
          value={hurtsFrom ?? ''}
          onChange={(side) => setHurtingSide(editor, side || undefined)}
        />
      )}
      <MaterialField />
      <CommandButton id="sprite.materials">Materials…</CommandButton>
    </div>
  );
}
