import type { ReactNode } from 'react';
import { NO_CHANNEL } from '../../model/channels';
import { typeNamingFields } from '../../model/enemy-traits';
import type { EntityType } from '../../model/entity-type';
import { entityTypesOf } from '../../model/entity-types';
import type { Field } from '../../model/fields';
import { useEditor } from '../app/context';
import { DeclaredField } from '../inspector/EntityFields';

/** What each page of the type editor is given. A change is one undo step. */
export interface PageProps {
  readonly type: EntityType;
  readonly change: (change: (type: EntityType) => EntityType) => void;
}

interface Props {
  readonly type: Pick<EntityType, 'name' | 'traits'>;
  readonly name: string;
  readonly field: Field;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

/** A field as the inspector shows it, but for a whole type. One that names a type offers the project's own too. */
export function TypeField({ type, name, field, value, onChange }: Props): ReactNode {
  const project = useEditor((state) => state.project);
  if (field.kind === 'link')
    return (
      <div className="field">
        <span className="label">{field.label}</span>
        <span className="quiet">Set on each one that you place</span>
      </div>
    );
  // The picker offers no channel only where that is the default, and here the default is what is being set.
  if (field.kind === 'channel' && name !== 'channel')
    return <DeclaredField name={name} field={{ ...field, default: NO_CHANNEL }} value={value} onChange={onChange} />;
  if (field.kind !== 'choice' || !typeNamingFields(type).includes(name))
    return <DeclaredField name={name} field={field} value={value} onChange={onChange} />;
  const types = [...entityTypesOf(project).values()];
  const enemies = types.filter(({ traits }) => traits.includes('enemy')).map((each) => each.name);
  const own = project.entityTypes.map((each) => each.name);
  const choices = [...new Set([...field.choices, ...own, ...enemies])].filter(
    (choice) => choice !== type.name || choice === value,
  );
  return <DeclaredField name={name} field={{ ...field, choices }} value={value} onChange={onChange} />;
}
