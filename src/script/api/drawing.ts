import { FLIP_X, FLIP_Y } from '../../model/cell';
import { findSprite } from '../../model/lookup';
import { inksOf } from '../../render/colours';
import { frameAt } from '../../render/surface';
import { LINE_PITCH, textWidth } from '../../render/text';
import { viewOf } from '../../render/world-picture';
import type { Value } from '../sandbox';
import { spriteId, whole, type ApiEntry, type Machine } from './api';

/** More than fills the screen. */
const MAX_PRINTED = 2000;

function colourOf({ scene }: Machine, colour: Value): number {
  return colour === undefined ? inksOf(scene.stage.project.palette).light : whole(colour) & 255;
}

function rectangle(name: 'rect' | 'rectfill', doc: string): ApiEntry {
  return {
    name,
    forms: [`function ${name}(x0: number, y0: number, x1: number, y1: number, colour?: number): void`],
    doc,
    run(machine, [x0, y0, x1, y1, colour]) {
      const { x, y } = machine.origin;
      machine.draw([name, whole(x0) - x, whole(y0) - y, whole(x1) - x, whole(y1) - y, colourOf(machine, colour)]);
    },
  };
}

export const DRAWING_API: readonly ApiEntry[] = [
  {
    name: 'spr',
    forms: [
      'function spr(sprite: SpriteRef, x: number, y: number, flipX?: boolean, flipY?: boolean, frame?: number): void',
    ],
    doc: 'Draws a sprite with its top-left at a point of the screen. Without a frame, it animates.',
    run(machine, [name, x, y, flipX, flipY, frame]) {
      const { stage, world } = machine.scene;
      const sprite = findSprite(stage.project, spriteId(machine, name));
      if (!sprite) return;
      const flips = (flipX ? FLIP_X : 0) | (flipY ? FLIP_Y : 0);
      const shown = frame === undefined ? frameAt(sprite, world.tick) : Math.abs(whole(frame));
      machine.draw(['spr', sprite.id, whole(x) - machine.origin.x, whole(y) - machine.origin.y, flips, shown]);
    },
  },
  {
    name: 'print',
    forms: [
      'function print(text: unknown, x: number, y: number, colour?: number): number',
      'function print(text: unknown, colour?: number): number',
    ],
    doc: 'Writes on the screen, at a point or under the last text. Gives the x at which the text ends.',
    run(machine, args) {
      const text = String(args[0] ?? '').slice(0, MAX_PRINTED);
      const isPlaced = args[2] !== undefined;
      const { x, y } = isPlaced ? { x: whole(args[1]), y: whole(args[2]) } : machine.cursor;
      machine.draw([
        'print',
        text,
        x - machine.origin.x,
        y - machine.origin.y,
        colourOf(machine, args[isPlaced ? 3 : 1]),
      ]);
      machine.cursor = { x, y: y + text.split('\n').length * LINE_PITCH };
      return x + textWidth(text);
    },
  },
  {
    name: 'cls',
    forms: ['function cls(colour?: number): void'],
    doc: 'Covers the level with one colour, 0 by default.',
    run: (machine, [colour]) => void machine.draw(['cls', whole(colour) & 255]),
  },
  {
    name: 'pset',
    forms: ['function pset(x: number, y: number, colour?: number): void'],
    doc: 'Sets one pixel.',
    run(machine, [x, y, colour]) {
      machine.draw(['pset', whole(x) - machine.origin.x, whole(y) - machine.origin.y, colourOf(machine, colour)]);
    },
  },
  rectangle('rect', 'Outlines the rectangle between two corners.'),
  rectangle('rectfill', 'Fills the rectangle between two corners.'),
  {
    name: 'camera',
    forms: ['function camera(x?: number, y?: number): void'],
    doc: 'Subtracts a point from all later drawing in this frame. `camera(view.x, view.y)` draws in level positions.',
    run(machine, [x, y]) {
      machine.origin = { x: whole(x), y: whole(y) };
    },
  },
  {
    name: 'view',
    forms: ['const view: { readonly x: number; readonly y: number }'],
    doc: "The point of the level at the screen's top-left, in px.",
  },
  { name: '__view', run: ({ scene }, [key]) => viewOf(scene)[key === 'x' ? 'x' : 'y'] },
];
