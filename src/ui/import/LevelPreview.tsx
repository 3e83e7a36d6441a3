import { useCallback, useEffect, useLayoutEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { spriteOf } from '../../model/cell';
import { entityTypesOf, placementBox } from '../../model/entity-types';
import { CELL, intersection, type Box, type Point } from '../../model/geometry';
import { getCell } from '../../model/grid';
import { findSprite } from '../../model/lookup';
import type { Level, Project, Sprite } from '../../model/project';
import { outlineOf, placedShape } from '../../model/shape';
import { isUnseen } from '../../render/figures';
import { drawLevel } from '../../render/level-picture';
import { putSurface } from '../canvas/images';
import { FLAG_COLOURS, INK } from '../canvas/marks';

interface Props {
  readonly project: Project;
  readonly level: Level;
  readonly zoom: number;
  readonly showsFlags: boolean;
  /** In px: where the search for a route got no further. */
  readonly stuckAt?: Point;
  /** Hears of a click, with the sprites in that cell, those that collide first. */
  readonly onPick?: (cell: Point, sprites: readonly Sprite[]) => void;
}

export const MATERIAL_COLOUR = '#8fd3ff';

/** The sprites in a cell, the front one first. */
function spritesAt(project: Project, layers: Level['layers'], column: number, row: number): Sprite[] {
  return layers.toReversed().flatMap(({ cells }) => findSprite(project, spriteOf(getCell(cells, column, row))) ?? []);
}

function drawMarks(context: CanvasRenderingContext2D, project: Project, level: Level, area: Box): void {
  const colliders = level.layers.filter(({ collides }) => collides);
  context.globalAlpha = 0.45;
  for (let row = Math.floor(area.y / CELL); row * CELL < area.y + area.height; row++) {
    for (let column = Math.floor(area.x / CELL); column * CELL < area.x + area.width; column++) {
      for (const { cells } of colliders) {
        const cell = getCell(cells, column, row);
        const { flags = 0, shape, material } = findSprite(project, spriteOf(cell)) ?? {};
        const bit = project.flags.findLastIndex(({ behaviour }, at) => behaviour && flags & (1 << at));
        if (bit < 0 && !material) continue;
        context.fillStyle = FLAG_COLOURS[bit] ?? MATERIAL_COLOUR;
        context.beginPath();
        for (const { x, y } of outlineOf(placedShape(shape ?? { box: [1, 1, CELL - 2, CELL - 2] }, cell)))
          context.lineTo(column * CELL + x, row * CELL + y);
        context.fill();
      }
    }
  }
  context.globalAlpha = 0.8;
  context.strokeStyle = '#fff';
  context.setLineDash([2, 2]);
  for (const entity of level.entities) {
    const type = entityTypesOf(project).get(entity.type);
    const { x, y, width, height } = placementBox(type, entity);
    if (!type || isUnseen(type)) context.strokeRect(x + 0.5, y + 0.5, width - 1, height - 1);
  }
}

function drawRing(context: CanvasRenderingContext2D, { x, y }: Point): void {
  Object.assign(context, { globalAlpha: 1, strokeStyle: INK.danger, lineWidth: 2 });
  context.setLineDash([]);
  context.beginPath();
  context.arc(x, y, CELL, 0, Math.PI * 2);
  context.stroke();
}

/** A level to scroll through, of which only what is in view is drawn. It opens on the start. */
export function LevelPreview({ project, level, zoom, showsFlags, stuckAt, onPick }: Props): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const framed = useRef('');
  const width = level.width * CELL;
  const height = level.height * CELL;

  const draw = useCallback((): void => {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = scroller.current!;
    const target = canvas.current!;
    const unzoomed = (length: number): number => Math.floor(length / zoom);
    const inView = {
      x: unzoomed(scrollLeft),
      y: unzoomed(scrollTop),
      width: unzoomed(clientWidth) + 2,
      height: unzoomed(clientHeight) + 2,
    };
    const area = intersection({ x: 0, y: 0, width, height }, inView);
    if (area.width * area.height === 0) return;
    const surface = drawLevel(project, level, { area });
    const context = putSurface(target, surface, project.palette).getContext('2d')!;
    Object.assign(target.style, {
      left: `${area.x * zoom}px`,
      top: `${area.y * zoom}px`,
      width: `${area.width * zoom}px`,
    });
    context.save();
    context.translate(-area.x, -area.y);
    if (showsFlags) drawMarks(context, project, level, area);
    if (stuckAt) drawRing(context, stuckAt);
    context.restore();
  }, [project, level, zoom, showsFlags, stuckAt, width, height]);

  useLayoutEffect(() => {
    const view = scroller.current!;
    const key = `${level.name} ${zoom}`;
    const start = level.entities.find(({ type }) => type === 'start');
    if (start && framed.current !== key)
      view.scrollTo(start.x * zoom - view.clientWidth / 2, start.y * zoom - view.clientHeight / 2);
    framed.current = key;
    draw();
  }, [draw, level, zoom]);

  useEffect(() => {
    addEventListener('resize', draw);
    return () => removeEventListener('resize', draw);
  }, [draw]);

  const pick = ({ currentTarget, clientX, clientY }: MouseEvent): void => {
    const { left, top } = currentTarget.getBoundingClientRect();
    const column = Math.floor((clientX - left) / zoom / CELL);
    const row = Math.floor((clientY - top) / zoom / CELL);
    const colliding = level.layers.filter(({ collides }) => collides);
    const fixed = level.layers.filter(({ visible, parallax }) => visible && parallax === 1);
    onPick?.(
      { x: column, y: row },
      [colliding, fixed].flatMap((layers) => spritesAt(project, layers, column, row)),
    );
  };

  return (
    <div
      ref={scroller}
      role="img"
      aria-label={`Preview of ${level.name}`}
      className="import-view"
      tabIndex={0}
      onScroll={draw}
    >
      <div
        className="import-level"
        data-picks={!!onPick}
        style={{ width: width * zoom, height: height * zoom }}
        onClick={pick}
      >
        <canvas
          ref={canvas}
          style={{ background: project.palette[0], imageRendering: zoom < 1 ? 'auto' : undefined }}
        />
      </div>
    </div>
  );
}
