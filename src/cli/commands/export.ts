import { dirname, extname, join } from 'node:path';
import { Refusal } from '../../model/refusal';
import { counted } from '../../model/wording';
import { EXIT, levelOption, type CommonOptions, type Subcommand } from '../command';
import type { ExportOptions, Exporter } from '../export/exporter';
import { gifExporter } from '../export/gif';
import { htmlExporter, itchExporter } from '../export/html';
import { levelExporter, tiledExporter, worldExporter } from '../export/level';
import { linkExporter } from '../export/link';
import { pngExporter } from '../export/png';
import { wavExporter } from '../export/wav';
import { checkOutput, concerning, writeAtomically } from '../files';
import { openPath } from '../open';
import { printJson, printLine, printReport } from '../print';

const EXPORTERS: readonly Exporter[] = [
  htmlExporter,
  itchExporter,
  pngExporter,
  linkExporter,
  worldExporter,
  tiledExporter,
  levelExporter,
  gifExporter,
  wavExporter,
];
const EXTENSIONS = EXPORTERS.map(({ extension }) => extension).join(', ');
const PLAY_TEST_EXTENSIONS = EXPORTERS.filter(({ mayBePlayTest }) => mayBePlayTest)
  .map(({ extension }) => extension)
  .join(', ');

type Options = CommonOptions & ExportOptions;

/** An option of another kind of file shows that the output's name is not the one that was meant. */
function chooseExporter(options: Options): Exporter {
  const { output } = options;
  const exporter = EXPORTERS.find(({ extension }) => extension === extname(output).toLowerCase());
  if (!exporter) throw new Refusal(`${output}: The output's name must end in one of: ${EXTENSIONS}.`);
  for (const other of EXPORTERS.filter((each) => each !== exporter)) {
    const stray = other.options().find((option) => option.attributeName() in options);
    if (stray) throw new Refusal(`${output}: With ${stray.long}, the output's name must end in ${other.extension}.`);
  }
  if (options.playTest && !exporter.mayBePlayTest)
    throw new Refusal(`${output}: With --play-test, the output's name must end in one of: ${PLAY_TEST_EXTENSIONS}.`);
  return exporter;
}

export const exportCommand: Subcommand<Options> = {
  name: 'export',
  summary: "Write a web page, a cartridge, a Tiled map and more, by the output's extension",
  examples: [
    'export game.json -o game.html',
    'export game.json -o test.html --play-test          # records plays',
    'export game.json -o game.zip                      # for itch.io, with a cover',
    'export game.json -o game.world                    # every level, for Tiled and engines',
    'export game.json -o game.png                      # a cartridge',
    'export game.json -o link.txt --site https://example.org/coyote/',
    'export game.json -o cave.tmj --level Cavern       # for Tiled, with its images',
    'export game.json -o cave.json --level 2           # a project of one level',
    'export game.json -o sprites.png --sheet',
    'export game.json -o clip.gif --replay "Long jump"',
    'export game.json -o theme.wav --song meadow',
  ],
  declare(command) {
    command
      .argument('<file>', 'a project, or any file that Coyote imports')
      .requiredOption('-o, --output <out>', `the file to write: ${EXTENSIONS}`)
      .option('--play-test', `for ${PLAY_TEST_EXTENSIONS}: record plays, for players to download and send you`)
      .addOption(levelOption('all, or the first where there is room for one'));
    for (const option of EXPORTERS.flatMap((exporter) => exporter.options())) command.addOption(option);
  },
  async run([file], options, surroundings) {
    const { stdout, stderr } = surroundings;
    const { output, json } = options;
    const exporter = chooseExporter(options);
    await checkOutput(output, exporter.extension, file);
    const opened = await openPath(file);
    printReport(stderr, file, opened.report);
    surroundings.progress(`Making ${output}…`);
    const made = await concerning(file, () => exporter.make(opened.project, options as never, surroundings));
    if ('failure' in made) {
      printLine(stderr, `coyote: ${file}: ${made.failure}`);
      return EXIT.failed;
    }
    const { content, companions = {}, report = [] } = made;
    const beside = Object.entries(companions).map(([name, data]) => [join(dirname(output), name), data] as const);
    for (const [path] of [[output], ...beside]) await checkOutput(path, extname(path).toLowerCase(), ...opened.paths);
    for (const [path, data] of [[output, content] as const, ...beside]) {
      await concerning(path, () => writeAtomically(path, data));
      if (!json) printLine(stdout, `Wrote ${path}: ${counted(Buffer.byteLength(data), 'byte')}.`);
    }
    const bytes = Buffer.byteLength(content);
    if (json) printJson(stdout, { file, output, bytes, companions: beside.map(([path]) => path), report });
    else printReport(stdout, output, report);
    return EXIT.ok;
  },
};
