import { useEffect, useRef, type ReactNode } from 'react';
import { currentStep } from '../../editor/history';
import { currentLevel } from '../../editor/state';
import { entityTypesOf, placementBox } from '../../model/entity-types';
import { CELL, grown, intersection, overlaps, type Box } from '../../model/geometry';
import { findLevel } from '../../model/lookup';
import { maskHas, type Mask } from '../../model/mask';
import { boundsOfConflict, describeConflict } from '../../model/merge/describe-conflict';
import type { Level, Project } from '../../model/project';
import { drawLevel } from '../../render/level-picture';
import type { App } from '../app/app';
import { useApp } from '../app/context';
import { putSurface } from '../canvas/images';
import { keepDrawn, useDrawingFailure } from '../canvas/live-canvas';
import { INK, outline, strokeClearly, tag } from '../canvas/marks';
import { whenChanged } from '../canvas/redraw-sources';
import { boxOnScreen, seenArea, type View } from '../canvas/viewport';
import { FAR_SCALE } from '../level/paint-context';
import { comparisonOf } from './comparing';
import { mergeView } from './state';
import './merge.css';

const PIECE = 16 * CELL;
const MOST_PIECES = 400;
const DASHED = [3, 3];

/** Pictures of another version of a level, made in pieces as they come into view. */
class OtherLevel {
  private shown: { readonly project: Project; readonly level: Level } | undefined;
  private readonly pieces = new Map<string, HTMLCanvasElement>();

  /** Draws it within the boxes alone. */
  draw(context: CanvasRenderingContext2D, view: View, project: Project, level: Level, boxes: readonly Box[]): void {
    if (view.scale < FAR_SCALE || boxes.length === 0) return;
    if (this.shown?.project !== project || this.shown.level !== level || this.pieces.size > MOST_PIECES)
      this.pieces.clear();
    this.shown = { project, level };
    const whole = { x: 0, y: 0, width: level.width * CELL, height: level.height * CELL };
    const seen = intersection(seenArea(view), whole);
    context.save();
    context.beginPath();
    for (const box of boxes) {
      const { x, y, width, height } = boxOnScreen(view, box);
      context.rect(x, y, width, height);
    }
    context.clip();
    for (let y = Math.floor(seen.y / PIECE) * PIECE; y < seen.y + seen.height; y += PIECE) {
      for (let x = Math.floor(seen.x / PIECE) * PIECE; x < seen.x + seen.width; x += PIECE) {
        const area = intersection({ x, y, width: PIECE, height: PIECE }, whole);
        if (!boxes.some((box) => overlaps(box, area))) continue;
        const key = `${x} ${y}`;
        const piece =
          this.pieces.get(key) ??
          putSurface(document.createElement('canvas'), drawLevel(project, level, { area }), project.palette);
        this.pieces.set(key, piece);
        const place = boxOnScreen(view, area);
        context.drawImage(piece, place.x, place.y, place.width, place.height);
      }
    }
    context.restore();
  }
}

/** Outlines the marked cells in view. Gives a box for each run of them along a row. */
function traceCells(context: CanvasRenderingContext2D, view: View, cells: Mask): Box[] {
  const seen = seenArea(view);
  const first = { x: Math.max(0, Math.floor(seen.x / CELL)), y: Math.max(0, Math.floor(seen.y / CELL)) };
  const runs: Box[] = [];
  const edge = (x: number, y: number, width: number, height: number): void => {
    context.moveTo(x, y);
    context.lineTo(x + width, y + height);
  };
  context.beginPath();
  for (let row = first.y; row < Math.min(cells.height, (seen.y + seen.height) / CELL); row++) {
    for (let column = first.x; column < Math.min(cells.width, (seen.x + seen.width) / CELL); column++) {
      if (!maskHas(cells, column, row)) continue;
      const cell = { x: column * CELL, y: row * CELL, width: CELL, height: CELL };
      const continues = column > first.x && maskHas(cells, column - 1, row);
      if (continues) runs.at(-1)!.width += CELL;
      else runs.push({ ...cell });
      const { x, y, width, height } = boxOnScreen(view, cell);
      if (!maskHas(cells, column, row - 1)) edge(x, y, width, 0);
      if (!maskHas(cells, column, row + 1)) edge(x, y + height, width, 0);
      if (!maskHas(cells, column - 1, row)) edge(x, y, 0, height);
      if (!maskHas(cells, column + 1, row)) edge(x + width, y, 0, height);
    }
  }
  return runs;
}

