import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { exportHtml } from '../../formats/export/html';
import { Refusal } from '../../model/refusal';
import { isMissing } from '../files';
import { chooseGame, type ExportOptions, type Exporter } from './exporter';

export const htmlExporter: Exporter<ExportOptions> = {
  extension: '.html',
  options: () => [],
  async make(whole, options, { editorFolder }) {
    const { project, report } = chooseGame(whole, options);
    const readSiteFile = (path: string): Promise<string> =>
      readFile(join(editorFolder, path), 'utf8').catch((error: unknown) => {
        throw isMissing(error) ? new Refusal('The player is not built. Run: npm run build') : error;
      });
    return { content: await exportHtml(project, readSiteFile), report };
  },
};
