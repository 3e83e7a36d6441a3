import { Bug, Pencil, Plus, SquareDashed } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { chooseType } from '../../editor/actions/brushes';
import { entityTypesOf } from '../../model/entity-types';
import { poseSprite, posesOf } from '../../model/poses';
import { useApp, useEditor } from '../app/context';
import { moveFocusByArrows } from '../controls/arrow-focus';
import { CommandButton } from '../controls/CommandButton';
import { SearchBox, matches } from '../controls/SearchBox';
import { SpriteThumbnail } from '../controls/Thumbnail';
import { Section } from './Section';

/** What nearly every level needs comes first. */
const FIRST = ['start', 'goal', 'walker', 'shellback', 'prize', 'spring', 'lift', 'checkpoint'];

export function EntityPalette(): ReactNode {
  const { editor, page } = useApp();
  const [search, setSearch] = useState('');
  const [types, ownTypes, poses, palette] = useEditor(
    ({ project }) => [entityTypesOf(project), project.entityTypes, posesOf(project), project.palette] as const,
  );
  const chosen = useEditor(({ pane, levelTool, entityType }) =>
    pane === 'level' && levelTool === 'entity' ? entityType : undefined,
  );
  // The project's own types come first, so that a new one is in view.
  const own = ownTypes.map(({ name }) => name);
  const ordered = [...new Set([...own, ...FIRST, ...types.keys()])].flatMap((name) => types.get(name) ?? []);
  const shown = ordered.filter(
    ({ name, group, description }) => group !== undefined && matches(search, name, group, description),
  );
  const tabStop = shown.find(({ name }) => name === chosen) ?? shown[0];
  return (
    <Section
      name="Entities"
      className="entity-section"
      tools={
        <>
          <SearchBox label="Search entities" value={search} onChange={setSearch} />
          <CommandButton id="sprite.invader" icon={Bug} className="bare small" />
        </>
      }
    >
      <div className="scroller">
        <div className="row type-buttons">
          <CommandButton id="type.new" icon={Plus} className="bare">
            New type…
          </CommandButton>
          <CommandButton id="type.edit" icon={Pencil} className="bare">
            Edit types…
          </CommandButton>
        </div>
        {shown.length === 0 && <p className="quiet none">No entity matches.</p>}
        <div className="entities" onKeyDown={moveFocusByArrows}>
          {shown.map((type) => (
            <button
              key={type.name}
              type="button"
              className="tile"
              title={`${type.name}: ${type.description}`}
              aria-pressed={type.name === chosen}
              tabIndex={type === tabStop ? 0 : -1}
              onDoubleClick={() => own.includes(type.name) && !type.definedBy && page.setState({ dialog: 'types' })}
              onClick={() => chooseType(editor, type.name)}
            >
              <span className="tile-picture">
                {poseSprite(poses, type.name) ? (
                  <SpriteThumbnail sprite={poseSprite(poses, type.name)} palette={palette} />
                ) : (
                  <SquareDashed size={20} className="quiet" />
                )}
              </span>
              <span className={`tile-name ${type.name.length > 9 ? 'long' : ''}`}>{type.name}</span>
            </button>
          ))}
        </div>
      </div>
    </Section>
  );
}
