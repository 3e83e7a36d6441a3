import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../../model/cell';
import { emptyLayer, emptyLevel } from '../../model/edits/levels';
import { MAX_COORDINATE } from '../../model/fields';
import { clamp } from '../../model/geometry';
import { emptyGrid, writeCells } from '../../model/grid';
import { withLayerIds } from '../../model/identity';
import type { Layer, Level } from '../../model/project';
import { placedShape, type Shape } from '../../model/shape';
import { getOrCreate } from '../get-or-create';
import type { Form } from './cell-forms';
import type { Acts, LevelDraft } from './draft';
import { flipsOf } from './tile-images';
import type { PaintedLayer } from './paint';
import type { PlannedSprite, SpritePlan } from './sprites';

/** A leaning wall cannot be written as a shape, and so fills its cell. */
function flippedShape(shape: Shape, flips: number): Shape | undefined {
  const placed = placedShape(shape, flips);
  const hurts = placed.hurtsFrom && { hurtsFrom: placed.hurtsFrom };
  if (placed.kind === 'box') return { box: [placed.x, placed.y, placed.width, placed.height], ...hurts };
  if (placed.base === 'left' || placed.base === 'right') return undefined;
  return { slope: [placed.start, placed.end], ...(placed.base === 'top' && { ceiling: true }), ...hurts };
}

/** The flips that undo these. The diagonal comes first, so undoing it swaps the other two. */
function opposite(flips: number): number {
  return flips & FLIP_DIAGONAL ? FLIP_DIAGONAL | (flips & FLIP_X && FLIP_Y) | (flips & FLIP_Y && FLIP_X) : flips;
}

/** The shape and material for the sprite of a cell with these flips, which stacking may have baked into its pixels. */
function formOfSprite({ shape, material, flips }: Form, cellFlips: number): Omit<Acts, 'flags'> {
  if (!shape || flips === cellFlips) return { shape, material };
  const placed = flippedShape(shape, flips);
  return { shape: placed && flippedShape(placed, opposite(cellFlips)), material };
}

/** Plans the layer's sprites. Returns a function that builds the layer, to be called once they have ids. */
export function planLayer(
  { layer, refs, flags, forms, collides }: PaintedLayer,
  level: LevelDraft,
  plan: SpritePlan,
): () => Omit<Layer, 'id'> {
  const { width, height } = level;
  const { name, visible, locked, parallax, verticalParallax, repeat } = layer;
  const planned: { readonly sprite: PlannedSprite; readonly flips: number }[] = [];
  const byForm = new Map<Form | undefined, Map<number, number>>();
  /** The cell's place in `planned`, from 1. */
  const planCell = (ref: number, cellFlags: number, form: Form | undefined): number => {
    const places = byForm.get(form) ?? getOrCreate(byForm, form, () => new Map<number, number>());
    // The low byte of a ref is free.
    const known = places.get(ref + cellFlags);
    if (known) return known;
    const flips = flipsOf(ref);
    const acts = { ...(form && formOfSprite(form, flips)), flags: cellFlags };
    planned.push({ sprite: plan.forCell(ref, acts, collides, visible), flips });
    places.set(ref + cellFlags, planned.length);
    return planned.length;
  };
  const places = new Uint32Array(refs.length);
  for (let at = 0; at < refs.length; at++) {
    if (refs[at] === 0) continue;
    const form = forms.get(at);
    const isAsBefore = at > 0 && refs[at] === refs[at - 1] && flags[at] === flags[at - 1] && form === forms.get(at - 1);
    places[at] = isAsBefore ? places[at - 1]! : planCell(refs[at]!, flags[at]!, form);
  }
  return () => {
    const cellOfPlace = Uint16Array.from([0, ...planned.map(({ sprite, flips }) => sprite.id | flips)]);
    const cells = new Uint16Array(places.length);
    for (let at = 0; at < cells.length; at++) cells[at] = cellOfPlace[places[at]!]!;
    const grid = writeCells(emptyGrid(width, height), { x: 0, y: 0, width, height }, cells);
    return {
      name,
      collides,
      visible,
      locked,
      parallax,
      ...(verticalParallax !== undefined && { verticalParallax }),
      repeat,
      cells: grid,
    };
  };
}

export function levelOf(
  draft: LevelDraft,
  id: string,
  name: string,
  sky: number,
  layers: readonly Omit<Layer, 'id'>[],
): Level {
  const { width, height } = draft;
  const level = emptyLevel(id, name, width, height, sky);
  const hasParallax = layers.some(
    ({ collides, parallax, verticalParallax = 1 }) => !collides && (parallax !== 1 || verticalParallax !== 1),
  );
  const parallaxOrigin =
    hasParallax && draft.parallaxOrigin?.map((pixels) => clamp(pixels, -MAX_COORDINATE, MAX_COORDINATE));
  return {
    ...level,
    ...(parallaxOrigin && { parallaxOrigin: [parallaxOrigin[0]!, parallaxOrigin[1]!] as const }),
    ...draft.settings,
    layers: layers.length > 0 ? withLayerIds(layers) : [emptyLayer('Ground', width, height, true)],
  };
}