function drawComparison(
  context: CanvasRenderingContext2D,
  { editor, levelView: { view } }: App,
  other: OtherLevel,
): void {
  const { compared, opacity } = mergeView.getState();
  const { history, levelId, openCount } = editor.state;
  if (compared?.openCount !== openCount) return;
  const { before, levels } = comparisonOf(compared.project, currentStep(history).project);
  const difference = levels.get(levelId);
  if (!difference) return;
  const { linedUp, entities, after } = difference;
  const oldBoxes = entities.flatMap(({ before: old }) =>
    old ? [placementBox(entityTypesOf(before).get(old.type), old)] : [],
  );
  const runs = traceCells(context, view, after.cells);
  context.globalAlpha = opacity;
  other.draw(context, view, before, linedUp, [...runs, ...oldBoxes, ...after.entities]);
  context.globalAlpha = 1;
  traceCells(context, view, after.cells);
  strokeClearly(context, view, INK.good);
  for (const box of oldBoxes) outline(context, view, box, INK.link, DASHED);
  for (const box of after.entities) outline(context, view, box, INK.good);
}

function drawConflicts(
  context: CanvasRenderingContext2D,
  { editor, levelView: { view } }: App,
  other: OtherLevel,
): void {
  const { project } = editor.state;
  const level = currentLevel(editor.state);
  const { conflict: chosen, preview } = mergeView.getState();
  const previewed = preview && findLevel(preview, level.id);
  if (previewed) {
    // Removed columns leave the level smaller, so what is drawn there now is covered first.
    const whole = { x: 0, y: 0, width: level.width * CELL, height: level.height * CELL };
    const { x, y, width, height } = boxOnScreen(view, whole);
    context.fillStyle = INK.back;
    if (view.scale >= FAR_SCALE) context.fillRect(x, y, width, height);
    other.draw(context, view, preview, previewed, [whole]);
  }
  for (const conflict of level.conflicts ?? []) {
    const description = describeConflict(project, { conflict, level });
    const bounds = boundsOfConflict(description);
    if (!bounds || !overlaps(bounds, seenArea(view))) continue;
    const isChosen = conflict === chosen;
    for (const box of conflict.kind === 'cells' ? [bounds] : description.boxes)
      outline(context, view, grown(box, 1, 1), isChosen ? INK.accent : INK.danger, isChosen ? undefined : DASHED);
    const { x, y } = boxOnScreen(view, bounds);
    const label = isChosen && previewed ? 'The other side' : 'Conflict';
    tag(context, view, label, { x, y: Math.max(0, y - 22 * view.ratio) }, isChosen ? INK.accent : INK.danger);
  }
}

/** A canvas over the painter's, which lets the pointer through. */
export default function Overlay(): ReactNode {
  const app = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  useDrawingFailure(canvas);
  useEffect(() => {
    const { editor, levelView } = app;
    const compared = new OtherLevel();
    const previewed = new OtherLevel();
    return keepDrawn(canvas.current!, {
      sources: [
        mergeView,
        levelView.store,
        whenChanged(editor.store, currentLevel),
        whenChanged(editor.store, ({ history }) => history),
      ],
      draw(context) {
        context.clearRect(0, 0, context.canvas.width, context.canvas.height);
        drawComparison(context, app, compared);
        drawConflicts(context, app, previewed);
      },
    });
  }, [app]);
  return <canvas ref={canvas} className="merge-overlay" aria-hidden />;
}
