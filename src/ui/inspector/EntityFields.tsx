import { Crosshair, Plus, Trash2, X } from 'lucide-react';
import { Suspense, lazy, type ReactNode } from 'react';
import { deleteSelection } from '../../editor/actions/selection';
import { placeSelected, renameSelected, setField } from '../../editor/actions/settings';
import { selectedEntities } from '../../editor/state';
import { fieldsOf } from '../../engine/traits/fields';
import { entityTypesOf, findField, withDefaults } from '../../model/entity-types';
import { MAX_COORDINATE, type Field, type Link, type Path } from '../../model/fields';
import { CELL, cellAt } from '../../model/geometry';
import { findLevel, findSprite } from '../../model/lookup';
import type { Project } from '../../model/project';
import { counted } from '../../model/wording';
import { useApp, useEditor } from '../app/context';
import { CheckField, ChoiceField, FieldRow, NumberField, NumberInput, Select, TextField } from '../controls/fields';
import { IconButton } from '../controls/IconButton';
import { ChannelField } from './ChannelField';
import { DialogueField } from './DialogueField';

// It brings all the starter art.
const MechanismOffer = lazy(() => import('./MechanismOffer'));

const COORDINATE = { min: -MAX_COORDINATE, max: MAX_COORDINATE };

/** The value that all of them have, or undefined. */
function shared<Value>(values: readonly Value[]): Value | undefined {
  const first = JSON.stringify(values[0]);
  return values.every((value) => value === values[0] || JSON.stringify(value) === first) ? values[0] : undefined;
}

function describeLink(project: Project, link: Link): string {
  const level = findLevel(project, link.level);
  const entity = level?.entities.find(({ id }) => id === link.entity);
  if (!level || (link.entity && !entity)) return 'A broken link';
  if (!entity) return `The start of ${level.name}`;
  const { x, y } = cellAt(entity);
  return `${entity.name || `The ${entity.type} at ${x}, ${y}`} in ${level.name}`;
}

function LinkField({ name, field, link }: { name: string; field: Field; link: Link | null | undefined }): ReactNode {
  const { editor } = useApp();
  const ids = useEditor(({ project }) => project.levels.map(({ id }) => id));
  const names = useEditor(({ project }) => project.levels.map((level) => level.name));
  const described = useEditor(({ project }) => (link ? describeLink(project, link) : undefined));
  const isPicking = useEditor(({ linking }) => linking?.field === name);
  const choices = [
    ['', name === 'leadsTo' ? 'The next level' : 'Nowhere'] as const,
    ...ids.map((id, index) => [id, `The start of ${names[index]}`] as const),
  ];
  const leadsToStart = link && !link.entity && ids.includes(link.level);
  const target = leadsToStart ? link.level : described;
  const value = link === null ? '' : target;
  const pick = (): void => {
    const { levelId, selection } = editor.state;
    editor.set({
      pane: 'level',
      linking: isPicking ? null : { level: levelId, entities: selection.entities, field: name },
    });
  };
  return (
    <>
      <FieldRow label={field.label} hint={described ?? field.description}>
        {(id) => (
          <Select
            id={id}
            value={value}
            choices={choices}
            onChange={(level) => setField(editor, name, level ? { level } : null)}
          />
        )}
      </FieldRow>
      <div className="field">
        <span />{' '}
        <button
          type="button"
          className="button"
          aria-pressed={isPicking}
          title="Click an entity, in this level or another, to lead there"
          onClick={pick}
        >
          <Crosshair size={14} /> Pick target
        </button>
      </div>
    </>
  );
}

function PathField({ field, path, onChange }: { field: Field; path: Path; onChange: (path: Path) => void }): ReactNode {
  const [lastX, lastY] = path.at(-1) ?? [0, 0];
  return (
    <>
      {path.map(([x, y], index) => (
        <FieldRow
          key={index}
          label={`${field.label} point ${index + 1}`}
          hint="An offset from the entity. It can be dragged in the level too"
        >
          {(id) => (
            <>
              <NumberInput
                id={id}
                {...COORDINATE}
                unit="x"
                value={x}
                onChange={(value) => onChange(path.with(index, [value, y]))}
              />
              <NumberInput
                name={`Point ${index + 1}, y`}
                {...COORDINATE}
                unit="y"
                value={y}
                onChange={(value) => onChange(path.with(index, [x, value]))}
              />
              <IconButton
                icon={X}
                size={14}

                className="bare"
                label={`Remove point ${index + 1}`}
                title="Remove this point"
                onClick={() => onChange(path.toSpliced(index, 1))}
              />
            </>
          )}
        </FieldRow>
      ))}
      <div className="field">
        <span />
        <button
          type="button"
          className="button"
          title="Or drag the + handle in the level"
          onClick={() => onChange([...path, [lastX, lastY - 2 * CELL]])}
        >
          <Plus size={14} /> Add a point
        </button>
      </div>
    </>
  );
}

