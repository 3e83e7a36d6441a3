import { basename } from 'node:path';
import { singleLevel } from '../../formats/export/single-level';
import { exportTiled, exportTiledWorld } from '../../formats/export/tiled';
import { writeProject } from '../../model/file/write';
import { chooseLevel } from '../../model/lookup';
import { chooseGame, type ExportOptions, type Exporter } from './exporter';

export const tiledExporter: Exporter<ExportOptions> = {
  extension: '.tmj',
  options: () => [],
  make: (project, { level, output }) =>
    Promise.resolve(exportTiled(project, chooseLevel(project, level ?? 1), basename(output))),
};

export const worldExporter: Exporter<ExportOptions> = {
  extension: '.world',
  options: () => [],
  make(whole, options) {
    const { project, report } = chooseGame(whole, options);
    const exported = exportTiledWorld(project, basename(options.output));
    return Promise.resolve({ ...exported, report: [...report, ...(exported.report ?? [])] });
  },
};

export const levelExporter: Exporter<ExportOptions> = {
  extension: '.json',
  options: () => [],
  make(whole, { level }) {
    const { project, report } = singleLevel(whole, chooseLevel(whole, level ?? 1));
    return Promise.resolve({ content: writeProject(project), report });
  },
};
