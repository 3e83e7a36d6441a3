import { SPRITE_MASK, spriteOf, type Cell } from '../model/cell';
import { collidingSpritesIn } from '../model/colliding-sprites';
import { CELL } from '../model/geometry';
import { PLAIN_MATERIAL, findMaterial, type Material, type MaterialValues } from '../model/materials';
import { memoize } from '../model/memo';
import type { Level, Project, Sprite } from '../model/project';
import { flippedDirection, outlineOf, placedShape, type PlacedShape } from '../model/shape';

/** A rectangle in px, of which a straight line may cut off the top or the bottom. Every shape is one of these. */
export interface Outline {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** The line is `y = intercept + gradient * x`. With a gradient of 0 there is none. */
  readonly gradient: number;
  readonly intercept: number;
  /** Whether the line is its underside. */
  readonly isCeiling: boolean;
}

/** A tile's shape and material, as its cell's flips turn them. The outline is measured from the cell's top left. */
export interface TileForm extends Outline {
  readonly shape: PlacedShape;
  readonly fillsCell: boolean;
  /** It covers the whole bottom of its cell, and can be walked on from edge to edge. */
  readonly isPlainGround: boolean;
  /** `PLAIN_MATERIAL` itself if it has none. */
  readonly material: MaterialValues;
}

export interface TileForms {
  /** By sprite id, where its forms begin in `forms`. All plain sprites share the first ones. */
  readonly starts: Uint32Array;
  /** One for each combination of flips. */
  readonly forms: readonly TileForm[];
}

/** The steepest slope that a body can walk on, in px down for each px across. A steeper one is a leaning wall. */
export const STEEPEST = 1;

const FLIPS: readonly Cell[] = Array.from({ length: 8 }, (_, index) => index * (SPRITE_MASK + 1));
const SPRITE_BITS = 32 - Math.clz32(SPRITE_MASK);

export function formOf({ starts, forms }: TileForms, tile: Cell): TileForm {
  return forms[starts[spriteOf(tile)]! + (tile >> SPRITE_BITS)]!;
}

function createForm(shape: PlacedShape, material: MaterialValues): TileForm {
  const corners = outlineOf(shape);
  const left = Math.min(...corners.map(({ x }) => x));
  const top = Math.min(...corners.map(({ y }) => y));
  const right = Math.max(...corners.map(({ x }) => x));
  const bottom = Math.max(...corners.map(({ y }) => y));
  // The first two corners are the ends of a slope's line, and of a box's level top.
  const from = corners[0]!;
  const to = corners[1]!;
  const gradient = (to.y - from.y) / (to.x - from.x);
  const intercept = from.y - gradient * from.x;
  const isCeiling = gradient !== 0 && corners.some(({ x, y }) => y < intercept + gradient * x - 0.01);
  const fillsCell = gradient === 0 && right - left === CELL && bottom - top === CELL;
  const isPlainGround = right - left === CELL && bottom === CELL && !isCeiling && Math.abs(gradient) <= STEEPEST;
  return { left, top, right, bottom, gradient, intercept, isCeiling, shape, fillsCell, isPlainGround, material };
}

function flippedMaterial(material: Material | undefined, flips: Cell): MaterialValues {
  if (!material) return PLAIN_MATERIAL;
  const push = flippedDirection({ x: material.pushX, y: material.pushY }, flips);
  // Starting from the same object gives them all one hidden class, which every tick on a material depends on for its speed.
  return { ...PLAIN_MATERIAL, ...material, pushX: push.x, pushY: push.y };
}

function formsWith(shape: Sprite['shape'], material: Material | undefined): TileForm[] {
  return FLIPS.map((flips) => createForm(placedShape(shape, flips), flippedMaterial(material, flips)));
}

const PLAIN_FORMS = formsWith(undefined, undefined);
/** The form of a tile with no shape and no material. */
export const WHOLE_CELL = PLAIN_FORMS[0]!;

/** An edit of one sprite keeps the forms of all the others. */
const formsOfSprite = memoize((materials: readonly Material[]) =>
  memoize((sprite: Sprite) => formsWith(sprite.shape, findMaterial({ materials }, sprite.material))),
);

const formTables = memoize((materials: readonly Material[]) =>
  memoize((sprites: readonly Sprite[]): TileForms => {
    const starts = new Uint32Array(SPRITE_MASK + 1);
    const forms = [...PLAIN_FORMS];
    for (const sprite of sprites) {
      if (!sprite.shape && sprite.material === undefined) continue;
      starts[sprite.id] = forms.length;
      forms.push(...formsOfSprite(materials)(sprite));
    }
    return { starts, forms };
  }),
);

export function tileFormsOf({ materials, sprites }: Project): TileForms {
  return formTables(materials)(sprites);
}

/** The ids of the sprites with a shape or a material that are painted on a level's colliding layers. */
export function specialSpritesIn(project: Project, level: Level): number[] {
  const { starts, forms } = tileFormsOf(project);
  if (forms.length === PLAIN_FORMS.length) return [];
  return collidingSpritesIn(level).filter((id) => starts[id] !== 0);
}