interface DeclaredProps {
  readonly name: string;
  readonly field: Field;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

export function DeclaredField({ name, field, value, onChange }: DeclaredProps): ReactNode {
  const common = { label: field.label, hint: field.description, onChange };
  switch (field.kind) {
    case 'number':
      return (
        <NumberField
          {...common}
          min={field.min}
          max={field.max}
          step={field.step ?? 0.1}
          unit={field.unit}
          value={value as number | undefined}
        />
      );
    case 'boolean':
      return <CheckField {...common} value={value as boolean | undefined} />;
    case 'choice':
      return (
        <ChoiceField
          {...common}
          choices={field.choices.map((choice) => [choice, choice])}
          value={value as string | undefined}
        />
      );
    case 'text':
      return <TextField {...common} rows={2} value={value as string | undefined} />;
    case 'channel':
      return <ChannelField field={field} value={value as string | undefined} onChange={onChange} />;
    case 'link':
      return <LinkField name={name} field={field} link={value as Link | null | undefined} />;
    case 'path':
      return value === undefined ? null : <PathField field={field} path={value as Path} onChange={common.onChange} />;
  }
}

/** Made from the fields that the selected entities' types declare. Several are edited at once by the fields that they share. */
export function EntityFields(): ReactNode {
  const { editor } = useApp();
  const entities = useEditor(selectedEntities);
  const types = useEditor(({ project }) => entityTypesOf(project));
  const [first] = entities;
  const type = first && types.get(first.type);
  const lacksSprites = useEditor(({ project }) =>
    Object.values(type?.sprites ?? {}).some((name) => !findSprite(project, name)),
  );
  if (!first)
    return (
      <p className="empty">
        Choose an entity in the palette and click the level to place it, or click one that is there.
      </p>
    );

  const typeName = shared(entities.map(({ type }) => type));
  const allTypes = [...new Set(entities.map(({ type }) => type))].map((name) => types.get(name));
  const fields = Object.entries(allTypes[0]?.fields ?? {}).filter(([name, { kind }]) =>
    allTypes.every((type) => findField(type, name)?.kind === kind),
  );
  const values = entities.map((entity) => withDefaults(types.get(entity.type), entity.fields));
  const place = (axis: 'x' | 'y', id?: string): ReactNode => (
    <NumberInput
      id={id}
      name={`Position ${axis}`}
      {...COORDINATE}
      unit={axis}
      value={shared(entities.map((entity) => entity[axis]))}
      onChange={(value) => placeSelected(editor, axis, value)}
    />
  );
  return (
    <div key={first.id}>
      <div className="fields-head">
        <h2>
          {entities.length === 1
            ? first.type
            : counted(entities.length, typeName ?? 'entity', typeName ? `${typeName}s` : 'entities')}
        </h2>
        <p className="quiet">
          {typeName &&
            (allTypes[0]?.description ??
              'This type is not known here. It is kept as it is, and takes no part in the game.')}
        </p>
        {/* Not the Delete command, which takes pixels or notes while their editor is showing. */}
        <button
          type="button"
          className="button icon bare"
          aria-label="Delete"
          title="Delete from the level"
          onClick={() => deleteSelection(editor)}
        >
          <Trash2 size={16} />
        </button>
      </div>
      <TextField
        label="Name"
        hint="Scripts find it by this name"
        placeholder="none"
        value={shared(entities.map(({ name }) => name))}
        onChange={(name) => renameSelected(editor, name)}
      />
      {type && lacksSprites && (
        <Suspense>
          <MechanismOffer type={type} />
        </Suspense>
      )}
      {fields.map(([name, field]) =>
        name === 'says' && type?.traits.includes('talks') && entities.length === 1 && field.kind === 'text' ? (
          <DialogueField
            key={name}
            text={String(values[0]!.says)}
            speaker={{ type: type.name, name: fieldsOf('talks').speaker({ fields: values[0]! }) }}
            onChange={(text) => setField(editor, name, text)}
          />
        ) : (
          <DeclaredField
            key={name}
            name={name}
            field={field}
            value={shared(values.map((each) => each[name]))}
            onChange={(value) => setField(editor, name, value)}
          />
        ),
      )}
      <FieldRow label="Position" hint={`Its top-left, in px. A cell is ${CELL} px`}>
        {(id) => (
          <>
            {place('x', id)}
            {place('y')}
          </>
        )}
      </FieldRow>
    </div>
  );
}
