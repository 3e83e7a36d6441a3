import { ZoomIn, ZoomOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Import } from '../../formats';
import { flagByte } from '../../model/flags';
import { CELL, clamp } from '../../model/geometry';
import type { Project, Sprite } from '../../model/project';
import { FLAG_COLOURS } from '../canvas/marks';
import { moveFocusByArrows } from '../controls/arrow-focus';
import { Select } from '../controls/fields';
import { IconButton } from '../controls/IconButton';
import { Tabs } from '../controls/Tabs';
import { SpriteThumbnail } from '../controls/Thumbnail';
import { LevelPreview } from './LevelPreview';
import { SheetPreview } from './SheetPreview';

type View = 'level' | 'sheet' | 'sprites' | 'colours';
type Toggle = (sprite: Sprite) => void;

const FIRST_SPRITES_SHOWN = 240;
/** About the preview's size in px, by which the first zoom is chosen. */
const ROOM = { width: 660, height: 400 };
const MIN_ZOOM = 0.25;
const MAX_ZOOM = 8;

function describeSprite({ name, width, height, frames }: Sprite): string {
  const description = `${name}, ${width}x${height}`;
  return frames.length > 1 ? `${description}, ${frames.length} frames` : description;
}

function SpriteList({ part, onToggle }: { part: Project; onToggle?: Toggle }): ReactNode {
  const [count, setCount] = useState(FIRST_SPRITES_SHOWN);
  const solid = flagByte(part.flags, ['solid']);
  return (
    <div role="group" aria-label="Sprites" className="import-view import-sprites" onKeyDown={moveFocusByArrows}>
      {part.sprites.slice(0, count).map((sprite, index) => (
        <button
          key={sprite.id}
          type="button"
          aria-label={`${sprite.name} is solid`}
          aria-pressed={(sprite.flags & solid) !== 0}
          title={describeSprite(sprite)}
          tabIndex={index === 0 ? 0 : -1}
          onClick={() => onToggle?.(sprite)}
        >
          <SpriteThumbnail sprite={sprite} palette={part.palette} />
        </button>
      ))}
      {part.sprites.length > count && (
        <button type="button" className="button" onClick={() => setCount(count * 2)}>
          Show more
        </button>
      )}
    </div>
  );
}

function Legend({ part }: { part: Project }): ReactNode {
  const used = part.sprites.reduce((byte, { flags }) => byte | flags, 0);
  return part.flags.map(
    ({ name, behaviour }, bit) =>
      behaviour &&
      (used & (1 << bit)) !== 0 && (
        <span key={bit} className="import-key">
          <i style={{ background: FLAG_COLOURS[bit] }} /> {name}
        </span>
      ),
  );
}

/** What an import brings: its levels, the image as it is cut, its sprites and its colours. */
export function Preview({ opened, onToggle }: { opened: Import; onToggle?: Toggle }): ReactNode {
  const { project, part = project, sheet } = opened;
  const [wanted, setView] = useState<View>();
  const [levelIndex, setLevelIndex] = useState(0);
  const [zoomSteps, setZoomSteps] = useState(0);
  const [showsFlags, setShowsFlags] = useState(true);
  const level = part.levels[levelIndex] ?? part.levels[0];
  const tabs = [
    level && (['level', part.levels.length > 1 ? 'Levels' : 'Level'] as const),
    sheet && (['sheet', 'Image'] as const),
    part.sprites.length > 0 && (['sprites', 'Sprites', part.sprites.length] as const),
    ['colours', 'Colours', part.palette.length - 1] as const,
  ].flatMap((tab) => (tab ? [tab] : []));
  const view = (tabs.find(([name]) => name === wanted) ?? tabs[0]!)[0];
  const fit =
    view === 'sheet'
      ? Math.min(ROOM.width / sheet!.picture.width, ROOM.height / sheet!.picture.height)
      : ROOM.height / ((level?.height ?? 1) * CELL);
  const firstZoomPower = clamp(Math.floor(Math.log2(fit)), 0, 3);
  const zoom = clamp(2 ** (firstZoomPower + zoomSteps), MIN_ZOOM, MAX_ZOOM);

  return (
    <div className="import-preview">
      <Tabs<View> label="Preview" tabs={tabs} chosen={view} onChoose={setView}>
        {view === 'level' && part.levels.length > 1 && (
          <Select
            name="Level"
            value={String(part.levels.indexOf(level!))}
            choices={part.levels.map(({ name }, index) => [String(index), name])}
            onChange={(index) => setLevelIndex(Number(index))}
          />
        )}
        {view === 'level' && (
          <button
            type="button"
            className="button bare"
            title="Tint the tiles that act"
            aria-pressed={showsFlags}
            onClick={() => setShowsFlags(!showsFlags)}
          >
            Flags
          </button>
        )}
        {['level', 'sheet'].includes(view) && (
          <>
            <IconButton
              icon={ZoomOut}
              className="bare"
              label="Zoom out"
              disabled={zoom === MIN_ZOOM}
              onClick={() => setZoomSteps(zoomSteps - 1)}
            />
            <IconButton
              icon={ZoomIn}
              className="bare"
              label="Zoom in"
              disabled={zoom === MAX_ZOOM}
              onClick={() => setZoomSteps(zoomSteps + 1)}
            />
          </>
        )}
      </Tabs>
      {view === 'level' && <LevelPreview {...{ project, zoom, showsFlags, onToggle }} level={level!} />}
      {view === 'sheet' && <SheetPreview {...sheet!} zoom={zoom} />}
      {view === 'sprites' && <SpriteList part={part} onToggle={onToggle} />}
      {view === 'colours' && (
        <div role="img" aria-label="The colours" className="import-view import-colours" tabIndex={0}>
          {part.palette.slice(1).map((colour, index) => (
            <i key={index} title={colour} style={{ background: colour }} />
          ))}
        </div>
      )}
      <p className="import-hint quiet">
        {view === 'level' && showsFlags && <Legend part={part} />}
        <span className="spacer" />
        {onToggle && ['level', 'sprites'].includes(view) && 'Click a tile to make it solid or not.'}
      </p>
    </div>
  );
}
