import { flagsOf, setFlags, setTile, tileAt } from '../../engine/tiles';
import { spriteOf } from '../../model/cell';
import { findSprite, groundLayerIndex } from '../../model/lookup';
import type { Sprite } from '../../model/project';
import type { Value } from '../sandbox';
import { isSpriteId, spriteId, whole, type ApiEntry, type ApiContext, type Property } from './api';
import { penColour } from './draw-state';

/** The mask of a flag given by number or name. */
function flagMask({ scene }: ApiContext, flag: Value): number {
  const bit = typeof flag === 'string' ? scene.stage.project.flags.findIndex(({ name }) => name === flag) : whole(flag);
  if (typeof flag === 'string' && bit < 0) throw new Error(`There is no flag named "${flag}".`);
  return bit >= 0 && bit < 8 ? 1 << bit : 0;
}

export function layerIndex({ scene: { stage } }: ApiContext, layer: Value): number {
  if (layer === undefined) return groundLayerIndex(stage.level);
  if (typeof layer !== 'string') return whole(layer);
  const index = stage.level.layers.findIndex(({ name }) => name.toLowerCase() === layer.toLowerCase());
  if (index < 0) throw new Error(`There is no layer named "${layer}".`);
  return index;
}

function findPixel(
  context: ApiContext,
  name: Value,
  x: number,
  y: number,
  frame: number,
): { sprite: Sprite; offset: number } | undefined {
  const sprite = findSprite(context.scene.stage.project, spriteId(context, name));
  if (!sprite?.frames[frame] || x < 0 || y < 0 || x >= sprite.width || y >= sprite.height) return undefined;
  return { sprite, offset: y * sprite.width + x };
}

function stageSwitch(key: 'hasHero' | 'hasHud', doc: string): Property {
  return {
    type: 'boolean',
    doc,
    get: ({ scene }) => scene.stage[key],
    set({ scene }, value) {
      if (scene.stage[key] !== Boolean(value)) scene.stage = { ...scene.stage, [key]: Boolean(value) };
    },
  };
}

export const MAP_API: readonly ApiEntry[] = [
  {
    name: 'fget',
    forms: ['function fget(sprite: SpriteRef): number', 'function fget(sprite: SpriteRef, flag: FlagRef): boolean'],
    doc: "A sprite's flag byte, or one of its flags by bit (0 to 7) or name.",
    example: 'printh(fget("brick", "solid"))',
    run(context, [sprite, flag]) {
      const id = spriteId(context, sprite);
      const byte = isSpriteId(id) ? flagsOf(context.scene, id) : 0;
      return flag === undefined ? byte : (byte & flagMask(context, flag)) !== 0;
    },
  },
  {
    name: 'fset',
    forms: [
      'function fset(sprite: SpriteRef, byte: number): void',
      'function fset(sprite: SpriteRef, flag: FlagRef, on: boolean): void',
    ],
    doc: "Replaces a sprite's flag byte, or changes one flag. The game obeys at once; the project is not changed.",
    example: 'fset("brick", "solid", false)',
    run(context, [sprite, flag, isOn]) {
      const id = spriteId(context, sprite);
      if (!isSpriteId(id)) return;
      const mask = isOn === undefined ? 255 : flagMask(context, flag);
      const allOrNone = isOn ? 255 : 0;
      const bits = isOn === undefined ? whole(flag) : allOrNone;
      setFlags(context.scene, id, (flagsOf(context.scene, id) & ~mask) | (bits & mask));
    },
  },
  {
    name: 'mget',
    forms: ['function mget(x: number, y: number, layer?: LayerRef): number'],
    doc: 'The id of the sprite in a cell, or 0. The layer is the first that collides unless one is given.',
    example: 'printh(mget(hero.x / 16, hero.y / 16 + 1))',
    run: (context, [x, y, layer]) => spriteOf(tileAt(context.scene, layerIndex(context, layer), whole(x), whole(y))),
  },
  {
    name: 'mset',
    forms: ['function mset(x: number, y: number, sprite: SpriteRef, layer?: LayerRef): void'],
    doc: 'Puts a sprite in a cell; 0 empties it. The project is not changed.',
    example: 'mset(5, 9, "brick")',
    run(context, [x, y, sprite, layer]) {
      const id = spriteId(context, sprite);
      if (isSpriteId(id)) setTile(context.scene, layerIndex(context, layer), whole(x), whole(y), id);
    },
  },
  {
    name: 'sget',
    forms: ['function sget(sprite: SpriteRef, x: number, y: number, frame?: number): number'],
    doc: 'The colour of a pixel of a sprite, or 0 outside it.',
    example: 'printh(sget("brick", 8, 8))',
    run(context, [name, x, y, frame]) {
      const found = findPixel(context, name, whole(x), whole(y), whole(frame));
      return found ? context.recorder.look(found.sprite).frames[whole(frame)]![found.offset] : 0;
    },
  },
  {
    name: 'sset',
    forms: ['function sset(sprite: SpriteRef, x: number, y: number, colour?: number, frame?: number): void'],
    doc: 'Sets a pixel of a sprite, wherever the game shows it. The project is not changed.',
    example: 'sset("brick", 8, 8, 7)',
    run(context, [name, x, y, colour, frame]) {
      const found = findPixel(context, name, whole(x), whole(y), whole(frame));
      if (found)
        context.recorder.repaint(found.sprite, whole(frame))[found.offset] = whole(colour ?? penColour(context));
    },
  },
  {
    name: 'level',
    forms: ['const level: Level'],
    doc: 'The level in play.',
    example: 'level.hud = false',
    properties: {
      name: { type: 'string', doc: 'As in the list of levels.', get: ({ scene }) => scene.stage.level.name },
      width: { type: 'number', doc: 'In cells.', get: ({ scene }) => scene.stage.level.width },
      height: { type: 'number', doc: 'In cells.', get: ({ scene }) => scene.stage.level.height },
      layers: {
        type: 'readonly string[]',
        doc: 'Their names, from the back.',
        get: ({ scene }) => scene.stage.level.layers.map(({ name }) => name),
      },
      hero: stageSwitch(
        'hasHero',
        'While false, the hero is not moved, drawn or touched, and the view does not follow him.',
      ),
      hud: stageSwitch('hasHud', 'Whether the HUD is drawn.'),
    },
  },
];
