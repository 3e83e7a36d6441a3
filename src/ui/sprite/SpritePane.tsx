import { CopyPlus, Eraser, Grid3x3, PaintBucket, Pencil, Pipette, Plus, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { currentSprite, type SpriteToolName } from '../../editor/state';
import { renameSprite } from '../../model/edits/sprites';
import { useApp, useEditor } from '../app/context';
import { CommandButton } from '../controls/CommandButton';
import { DraftInput } from '../controls/fields';
import { Swatches } from '../controls/Swatches';
import { SpriteThumbnail } from '../controls/Thumbnail';
import { SpriteCanvas } from './SpriteCanvas';

const TOOL_ICONS: Record<SpriteToolName, LucideIcon> = {
  pencil: Pencil,
  eraser: Eraser,
  fill: PaintBucket,
  pick: Pipette,
};

function Frames(): ReactNode {
  const { editor } = useApp();
  const [sprite, palette, frame] = useEditor(
    (state) => [currentSprite(state), state.project.palette, state.frame] as const,
  );
  if (!sprite) return null;
  return (
    <>
      <div className="group-name">
        {sprite.frames.length > 1 ? 'Frames' : 'Preview'} · {sprite.width} × {sprite.height}
      </div>
      <div className="tiles">
        {sprite.frames.map((_, index) => (
          <button
            key={index}
            type="button"
            className="tile"
            aria-label={`Frame ${index + 1}`}
            title={`Frame ${index + 1}`}
            aria-pressed={index === frame}
            onClick={() => editor.set({ frame: index })}
          >
            <SpriteThumbnail sprite={sprite} palette={palette} frame={index} />
          </button>
        ))}
      </div>
    </>
  );
}

export function SpritePane(): ReactNode {
  const { editor } = useApp();
  const [id, name, colour] = useEditor((state) => [state.spriteId, currentSprite(state)?.name, state.colour] as const);
  const chooseColour = (index: number): void =>
    editor.set({ colour: index, spriteTool: editor.state.spriteTool === 'fill' ? 'fill' : 'pencil' });
  return (
    <section aria-label="Sprite" className="pane" data-keys="work">
      <div className="toolbar">
        <div role="group" aria-label="Tools" className="row">
          {Object.entries(TOOL_ICONS).map(([tool, icon]) => (
            <CommandButton key={tool} id={`pixelTool.${tool}`} icon={icon} />
          ))}
        </div>
        <div className="row subtle">
          <CommandButton id="option.grid" icon={Grid3x3} />
        </div>
        <span className="spacer" />
        <div className="row">
          <CommandButton id="sprite.add" icon={Plus}>
            New sprite
          </CommandButton>
          <CommandButton id="sprite.duplicate" icon={CopyPlus}>
            Duplicate
          </CommandButton>
        </div>
      </div>
      <div className="sprite-body">
        <SpriteCanvas />
        <div className="sprite-side">
          <div className="group-name">Sprite {id}</div>
          {name !== undefined && (
            <DraftInput
              key={id}
              name="Sprite name"
              text={name}
              onCommit={(text) => editor.edit('Rename sprite', (project) => renameSprite(project, id, text))}
            />
          )}
          <div className="group-name">Colours</div>
          <Swatches label="Palette" chosen={colour} hasTransparent onChoose={chooseColour} />
          <Frames />
        </div>
      </div>
    </section>
  );
}
