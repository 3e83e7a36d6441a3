import { useEffect, useMemo, useRef, useState, type PointerEvent, type ReactNode } from 'react';
import { linkExit, placeLevel } from '../../editor/actions/world';
import { CELL, type Point } from '../../model/geometry';
import { findLevel } from '../../model/lookup';
import { mapPlacesOf } from '../../model/map-layout';
import type { Level, Project } from '../../model/project';
import { ENDING } from '../../model/world';
import { drawLevel } from '../../render/level-picture';
import { useApp, useEditor } from '../app/context';
import { BOARD_CELL, BOARD_MARGIN, CARD, edgeOfCard, exitsOf, toBoard, type Exit } from './board';
import { LevelCard } from './LevelCard';
import { Picture } from './Picture';

/** In cells. A larger backdrop shows only its corner here. */
const LARGEST_BACKDROP = 128;
/** In px. Arrows each way between two cards run this far to their own right. */
const LANE = 7;

/** A card or a link on its way. Its points are in px of the board. */
interface Drag {
  readonly level: string;
  readonly exit: Exit | undefined;
  readonly from: Point;
  readonly to: Point;
}

function Backdrop({ project, level }: { project: Project; level: Level }): ReactNode {
  const width = Math.min(level.width, LARGEST_BACKDROP);
  const height = Math.min(level.height, LARGEST_BACKDROP);
  const area = { x: 0, y: 0, width: width * CELL, height: height * CELL };
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- Moving a card makes a new project, and changes no picture.
  const surface = useMemo(() => drawLevel(project, { ...level, entities: [] }, { area }), [level, project.sprites]);
  const style = { left: BOARD_MARGIN, top: BOARD_MARGIN, width: width * BOARD_CELL, height: height * BOARD_CELL };
  return <Picture surface={surface} palette={project.palette} className="board-backdrop" style={style} />;
}

function Arrow({ from, to, isDoor }: { from: Point; to: Point; isDoor: boolean }): ReactNode {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const x = ((from.y - to.y) / length) * LANE;
  const y = ((to.x - from.x) / length) * LANE;
  const ends = { x1: from.x + x, y1: from.y + y, x2: to.x + x, y2: to.y + y };
  return <line {...ends} className={isDoor ? 'door' : ''} markerEnd="url(#arrow-head)" />;
}

function cellAfter({ from, to }: Drag, place: Point): Point {
  return {
    x: Math.max(0, place.x + Math.round((to.x - from.x) / BOARD_CELL)),
    y: Math.max(0, place.y + Math.round((to.y - from.y) / BOARD_CELL)),
  };
}

/** The levels as cards at their places on the map, with an arrow for each link. */
export function Board(): ReactNode {
  const { editor } = useApp();
  const project = useEditor((state) => state.project);
  const chosen = useEditor(({ levelId }) => levelId);
  const board = useRef<HTMLDivElement>(null);
  const [drag, setDrag] = useState<Drag>();
  const levels = project.levels.filter(({ id }) => id !== project.mapBackdrop);
  const exits = useMemo(() => new Map(project.levels.map((level) => [level, exitsOf(project, level)])), [project]);
  const backdrop = findLevel(project, project.mapBackdrop ?? '');
  const placeOf = (id: string): Point => {
    const place = mapPlacesOf(project).get(id)!;
    return drag?.level === id && !drag.exit ? cellAfter(drag, place) : place;
  };
  const middles = new Map(levels.map(({ id }) => [id, toBoard(placeOf(id))]));
  const all = [...middles.values()];
  const size = {
    width: Math.max(...all.map(({ x }) => x), (backdrop?.width ?? 0) * BOARD_CELL) + 2 * CARD.width,
    height: Math.max(...all.map(({ y }) => y), (backdrop?.height ?? 0) * BOARD_CELL) + 3 * CARD.height,
  };

  // It opens on the levels, which seldom lie in the map's very corner.
  useEffect(() => {
    const cards = [...board.current!.querySelectorAll<HTMLElement>('.level-card')];
    const left = Math.min(...cards.map(({ offsetLeft }) => offsetLeft));
    const top = Math.min(...cards.map(({ offsetTop }) => offsetTop));
    board.current!.parentElement!.scrollTo(left - BOARD_CELL, top - BOARD_CELL);
  }, []);
  const { x: chosenX, y: chosenY } = mapPlacesOf(project).get(chosen) ?? {};
  useEffect(() => {
    board
      .current!.querySelector('[aria-current=true]')
      ?.parentElement!.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [chosen, chosenX, chosenY]);

  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, top } = board.current!.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const grab = (level: string, event: PointerEvent, exit?: Exit): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({ level, exit, from: pointOf(event), to: pointOf(event) });
    editor.set({ levelId: level });
  };
  const drop = (): void => {
    setDrag(undefined);
    if (!drag || !findLevel(project, drag.level)) return;
    if (!drag.exit) return placeLevel(editor, drag.level, placeOf(drag.level));
    const isUnder = ({ x, y }: Point): boolean =>
      Math.abs(x - drag.to.x) <= CARD.width / 2 && Math.abs(y - drag.to.y) <= CARD.height / 2;
    const [level] = [...middles].findLast(([id, middle]) => id !== drag.level && isUnder(middle)) ?? [];
    if (level !== undefined) linkExit(editor, drag.level, drag.exit.entity.id, { level });
  };

  const arrows = levels.flatMap((level) =>
    exits.get(level)!.map((exit) => {
      const key = `${level.id} ${exit.entity.id}`;
      const from = middles.get(level.id)!;
      if (drag?.exit === exit) return <Arrow key={key} from={drag.from} to={drag.to} isDoor={exit.isDoor} />;
      const to = exit.to === ENDING ? undefined : middles.get(exit.to.level);
      if (!to || to === from) return null;
      return <Arrow key={key} from={edgeOfCard(from, to)} to={edgeOfCard(to, from)} isDoor={exit.isDoor} />;
    }),
  );
  return (
    <div className="board-view">
      <div
        ref={board}
        className="board"
        style={size}
        onPointerMove={(event) => drag && setDrag({ ...drag, to: pointOf(event) })}
        onPointerUp={drop}
        onPointerCancel={() => setDrag(undefined)}
        onKeyDown={({ key }) => key === 'Escape' && setDrag(undefined)}
      >
        {backdrop && <Backdrop project={project} level={backdrop} />}
        <ul aria-label="Levels on the map">
          {levels.map((level) => (
            <LevelCard
              key={level.id}
              project={project}
              level={level}
              exits={exits.get(level)!}
              place={placeOf(level.id)}
              isChosen={level.id === chosen}
              onGrab={(event, exit) => grab(level.id, event, exit)}
            />
          ))}
        </ul>
        <svg {...size} aria-hidden="true" className="board-arrows">
          <marker id="arrow-head" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="4" markerHeight="4" orient="auto">
            <path d="M0 0L8 4L0 8z" />
          </marker>
          {arrows}
        </svg>
      </div>
    </div>
  );
}
