import { FLIP_DIAGONAL } from '../../model/cell';
import { CELL } from '../../model/geometry';
import { LIMITS } from '../../model/limits';
import type { Job } from '../job';
import { pictureOf, type Colour } from '../picture/picture';
import { still, type LayerDraft, type LevelDraft, type Tile } from './draft';
import type { Looks, Shown } from './looks';

/** A layer, cell by cell and row by row. */
export interface Painted {
  readonly layer: LayerDraft;
  readonly shown: Uint32Array;
  readonly flags: Uint8Array;
  collides: boolean;
}

/** For a cell that has flags and no art. */
const UNSEEN: Tile = {
  ...still(pictureOf({ width: CELL, height: CELL }, () => 0)),
  name: 'unseen',
  group: 'Unseen',
  flags: 0,
  order: 0,
};

function blank(layer: LayerDraft, { width, height }: LevelDraft): Painted {
  const { collides } = layer;
  return { layer, collides, shown: new Uint32Array(width * height), flags: new Uint8Array(width * height) };
}

function sizeOf({ frames: [frame] }: Tile, flips: number): [number, number] {
  return flips & FLIP_DIAGONAL ? [frame!.height, frame!.width] : [frame!.width, frame!.height];
}

/** Each tile as a cell's own sprite, if the game would draw the same that way: from cells' corners, in reading order. */
function paintWhole(layer: LayerDraft, level: LevelDraft, looks: Looks): Painted | undefined {
  const painted = blank(layer, level);
  let fits = true;
  let isInOrder = true;
  let overhangs = false;
  let last = -1;
  layer.paint((tile, x, y, flips, flags) => {
    if (!fits) return;
    const [width, height] = sizeOf(tile, flips);
    const column = x / CELL;
    const row = (y + height) / CELL - 1;
    const at = row * level.width + column;
    const shown = looks.ofTile(tile);
    fits =
      Number.isInteger(column) &&
      Number.isInteger(row) &&
      column >= 0 &&
      column < level.width &&
      painted.shown[at] === 0 &&
      Math.max(width, height) <= LIMITS.spriteSide &&
      !looks.get(shown).isTranslucent;
    isInOrder &&= at > last;
    overhangs ||= Math.max(width, height) > CELL;
    last = at;
    painted.shown[at] = shown + flips;
    painted.flags[at] = flags;
  });
  return fits && (isInOrder || !overhangs) ? painted : undefined;
}

/** Draws the layer and cuts it along the grid. A cell has the flags of the tiles that cover its middle. */
function paintCut(layer: LayerDraft, level: LevelDraft, looks: Looks, job: Job): Painted {
  layer.paint(({ frames: [frame] }) =>
    job.budget.spend('placed', Math.ceil(frame!.width / CELL) * Math.ceil(frame!.height / CELL)),
  );
  const painted = blank(layer, level);
  layer.paint((tile, x, y, flips, flags) => {
    const [width, height] = sizeOf(tile, flips);
    const shown = looks.ofTile(tile) + flips;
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
        const part = isExact ? shown : looks.part(shown, dx, dy);
        painted.shown[at] = looks.stacked(part, painted.shown[at]!);
        const isCentral = dx <= CELL / 2 && dy <= CELL / 2 && dx + width >= CELL / 2 && dy + height >= CELL / 2;
        if (part && isCentral) painted.flags[at]! |= flags;
      }
    }
  });
  return painted;
}

/** A palette has no alpha, so a translucent cell is mixed with the layers that stay behind it, if `mixes`, and the sky. */
export function paintLevel(level: LevelDraft, sky: Colour, looks: Looks, job: Job, mixes: boolean): Painted[] {
  const cuts: Painted[] = [];
  const cutLayer = (index: number): Painted => (cuts[index] ??= paintCut(level.layers[index]!, level, looks, job));
  const settle = (index: number): Painted => {
    const { layer, shown } = cutLayer(index);
    const isBehind = (other: LayerDraft, at: number): boolean =>
      mixes && at < index && other.visible && other.parallax === layer.parallax && other.repeat === layer.repeat;
    const behind = level.layers.flatMap((other, at) => (isBehind(other, at) ? at : []));
    shown.forEach((cell, at) => {
      if (!looks.get(cell).isTranslucent) return;
      const under = behind.reduce<Shown>((below, other) => looks.stacked(cutLayer(other).shown[at]!, below), 0);
      shown[at] = looks.settled(cell, under, sky);
      job.note(`Translucent pixels were mixed with ${mixes ? 'what lies behind them' : 'the sky'}, in`, layer.name);
    });
    return cutLayer(index);
  };
  const layers = level.layers.map((layer, index) => paintWhole(layer, level, looks) ?? settle(index));
  for (const { layer, shown, flags } of layers) {
    const { flagsAt } = layer;
    for (let at = 0; flagsAt && at < flags.length; at++) {
      flags[at] = flagsAt(at % level.width, Math.floor(at / level.width));
      if (flags[at] && !shown[at]) shown[at] = looks.ofTile(UNSEEN);
    }
  }
  return layers;
}
