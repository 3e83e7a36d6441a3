import { chooseLevel } from '../../model/lookup';
import { drawLevel } from '../../render/level-picture';
import { encodePng } from '../../formats/export/png';
import { EXIT, levelOption, type CommonOptions, type Subcommand } from '../command';
import { checkOutput, concerning, writeAtomically } from '../files';
import { openPath } from '../open';

import { printJson, printLine, printReport } from '../print';

interface Options extends CommonOptions {
  readonly output: string;
  readonly level?: string;
  readonly tilesOnly?: boolean;
}

export const renderCommand: Subcommand<Options> = {
  name: 'render',
  summary: 'Draw a whole level as a PNG, at scale 1',
  examples: ['render game.json -o level.png', 'render game.json --level 2 --tiles-only -o tiles.png'],
  declare(command) {
    command
      .argument('<file>', 'a project, or anything that coyote imports')
      .requiredOption('-o, --output <out.png>', 'the picture')
      .addOption(levelOption())
      .option('--tiles-only', 'only the visible tile layers, on transparency');
  },
  async run([file], { output, json, tilesOnly = false, ...options }, { stdout, stderr, progress }) {
    await checkOutput(output, '.png', file);
    const { project, report, paths } = await openPath(file);
    await checkOutput(output, '.png', ...paths);
    const level = await concerning(file, () => chooseLevel(project, options.level ?? 1));
    printReport(stderr, file, report);
    progress(`Drawing ${level.name}…`);
    const surface = drawLevel(project, level, { tilesOnly });
    await concerning(output, () => writeAtomically(output, encodePng(surface, project.palette, tilesOnly)));
    const { width, height } = surface;
    if (json) printJson(stdout, { file, level: level.name, output, width, height });
    else printLine(stdout, `Wrote ${output}: ${width}x${height} px.`);
    return EXIT.ok;
  },
};
