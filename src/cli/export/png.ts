import { Option } from 'commander';
import { basename } from 'node:path';
import { writeCartridge } from '../../formats/cartridge';
import { encodePng } from '../../formats/export/png';
import { exportSheet } from '../../formats/export/sprite-sheet';
import { chooseLevel } from '../../model/lookup';
import { drawLevel } from '../../render/level-picture';
import { describeFailure } from '../../script/sandbox';
import { STUCK, unlessStuck, withJobs } from '../jobs';
import { chooseGame, type ExportOptions, type Exporter } from './exporter';

interface Options extends ExportOptions {
  readonly sheet?: boolean;
  readonly picture?: boolean;
}

export const pngExporter: Exporter<Options> = {
  extension: '.png',
  options: () => [
    new Option('--sheet', 'for .png: a sprite sheet, with NAME.atlas.json beside it').conflicts('picture'),
    new Option('--picture', "for .png: a level's picture, as coyote render draws it"),
  ],
  async make(whole, options, { workerFile }) {
    if (options.picture)
      return { content: encodePng(drawLevel(whole, chooseLevel(whole, options.level ?? 1)), whole.palette, false) };
    const { project, report } = chooseGame(whole, options);
    if (options.sheet) return exportSheet(project, basename(options.output));
    const shot = await withJobs(workerFile, (jobs) => unlessStuck(jobs.run('screenshot', { project })));
    if (!shot) return { failure: STUCK };
    if (shot.failure) return { failure: describeFailure(shot.failure) };
    return { content: await writeCartridge(project, shot.rgba), report };
  },
};
