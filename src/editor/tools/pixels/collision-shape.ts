import { withOutline, type Outline } from '../../../model/edits/shapes';
import { replaceSprites } from '../../../model/edits/sprites';
import { CELL, boxBetween, clamp, type Point } from '../../../model/geometry';
import type { Sprite } from '../../../model/project';
import { openSprite } from '../../sprite-canvas';
import type { Pointer, Tool } from '../tool';

/** How near a handle counts as on it, in px of the sprite. */
const HANDLE_REACH = 1.5;

interface Handle extends Point {
  /** The outline with this handle moved to a point of the cell. */
  readonly movedTo: (point: Point) => Outline;
}

/** Where the cell that a sprite acts in has its top, in px of the sprite. A tile stands on its cell's bottom left corner. */
export function cellTopOf({ height }: Sprite): number {
  return height - CELL;
}

/** Clamping comes first, since rounding a small negative number gives a negative zero. */
function wholeWithin(value: number, low: number, high: number): number {
  return Math.round(clamp(value, low, high));
}

function slopeHandles([left, right]: readonly [number, number], ceiling: true | undefined): Handle[] {
  // The same sum turns a height into a place in the cell, and a place into a height.
  const turned = (value: number): number => (ceiling ? value : CELL - value);
  const heightAt = ({ y }: Point, other: number): number => wholeWithin(turned(y), other === 0 ? 1 : 0, CELL);
  const outline = (slope: readonly [number, number]): Outline => ({ slope, ...(ceiling && { ceiling }) });
  return [
    { x: 0, y: turned(left), movedTo: (point) => outline([heightAt(point, right), right]) },
    { x: CELL, y: turned(right), movedTo: (point) => outline([left, heightAt(point, left)]) },
  ];
}

function boxHandles([x, y, width, height]: readonly [number, number, number, number]): Handle[] {
  const right = x + width;
  const bottom = y + height;
  const middle = { x: x + width / 2, y: y + height / 2 };
  const between = (x1: number, y1: number, x2: number, y2: number): Outline => ({ box: [x1, y1, x2 - x1, y2 - y1] });
  const before = (place: number, limit: number): number => wholeWithin(place, 0, limit - 1);
  const after = (place: number, limit: number): number => wholeWithin(place, limit + 1, CELL);
  return [
    { x: middle.x, y, movedTo: (to) => between(x, before(to.y, bottom), right, bottom) },
    { x: right, y: middle.y, movedTo: (to) => between(x, y, after(to.x, x), bottom) },
    { x: middle.x, y: bottom, movedTo: (to) => between(x, y, right, after(to.y, y)) },
    { x, y: middle.y, movedTo: (to) => between(before(to.x, right), y, right, bottom) },
  ];
}

/** The ends of a slope, or the middles of a box's sides, in px of the cell. */
export function handlesOf({ shape }: Sprite): Handle[] {
  return shape?.slope ? slopeHandles(shape.slope, shape.ceiling) : boxHandles(shape?.box ?? [0, 0, CELL, CELL]);
}

function boxOver(from: Point, to: Point): Outline {
  const pixel = ({ x, y }: Point): Point => ({
    x: Math.floor(clamp(x, 0, CELL - 1)),
    y: Math.floor(clamp(y, 0, CELL - 1)),
  });
  const { x, y, width, height } = boxBetween(pixel(from), pixel(to));
  return { box: [x, y, width, height] };
}

/** The floor whose surface runs through both points. Undefined while they are over one another, or under the cell. */
function slopeThrough(from: Point, to: Point): Outline | undefined {
  if (Math.abs(to.x - from.x) < 1) return undefined;
  const heightAt = (x: number): number =>
    wholeWithin(CELL - from.y - ((to.y - from.y) * (x - from.x)) / (to.x - from.x), 0, CELL);
  return heightAt(0) + heightAt(CELL) > 0 ? { slope: [heightAt(0), heightAt(CELL)] } : undefined;
}

export const collisionShapeTool: Tool = {
  label: 'Shape',
  keys: ['K'],
  hint: 'Drag a handle to move it · drag elsewhere for a new box, or with Shift along a new slope',
  spans: true,
  press(editor, press) {
    const sprite = openSprite(editor.state);
    const inCell = ({ x, y }: Pointer): Point => ({ x, y: y - cellTopOf(sprite) });
    const from = inCell(press);
    const distanceTo = ({ x, y }: Point): number => Math.abs(x - from.x) + Math.abs(y - from.y);
    const [handle] = handlesOf(sprite)
      .filter((each) => !press.shift && distanceTo(each) <= Math.max(HANDLE_REACH, press.reach ?? 0))
      .sort((a, b) => distanceTo(a) - distanceTo(b));
    const outlineFor = (pointer: Pointer): Outline | undefined => {
      const to = inCell(pointer);
      if (handle) return handle.movedTo({ x: handle.x + to.x - from.x, y: handle.y + to.y - from.y });
      // A stray click must not turn the shape into a box of one pixel.
      if (distanceTo(to) < 1) return undefined;
      return pointer.shift ? slopeThrough(from, to) : boxOver(from, to);
    };
    const { project } = editor.state;
    return {
      label: 'Change shape',
      move(pointer) {
        const outline = outlineFor(pointer);
        editor.update(() =>
          outline ? replaceSprites(project, [sprite.id], (old) => withOutline(old, outline)) : project,
        );
      },
    };
  },
};
