import { flagsOf, setFlags, setTile, tileAt } from '../../engine/tiles';
import { spriteOf } from '../../model/cell';
import { findSprite, groundLayerIndex } from '../../model/lookup';
import type { Sprite } from '../../model/project';
import type { Value } from '../sandbox';
import { isSpriteId, spriteId, whole, type ApiEntry, type Machine, type Property } from './api';
import { penColour } from './draw-state';

/** The mask of a flag given by number or name. */
function flagMask({ scene }: Machine, flag: Value): number {
  const bit = typeof flag === 'string' ? scene.stage.project.flags.findIndex(({ name }) => name === flag) : whole(flag);
  if (typeof flag === 'string' && bit < 0) throw new Error(`There is no flag named "${flag}".`);
  return bit >= 0 && bit < 8 ? 1 << bit : 0;
}

export function layerIndex({ scene: { stage } }: Machine, layer: Value): number {
  if (layer === undefined) return groundLayerIndex(stage.level);
  if (typeof layer !== 'string') return whole(layer);
  const index = stage.level.layers.findIndex(({ name }) => name.toLowerCase() === layer.toLowerCase());
  if (index < 0) throw new Error(`There is no layer named "${layer}".`);
  return index;
}

function findPixel(
  machine: Machine,
  name: Value,
  x: number,
  y: number,
  frame: number,
): { sprite: Sprite; offset: number } | undefined {
  const sprite = findSprite(machine.scene.stage.project, spriteId(machine, name));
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
    run(machine, [sprite, flag]) {
      const id = spriteId(machine, sprite);
      const byte = isSpriteId(id) ? flagsOf(machine.scene, id) : 0;
      return flag === undefined ? byte : (byte & flagMask(machine, flag)) !== 0;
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
    run(machine, [sprite, flag, isOn]) {
      const id = spriteId(machine, sprite);
      if (!isSpriteId(id)) return;
      const mask = isOn === undefined ? 255 : flagMask(machine, flag);
      const allOrNone = isOn ? 255 : 0;
      const bits = isOn === undefined ? whole(flag) : allOrNone;
      setFlags(machine.scene, id, (flagsOf(machine.scene, id) & ~mask) | (bits & mask));
    },
  },
  {
    name: 'mget',
    forms: ['function mget(x: number, y: number, layer?: LayerRef): number'],
    doc: 'The id of the sprite in a cell, or 0. The layer is the first that collides unless one is given.',
    example: 'printh(mget(hero.x / 16, hero.y / 16 + 1))',
    run: (machine, [x, y, layer]) => spriteOf(tileAt(machine.scene, layerIndex(machine, layer), whole(x), whole(y))),
  },
  {
    name: 'mset',
    forms: ['function mset(x: number, y: number, sprite: SpriteRef, layer?: LayerRef): void'],
    doc: 'Puts a sprite in a cell; 0 empties it. The project is not changed.',
    example: 'mset(5, 9, "brick")',
    run(machine, [x, y, sprite, layer]) {
      const id = spriteId(machine, sprite);
      if (isSpriteId(id)) setTile(machine.scene, layerIndex(machine, layer), whole(x), whole(y), id);
    },
  },
  {
    name: 'sget',
    forms: ['function sget(sprite: SpriteRef, x: number, y: number, frame?: number): number'],
    doc: 'The colour of a pixel of a sprite, or 0 outside it.',
    example: 'printh(sget("brick", 8, 8))',
    run(machine, [name, x, y, frame]) {
      const found = findPixel(machine, name, whole(x), whole(y), whole(frame));
      return found ? machine.easel.look(found.sprite).frames[whole(frame)]![found.offset] : 0;
    },
  },
  {
    name: 'sset',
    forms: ['function sset(sprite: SpriteRef, x: number, y: number, colour?: number, frame?: number): void'],
    doc: 'Sets a pixel of a sprite, wherever the game shows it. The project is not changed.',
    example: 'sset("brick", 8, 8, 7)',
    run(machine, [name, x, y, colour, frame]) {
      const found = findPixel(machine, name, whole(x), whole(y), whole(frame));
      if (found) machine.easel.repaint(found.sprite, whole(frame))[found.offset] = whole(colour ?? penColour(machine));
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
