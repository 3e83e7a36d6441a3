import { useState, type ReactNode } from 'react';
import { deleteSprite } from '../../editor/actions/sheet';
import { openSprite } from '../../editor/sprite-canvas';
import { posesUsing, setPose } from '../../model/edits/sheet';
import { findSprite } from '../../model/lookup';
import { declaredPoses, posesOf } from '../../model/poses';
import { UseIndex } from '../../model/uses';
import { useApp, useEditor } from '../app/context';
import { ChoiceField } from '../controls/fields';
import { Modal } from '../controls/Modal';
import { SpriteThumbnail } from '../controls/Thumbnail';
import { SpriteChooser } from '../dialogs/tile-dialogs';
import { FlagFields } from '../inspector/FlagFields';
import { UserList } from '../uses/UserList';

export function DeleteSpriteDialog(): ReactNode {
  const { editor } = useApp();
  const [state] = useState(editor.state);
  const sprite = openSprite(state);
  const [uses] = useState(() => new UseIndex(state.project, 'sprite'));
  const [replacement, setReplacement] = useState(0);
  const substitute = findSprite(state.project, replacement);
  const users = uses.usersOf(sprite.id);
  const isUsed = users.length > 0;
  const unusedText = uses.mayBeUsed(sprite.id) ? 'Nothing names it.' : 'Nothing uses it.';
  return (
    <Modal
      title={`Delete “${sprite.name}”?`}
      description={
        isUsed ? 'It is in use. Choose a sprite to take its place, or leave those places empty.' : unusedText
      }
      className={isUsed ? 'wide' : ''}
      action={{
        label: substitute ? `Replace with “${substitute.name}”` : isUsed ? 'Delete and leave empty' : 'Delete',
        isDangerous: true,
        run: () => deleteSprite(editor, replacement),
      }}
    >
      {!isUsed && <UserList users={[]} possibleUsers={uses.possibleUsers} />}
      {isUsed && (
        <div className="columns">
          <div>
            <div className="showcase">
              <SpriteThumbnail sprite={sprite} palette={state.project.palette} size={96} />
            </div>
            <UserList users={users} possibleUsers={uses.possibleUsers} />
            {users.some(({ kind }) => kind === 'sprite') && (
              <p className="quiet aside">Variants keep their looks, as sprites of their own.</p>
            )}
            {users.some(({ kind }) => kind === 'script') && (
              <p className="quiet aside">Scripts get the replacement too. Without one, Problems lists their lines.</p>
            )}
          </div>
          <SpriteChooser
            label="Replacement"
            chosen={replacement}
            onChoose={(id) => setReplacement(id === replacement || id === sprite.id ? 0 : id)}
          />
        </div>
      )}
    </Modal>
  );
}

export function FlagsDialog(): ReactNode {
  return (
    <Modal title="Flags" description="Name each bit, and choose what a tile that has it does in the game.">
      <FlagFields />
    </Modal>
  );
}

export function PosesDialog(): ReactNode {
  const { editor } = useApp();
  const project = useEditor((state) => state.project);
  const owners = new Map(declaredPoses(project).filter(([, poses]) => Object.keys(poses).length > 0));
  const keysOf = (owner: string): string[] => Object.keys(owners.get(owner)!).map((pose) => `${owner}.${pose}`);
  const [key, setKey] = useState(() => posesUsing(project, editor.state.spriteId)[0] ?? 'hero-small.idle');
  const owner = [...owners.keys()].find((name) => keysOf(name).includes(key))!;
  const shown = posesOf(project).get(owner)!;
  const point = (id: number | undefined): void => void editor.edit('Change pose', (old) => setPose(old, key, id));
  return (
    <Modal
      title="Poses"
      description="Choose a pose, and then the sprite that it shows. Hitboxes stay as they are."
      className="wide"
      extras={
        <button
          type="button"
          className="button"
          disabled={project.poses[key] === undefined}
          onClick={() => point(undefined)}
        >
          Use the default sprite
        </button>
      }
    >
      <div className="columns">
        <div>
          <ChoiceField
            label="Poses of"
            choices={[...owners.keys()].map((name) => [name, name] as const)}
            value={owner}
            onChange={(name) => setKey(keysOf(name)[0]!)}
          />
          <div role="group" aria-label="Pose" className="entities poses">
            {Object.keys(owners.get(owner)!).map((pose) => (
              <button
                key={pose}
                type="button"
                className="tile"
                title={`${pose}: ${shown.get(pose)?.name ?? 'no sprite'}`}
                aria-pressed={key === `${owner}.${pose}`}
                onClick={() => setKey(`${owner}.${pose}`)}
              >
                <span className="tile-picture">
                  <SpriteThumbnail sprite={shown.get(pose)} palette={project.palette} />
                </span>
                <span className="tile-name">{pose}</span>
              </button>
            ))}
          </div>
        </div>
        <SpriteChooser label="Shows" chosen={shown.get(key.slice(owner.length + 1))?.id ?? 0} onChoose={point} />
      </div>
    </Modal>
  );
}
