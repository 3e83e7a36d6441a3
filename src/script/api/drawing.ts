import { flagsOf, tileAt } from '../../engine/tiles';
import { FLIP_X, FLIP_Y, spriteOf, type Cell } from '../../model/cell';
import { CELL, type Point } from '../../model/geometry';
import { findSprite } from '../../model/lookup';
import type { Sprite } from '../../model/project';
import { frameAt } from '../../render/surface';
import { LINE_PITCH, textWidth } from '../../render/text';
import { drawTiles, type Pen } from '../../render/tile-layer';
import { WHOLE_SCREEN } from '../draw-recorder';
import { spriteId, textOf, whole, type ApiEntry } from './api';
import { inkOf, setClip } from './draw-state';
import { layerIndex } from './map';

/** In characters. This many more than fill the screen. */
const MAX_PRINTED = 2000;
const UNDER_HUD: Point = { x: 8, y: 34 };
const CORNER: Point = { x: 0, y: 0 };

// Arguments are read by index in the calls that scripts make by the thousand: unpacking a list takes several times longer.

function rectangle(name: 'rect' | 'rectfill', doc: string): ApiEntry {
  return {
    name,
    forms: [`function ${name}(x0: number, y0: number, x1: number, y1: number, colour?: number): void`],
    doc,
    example: `${name}(8, 40, 71, 47, 18)`,
    run(context, args) {
      const { x, y } = context.recorder.pen.origin;
      const colour = inkOf(context, args[4]);
      context.recorder.draw([
        name,
        whole(args[0]) - x,
        whole(args[1]) - y,
        whole(args[2]) - x,
        whole(args[3]) - y,
        colour,
      ]);
    },
  };
}

function circle(name: 'circ' | 'circfill', doc: string): ApiEntry {
  return {
    name,
    forms: [`function ${name}(x: number, y: number, radius?: number, colour?: number): void`],
    doc,
    example: `${name}(128, 120, 12, 20)`,
    run(context, args) {
      const { x, y } = context.recorder.pen.origin;
      context.recorder.draw([
        name,
        whole(args[0]) - x,
        whole(args[1]) - y,
        whole(args[2] ?? 4),
        inkOf(context, args[3]),
      ]);
    },
  };
}

/** PICO-8's `spr` takes a width and a height before its flips. */
function hasPico8Size(args: readonly unknown[]): boolean {
  return typeof args[3] === 'number' || typeof args[4] === 'number' || typeof args[5] === 'boolean';
}

function withoutSize(args: readonly unknown[], sprite: Sprite): unknown[] {
  const isWhole = (cells: unknown, pixels: number): boolean => (cells ?? 1) === 1 || cells === Math.ceil(pixels / CELL);
  if (!isWhole(args[3], sprite.width) || !isWhole(args[4], sprite.height))
    throw new Error(
      'spr draws one whole sprite, of any size, and not a block of the sheet as in PICO-8. Give 1, 1 for its size, or leave that out.',
    );
  return args.toSpliced(3, 2);
}

