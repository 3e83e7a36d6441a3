import { serveJobs } from '../../jobs/serve';
import type { Bitmap } from '../../model/bitmap';
import { hasTrait } from '../../model/entity-types';
import { readProject } from '../../model/file/read';
import { CELL, clamp } from '../../model/geometry';
import { findLevel } from '../../model/lookup';
import { messageOf } from '../../model/refusal';
import { drawLevel } from '../../render/level-picture';
import { readSource, type Source } from './source';

export type Preview =
  | {
      readonly bitmap: Bitmap;
      readonly palette: readonly string[];
      readonly sky: string;
      readonly title: string;
      readonly levels: number;
    }
  | { readonly fault: string };

const WIDEST = 24 * CELL;
const TALLEST = 15 * CELL;

/** Shows the place that was being worked on, so that two versions look different, or else the start. */
async function preview(source: Source): Promise<Preview> {
  const project = readProject(await readSource(source));
  const scene = 'scene' in source ? source.scene : undefined;
  const worked = scene && findLevel(project, scene.level);
  const level = worked ?? project.levels[0]!;
  const start = level.entities.find((entity) => hasTrait(project, entity, 'start')) ?? { x: 0, y: Infinity };
  const { x, y } = worked ? scene : start;
  const width = Math.min(WIDEST, level.width * CELL);
  const height = Math.min(TALLEST, level.height * CELL);
  const around = (place: number, size: number, cells: number): number =>
    Math.round(clamp(place - size / 2, 0, cells * CELL - size));
  const area = { x: around(x, width, level.width), y: around(y, height, level.height), width, height };
  const { palette, title, levels } = project;
  return {
    bitmap: drawLevel(project, level, { area }),
    palette,
    sky: palette[level.sky]!,
    title,
    levels: levels.length,
  };
}

const PREVIEW_JOBS = {
  preview: ({ source }: { source: Source }) =>
    preview(source).catch((error: unknown): Preview => ({ fault: messageOf(error) })),
};
export type PreviewJobs = typeof PREVIEW_JOBS;

serveJobs(PREVIEW_JOBS);
