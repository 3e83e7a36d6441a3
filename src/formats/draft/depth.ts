// The game draws entities just in front of the last layer that collides. This puts them where the source has them.
import { LIMITS } from '../../model/limits';
import { FOREGROUND, says } from '../guess/words';
import type { LayerDraft, LevelDraft } from './draft';
import { blankLayer, startColliding, type PaintedLayer } from './paint';

/** A layer that fills this much of the level would hide the hero, wherever the source has it. */
const COVERING_SHARE = 0.5;

export function plainLayer(name: string, paint: LayerDraft['paint'] = () => {}): LayerDraft {
  return { name, collides: false, visible: true, locked: false, parallax: 1, repeat: 0, paint };
}

/** For the unseen tiles of collision shapes. Even when empty, it can hold the entities' place among the layers. */
export function shapeLayer(level: LevelDraft): PaintedLayer {
  return blankLayer(plainLayer('Shapes'), level);
}

function hidesEntities({ layer, refs }: PaintedLayer, { behindEntities }: LevelDraft): boolean {
  // A game draws its foreground over the hero, though its map has the objects on top.
  if (!layer.visible || says(layer.name, FOREGROUND)) return false;
  const filled = refs.reduce((count, ref) => count + Number(ref !== 0), 0);
  return filled > (behindEntities!.has(layer.name) ? 0 : refs.length * COVERING_SHARE);
}

/** Adds the layer of shapes where it is needed. If the level is full, its tiles go to the empty cells of another. */
export function withShapeLayer(
  level: LevelDraft,
  layers: readonly PaintedLayer[],
  shapes: PaintedLayer,
): PaintedLayer[] {
  const behind = layers.findLastIndex(({ collides }) => collides) + 1;
  const hiding = level.behindEntities ? layers.findLastIndex((painted) => hidesEntities(painted, level)) + 1 : 0;
  const isHidden = behind > 0 && hiding > behind;
  if (!shapes.collides && !isHidden) return [...layers];
  const at = Math.max(behind, hiding) || layers.length;
  const named = shapes.collides ? shapes : { ...shapes, layer: plainLayer('Entities'), collides: true };
  if (layers.length < LIMITS.layers) return layers.toSpliced(at, 0, named);
  const host = layers[at - 1]!;
  startColliding(host);
  shapes.refs.forEach((ref, cell) => {
    host.refs[cell] ||= ref;
    host.flags[cell]! |= shapes.flags[cell]!;
    const form = shapes.forms.get(cell);
    if (form) host.forms.set(cell, form);
  });
  return [...layers];
}
