import { Plus } from 'lucide-react';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { chooseBrush, deleteStamp, deleteTerrain, isSameBrush, toggleRandomTile } from '../../editor/actions/brushes';
import { chosenSprites } from '../../editor/actions/sprites';
import { terrainIcon, type Brush } from '../../editor/brush';
import type { EditorState } from '../../editor/state';
import { spriteOf } from '../../model/cell';
import { moveSprite } from '../../model/edits/sheet';
import { findSprite } from '../../model/lookup';
import { useApp, useEditor } from '../app/context';
import { moveFocusByArrows } from '../controls/arrow-focus';
import { CommandButton } from '../controls/CommandButton';
import { WithContextMenu, type MenuEntry } from '../controls/menus';
import { SearchBox, matches } from '../controls/SearchBox';
import { PatternThumbnail, SpriteThumbnail } from '../controls/Thumbnail';
import { FlagFilter } from './FlagFilter';
import { Section } from './Section';
import { SpriteGrid } from './SpriteGrid';

function BrushButton({
  brush,
  name,
  hint,
  children,
}: {
  brush: Brush;
  name: string;
  hint: string;
  children: ReactNode;
}): ReactNode {
  const { editor } = useApp();
  const isChosen = useEditor(
    (state) => state.pane === 'level' && state.levelTool !== 'entity' && isSameBrush(state.brush, brush),
  );
  const choose = (): void => chooseBrush(editor, brush);
  return (
    <button
      type="button"
      className={`tile ${brush.kind}`}
      aria-label={name}
      title={`${name}: ${hint}`}
      aria-pressed={isChosen}
      tabIndex={0}
      onClick={choose}
      onContextMenu={choose}
    >
      {children}
    </button>
  );
}

function TerrainsAndStamps({ search }: { search: string }): ReactNode {
  const [terrains, stamps, sprites, palette] = useEditor(
    ({ project }) => [project.terrains, project.stamps, project.sprites, project.palette] as const,
  );
  return (
    <div className="tiles">
      {terrains
        .filter(({ name }) => matches(search, name, 'terrain'))
        .map((terrain) => (
          <BrushButton
            key={terrain.name}
            brush={{ kind: 'terrain', name: terrain.name }}
            name={`${terrain.name} terrain`}
            hint="its edges and corners follow as you paint"
          >
            <SpriteThumbnail sprite={findSprite({ sprites }, spriteOf(terrainIcon(terrain)))} palette={palette} />
          </BrushButton>
        ))}
      {stamps
        .filter(({ name }) => matches(search, name, 'stamp'))
        .map(({ name, cells }) => (
          <BrushButton
            key={`stamp ${name}`}
            brush={{ kind: 'stamp', cells }}
            name={`${name} stamp`}
            hint={`${cells.width} × ${cells.height} cells`}
          >
            <PatternThumbnail cells={cells} sprites={sprites} palette={palette} />
          </BrushButton>
        ))}
    </div>
  );
}

function useTileMenu(): MenuEntry[] {
  const { editor } = useApp();
  const [brush, stamps] = useEditor((state) => [state.brush, state.project.stamps] as const);
  const stamp = brush.kind === 'stamp' && stamps.find(({ cells }) => cells === brush.cells);
  if (stamp) return [{ label: `Delete the stamp "${stamp.name}"`, run: () => deleteStamp(editor, stamp.name) }];
  if (brush.kind === 'terrain')
    return [
      'brush.editTerrain',
      'brush.newTerrain',
      '-',
      { label: `Delete the terrain "${brush.name}"`, run: () => deleteTerrain(editor, brush.name) },
    ];
  return [
    'pane.sprite',
    'sprite.duplicate',
    'sprite.variant',
    'sprite.add',
    '-',
    'edit.replace',
    'brush.newTerrain',
    '-',
    'sprite.delete',
  ];
}

function markedSprites(state: EditorState): number[] {
  const { pane, levelTool, brush } = state;
  const isOtherInHand =
    pane === 'level' && (levelTool === 'entity' || brush.kind === 'terrain' || brush.kind === 'stamp');
  return isOtherInHand ? [] : chosenSprites(state).map(({ id }) => id);
}

export function TilePicker(): ReactNode {
  const { editor } = useApp();
  const [search, setSearch] = useState('');
  const [flags, setFlags] = useState(0);
  const chosen = useEditor(markedSprites);

  const move = (id: number, onto: number): void => {
    editor.edit('Move sprite', (project) => moveSprite(project, id, onto));
    chooseBrush(editor, { kind: 'tile', cell: id });
  };
  const choose = (id: number, { type, shiftKey, ctrlKey, metaKey }: MouseEvent): void => {
    if (type === 'click' && (shiftKey || ctrlKey || metaKey)) return toggleRandomTile(editor, id);
    chooseBrush(editor, { kind: 'tile', cell: id });
    if (type === 'dblclick') editor.set({ pane: 'sprite', cursor: null });
  };
  const tools = (
    <>
      <SearchBox label="Search tiles" value={search} onChange={setSearch} />
      <FlagFilter byte={flags} onChange={setFlags} />
      <CommandButton id="sprite.add" icon={Plus} className="bare small" />
    </>
  );
  return (
    <Section name="Tiles" className="tile-section" tools={tools}>
      <WithContextMenu entries={useTileMenu()}>
        <div className="scroller" onKeyDown={moveFocusByArrows}>
          {flags === 0 && <TerrainsAndStamps search={search} />}
          <SpriteGrid search={search} flags={flags} chosen={chosen} onChoose={choose} onMove={move} />
        </div>
      </WithContextMenu>
    </Section>
  );
}
