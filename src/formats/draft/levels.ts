import { spriteOf } from '../../model/cell';
import { emptyLayer, emptyLevel } from '../../model/edits/levels';
import { MAX_COORDINATE } from '../../model/fields';
import { clamp } from '../../model/geometry';
import { emptyGrid, forEachTile, writeCells } from '../../model/grid';
import { withLayerIds } from '../../model/identity';
import type { Layer, Level, Sprite } from '../../model/project';
import type { ImportJob } from '../job';
import type { LevelDraft } from './draft';
import { flipsOf } from './tile-images';
import type { PaintedLayer } from './paint';
import type { PlannedSprite, SpritePlan } from './sprites';

/** Plans the layer's sprites. Returns a function that builds the layer, to be called once they have ids. */
export function planLayer(
  { layer, refs, flags, collides }: PaintedLayer,
  level: LevelDraft,
  plan: SpritePlan,
): () => Omit<Layer, 'id'> {
  const { width, height } = level;
  const { name, visible, locked, parallax, verticalParallax, repeat } = layer;
  const sprites = new Map<number, PlannedSprite>();
  refs.forEach((cell, at) => {
    const key = cell * 256 + flags[at]!;
    if (cell && !sprites.has(key)) sprites.set(key, plan.forCell(cell, flags[at]!, collides, visible));
  });
  return () => {
    const cellFor = (ref: number, at: number): number => {
      if (ref === 0) return 0;
      return sprites.get(ref * 256 + flags[at]!)!.id | flipsOf(ref);
    };
    const cells = new Uint16Array(refs.map(cellFor));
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

/** Applies the designer's choices of which single tiles are solid. A layer with a tile that was made solid collides. */
export function withSolidChoices(
  sprites: readonly Sprite[],
  levels: readonly Level[],
  job: ImportJob,
): [Sprite[], Level[]] {
  const chosen = new Map(Object.entries(job.choices.solid ?? {}));
  const bit = chosen.size > 0 ? job.flagFor('solid') : 0;
  const madeSolid = new Set(sprites.filter(({ name }) => chosen.get(name)).map(({ id }) => id));
  const withCollision = (layer: Layer): Layer => {
    let { collides } = layer;
    if (madeSolid.size > 0 && layer.parallax === 1) {
      forEachTile(layer.cells, (cell) => {
        collides ||= madeSolid.has(spriteOf(cell));
      });
    }
    return { ...layer, collides };
  };
  const withChosenFlag = (sprite: Sprite): Sprite => {
    const isSolid = chosen.get(sprite.name);
    if (isSolid === undefined) return sprite;
    return { ...sprite, flags: isSolid ? sprite.flags | bit : sprite.flags & ~bit };
  };
  return [sprites.map(withChosenFlag), levels.map((level) => ({ ...level, layers: level.layers.map(withCollision) }))];
}
