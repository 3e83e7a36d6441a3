import { getCell } from '../model/grid';
import type { Level } from '../model/project';
import { addPlacements, removeWhere } from './entities';
import { cellKey, emptyOverlay, unpackCellKey, writeOverlay } from './overlay';
import type { Scene } from './scene';
import { wakeAndSleep } from './sleep';
import type { Stage } from './stage';

/** Where a layer went: found by name after a reorder, and by position after a rename. */
function layerAfterEdit(before: Level, after: Level, index: number): number {
  const { name } = before.layers[index]!;
  if (after.layers[index]?.name === name) return index;
  const moved = after.layers.findIndex((layer) => layer.name === name);
  return moved < 0 && after.layers.length === before.layers.length ? index : moved;
}

function keepUntouchedTiles({ world, stage }: Scene, after: Level): void {
  const kept = emptyOverlay();
  for (const [key, cell] of world.cells.entries) {
    const { x, y, layer } = unpackCellKey(key);
    const index = layerAfterEdit(stage.level, after, layer);
    const cells = after.layers[index]?.cells;
    if (!cells || x >= cells.width || y >= cells.height) continue;
    if (getCell(cells, x, y) === getCell(stage.level.layers[layer]!.cells, x, y))
      kept.entries.set(cellKey(x, y, index), cell);
  }
  world.cells = kept;
}

/** Swaps an edited level into a running scene. The hero stays put, and so does all that the edit did not touch. */
export function applyEdit(scene: Scene, stage: Stage): void {
  const { world, stage: before } = scene;
  if (stage.level.layers !== before.level.layers) keepUntouchedTiles(scene, stage.level);
  for (const id of [...world.flags.entries.keys()]) {
    if (stage.flags[id] !== before.flags[id]) world.flags = writeOverlay(world.flags, id, undefined);
  }

  const isSameType = (type: string): boolean => stage.kinds.get(type)?.type === before.kinds.get(type)?.type;
  const hasSameEntities = stage.level.entities === before.level.entities && stage.kinds === before.kinds;
  if (hasSameEntities) {
    scene.stage = stage;
    return;
  }
  const [old, current] = [new Set(before.level.entities), new Set(stage.level.entities)];
  const stale = new Set(before.level.entities.filter((placement) => !current.has(placement)).map(({ id }) => id));
  removeWhere(scene, ({ source, type }) => stale.has(source) || !isSameType(type));
  scene.stage = stage;
  addPlacements(
    scene,
    stage.level.entities.filter((placement) => !old.has(placement) || !isSameType(placement.type)),
  );
  wakeAndSleep(scene);
}
