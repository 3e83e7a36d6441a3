import type { Guess } from '../../formats/job';
import { addProject } from '../../model/edits/add-project';
import { checkFileSize } from '../../model/file/size';
import { writeProject } from '../../model/file/write';
import { randomId } from '../../model/ids';
import { counted } from '../../model/wording';
import { EXIT, type CommonOptions, type Subcommand } from '../command';
import { checkOutput, concerning, writeAtomically } from '../files';
import { openPath } from '../open';
import { printJson, printLine, printReport } from '../print';

interface Options extends CommonOptions {
  readonly output: string;
  readonly into?: string;
}

/** A line for each section. The report already tells of files. */
function describeGuesses(guesses: readonly Guess[]): string[] {
  return (['Layers', 'Tiles', 'Objects'] as const).flatMap((section) => {
    const made = guesses
      .filter((guess) => guess.section === section)
      .map(({ label, choice }) => `${label} → ${choice}`);
    return made.length > 0 ? `Guessed for ${section.toLowerCase()}: ${[...new Set(made)].join('; ')}.` : [];
  });
}

export const importCommand: Subcommand<Options> = {
  name: 'import',
  summary: 'Convert files to a project, and report what was changed or left out',
  examples: [
    'import level.tmx -o game.json',
    'import maps/ -o game.json',
    'import hero.aseprite --into game.json -o game.json',
  ],
  declare(command) {
    command
      .argument(
        '<file...>',
        'Tiled, LDtk, PICO-8, Aseprite, an image, a palette, a text level, a project, a link, a folder or a zip',
      )
      .requiredOption('-o, --output <out.json>', 'the project')
      .option('--into <project>', 'merge them into this project, which may be the output too');
  },
  async run(files, { output, into, json }, { stdout }) {
    await checkOutput(output, '.json', ...files);
    const opened = await openPath(...files);
    const base = into === undefined ? undefined : await openPath(into);
    await checkOutput(output, '.json', ...opened.paths, ...(base?.isImport ? base.paths : []));
    const { project, report: mergeReport } = base
      ? await concerning(into!, () => addProject(base.project, opened.part ?? opened.project, randomId))
      : { project: opened.project, report: [] };
    const file = files.join(', ');
    const report = [...(base?.report ?? []), ...opened.report, ...mergeReport];
    await concerning(output, () => {
      checkFileSize(project);
      return writeAtomically(output, writeProject(project));
    });
    const levels = project.levels.length;
    const entities = project.levels.reduce((sum, level) => sum + level.entities.length, 0);
    if (json) {
      const guesses = opened.guesses.map(({ section, label, choice }) => ({ section, label, choice }));
      printJson(stdout, { file, output, levels, entities, report, guesses });
    } else {
      printReport(stdout, file, [...report, ...describeGuesses(opened.guesses)]);
      printLine(stdout, `Wrote ${output}: ${counted(levels, 'level')}, ${counted(entities, 'entity', 'entities')}.`);
    }
    return EXIT.ok;
  },
};
