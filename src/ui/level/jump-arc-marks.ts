import { entitiesIn } from '../../editor/entity-index';
import { ABILITIES, type AbilityName } from '../../model/abilities';
import { CELL, areaOf, cellAt, contains } from '../../model/geometry';
import { jumpArcs, type JumpArc } from '../../playtest/jump-arcs';
import { INK, strokeClearly, tag } from '../canvas/marks';
import { toScreen } from '../canvas/viewport';
import type { PaintContext } from './paint-context';

const ARC_COLOURS = { standing: INK.light, walking: INK.good, running: INK.accent };
const ABILITY_ARC_COLOURS: Readonly<Record<AbilityName, string>> = {
  airJump: '#ff8fc7',
  wallJump: '#ffb08f',
  dash: '#c9a0ff',
  glide: '#fff27a',
  pound: '#ff7a7a',
};
const ARC_REACH = 32 * CELL;
let shownArcs: { key: string; project: object; arcs: JumpArc[] } | undefined;

/** The hero's real jumps from the bottom of the pointer's cell. */
export function drawJumpArcs({ context, view, project, level, state, isPointing }: PaintContext): void {
  if (!isPointing || !state.cursor) return;
  const cell = cellAt(state.cursor);
  if (!contains(areaOf(level), cell)) return;
  const key = `${level.id},${cell.x},${cell.y}`;
  if (shownArcs?.key !== key || shownArcs.project !== project) {
    const feet = { x: (cell.x + 0.5) * CELL, y: (cell.y + 1) * CELL };
    const nearby = entitiesIn(project, level, {
      x: feet.x - ARC_REACH,
      y: feet.y - ARC_REACH,
      width: 2 * ARC_REACH,
      height: 2 * ARC_REACH,
    });
    const entities = nearby.map(({ entity }) => entity);
    shownArcs = { key, project, arcs: jumpArcs(project, level, entities, feet) };
  }
  const legend = new Map<string, string>();
  // An ability's arc begins as the running jump does, so it is drawn under that.
  for (const { pace, ability, points } of shownArcs.arcs.toReversed()) {
    const colour = ability ? ABILITY_ARC_COLOURS[ability] : ARC_COLOURS[pace];
    legend.set(ability ? ABILITIES[ability].label.toLowerCase() : pace, colour);
    context.beginPath();
    for (const { x, y } of points.map((point) => toScreen(view, point))) context.lineTo(x, y);
    strokeClearly(context, view, colour, 2);
  }
  [...legend].forEach(([name, colour], index) =>
    tag(context, view, name, { x: view.width - 70 * view.ratio, y: (5 + index * 20) * view.ratio }, colour),
  );
}
