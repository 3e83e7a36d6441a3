import { formOf, type TileForm } from '../../engine/tile-forms';
import { flagsOf, setFlags, setTile, tileAt } from '../../engine/tiles';
import { formatCell, parseCell, spriteOf } from '../../model/cell';
import { findSprite, groundLayerIndex } from '../../model/lookup';
import { MATERIAL_PROPERTY_NAMES, PLAIN_MATERIAL } from '../../model/materials';
import type { Sprite } from '../../model/project';
import { noteRead } from '../../model/reads';
import type { Value } from '../sandbox';
import { isSpriteId, spriteId, textOf, whole, type ApiEntry, type ApiContext, type Property } from './api';
import { penColour } from './draw-state';

/** The mask of a flag given by number or name. */
function flagMask({ scene }: ApiContext, flag: Value): number {
  const bit =
    typeof flag === 'string' ? scene.compiled.project.flags.findIndex(({ name }) => name === flag) : whole(flag);
  if (typeof flag === 'string' && bit < 0) throw new Error(`There is no flag named "${flag}".`);
  return bit >= 0 && bit < 8 ? 1 << bit : 0;
}

export function layerIndex({ scene: { compiled } }: ApiContext, layer: Value): number {
  if (layer === undefined) return groundLayerIndex(compiled.level);
  if (typeof layer !== 'string') return whole(layer);
  const index = compiled.level.layers.findIndex(({ name }) => name.toLowerCase() === layer.toLowerCase());
  if (index < 0) throw new Error(`There is no layer named "${layer}".`);
  return index;
}

function formInCell(context: ApiContext, [x, y, layer]: readonly Value[]): TileForm | undefined {
  const tile = tileAt(context.scene, layerIndex(context, layer), whole(x), whole(y));
  return tile === 0 ? undefined : formOf(context.scene.compiled.tileForms, tile);
}

function flippedCell(id: number, flips: string): number {
  if (!/^[xyd]{0,3}$/i.test(flips))
    throw new Error(`The flips must be some of the letters x, y and d, not "${flips}".`);
  return parseCell(`${id}${flips}`)!;
}

function findPixel(
  context: ApiContext,
  name: Value,
  x: number,
  y: number,
  frame: number,
): { sprite: Sprite; offset: number } | undefined {
  const sprite = findSprite(context.scene.compiled.project, spriteId(context, name));
  if (!sprite?.frames[frame] || x < 0 || y < 0 || x >= sprite.width || y >= sprite.height) return undefined;
  return { sprite, offset: y * sprite.width + x };
}

function levelSwitch(key: 'hasHero' | 'hasHud', doc: string): Property {
  return {
    type: 'boolean',
    doc,
    get: ({ scene }) => scene.compiled[key],
    set({ scene }, value) {
      if (scene.compiled[key] !== Boolean(value)) scene.compiled = { ...scene.compiled, [key]: Boolean(value) };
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
    forms: ['function mset(x: number, y: number, sprite: SpriteRef, layer?: LayerRef, flips?: string): void'],
    doc: 'Puts a sprite in a cell, with the flips that `mflips` tells of; 0 empties it. The project is not changed.',
    example: 'mset(5, 9, "brick")',
    run(context, [x, y, sprite, layer, flips]) {
      const id = spriteId(context, sprite);
      if (!isSpriteId(id)) return;
      const cell = flips === undefined ? id : flippedCell(id, textOf(flips));
      setTile(context.scene, layerIndex(context, layer), whole(x), whole(y), cell);
    },
  },
  {
    name: 'mflips',
    forms: ['function mflips(x: number, y: number, layer?: LayerRef): string'],
    doc: 'The flips of the tile in a cell, as in the file: `x` is left to right, `y` upside down and `d` along the diagonal. Without any it is "".',
    example: 'mset(1, 0, mget(0, 0), "Ground", mflips(0, 0))',
    run: (context, [x, y, layer]) =>
      formatCell(tileAt(context.scene, layerIndex(context, layer), whole(x), whole(y))).replace(/^[\d.]+/, ''),
  },
  {
    name: 'mshape',
    forms: [
      'function mshape(x: number, y: number, layer?: LayerRef): { box?: number[]; slope?: number[]; base?: string; hurtsFrom?: string } | null',
    ],
    doc: "The shape of a cell's tile after its flips, or null for an empty cell. It is a `box` of x, y, width and height, or a `slope` that reaches so far from its `base` side at each end.",
    example: 'printh(mshape(0, 0))',
    run(context, place) {
      const shape = formInCell(context, place)?.shape;
      if (!shape) return null;
      const side = shape.hurtsFrom && { hurtsFrom: shape.hurtsFrom };
      if (shape.kind === 'box') return { box: [shape.x, shape.y, shape.width, shape.height], ...side };
      return { slope: [shape.start, shape.end], base: shape.base, ...side };
    },
  },
  {
    name: 'mmaterial',
    forms: [
      `function mmaterial(x: number, y: number, layer?: LayerRef): { name: string; ${MATERIAL_PROPERTY_NAMES.map((name) => `${name}: ${typeof PLAIN_MATERIAL[name]}`).join('; ')} } | null`,
    ],
    doc: "The material of a cell's tile, with its push as the flips turn it, or null if it has none.",
    example: 'printh(mmaterial(hero.x / 16, hero.y / 16 + 1))',
    run(context, place) {
      const material = formInCell(context, place)?.material;
      return material && material !== PLAIN_MATERIAL ? { ...material } : null;
    },
  },
  {
    name: 'sget',
    forms: ['function sget(sprite: SpriteRef, x: number, y: number, frame?: number): number'],
    doc: 'The colour of a pixel of a sprite, or 0 outside it.',
    example: 'printh(sget("brick", 8, 8))',
    run(context, [name, x, y, frame]) {
      const found = findPixel(context, name, whole(x), whole(y), whole(frame));
      noteRead('pixels');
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
      name: { type: 'string', doc: 'As in the list of levels.', get: ({ scene }) => scene.compiled.level.name },
      width: { type: 'number', doc: 'In cells.', get: ({ scene }) => scene.compiled.level.width },
      height: { type: 'number', doc: 'In cells.', get: ({ scene }) => scene.compiled.level.height },
      layers: {
        type: 'readonly string[]',
        doc: 'Their names, from the back.',
        get: ({ scene }) => scene.compiled.level.layers.map(({ name }) => name),
      },
      hero: levelSwitch(
        'hasHero',
        'While false, the hero is not moved, drawn or touched, and the view does not follow him.',
      ),
      hud: levelSwitch('hasHud', 'Whether the HUD is drawn.'),
    },
  },
];
