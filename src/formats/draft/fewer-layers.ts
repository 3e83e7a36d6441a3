import { LIMITS } from '../../model/limits';
import type { ImportJob } from '../job';
import type { LayerDraft, LevelDraft } from './draft';

/** A level with more than this is refused at once, rather than merged. */
export const MOST_LAYERS = LIMITS.layers * 4;

function areAlike(a: LayerDraft, b: LayerDraft): boolean {
  const keys = ['visible', 'parallax', 'verticalParallax', 'repeat'] as const;
  return !a.collides && !b.collides && keys.every((key) => a[key] === b[key]);
}

/** Merges neighbouring layers of scenery, from the back, until a level can hold them. */
export function withFewerLayers(level: LevelDraft, job: ImportJob): LevelDraft {
  let excess = level.layers.length > MOST_LAYERS ? 0 : level.layers.length - LIMITS.layers;
  const layers: LayerDraft[] = [];
  for (const layer of level.layers) {
    const behind = layers.at(-1);
    if (excess <= 0 || !behind || !areAlike(behind, layer)) {
      layers.push(layer);
      continue;
    }
    layers[layers.length - 1] = {
      ...behind,
      paint: (placeTile) => [behind, layer].forEach((one) => one.paint(placeTile)),
    };
    job.note(`A level has at most ${LIMITS.layers} layers, so these were merged with the one behind`, layer.name);
    excess--;
  }
  return { ...level, layers };
}
