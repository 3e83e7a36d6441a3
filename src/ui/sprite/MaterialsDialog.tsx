import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { addMaterial, removeMaterial, renameMaterial, updateMaterial } from '../../model/edits/materials';
import {
  MATERIAL_PROPERTIES,
  MATERIAL_PROPERTY_NAMES,
  STARTER_MATERIALS,
  findMaterial,
  material as newMaterial,
  type Material,
  type MaterialProperty,
} from '../../model/materials';
import { UseIndex } from '../../model/uses';
import { counted } from '../../model/wording';
import { useApp, useEditor } from '../app/context';
import { ChoiceField, DraftInput, NumberInput } from '../controls/fields';
import { IconButton } from '../controls/IconButton';
import { Modal } from '../controls/Modal';
import { SpriteThumbnail } from '../controls/Thumbnail';
import { UserList } from '../uses/UserList';

function Value({ material, name }: { material: Material; name: MaterialProperty }): ReactNode {
  const { editor } = useApp();
  const property = MATERIAL_PROPERTIES[name];
  const label = `${property.label} of ${material.name}`;
  const value = material[name];
  const change = (changed: number | boolean): void =>
    void editor.edit('Change material', (project) => updateMaterial(project, material.name, { [name]: changed }));
  return (
    <td className={value === property.default ? 'plain' : ''}>
      {property.kind === 'boolean' ? (
        <input
          type="checkbox"
          aria-label={label}
          checked={value === true}
          onChange={({ target }) => change(target.checked)}
        />
      ) : (
        <NumberInput
          name={label}
          value={Number(value)}
          min={property.min}
          max={property.max}
          step={property.step}
          onChange={change}
        />
      )}
    </td>
  );
}

function Row({ material, onDelete }: { material: Material; onDelete: () => void }): ReactNode {
  const { editor } = useApp();
  const [sprites, palette] = useEditor(({ project }) => [project.sprites, project.palette] as const);
  const { name } = material;
  const users = sprites.filter((sprite) => sprite.material === name);
  const rename = (text: string): void =>
    void editor.edit('Rename material', (project) => renameMaterial(project, name, text));
  return (
    <tr>
      <th scope="row">
        <DraftInput name={`Name of ${name}`} text={name} onCommit={rename} />
      </th>
      {MATERIAL_PROPERTY_NAMES.map((property) => (
        <Value key={property} material={material} name={property} />
      ))}
      <td title={users.length > 0 ? `Used by ${counted(users.length, 'sprite')}` : 'No sprite uses it'}>
        <span className="material-users">
          <SpriteThumbnail sprite={users[0]} palette={palette} size={16} />
          {users.length}
        </span>
      </td>
      <td>
        <IconButton icon={Trash2} className="bare small" label={`Delete ${name}`} data-once onClick={onDelete} />
      </td>
    </tr>
  );
}

function DeleteMaterial({ name, onClose }: { name: string; onClose: () => void }): ReactNode {
  const { editor } = useApp();
  const [{ project }] = useState(editor.state);
  const [users] = useState(() => new UseIndex(project, 'material').usersOf(name));
  const [replacement, setReplacement] = useState('');
  const others = project.materials.filter((other) => other.name !== name);
  return (
    <Modal
      title={`Delete “${name}”?`}
      description="It is in use. Choose the material that these sprites get in its place."
      onClose={onClose}
      action={{
        label: 'Delete',
        isDangerous: true,
        run: () => editor.edit('Delete material', (old) => removeMaterial(old, name, replacement)),
      }}
    >
      <UserList users={users} />
      <ChoiceField
        label="Replacement"
        choices={[['', 'none'], ...others.map((other) => [other.name, other.name] as const)]}
        value={replacement}
        onChange={setReplacement}
      />
    </Modal>
  );
}

export function MaterialsDialog(): ReactNode {
  const { editor } = useApp();
  const materials = useEditor(({ project }) => project.materials);
  const [deleting, setDeleting] = useState<string>();
  const lacking = STARTER_MATERIALS.filter(({ name }) => !findMaterial({ materials }, name));
  const add = (added: readonly Material[]): void =>
    void editor.edit('Add material', (project) => added.reduce(addMaterial, project));
  const remove = (name: string): void => {
    if (editor.state.project.sprites.some(({ material }) => material === name)) setDeleting(name);
    else editor.edit('Delete material', (project) => removeMaterial(project, name));
  };
  const extras = (
    <>
      <button type="button" className="button" data-once onClick={() => add([newMaterial('material')])}>
        New material
      </button>
      {lacking.length > 0 && (
        <button
          type="button"
          className="button"
          title={lacking.map(({ name }) => name).join(', ')}
          data-once
          onClick={() => add(lacking)}
        >
          Add the starter materials
        </button>
      )}
    </>
  );
  return (
    <Modal
      title="Materials"
      description="A material says how a tile feels. Give a sprite one under Shape in the Sprite tab. A flipped tile pushes the other way."
      className="sheet"
      extras={extras}
    >
      <table className="materials" aria-label="Materials">
        <thead>
          <tr>
            <th scope="col">Name</th>
            {Object.values(MATERIAL_PROPERTIES).map((property) => (
              <th key={property.label} scope="col" title={property.description}>
                {property.label}
                <small>{property.kind === 'number' ? property.unit : ''}</small>
              </th>
            ))}
            <th scope="col" colSpan={2}>
              Sprites
            </th>
          </tr>
        </thead>
        <tbody>
          {/* A row is known by its place, so that renaming it does not take the focus away. */}
          {materials.map((material, index) => (
            <Row key={index} material={material} onDelete={() => remove(material.name)} />
          ))}
        </tbody>
      </table>
      {deleting !== undefined && <DeleteMaterial name={deleting} onClose={() => setDeleting(undefined)} />}
    </Modal>
  );
}
