import { entityTypesOf } from '../model/entity-types';
import { CELL, type Box } from '../model/geometry';
import { getCell } from '../model/grid';
import { layersBehindEntities, repeatOf } from '../model/lookup';
import type { Level, Project } from '../model/project';
import { drawPlacement, isUnseen } from './figures';
import { drawWired } from './mechanisms';
import { createSurface, type Surface } from './surface';
import { drawTiles, penFor, wrapColumn } from './tile-layer';

export interface LevelPictureOptions {
  /** The visible layers' tiles on transparency, without sky or entities. */
  readonly tilesOnly?: boolean;
  /** In px. The whole level by default. */
  readonly area?: Box;
}

/** A level at scale 1, with first frames and no parallax shift. */
export function drawLevel(project: Project, level: Level, options: LevelPictureOptions = {}): Surface {
  const { tilesOnly = false, area = { x: 0, y: 0, width: level.width * CELL, height: level.height * CELL } } = options;
  const surface = createSurface(area.width, area.height);
  const pen = penFor(surface, area);
  if (!tilesOnly) surface.pixels.fill(level.sky);
  level.layers.forEach((layer, index) => {
    const repeat = repeatOf(layer);
    if (layer.visible) drawTiles(pen, project, (x, y) => getCell(layer.cells, wrapColumn(x, repeat), y), area, 0);
    if (tilesOnly || index + 1 !== layersBehindEntities(level)) return;
    for (const placement of level.entities) {
      const type = entityTypesOf(project).get(placement.type);
      if (type && !isUnseen(type) && placement.fields.hidden !== true)
        drawPlacement(pen, project, placement, 0, drawWired);
    }
  });
  return surface;
}
