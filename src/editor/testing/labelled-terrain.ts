import { addSprite } from '../../model/edits/sprites';
import { nextNumber } from '../../model/numbering';
import type { Project } from '../../model/project';
import { terrainMasks } from '../../model/terrain';

/** Adds a terrain named `t16` or `t47`, each of whose tiles is named for its neighbourhood, as in `t47:12`. */
export function withLabelledTerrain(project: Project, count: 16 | 47): Project {
  const tiles: number[] = [];
  const withTiles = terrainMasks(count).reduce((result, mask) => {
    tiles.push(nextNumber(result, 'sprites'));
    const frames = [Uint8Array.from({ length: 256 }, (_, index) => (index <= mask ? 1 : 2))];
    return addSprite(result, { name: `t${count}:${mask}`, group: '', flags: 1, width: 16, height: 16, fps: 8, frames });
  }, project);
  return { ...withTiles, terrains: [...project.terrains, { name: `t${count}`, tiles }] };
}
