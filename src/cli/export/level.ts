import { basename } from 'node:path';
import { singleLevel } from '../../formats/export/single-level';
import { exportTiled } from '../../formats/export/tiled';
import { writeProject } from '../../model/file/write';
import { chooseLevel } from '../../model/lookup';
import type { ExportOptions, Exporter } from './exporter';

export const tiledExporter: Exporter<ExportOptions> = {
  extension: '.tmj',
  options: () => [],
  make: (project, { level, output }) =>
    Promise.resolve(exportTiled(project, chooseLevel(project, level ?? 1), basename(output))),
};

export const levelExporter: Exporter<ExportOptions> = {
  extension: '.json',
  options: () => [],
  make(whole, { level }) {
    const { project, report } = singleLevel(whole, chooseLevel(whole, level ?? 1));
    return Promise.resolve({ content: writeProject(project), report });
  },
};
