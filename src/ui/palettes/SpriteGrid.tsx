import { memo, useLayoutEffect, useMemo, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { offeredSprites } from '../../editor/brush';
import type { Sprite } from '../../model/project';
import { useEditor } from '../app/context';
import { reordering } from '../controls/reorder';
import { matches } from '../controls/SearchBox';
import { SpriteThumbnail } from '../controls/Thumbnail';
import { columnsIn, sheetRows } from './sheet-rows';

/** A sheet of up to this many sprites is wholly in the page, where a screen reader can list it. */
const MOST_AT_ONCE = 400;
/**
 * Of a larger sheet, only the rows in view are, and those within this many CSS pixels of it. The arrow keys need a row
 * there to go to. In any sheet, only those rows have their pictures made.
 */
const OVERSCAN = 120;

interface TileProps {
  readonly sprite: Sprite;
  readonly palette: readonly string[];
  readonly isChosen: boolean;
  readonly isTabStop: boolean;
  readonly isMovable: boolean;
  readonly isNearView: boolean;
}

const Tile = memo(function Tile({ sprite, palette, isChosen, isTabStop, isMovable, isNearView }: TileProps): ReactNode {
  return (
    <button
      type="button"
      className={sprite.variant ? 'tile variant' : 'tile'}
      value={sprite.id}
      aria-label={sprite.name}
      title={`${sprite.name} (${sprite.id})`}
      aria-pressed={isChosen}
      tabIndex={isTabStop ? 0 : -1}
      draggable={isMovable}
    >
      {isNearView && <SpriteThumbnail sprite={sprite} palette={palette} />}
    </button>
  );
});

interface Props {
  readonly search: string;
  /** Only sprites with all of these flags are shown. */
  readonly flags?: number;
  readonly chosen: readonly number[];
  /** Also called for a double click and a right click. */
  readonly onChoose: (id: number, event: MouseEvent) => void;
  readonly onMove?: (id: number, onto: number) => void;
}

/** How far the sheet's top has scrolled out of its parent. */
function scrolledPast(sheet: HTMLElement): number {
  return sheet.parentElement!.getBoundingClientRect().top - sheet.getBoundingClientRect().top;
}

/** The project's sprites under their groups' headings. Its parent scrolls it. */
export function SpriteGrid({ search, flags = 0, chosen, onChoose, onMove }: Props): ReactNode {
  const [sprites, terrains, palette] = useEditor(
    ({ project }) => [project.sprites, project.terrains, project.palette] as const,
  );
  const sheet = useRef<HTMLDivElement>(null);
  const [columns, setColumns] = useState(5);
  const [seen, setSeen] = useState({ top: 0, bottom: 0 });
  const shown = useMemo(
    () =>
      offeredSprites({ sprites, terrains }).filter(
        ({ sprite, heading }) =>
          (sprite.flags & flags) === flags && (search === '' || matches(search, sprite.name, sprite.group, heading)),
      ),
    [sprites, terrains, search, flags],
  );
  const rows = useMemo(() => sheetRows(shown, columns), [shown, columns]);
  const isWindowed = shown.length > MOST_AT_ONCE;

  useLayoutEffect(() => {
    const element = sheet.current!;
    const scroller = element.parentElement!;
    const measure = (): void => {
      setColumns(columnsIn(element.clientWidth));
      const top = scrolledPast(element);
      setSeen({ top, bottom: top + scroller.clientHeight });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(scroller);
    scroller.addEventListener('scroll', measure, { passive: true });
    return () => {
      observer.disconnect();
      scroller.removeEventListener('scroll', measure);
    };
  }, []);

  const only = chosen.length === 1 ? chosen[0] : undefined;
  const home = rows.find((row) => row.sprites.some(({ id }) => id === only));
  const homeTop = home?.top;
  const homeBottom = home?.bottom;
  useLayoutEffect(() => {
    if (homeTop === undefined || homeBottom === undefined) return;
    const scroller = sheet.current!.parentElement!;
    const top = scrolledPast(sheet.current!);
    scroller.scrollTop += Math.min(homeTop - top, Math.max(0, homeBottom - top - scroller.clientHeight));
  }, [only, homeTop, homeBottom]);

  const isNearView = (top: number, bottom: number): boolean =>
    bottom > seen.top - OVERSCAN && top < seen.bottom + OVERSCAN;
  const drawn = isWindowed ? rows.filter(({ top, bottom }) => isNearView(top, bottom)) : rows;
  const tiles = drawn.flatMap((row) => row.sprites);
  const tabStop = tiles.find(({ id }) => chosen.includes(id)) ?? tiles[0];
  const choose = (event: MouseEvent): void => {
    const button = (event.target as Element).closest('button');
    if (button) onChoose(Number(button.value), event);
  };
  return (
    <div
      ref={sheet}
      className="tiles sprite-sheet"
      style={{ height: rows.at(-1)?.bottom, paddingTop: drawn[0]?.top, gridTemplateColumns: `repeat(${columns}, 1fr)` }}
      onClick={choose}
      onDoubleClick={choose}
      onContextMenu={choose}
      {...(onMove && reordering(onMove))}
    >
      {shown.length === 0 && <p className="group-name">No sprite matches.</p>}
      {drawn.flatMap(({ heading, top, bottom, sprites: row }) =>
        heading === undefined
          ? row.map((sprite) => (
              <Tile
                key={sprite.id}
                sprite={sprite}
                palette={palette}
                isChosen={chosen.includes(sprite.id)}
                isTabStop={sprite === tabStop}
                isMovable={!!onMove}
                isNearView={isNearView(top, bottom)}
              />
            ))
          : [
              <div key={`heading ${top}`} className="group-name">
                {heading}
              </div>,
            ],
      )}
    </div>
  );
}
