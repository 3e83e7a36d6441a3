import { FLIP_DIAGONAL } from '../../model/cell';
import { CELL } from '../../model/geometry';
import { LIMITS } from '../../model/limits';
import type { ImportJob } from '../job';
import { pictureOf, type Colour } from '../picture/picture';
import { CellForms } from './cell-forms';
import { still, type LayerDraft, type LevelDraft, type Tile } from './draft';
import { perTile } from './per-tile';
import type { TileImages, ImageRef } from './tile-images';

/** A layer's image and flags for each cell, row by row. */
export interface PaintedLayer {
  readonly layer: LayerDraft;
  readonly refs: Uint32Array;
  readonly flags: Uint8Array;
  readonly forms: CellForms;
  collides: boolean;
}

/** For a cell that has flags and no art. */
export const UNSEEN: Tile = {
  ...still(pictureOf({ width: CELL, height: CELL }, () => 0)),
  name: 'unseen',
  group: 'Unseen',
  flags: 0,
  order: 0,
};

export function blankLayer(layer: LayerDraft, { width, height }: LevelDraft): PaintedLayer {
  const { collides } = layer;
  return {
    layer,
    collides,
    refs: new Uint32Array(width * height),
    flags: new Uint8Array(width * height),
    forms: new CellForms(width * height),
  };
}

/** Makes a layer collide for the sake of some cells, without waking the flags that its scenery happens to have. */
export function startColliding(painted: PaintedLayer): void {
  if (painted.collides) return;
  painted.flags.fill(0);
  painted.forms.clear();
  painted.collides = true;
}

export function sizeOf({ frames }: Tile, flips: number): [width: number, height: number] {
  const { width, height } = frames[0]!;
  return flips & FLIP_DIAGONAL ? [height, width] : [width, height];
}

/**
 * Keeps each tile whole, as one cell's sprite. That works only if the game would then draw the same picture: the tiles
 * stand on cells' corners, are opaque, and come in reading order where they overlap. Otherwise it returns undefined.
 */
function paintWhole(layer: LayerDraft, level: LevelDraft, images: TileImages): PaintedLayer | undefined {
  const painted = blankLayer(layer, level);
  let fits = true;
  let isInOrder = true;
  let overhangs = false;
  let last = -1;
  const shown: ImageRef[] = [];
  const factsOf = perTile((tile) => {
    const ref = images.ofTile(tile);
    const { width, height } = tile.frames[0]!;
    shown.push(ref);
    overhangs ||= Math.max(width, height) > CELL;
    fits &&= Math.max(width, height) <= LIMITS.spriteSide && !images.get(ref).isTranslucent;
    return { ref, width, height, shape: tile.shape, material: tile.material };
  });
  layer.paint((tile, x, y, flips, flags) => {
    if (!fits) return;
    const facts = factsOf(tile, flags);
    const bottom = y + (flips & FLIP_DIAGONAL ? facts.width : facts.height);
    const at = (bottom / CELL - 1) * level.width + x / CELL;
    const isOnCorner = x % CELL === 0 && bottom % CELL === 0 && x >= 0 && x < level.width * CELL;
    fits &&= isOnCorner && painted.refs[at] === 0;
    if (!fits) return;
    isInOrder &&= at > last;
    last = at;
    painted.refs[at] = facts.ref + flips;
    painted.flags[at] = flags;
    painted.forms.set(at, facts, flips);
  });
  if (!fits || (overhangs && !isInOrder)) return undefined;
  images.noteShown(shown);
  return painted;
}

/** Draws the layer and cuts it along the grid. A cell has the flags of the tiles that cover its middle. */
function paintCut(layer: LayerDraft, level: LevelDraft, images: TileImages, job: ImportJob): PaintedLayer {
  layer.paint(({ frames: [frame] }) =>
    job.budget.spend('placed', Math.ceil(frame!.width / CELL) * Math.ceil(frame!.height / CELL)),
  );
  const painted = blankLayer(layer, level);
  layer.paint((tile, x, y, flips, flags) => {
    const [width, height] = sizeOf(tile, flips);
    const ref = images.ofTile(tile) + flips;
    const left = Math.max(0, Math.floor(x / CELL));
    const right = Math.min(level.width, Math.ceil((x + width) / CELL));
    const top = Math.max(0, Math.floor(y / CELL));
    const bottom = Math.min(level.height, Math.ceil((y + height) / CELL));
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const at = row * level.width + column;
        const dx = x - column * CELL;
        const dy = y - row * CELL;
        const isExact = dx === 0 && dy === 0 && width === CELL && height === CELL;
        const part = isExact ? ref : images.part(ref, dx, dy);
        painted.refs[at] = images.stacked(part, painted.refs[at]!);
        const isCentral = dx <= CELL / 2 && dy <= CELL / 2 && dx + width >= CELL / 2 && dy + height >= CELL / 2;
        if (!isCentral || !(part || (isExact && flags))) continue;
        // A shape is for a whole cell, and must not cut down another tile that acts there.
        const shape = isExact && !painted.flags[at] ? tile.shape : undefined;
        if (flags || tile.material) painted.forms.set(at, { shape, material: tile.material }, flips);
        painted.flags[at]! |= flags;
      }
    }
  });
  return painted;
}

/**
 * A palette has no alpha, so a translucent cell is mixed with the sky. With `mixesLayers`, it is also mixed with the
 * layers behind it that scroll with it.
 */
export function paintLevel(
  level: LevelDraft,
  sky: Colour,
  images: TileImages,
  job: ImportJob,
  mixesLayers: boolean,
): PaintedLayer[] {
  const cutLayers: PaintedLayer[] = [];
  const cutLayer = (index: number): PaintedLayer => {
    cutLayers[index] ??= paintCut(level.layers[index]!, level, images, job);
    return cutLayers[index];
  };
  const paintFlattened = (index: number): PaintedLayer => {
    const { layer, refs } = cutLayer(index);
    const isBehind = (other: LayerDraft, at: number): boolean =>
      mixesLayers && at < index && other.visible && other.parallax === layer.parallax && other.repeat === layer.repeat;
    const behind = level.layers.flatMap((other, at) => (isBehind(other, at) ? at : []));
    const mixedWith = mixesLayers ? 'what lies behind them' : 'the sky';
    refs.forEach((cell, at) => {
      if (!images.get(cell).isTranslucent) return;
      const under = behind.reduce<ImageRef>((below, other) => images.stacked(cutLayer(other).refs[at]!, below), 0);
      refs[at] = images.flattened(cell, under, sky);
      job.note(`Translucent pixels were mixed with ${mixedWith}, in`, layer.name);
    });
    return cutLayer(index);
  };
  const layers = level.layers.map((layer, index) => paintWhole(layer, level, images) ?? paintFlattened(index));
  for (const painted of layers) {
    const { layer, refs, flags } = painted;
    if (!layer.actsAt) continue;
    painted.forms.clear();
    for (let at = 0; at < flags.length; at++) {
      const acts = layer.actsAt(at % level.width, Math.floor(at / level.width));
      if (!acts || acts.role) continue;
      flags[at] = acts.flags;
      painted.forms.set(at, acts);
      if ((acts.flags || acts.material) && !refs[at]) refs[at] = images.ofTile(UNSEEN);
    }
  }
  return layers;
}
