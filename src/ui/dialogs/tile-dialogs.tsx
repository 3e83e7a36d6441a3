import { ArrowRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { replaceSprite, saveStamp } from '../../editor/actions/brushes';
import type { Scope } from '../../editor/actions/settings';
import { findSprite } from '../../model/lookup';
import { useApp } from '../app/context';
import { moveFocusByArrows } from '../controls/arrow-focus';
import { ChoiceField, FieldRow } from '../controls/fields';
import { Modal } from '../controls/Modal';
import { SearchBox } from '../controls/SearchBox';
import { PatternThumbnail, SpriteThumbnail } from '../controls/Thumbnail';
import { SpriteGrid } from '../palettes/SpriteGrid';

export function SpriteChooser({
  label,
  chosen,
  onChoose,
}: {
  label: string;
  chosen: number;
  onChoose: (id: number) => void;
}): ReactNode {
  const [search, setSearch] = useState('');
  return (
    <div role="group" aria-label={label} className="chooser">
      <div className="row">
        <span className="spacer">{label}</span>
        <SearchBox label={`Search: ${label}`} value={search} onChange={setSearch} />
      </div>
      <div className="scroller" onKeyDown={moveFocusByArrows}>
        <SpriteGrid search={search} chosen={[chosen]} onChoose={(id, { type }) => type === 'click' && onChoose(id)} />
      </div>
    </div>
  );
}

export function ReplaceDialog(): ReactNode {
  const { editor } = useApp();
  const { project, spriteId } = editor.state;
  const [from, setFrom] = useState(spriteId);
  const [to, setTo] = useState(0);
  const [scope, setScope] = useState<Scope>('level');
  const named = (id: number): ReactNode => (
    <>
      <SpriteThumbnail sprite={findSprite(project, id)} palette={project.palette} size={24} />
      {findSprite(project, id)?.name ?? '…'}
    </>
  );
  return (
    <Modal
      title="Replace tiles"
      description="Tiles keep their flips. Locked layers are left alone."
      className="wide"
      extras={
        <span className="row spaced">
          {named(from)} <ArrowRight size={14} /> {named(to)}
        </span>
      }
      action={{
        label: 'Replace',
        isDisabled: to === 0 || to === from,
        run: () => replaceSprite(editor, from, to, scope),
      }}
    >
      <div className="columns">
        <SpriteChooser label="Replace every" chosen={from} onChoose={setFrom} />
        <SpriteChooser label="With" chosen={to} onChoose={setTo} />
      </div>
      <ChoiceField
        label="Where"
        choices={[
          ['level', 'In this level'],
          ['project', 'In every level'],
        ]}
        value={scope}
        onChange={setScope}
      />
    </Modal>
  );
}

export function StampDialog(): ReactNode {
  const { editor } = useApp();
  const { brush, project } = editor.state;
  const [name, setName] = useState('');
  return (
    <Modal
      title="Save stamp"
      description="It is kept in the project, at the top of the tiles."
      action={{ label: 'Save stamp', run: () => saveStamp(editor, name) }}
    >
      <div className="showcase">
        {brush.kind === 'stamp' && (
          <PatternThumbnail cells={brush.cells} sprites={project.sprites} palette={project.palette} size={128} />
        )}
      </div>
      <FieldRow label="Name">
        {(id) => (
          <input
            id={id}
            className="input"
            placeholder="Stamp"
            autoComplete="off"
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        )}
      </FieldRow>
    </Modal>
  );
}