export const DRAWING_API: readonly ApiEntry[] = [
  {
    name: 'cls',
    forms: ['function cls(colour?: number): void'],
    doc: 'Covers the level with one colour, 0 by default, and resets `clip`.',
    example: 'cls(1)',
    run(context, [colour]) {
      setClip(context, WHOLE_SCREEN);
      context.recorder.pen.cursor = undefined;
      context.recorder.draw(['cls', whole(colour) & 255]);
    },
  },
  {
    name: 'pset',
    forms: ['function pset(x: number, y: number, colour?: number): void'],
    doc: 'Sets one pixel. Here and below, a missing colour is the one last used.',
    example: 'pset(128, 120, 7)',
    run(context, args) {
      const { x, y } = context.recorder.pen.origin;
      context.recorder.draw(['pset', whole(args[0]) - x, whole(args[1]) - y, inkOf(context, args[2])]);
    },
  },
  {
    name: 'pget',
    forms: ['function pget(x: number, y: number): number'],
    doc: 'The colour of a pixel: the level and what has been drawn over it, without the HUD. 0 off the screen.',
    example: 'printh(pget(128, 120))',
    run({ recorder, scene }, args) {
      const x = whole(args[0]) - recorder.pen.origin.x;
      const y = whole(args[1]) - recorder.pen.origin.y;
      const { width, height } = scene.compiled.screen;
      return x >= 0 && y >= 0 && x < width && y < height ? recorder.pixels(scene)[y * width + x] : 0;
    },
  },
  {
    name: 'line',
    forms: [
      'function line(x0: number, y0: number, x1: number, y1: number, colour?: number): void',
      'function line(x1?: number, y1?: number, colour?: number): void',
    ],
    doc: 'Draws a line between two points, or on from the end of the last one. After `line()`, the next point only starts a line.',
    example: 'line(8, 60, 40, 40, 7)\nline(72, 60)',
    run(context, args) {
      const { pen } = context.recorder;
      const at = args[3] === undefined ? 0 : 2;
      const start = at ? { x: whole(args[0]), y: whole(args[1]) } : pen.lineEnd;
      const end = (pen.lineEnd = args[1] === undefined ? undefined : { x: whole(args[at]), y: whole(args[at + 1]) });
      const colour = inkOf(context, args[end ? at + 2 : 0]);
      const { x, y } = pen.origin;
      if (start && end) context.recorder.draw(['line', start.x - x, start.y - y, end.x - x, end.y - y, colour]);
    },
  },
  rectangle('rect', 'Outlines the rectangle between two corners.'),
  rectangle('rectfill', 'Fills the rectangle between two corners.'),
  circle('circ', 'Outlines a circle.'),
  circle('circfill', 'Fills a circle.'),
  {
    name: 'spr',
    forms: [
      'function spr(sprite: SpriteRef, x: number, y: number, flipX?: boolean, flipY?: boolean, frame?: number): void',
    ],
    doc: 'Draws a sprite with its top-left at a point of the screen. Without a frame, it animates.',
    example: 'spr("coin", 120, 100)',
    run(context, args) {
      const { compiled, world } = context.scene;
      const sprite = findSprite(compiled.project, spriteId(context, args[0]));
      if (!sprite) return;
      const { x, y } = context.recorder.pen.origin;
      const given = compiled.project.language === 'lua' && hasPico8Size(args) ? withoutSize(args, sprite) : args;
      const flips = (given[3] ? FLIP_X : 0) | (given[4] ? FLIP_Y : 0);
      const frame =
        given[5] === undefined ? frameAt(sprite, world.tick) : Math.abs(whole(given[5])) % sprite.frames.length;
      context.recorder.drawSprite(sprite, whole(args[1]) - x, whole(args[2]) - y, flips, frame);
    },
  },
  {
    name: 'map',
    forms: [
      'function map(column?: number, row?: number, x?: number, y?: number, columns?: number, rows?: number, flags?: number, layer?: LayerRef): void',
    ],
    doc: 'Draws cells, from a column and row on, at a point of the screen: by default, all of the first colliding layer. With `flags`, only tiles that have any of those bits.',
    example: 'cls()\nmap(0, 0, -view.x, -view.y)',
    cost: 50,
    run(context, [column, row, x, y, columns, rows, flags, layerName]) {
      const { scene, recorder } = context;
      const { project, level } = scene.compiled;
      const layer = layerIndex(context, layerName);
      const width = whole(columns ?? level.width);
      const height = whole(rows ?? level.height);
      const mask = whole(flags);
      const area = {
        ...scene.compiled.screen,
        x: recorder.pen.origin.x - whole(x),
        y: recorder.pen.origin.y - whole(y),
      };
      const cellAt = (across: number, down: number): Cell => {
        if (across < 0 || down < 0 || across >= width || down >= height) return 0;
        const cell = tileAt(scene, layer, whole(column) + across, whole(row) + down);
        return mask === 0 || flagsOf(scene, spriteOf(cell)) & mask ? cell : 0;
      };
      const pen: Pen = (sprite, frame, left, top, flips) =>
        recorder.drawSprite(sprite, left - area.x, top - area.y, flips, frame);
      drawTiles(pen, project, cellAt, area, scene.world.tick);
    },
  },
  {
    name: 'print',
    forms: [
      'function print(text: unknown, x: number, y: number, colour?: number): number',
      'function print(text: unknown, colour?: number): number',
    ],
    doc: 'Writes on the screen, at a point or under the last text. A letter is 6 px wide. Gives the x at which the text ends.',
    example: 'print("Mind the gap", 8, 40, 21)',
    run(context, args) {
      const { pen } = context.recorder;
      const text = textOf(args[0] ?? '').slice(0, MAX_PRINTED);
      const isPlaced = args[2] !== undefined;
      const firstLine = context.scene.compiled.hasHud ? UNDER_HUD : CORNER;
      const { x, y } = isPlaced ? { x: whole(args[1]), y: whole(args[2]) } : (pen.cursor ?? firstLine);
      context.recorder.draw([
        'print',
        text,
        x - pen.origin.x,
        y - pen.origin.y,
        inkOf(context, args[isPlaced ? 3 : 1]),
      ]);
      pen.cursor = { x, y: y + text.split('\n').length * LINE_PITCH };
      return x + textWidth(text);
    },
  },
];
