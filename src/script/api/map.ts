import { flagsOf, setFlags, setTile, tileAt } from '../../engine/tiles';
import { spriteOf } from '../../model/cell';
import { groundLayerIndex } from '../../model/lookup';
import type { Value } from '../sandbox';
import { isSpriteId, spriteId, whole, type ApiEntry, type Machine } from './api';

/** The mask of a flag given by number or name. */
function flagMask({ scene }: Machine, flag: Value): number {
  const bit = typeof flag === 'string' ? scene.stage.project.flags.findIndex(({ name }) => name === flag) : whole(flag);
  if (typeof flag === 'string' && bit < 0) throw new Error(`There is no flag named "${flag}".`);
  return bit >= 0 && bit < 8 ? 1 << bit : 0;
}

function layerIndex({ scene: { stage } }: Machine, layer: Value): number {
  if (layer === undefined) return groundLayerIndex(stage.level);
  if (typeof layer !== 'string') return whole(layer);
  const index = stage.level.layers.findIndex(({ name }) => name.toLowerCase() === layer.toLowerCase());
  if (index < 0) throw new Error(`There is no layer named "${layer}".`);
  return index;
}

export const MAP_API: readonly ApiEntry[] = [
  {
    name: 'fget',
    forms: ['function fget(sprite: SpriteRef): number', 'function fget(sprite: SpriteRef, flag: FlagRef): boolean'],
    doc: "A sprite's flag byte, or one of its flags by bit (0 to 7) or name.",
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
    run(machine, [sprite, flag, isOn]) {
      const id = spriteId(machine, sprite);
      if (!isSpriteId(id)) return;
      const mask = isOn === undefined ? 255 : flagMask(machine, flag);
      const bits = isOn === undefined ? whole(flag) : isOn ? 255 : 0;
      setFlags(machine.scene, id, (flagsOf(machine.scene, id) & ~mask) | (bits & mask));
    },
  },
  {
    name: 'mget',
    forms: ['function mget(x: number, y: number, layer?: LayerRef): number'],
    doc: 'The id of the sprite in a cell, or 0. The layer is the first that collides unless one is given.',
    run: (machine, [x, y, layer]) => spriteOf(tileAt(machine.scene, layerIndex(machine, layer), whole(x), whole(y))),
  },
  {
    name: 'mset',
    forms: ['function mset(x: number, y: number, sprite: SpriteRef, layer?: LayerRef): void'],
    doc: 'Puts a sprite in a cell; 0 empties it. The project is not changed.',
    run(machine, [x, y, sprite, layer]) {
      const id = spriteId(machine, sprite);
      if (isSpriteId(id)) setTile(machine.scene, layerIndex(machine, layer), whole(x), whole(y), id);
    },
  },
  {
    name: 'level',
    forms: [
      'const level: { readonly name: string; readonly width: number; readonly height: number; readonly layers: readonly string[] }',
    ],
    doc: 'The level in play: its size in cells, and its layers from the back.',
  },
  {
    name: '__level',
    run({ scene: { stage } }, [key]) {
      const { name, width, height, layers } = stage.level;
      return key === 'layers'
        ? JSON.stringify(layers.map((layer) => layer.name))
        : key === 'name'
          ? name
          : key === 'width'
            ? width
            : height;
    },
  },
];
