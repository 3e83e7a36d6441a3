import { checkFileSize } from '../../model/file/size';
import { writeProject } from '../../model/file/write';
import { EXIT, type CommonOptions, type Subcommand } from '../command';
import { checkOutput, concerning, openPath, writeAtomically } from '../files';
import { counted, printJson, printLine, printReport } from '../print';

interface Options extends CommonOptions {
  readonly output: string;
}

export const importCommand: Subcommand<Options> = {
  name: 'import',
  summary: 'Convert a file to a project, and report what was changed or left out',
  examples: ['import level.txt -o game.json'],
  declare(command) {
    command.argument('<file>', 'a text level, or a project').requiredOption('-o, --output <out.json>', 'the project');
  },
  async run([file], { output, json }, { stdout }) {
    await checkOutput(output, '.json', file);
    const { project, report } = await openPath(file);
    await concerning(output, () => {
      checkFileSize(project);
      return writeAtomically(output, writeProject(project));
    });
    const levels = project.levels.length;
    const entities = project.levels.reduce((sum, level) => sum + level.entities.length, 0);
    if (json) {
      printJson(stdout, { file, output, levels, entities, report });
    } else {
      printReport(stdout, file, report);
      printLine(stdout, `Wrote ${output}: ${counted(levels, 'level')}, ${counted(entities, 'entity', 'entities')}.`);
    }
    return EXIT.ok;
  },
};
