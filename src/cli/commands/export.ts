import { extname } from 'node:path';
import { Refusal } from '../../model/refusal';
import { EXIT, levelOption, type CommonOptions, type Subcommand } from '../command';
import type { Exporter } from '../export/exporter';
import { gifExporter } from '../export/gif';
import { checkOutput, concerning, openPath, writeAtomically } from '../files';
import { counted, printJson, printLine, printReport } from '../print';

const EXPORTERS: readonly Exporter[] = [gifExporter];
const EXTENSIONS = EXPORTERS.map(({ extension }) => extension).join(', ');

interface Options extends CommonOptions {
  readonly output: string;
}

export const exportCommand: Subcommand<Options> = {
  name: 'export',
  summary: `Write another kind of file, chosen by the output's extension: ${EXTENSIONS}`,
  examples: ['export game.json -o clip.gif --replay "Long jump"'],
  declare(command) {
    command
      .argument('<file>', 'a project or a text level')
      .requiredOption('-o, --output <out>', `the file to write: ${EXTENSIONS}`)
      .addOption(levelOption('all'));
    for (const option of EXPORTERS.flatMap((exporter) => exporter.options())) command.addOption(option);
  },
  async run([file], options, surroundings) {
    const { stdout, stderr } = surroundings;
    const { output, json } = options;
    const exporter = EXPORTERS.find(({ extension }) => extension === extname(output).toLowerCase());
    if (!exporter) throw new Refusal(`${output}: The output's name must end in one of: ${EXTENSIONS}.`);
    await checkOutput(output, exporter.extension, file);
    const { project, report } = await openPath(file);
    printReport(stderr, file, report);
    const made = await concerning(file, () => exporter.make(project, options as never, surroundings));
    if ('failure' in made) {
      printLine(stderr, `coyote: ${file}: ${made.failure}`);
      return EXIT.failed;
    }
    await concerning(output, () => writeAtomically(output, made.content));
    const bytes = Buffer.byteLength(made.content);
    if (json) printJson(stdout, { file, output, bytes });
    else printLine(stdout, `Wrote ${output}: ${counted(bytes, 'byte')}.`);
    return EXIT.ok;
  },
};
