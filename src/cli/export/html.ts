import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { exportHtml } from '../../formats/export/html';
import { exportForItch } from '../../formats/export/itch';
import type { Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import { describeFailure } from '../../script/sandbox';
import { isMissing } from '../files';
import { STUCK, unlessStuck, withJobs } from '../jobs';
import { chooseGame, type ExportOptions, type Exporter } from './exporter';

function makePage(project: Project, editorFolder: string, { playTest }: ExportOptions): Promise<string> {
  const readSiteFile = (path: string): Promise<string> =>
    readFile(join(editorFolder, path), 'utf8').catch((error: unknown) => {
      throw isMissing(error) ? new Refusal('The player is not built. Run: npm run build') : error;
    });
  return exportHtml(project, readSiteFile, playTest);
}

export const htmlExporter: Exporter<ExportOptions> = {
  extension: '.html',
  mayBePlayTest: true,
  options: () => [],
  async make(whole, options, { editorFolder }) {
    const { project, report } = chooseGame(whole, options);
    return { content: await makePage(project, editorFolder, options), report };
  },
};

export const itchExporter: Exporter<ExportOptions> = {
  extension: '.zip',
  mayBePlayTest: true,
  options: () => [],
  async make(whole, options, { editorFolder, workerFile }) {
    const { project, report } = chooseGame(whole, options);
    const page = await makePage(project, editorFolder, options);
    const cover = await withJobs(workerFile, (jobs) => unlessStuck(jobs.run('cover', { project })));
    if (!cover) return { failure: STUCK };
    if (cover.failure) return { failure: describeFailure(cover.failure) };
    const exported = exportForItch(project, page, cover.png, options.playTest);
    return { ...exported, report: [...report, ...(exported.report ?? [])] };
  },
};
