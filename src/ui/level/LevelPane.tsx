import {
  ArrowUpToLine,
  Blend,
  Brush,
  Dices,
  Eraser,
  Flag,
  Footprints,
  Grid3x3,
  Layers2,
  Magnet,
  MountainSnow,
  PaintBucket,
  PawPrint,
  Pipette,
  Puzzle,
  Radar,
  Rainbow,
  Scan,
  Slash,
  Square,
  SquareDashed,
  Stamp,
  TriangleRight,
  WandSparkles,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { LevelToolName } from '../../editor/state';
import { useEditor } from '../app/context';
import { CommandButton } from '../controls/CommandButton';
import { LevelCanvas } from './LevelCanvas';
import { Minimap } from './Minimap';

const TOOL_ICONS: Record<LevelToolName, LucideIcon> = {
  brush: Brush,
  eraser: Eraser,
  rectangle: Square,
  line: Slash,
  slope: TriangleRight,
  fill: PaintBucket,
  pick: Pipette,
  select: SquareDashed,
  wand: WandSparkles,
  entity: PawPrint,
};

const OVERLAY_ICONS = {
  grid: Grid3x3,
  flags: Flag,
  trail: Footprints,
  reach: Radar,
  jumpArcs: Rainbow,
  cameraFrame: Scan,
  parallax: MountainSnow,
};

/** The settings of the active tool. */
function ToolOptions(): ReactNode {
  const [tool, brushKind] = useEditor(({ levelTool, brush }) => [levelTool, brush.kind] as const);
  if (tool === 'entity') return <CommandButton id="option.snap" icon={Magnet} />;
  if (tool === 'slope') return <CommandButton id="option.ceilingSlope" icon={ArrowUpToLine} />;
  return (
    <>
      <CommandButton id="option.autoTile" icon={Puzzle} />
      {tool === 'select' || tool === 'wand' ? (
        <>
          <CommandButton id="option.allLayers" icon={Layers2} />
          <CommandButton id="option.overlay" icon={Blend} />
        </>
      ) : (
        <CommandButton id="brush.random" icon={Dices} />
      )}
      {brushKind === 'stamp' && <CommandButton id="brush.saveStamp" icon={Stamp} />}
    </>
  );
}

export function LevelPane(): ReactNode {
  return (
    <section aria-label="Level" className="pane" data-keys="work">
      <div className="toolbar">
        <div role="group" aria-label="Tools" className="row">
          {Object.entries(TOOL_ICONS).map(([name, icon]) => (
            <CommandButton key={name} id={`tool.${name}`} icon={icon} />
          ))}
        </div>
        <div role="group" aria-label="Tool options" className="row subtle">
          <ToolOptions />
        </div>
        <span className="spacer" />
        <div role="group" aria-label="Overlays" className="row subtle">
          {Object.entries(OVERLAY_ICONS).map(([name, icon]) => (
            <CommandButton key={name} id={`option.${name}`} icon={icon} />
          ))}
        </div>
      </div>
      <LevelCanvas />
      <Minimap />
    </section>
  );
}
