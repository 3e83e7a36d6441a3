import { spriteOf } from '../../model/cell';
import { emptyLayer, emptyLevel } from '../../model/edits/levels';
import { emptyGrid, forEachTile, writeCells } from '../../model/grid';
import type { Layer, Level, Sprite } from '../../model/project';
import type { Job } from '../job';
import type { LevelDraft } from './draft';
import { flipsOf } from './looks';
import type { Painted } from './paint';
import type { Planned, SpritePlan } from './sprites';

/** Plans the layer's sprites, and gives the way to make the layer once they have ids. */
export function planLayer(
  { layer, shown, flags, collides }: Painted,
  level: LevelDraft,
  plan: SpritePlan,
): () => Layer {
  const { width, height } = level;
  const { name, visible, locked, parallax, repeat } = layer;
  const sprites = new Map<number, Planned>();
  shown.forEach((cell, at) => {
    const key = cell * 256 + flags[at]!;
    if (cell && !sprites.has(key)) sprites.set(key, plan.forCell(cell, flags[at]!, collides, visible));
  });
  return () => {
    const cells = new Uint16Array(
      shown.map((cell, at) => cell && sprites.get(cell * 256 + flags[at]!)!.id | flipsOf(cell)),
    );
    const grid = writeCells(emptyGrid(width, height), { x: 0, y: 0, width, height }, cells);
    return { name, collides, visible, locked, parallax, repeat, cells: grid };
  };
}

export function levelOf(draft: LevelDraft, id: string, name: string, sky: number, layers: readonly Layer[]): Level {
  const { width, height } = draft;
  const level = emptyLevel(id, name, width, height, sky);
  return {
    ...level,
    ...draft.settings,
    layers: layers.length > 0 ? layers : [emptyLayer('Ground', width, height, true)],
  };
}

/** Applies the designer's word on single tiles. A layer with one that was made solid collides. */
export function withSolidChoices(sprites: readonly Sprite[], levels: readonly Level[], job: Job): [Sprite[], Level[]] {
  const chosen = new Map(Object.entries(job.choices.solid ?? {}));
  const bit = chosen.size > 0 ? job.flagFor('solid') : 0;
  const made = new Set(sprites.filter(({ name }) => chosen.get(name)).map(({ id }) => id));
  const withCollision = (layer: Layer): Layer => {
    let { collides } = layer;
    if (made.size > 0 && layer.parallax === 1)
      forEachTile(layer.cells, (cell) => (collides ||= made.has(spriteOf(cell))));
    return { ...layer, collides };
  };
  return [
    sprites.map((sprite) => {
      const isSolid = chosen.get(sprite.name);
      return isSolid === undefined ? sprite : { ...sprite, flags: isSolid ? sprite.flags | bit : sprite.flags & ~bit };
    }),
    levels.map((level) => ({ ...level, layers: level.layers.map(withCollision) })),
  ];
}
