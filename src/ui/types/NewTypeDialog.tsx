import { Bug } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { createType } from '../../editor/actions/types';
import { copyOfType, takenTypeNames, typeFromSprite, typeNameFault } from '../../model/edits/types';
import { entityTypesOf } from '../../model/entity-types';
import { freeName } from '../../model/ids';
import { findSprite } from '../../model/lookup';
import { poseSprite, posesOf } from '../../model/poses';
import { declarationOf } from '../../model/trait-mixes';
import { useApp } from '../app/context';
import { moveFocusByArrows } from '../controls/arrow-focus';
import { FieldRow } from '../controls/fields';
import { Modal } from '../controls/Modal';
import { Tabs } from '../controls/Tabs';
import { SpriteThumbnail } from '../controls/Thumbnail';
import { SpriteChooser } from '../dialogs/tile-dialogs';
import './types.css';

const SOURCES = [
  ['sprite', 'From a sprite'],
  ['copy', 'Copy of a type'],
] as const;

export default function NewTypeDialog(): ReactNode {
  const { editor, page } = useApp();
  const { project, entityType } = editor.state;
  const poses = posesOf(project);
  const types = [...entityTypesOf(project).values()].filter(
    ({ traits }) => !traits.some((trait) => declarationOf(trait).isAlone),
  );
  const [source, setSource] = useState<(typeof SOURCES)[number][0]>('sprite');
  const [spriteId, setSpriteId] = useState(poseSprite(poses, 'walker')?.id ?? editor.state.spriteId);
  const [original, setOriginal] = useState(types.find(({ name }) => name === entityType) ?? types[0]!);
  const [typed, setTyped] = useState('');
  const sprite = findSprite(project, spriteId);
  const stem = source === 'copy' ? original.name : (sprite?.name ?? 'enemy');
  const offered = freeName(stem.replaceAll('.', '-'), takenTypeNames(project), '-');
  const name = typed.trim() || offered;
  const fault = typeNameFault(project, name);
  const create = (): false => {
    const type = source === 'copy' ? copyOfType(project, original, name) : typeFromSprite(name, sprite!);
    if (createType(editor, type)) page.setState({ dialog: 'types' });
    return false;
  };
  return (
    <Modal
      title="New type"
      description="An enemy or another thing of your own. You choose what it does next."
      className="new-type"
      action={{ label: 'Create', run: create, isDisabled: !!fault || (source === 'sprite' && !sprite) }}
      extras={
        <button type="button" className="button" onClick={() => page.setState({ dialog: 'invaderType' })}>
          <Bug size={16} /> From an invader…
        </button>
      }
    >
      <FieldRow label="Name">
        {(id) => (
          <input
            id={id}
            className="input"
            autoComplete="off"
            spellCheck={false}
            placeholder={offered}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
      </FieldRow>
      <p className="warning" role="alert">
        {fault}
      </p>
      <Tabs label="Start from" tabs={SOURCES} chosen={source} onChoose={setSource} />
      {source === 'sprite' ? (
        <SpriteChooser label={`Sprite: ${sprite?.name ?? 'none'}`} chosen={spriteId} onChoose={setSpriteId} />
      ) : (
        <div role="group" aria-label="Type to copy" className="entities type-originals" onKeyDown={moveFocusByArrows}>
          {types.map((type) => (
            <button
              key={type.name}
              type="button"
              className="tile"
              title={`${type.name}: ${type.description}`}
              aria-pressed={type === original}
              tabIndex={type === original ? 0 : -1}
              onClick={() => setOriginal(type)}
            >
              <span className="tile-picture">
                <SpriteThumbnail sprite={poseSprite(poses, type.name)} palette={project.palette} />
              </span>
              <span className="tile-name">{type.name}</span>
            </button>
          ))}
        </div>
      )}
    </Modal>
  );
}
