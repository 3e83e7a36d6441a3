import { entitiesIn, entityIndex, type Located } from '../../editor/entity-index';
import { handlesOf, pathsOf, type Handle } from '../../editor/tools/handles';
import { entityTypesOf, hasTrait, isArea } from '../../model/entity-types';
import type { Box, Point } from '../../model/geometry';
import { linksOf } from '../../model/links';
import { findLevel } from '../../model/lookup';
import { INK, outline, strokeClearly, tag } from '../canvas/marks';
import { boxOnScreen, seenArea, toScreen } from '../canvas/viewport';
import { FAR_SCALE, type PaintContext } from './paint-context';

/** How far outside the view an entity may lie and still have its path drawn, in px. */
const PATH_MARGIN = 256;

function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function drawArrow({ context, view }: PaintContext, start: Point, end: Point): void {
  const from = toScreen(view, start);
  const to = toScreen(view, end);
  const isOutside = (axis: 'x' | 'y', extent: number): boolean =>
    Math.max(from[axis], to[axis]) < -extent || Math.min(from[axis], to[axis]) > 2 * extent;
  if (isOutside('x', view.width) || isOutside('y', view.height)) return;
  // It bows to its left, so that a link there and a link back do not cover each other.
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const bow = Math.min(0.2, (60 * view.ratio) / length);
  const bend = { x: (from.x + to.x) / 2 + (to.y - from.y) * bow, y: (from.y + to.y) / 2 - (to.x - from.x) * bow };
  const angle = Math.atan2(to.y - bend.y, to.x - bend.x);
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.quadraticCurveTo(bend.x, bend.y, to.x, to.y);
  for (const side of [-0.45, 0.45]) {
    context.moveTo(to.x, to.y);
    context.lineTo(to.x - Math.cos(angle + side) * 10 * view.ratio, to.y - Math.sin(angle + side) * 10 * view.ratio);
  }
  strokeClearly(context, view, INK.link);
}

function tagAbove({ context, view }: PaintContext, text: string, box: Box, colour: string): void {
  const { x, y } = toScreen(view, box);
  if (view.scale / view.ratio >= 0.75) tag(context, view, text.slice(0, 40), { x, y: y - 20 * view.ratio }, colour);
}

function drawLinks(paint: PaintContext): void {
  const { project, level, state } = paint;
  const { linked, byId } = entityIndex(project, level);
  for (const { entity, box } of linked) {
    for (const link of linksOf(project, entity)) {
      const other = findLevel(project, link.level);
      const target = other === level ? byId.get(link.entity ?? '') : undefined;
      const isBroken = !other || (link.entity !== undefined && other === level && !target);
      if (target) drawArrow(paint, centreOf(box), centreOf(target.box));
      else if (isBroken) tagAbove(paint, 'broken link', box, INK.danger);
      else tagAbove(paint, `→ ${other.name}`, box, INK.link);
    }
  }
  if (!state.cursor || state.linking?.level !== level.id) return;
  for (const id of state.linking.entities)
    if (byId.has(id)) drawArrow(paint, centreOf(byId.get(id)!.box), state.cursor);
}

function drawPaths({ context, view, project }: PaintContext, { entity, box }: Located, isSelected: boolean): void {
  for (const { path } of pathsOf(project, entity)) {
    const centre = centreOf(box);
    context.beginPath();
    for (const [dx, dy] of [[0, 0] as const, ...path]) {
      const { x, y } = toScreen(view, { x: centre.x + dx, y: centre.y + dy });
      context.lineTo(x, y);
    }
    if (entity.fields.loops === true) context.closePath();
    strokeClearly(context, view, isSelected ? INK.accent : INK.light, 1, [4, 3]);
    if (!isSelected) continue;
    for (const [dx, dy] of path) outline(context, view, { ...box, x: box.x + dx, y: box.y + dy }, INK.light, [2, 3]);
  }
}

function drawHandle({ context, view }: PaintContext, handle: Handle): void {
  const { x, y } = toScreen(view, handle);
  const radius = handle.kind === 'size' ? 4 * view.ratio : 6 * view.ratio;
  context.beginPath();
  if (handle.kind === 'size') context.rect(x - radius, y - radius, 2 * radius, 2 * radius);
  else context.arc(x, y, radius, 0, 2 * Math.PI);
  strokeClearly(context, view, INK.accent, 1);
  context.fillStyle = handle.kind === 'newPoint' ? INK.back : INK.accent;
  context.fill();
  if (handle.kind !== 'newPoint') return;
  context.fillStyle = INK.accent;
  context.fillRect(x - radius * 0.6, y - view.ratio, radius * 1.2, 2 * view.ratio);
  context.fillRect(x - view.ratio, y - radius * 0.6, 2 * view.ratio, radius * 1.2);
}

/** What the editor shows of entities and the game does not: areas, paths, links, names and the selection. */
export function drawEntityMarks(paint: PaintContext): void {
  const { context, view, project, level, state } = paint;
  const seen = seenArea(view);
  const area = {
    x: seen.x - PATH_MARGIN,
    y: seen.y - PATH_MARGIN,
    width: seen.width + 2 * PATH_MARGIN,
    height: seen.height + 2 * PATH_MARGIN,
  };
  for (const located of entitiesIn(project, level, area)) {
    const { entity, box } = located;
    const isSelected = state.selection.entities.has(entity.id);
    const { x, y, width, height } = boxOnScreen(view, box);
    if (view.scale < FAR_SCALE) {
      context.fillStyle = isSelected ? INK.accent : INK.light;
      context.fillRect(x, y, 2 * view.ratio, 2 * view.ratio);
      continue;
    }
    if (isArea(project, entity)) {
      context.fillStyle = 'rgb(108 198 255 / 0.14)';
      // Rooms may cover the whole level, which a tint would then discolour.
      if (hasTrait(project, entity, 'region')) context.fillRect(x, y, width, height);
      outline(context, view, box, INK.link, [4, 3]);
      const label = entity.name.slice(0, 40) || entity.type;
      tag(context, view, label, { x: x + 4 * view.ratio, y: y + 4 * view.ratio }, INK.link);
    } else if (!entityTypesOf(project).has(entity.type)) {
      outline(context, view, box, INK.danger, [3, 3]);
      tagAbove(paint, `${entity.type}?`, box, INK.danger);
    } else if (isSelected && entity.name) {
      tagAbove(paint, entity.name, box, INK.accent);
    }
    drawPaths(paint, located, isSelected);
    if (isSelected) outline(context, view, box, INK.accent);
  }
  drawLinks(paint);
  for (const handle of handlesOf(state)) drawHandle(paint, handle);
}
