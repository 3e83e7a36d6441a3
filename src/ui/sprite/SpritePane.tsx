import {
  Circle,
  Ellipsis,
  Eraser,
  FlipHorizontal2,
  FlipVertical2,
  Grid3x3,
  Grip,
  LayoutGrid,
  PaintBucket,
  Pencil,
  Pipette,
  Plus,
  Replace,
  Slash,
  Spline,
  Square,
  SquareDashed,
  SquareSquare,
  TriangleRight,
  type LucideIcon,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { nameSprite } from '../../editor/actions/sheet';
import { MAX_BRUSH_SIZE } from '../../editor/commands/sprites';
import { currentSprite, type SpriteToolName } from '../../editor/state';
import { findSprite } from '../../model/lookup';
import { useApp, useEditor } from '../app/context';
import { CommandButton } from '../controls/CommandButton';
import { DraftInput, NumberInput } from '../controls/fields';
import { MenuButton, type MenuEntry } from '../controls/menus';
import { Tabs } from '../controls/Tabs';
import { Colours } from './Colours';
import { Details } from './Details';
import { Frames } from './Frames';
import { Preview } from './Preview';
import { ShapeFields } from './ShapeFields';
import { SpriteCanvas } from './SpriteCanvas';
import './sprite.css';

const TOOL_ICONS: Record<SpriteToolName, LucideIcon> = {
  pencil: Pencil,
  eraser: Eraser,
  rectangle: Square,
  ellipse: Circle,
  line: Slash,
  fill: PaintBucket,
  dither: Grip,
  replace: Replace,
  pick: Pipette,
  select: SquareDashed,
  shape: TriangleRight,
};

const SPRITE_MENU: readonly MenuEntry[] = [
  'sprite.duplicate',
  'sprite.variant',
  'edit.copy',
  'edit.paste',
  '-',
  'edit.flipX',
  'edit.flipY',
  'edit.rotate',
  { label: 'Every frame', entries: ['frames.flipX', 'frames.flipY', 'frames.rotate'] },
  { label: 'Shift with wrap', entries: ['left', 'right', 'up', 'down'].map((way) => `sprite.shift.${way}`) },
  '-',
  'sprite.invader',
  'sprite.materials',
  'sprite.poses',
  'sprite.delete',
];

function Toolbar(): ReactNode {
  const { editor } = useApp();
  const brushSize = useEditor((state) => state.brushSize);
  return (
    <div className="toolbar">
      <div role="group" aria-label="Tools" className="row">
        {Object.entries(TOOL_ICONS).map(([tool, icon]) => (
          <CommandButton key={tool} id={`pixelTool.${tool}`} icon={icon} />
        ))}
      </div>
      <div role="group" aria-label="Tool options" className="row subtle">
        <span className="brush-size" title="Brush size ({ and })">
          <NumberInput
            name="Brush size"
            unit="px"
            min={1}
            max={MAX_BRUSH_SIZE}
            value={brushSize}
            onChange={(size) => editor.set({ brushSize: size })}
          />
        </span>
        <CommandButton id="sprite.pixelPerfect" icon={Spline} />
        <CommandButton id="sprite.filled" icon={SquareSquare} />
        <CommandButton id="sprite.mirrorX" icon={FlipVertical2} />
        <CommandButton id="sprite.mirrorY" icon={FlipHorizontal2} />
      </div>
      <span className="spacer" />
      <div role="group" aria-label="Overlays" className="row subtle">
        <CommandButton id="sprite.tiled" icon={LayoutGrid} />
        <CommandButton id="option.grid" icon={Grid3x3} />
      </div>
    </div>
  );
}

function NameRow(): ReactNode {
  const { editor } = useApp();
  const [id, name] = useEditor((state) => [state.spriteId, currentSprite(state)?.name] as const);
  return (
    <div className="row">
      {name !== undefined && (
        <DraftInput key={id} name="Sprite name" text={name} onCommit={(text) => nameSprite(editor, id, text)} />
      )}
      <CommandButton id="sprite.add" icon={Plus} />
      <MenuButton icon={Ellipsis} label="More for this sprite" entries={SPRITE_MENU} />
    </div>
  );
}

function VariantNote(): ReactNode {
  const source = useEditor((state) => findSprite(state.project, currentSprite(state)?.variant?.of ?? 0)?.name);
  if (source === undefined) return null;
  return <p className="variant-note">Strokes also change “{source}”. Replace colour changes only this variant.</p>;
}

const SIDE_TABS = { colours: <Colours />, shape: <ShapeFields />, details: <Details /> };

function Side(): ReactNode {
  const { editor } = useApp();
  const [otherTab, setOtherTab] = useState<'colours' | 'details'>('colours');
  // The Shape tab and the shape tool come and go together.
  const isShaping = useEditor(({ spriteTool }) => spriteTool === 'shape');
  const tab = isShaping ? 'shape' : otherTab;
  const setTab = (chosen: typeof tab): void => {
    if (chosen !== 'shape') setOtherTab(chosen);
    if (chosen === 'shape' || isShaping) editor.set({ spriteTool: chosen === 'shape' ? 'shape' : 'pencil' });
  };
  return (
    <div className="sprite-side">
      <NameRow />
      <div className="sprite-previews">
        <Preview label="Preview at its real size" copies={1} />
        <Preview label="Preview, tiled 3 by 3" copies={3} />
      </div>
      <Tabs
        label="About the sprite"
        tabs={[
          ['colours', 'Colours'],
          ['shape', 'Shape'],
          ['details', 'Size and uses'],
        ]}
        chosen={tab}
        onChoose={setTab}
      />
      {SIDE_TABS[tab]}
    </div>
  );
}

export default function SpritePane(): ReactNode {
  return (
    <section aria-label="Sprite" className="pane" data-keys="work">
      <Toolbar />
      <div className="sprite-body">
        <div className="sprite-work">
          <VariantNote />
          <SpriteCanvas />
          <Frames />
        </div>
        <Side />
      </div>
    </section>
  );
}
