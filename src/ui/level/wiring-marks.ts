import { entityIndex } from '../../editor/entity-index';
import { CHANNEL_COLOURS, channelLook } from '../../model/channel-looks';
import type { Box, Point } from '../../model/geometry';
import { memoize } from '../../model/memo';
import { wiresOf, type Role, type Wire } from '../../model/wires';
import { strokeClearly } from '../canvas/marks';
import { toScreen } from '../canvas/viewport';
import { FAR_SCALE, type PaintContext } from './paint-context';

export { drawWired } from '../../render/mechanisms';

/** The roles that a line goes from and to. */
const PAIRS: readonly (readonly [Role, Role])[] = [
  ['source', 'follower'],
  ['key', 'lock'],
];
/** Up to this many, every pair is joined. Beyond it each is joined to its nearest, or the lines would hide the level. */
const MOST_FULLY_JOINED = 12;
/** A channel with more pairs than this gets no lines. Its colour and symbol still show. */
const MOST_PAIRS = 100_000;
const FADED = 0.55;

type Line = readonly [from: Wire, to: Wire];

function nearest({ entity }: Wire, others: readonly Wire[]): Wire {
  const distance = ({ entity: { x, y } }: Wire): number => Math.hypot(x - entity.x, y - entity.y);
  return others.reduce((best, other) => (distance(other) < distance(best) ? other : best));
}

function linesBetween(starts: readonly Wire[], ends: readonly Wire[]): Line[] {
  const count = starts.length * ends.length;
  if (count > MOST_PAIRS) return [];
  if (count <= MOST_FULLY_JOINED) return starts.flatMap((from) => ends.map((to): Line => [from, to]));
  const lines = ends.map((to): Line => [nearest(to, starts), to]);
  const joined = new Set(lines.map(([from]) => from));
  return [...lines, ...starts.filter((from) => !joined.has(from)).map((from): Line => [from, nearest(from, ends)])];
}

const linesByChannel = memoize((wires: readonly Wire[]) => {
  const channels = [...new Set(wires.map(({ channel }) => channel))];
  return channels.map((channel) => {
    const having = (role: Role): Wire[] => wires.filter((wire) => wire.channel === channel && wire.role === role);
    return { channel, lines: PAIRS.flatMap(([from, to]) => linesBetween(having(from), having(to))) };
  });
});

function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** An arrow that arches a little, and stops short of both ends so that it hides neither symbol. */
function traceArrow({ context, view }: PaintContext, start: Point, end: Point): void {
  const from = toScreen(view, start);
  const to = toScreen(view, end);
  const isOutside = (axis: 'x' | 'y', extent: number): boolean =>
    Math.max(from[axis], to[axis]) < -extent || Math.min(from[axis], to[axis]) > 2 * extent;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const gap = 9 * view.scale;
  if (length <= 2 * gap || isOutside('x', view.width) || isOutside('y', view.height)) return;
  const bend = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - Math.min(length / 5, 48 * view.scale) };
  const shortOf = (point: Point): Point => {
    const part = gap / Math.hypot(bend.x - point.x, bend.y - point.y);
    return { x: point.x + (bend.x - point.x) * part, y: point.y + (bend.y - point.y) * part };
  };
  const first = shortOf(from);
  const last = shortOf(to);
  context.moveTo(first.x, first.y);
  context.quadraticCurveTo(bend.x, bend.y, last.x, last.y);
  const angle = Math.atan2(to.y - bend.y, to.x - bend.x);
  for (const side of [-0.5, 0.5]) {
    context.moveTo(last.x, last.y);
    context.lineTo(last.x - Math.cos(angle + side) * 7 * view.ratio, last.y - Math.sin(angle + side) * 7 * view.ratio);
  }
}

/** Lines from each switch, plate and other source to what follows it, and from keys to locks. The selection's stand out. */
export function drawWiring(paint: PaintContext): void {
  const { context, view, project, level, state } = paint;
  const wires = wiresOf(project, level);
  if (wires.length === 0 || view.scale < FAR_SCALE) return;
  const { byId } = entityIndex(project, level);
  const chosen = new Set(
    wires.filter(({ entity }) => state.selection.entities.has(entity.id)).map(({ channel }) => channel),
  );
  const placeOf = ({ entity }: Wire): Point => centreOf(byId.get(entity.id)!.box);
  for (const { channel, lines } of linesByChannel(wires)) {
    if (!state.options.wiring && !chosen.has(channel)) continue;
    context.beginPath();
    for (const [from, to] of lines) traceArrow(paint, placeOf(from), placeOf(to));
    context.globalAlpha = chosen.has(channel) ? 1 : FADED;
    strokeClearly(
      context,
      view,
      CHANNEL_COLOURS[channelLook(project, channel).colour][2],
      chosen.has(channel) ? 2.5 : 1.5,
    );
  }
  context.globalAlpha = 1;
}
