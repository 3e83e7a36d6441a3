import { ZoomIn, ZoomOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Import } from '../../formats';
import type { Landmark, Meanings } from '../../formats/meanings';
import { CELL, clamp, type Point } from '../../model/geometry';
import type { Project, Sprite } from '../../model/project';
import { FLAG_COLOURS } from '../canvas/marks';
import { Select } from '../controls/fields';
import { IconButton } from '../controls/IconButton';
import { Tabs } from '../controls/Tabs';
import { SpriteThumbnail } from '../controls/Thumbnail';
import { LevelChecks, useRoute } from './LevelChecks';
import { LevelPreview, MATERIAL_COLOUR } from './LevelPreview';
import { PlayPreview } from './PlayPreview';
import { SheetPreview } from './SheetPreview';

export type View = 'level' | 'play' | 'sheet' | 'sprites' | 'colours';

/** Given where the levels were guessed at, and so can be corrected. */
export interface Correcting {
  readonly places: Meanings['places'];
  readonly onPlace: (level: string, landmark: Landmark, cell: Point | undefined) => void;
  /** Hears of a click on a cell with these sprites. */
  readonly onFind: (sprites: readonly Sprite[]) => void;
}

interface Props {
  readonly opened: Import;
  readonly wanted: View | undefined;
  readonly onView: (view: View) => void;
  readonly correcting?: Correcting;
}

const FIRST_SPRITES_SHOWN = 240;
/** About the preview's size in px, by which the first zoom is chosen. */
const ROOM = { width: 660, height: 400 };
const MIN_ZOOM = 0.25;
const MAX_ZOOM = 8;

function describeSprite({ name, width, height, frames }: Sprite): string {
  const description = `${name}, ${width}x${height}`;
  return frames.length > 1 ? `${description}, ${frames.length} frames` : description;
}

function SpriteList({ part }: { part: Project }): ReactNode {
  const [count, setCount] = useState(FIRST_SPRITES_SHOWN);
  return (
    <div role="group" aria-label="Sprites" className="import-view import-sprites" tabIndex={0}>
      {part.sprites.slice(0, count).map((sprite) => (
        <span key={sprite.id} role="img" aria-label={sprite.name} title={describeSprite(sprite)}>
          <SpriteThumbnail sprite={sprite} palette={part.palette} />
        </span>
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
  const keys = part.flags.flatMap(({ name, behaviour }, bit) =>
    behaviour && used & (1 << bit) ? [[name, FLAG_COLOURS[bit]]] : [],
  );
  if (part.sprites.some(({ material, flags }) => material && !flags)) keys.push(['water', MATERIAL_COLOUR]);
  return keys.map(([name, colour], index) => (
    <span key={index} className="import-key">
      <i style={{ background: colour }} /> {name}
    </span>
  ));
}

/** What an import brings: its levels, the image as it is cut, its sprites and its colours. */
export function Preview({ opened, wanted, onView, correcting }: Props): ReactNode {
  const { project, part = project, sheet } = opened;
  const [placing, setPlacing] = useState<Landmark>();
  const [levelIndex, setLevelIndex] = useState(0);
  const [zoomSteps, setZoomSteps] = useState(0);
  const [showsFlags, setShowsFlags] = useState(true);
  const level = part.levels[levelIndex] ?? part.levels[0];
  const tabs = [
    level && (['level', part.levels.length > 1 ? 'Levels' : 'Level'] as const),
    level && correcting && (['play', 'Play'] as const),
    sheet && (['sheet', 'Image'] as const),
    part.sprites.length > 0 && (['sprites', 'Sprites', part.sprites.length] as const),
    ['colours', 'Colours', part.palette.length - 1] as const,
  ].flatMap((tab) => (tab ? [tab] : []));
  const view = (tabs.find(([name]) => name === wanted) ?? tabs[0]!)[0];
  const route = useRoute(project, correcting && level);
  // An IntGrid's cells are listed by their values, and not by their tiles.
  const hasSingleTiles = opened.guesses.some(({ isOneTile }) => isOneTile);
  const showsLevel = view === 'level' || view === 'play';
  const pick = (cell: Point, sprites: readonly Sprite[]): void => {
    if (placing) correcting!.onPlace(level!.name, placing, cell);
    else correcting!.onFind(sprites);
    setPlacing(undefined);
  };
  const startPlacing = (landmark: Landmark | undefined): void => {
    setPlacing(landmark);
    onView('level');
  };
  const fit =
    view === 'sheet'
      ? Math.min(ROOM.width / sheet!.picture.width, ROOM.height / sheet!.picture.height)
      : ROOM.height / ((level?.height ?? 1) * CELL);
  const firstZoomPower = clamp(Math.floor(Math.log2(fit)), 0, 3);
  const zoom = clamp(2 ** (firstZoomPower + zoomSteps), MIN_ZOOM, MAX_ZOOM);

  return (
    <div className="import-preview">
      <Tabs<View> label="Preview" tabs={tabs} chosen={view} onChoose={onView}>
        {showsLevel && part.levels.length > 1 && (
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
      {view === 'level' && (
        <LevelPreview
          {...{ project, zoom, showsFlags }}
          level={level!}
          stuckAt={route && 'at' in route ? route.at : undefined}
          onPick={correcting && pick}
        />
      )}
      {view === 'play' && <PlayPreview project={project} level={level!} />}
      {view === 'sheet' && <SheetPreview {...sheet!} zoom={zoom} />}
      {view === 'sprites' && <SpriteList part={part} />}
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
        {correcting &&
          view === 'level' &&
          (placing ? `Click the cell for the ${placing}.` : hasSingleTiles && 'Click a tile to find it in the list.')}
        {view === 'play' && 'Play with the game’s keys. Esc stops.'}
      </p>
      {correcting && showsLevel && (
        <LevelChecks
          {...{ project, route, placing }}
          level={level!}
          hasOwnStart={!opened.lackingStart.includes(level!.name)}
          correcting={correcting}
          onPlacing={startPlacing}
        />
      )}
    </div>
  );
}
