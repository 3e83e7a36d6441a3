import { createStore } from 'zustand/vanilla';
import { clamp, type Box, type Point } from '../../model/geometry';

/** Device pixels for each pixel of art. From 1/16 up, a cell is a whole number of pixels, so tiles have no seams. */
const SCALES = [
  1 / 128,
  1 / 64,
  1 / 32,
  1 / 16,
  1 / 8,
  3 / 16,
  1 / 4,
  3 / 8,
  1 / 2,
  3 / 4,
  1,
  1.5,
  2,
  3,
  4,
  5,
  6,
  8,
  10,
  12,
  14,
  16,
  20,
  24,
  28,
  32,
  40,
  48,
  64,
  96,
];
/** How much of the content must stay in view, in device pixels. */
const KEPT_IN_VIEW = 96;
/** Room for the button that adds a screen, in CSS pixels. */
const EDGE_MARGIN = 46;

/** All in device pixels. `x` and `y` are how far the content has scrolled. */
export interface View {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  /** Device pixels for each CSS pixel. */
  readonly ratio: number;
}

type Size = Pick<Box, 'width' | 'height'>;

export function seenArea({ x, y, scale, width, height }: View): Box {
  return { x: x / scale, y: y / scale, width: width / scale, height: height / scale };
}

export function toScreen(view: View, { x, y }: Point): Point {
  return { x: Math.round(x * view.scale) - view.x, y: Math.round(y * view.scale) - view.y };
}

export function boxOnScreen(view: View, box: Box): Box {
  const start = toScreen(view, box);
  const end = toScreen(view, { x: box.x + box.width, y: box.y + box.height });
  return { ...start, width: end.x - start.x, height: end.y - start.y };
}

/** Which part of a level or a sprite a canvas shows. */
export class Viewport {
  readonly store = createStore<View>(() => ({ x: 0, y: 0, scale: 2, width: 0, height: 0, ratio: 1 }));
  /** In px of art. */
  content: Size = { width: 1, height: 1 };
  /** Until the designer pans or zooms, this frames the content again whenever the pane is resized. */
  private framing: (() => void) | undefined;

  get view(): View {
    return this.store.getState();
  }

  get centre(): Point {
    return this.toContent({ x: this.view.width / 2, y: this.view.height / 2 });
  }

  toContent(point: Point): Point {
    const { x, y, scale } = this.view;
    return { x: (point.x + x) / scale, y: (point.y + y) / scale };
  }

  resize(width: number, height: number, ratio: number): void {
    this.store.setState({ width, height, ratio });
    this.framing?.();
  }

  panBy(dx: number, dy: number): void {
    this.framing = undefined;
    this.moveTo(this.view.x + dx, this.view.y + dy, this.view.scale);
  }

  /** Centres on a point as nearly as it can without showing much beyond the content. */
  centreOn(point: Point): void {
    const { x, y } = toScreen(this.view, point);
    const { x: left, y: top, width, height, scale, ratio } = this.view;
    const along = (place: number, scrolled: number, extent: number, content: number): number => {
      const room = content * scale - extent;
      const margin = EDGE_MARGIN * ratio;
      const wanted = room <= 0 ? room / 2 : clamp(scrolled + place - extent / 2, -margin, room + margin);
      return wanted - scrolled;
    };
    this.panBy(along(x, left, width, this.content.width), along(y, top, height, this.content.height));
  }

  /** Scrolls just enough to bring a point, with a margin in px of art, into view. */
  reveal(point: Point, margin: number): void {
    const { x, y } = toScreen(this.view, point);
    const { width, height, scale } = this.view;
    const beyond = (place: number, extent: number): number =>
      place - clamp(place, margin * scale, extent - margin * scale);
    if (beyond(x, width) || beyond(y, height)) this.panBy(beyond(x, width), beyond(y, height));
  }

  /** Goes to the nearest scale, keeping what lies under a point of the canvas there. */
  zoomTo(wanted: number, anchor: Point): void {
    const distance = (scale: number): number => Math.abs(Math.log(scale / wanted));
    const scale = SCALES.reduce((best, each) => (distance(each) < distance(best) ? each : best));
    const held = this.toContent(anchor);
    this.framing = undefined;
    this.moveTo(held.x * scale - anchor.x, held.y * scale - anchor.y, scale);
  }

  zoomBy(steps: number, anchor: Point = { x: this.view.width / 2, y: this.view.height / 2 }): void {
    this.zoomTo(SCALES[clamp(SCALES.indexOf(this.view.scale) + steps, 0, SCALES.length - 1)]!, anchor);
  }

  /** Returns a function that restores the present view. */
  bookmark(): () => void {
    const { x, y, scale } = this.view;
    const { framing } = this;
    if (framing) return () => this.frame(framing);
    return () => {
      this.framing = undefined;
      this.moveTo(x, y, scale);
    };
  }

  /** Shows all of the content, with a margin in CSS pixels. */
  fit(margin = 0): void {
    this.frame(() => {
      const { width, height, ratio } = this.view;
      const room = 2 * margin * ratio;
      const scale = largestScale(Math.min((width - room) / this.content.width, (height - room) / this.content.height));
      this.moveTo((this.content.width * scale - width) / 2, (this.content.height * scale - height) / 2, scale);
    });
  }

  /** Shows about this many px from top to bottom, around a point, without scrolling past the content's edges. */
  showHeight(rows: number, around: Point): void {
    this.frame(() => {
      const { width, height } = this.view;
      const scale = Math.max(1, largestScale((height * 1.15) / rows));
      const right = this.content.width * scale - width;
      const bottom = this.content.height * scale - height;
      const y = bottom < 0 ? bottom / 2 : clamp(around.y * scale - height * 0.6, 0, bottom);
      this.moveTo(clamp(around.x * scale - width / 2, 0, Math.max(0, right)), y, scale);
    });
  }

  private frame(framing: () => void): void {
    this.framing = framing;
    framing();
  }

  private moveTo(x: number, y: number, scale: number): void {
    const within = (place: number, extent: number, content: number): number => {
      const kept = Math.min(KEPT_IN_VIEW, content * scale, extent);
      return Math.round(clamp(place, kept - extent, content * scale - kept));
    };
    this.store.setState({
      x: within(x, this.view.width, this.content.width),
      y: within(y, this.view.height, this.content.height),
      scale,
    });
  }
}

function largestScale(most: number): number {
  return SCALES.findLast((scale) => scale <= most) ?? SCALES[0]!;
}
