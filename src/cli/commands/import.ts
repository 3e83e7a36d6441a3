import { Option } from 'commander';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Import } from '../../formats';
import { SECTIONS, readMeanings, writeMeanings, type Guess, type Meanings } from '../../formats/meanings';
import { addImport, asNewProject, earlierImport, updateImport, type Brought } from '../../formats/reimport';
import { checkFileSize } from '../../model/file/size';
import { writeProject } from '../../model/file/write';
import { randomId } from '../../model/ids';
import type { Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import { counted } from '../../model/wording';
import { EXIT, type CommonOptions, type Subcommand } from '../command';
import { checkOutput, concerning, readBytes, writeAtomically } from '../files';
import { openPath, openWithMeanings } from '../open';
import { printJson, printLine, printReport } from '../print';

interface Options extends CommonOptions {
  readonly output: string;
  readonly into?: string;
  readonly meanings?: string;
  readonly writeMeanings?: string;
  readonly again?: 'update' | 'add';
}

type Paths = readonly [string, ...string[]];

/** Single tiles are too many to tell of, unless they were corrected. */
function toldGuesses({ guesses }: Import): Guess[] {
  return guesses.filter(({ isOneTile, choice, guessed }) => !isOneTile || choice !== guessed);
}

/** A line for each section. The report already tells of files. */
function describeGuesses(guesses: readonly Guess[]): string[] {
  return SECTIONS.flatMap((section) => {
    const made = guesses
      .filter((guess) => guess.section === section)
      .map(({ label, choice }) => `${label} → ${choice}`);
    return made.length > 0 && section !== 'files' ? `Guessed for ${section}: ${made.join('; ')}.` : [];
  });
}

/** Files that the project has had before update their levels, with the corrections that it has kept unless others are given. */
async function importInto(
  project: Project,
  files: Paths,
  first: Import,
  given: Meanings | undefined,
  { again, into }: Options,
): Promise<Brought & { opened: Import; meanings: Meanings }> {
  const earlier = again === 'add' ? undefined : earlierImport(project, first);
  if (again === 'update' && !earlier) throw new Refusal(`${into}: It has no levels from ${first.name} to update.`);
  const meanings = given ?? earlier?.meanings ?? {};
  const opened = given || !earlier ? first : await openWithMeanings(files, meanings);
  // Corrections change what the ground is, so the levels are compared with those applied.
  const isAlike = earlier && (earlier.isAlike || earlierImport(project, opened)?.isAlike);
  if (earlier && (isAlike || again === 'update')) {
    const updated = await concerning(into!, () => updateImport(project, earlier.name, opened, meanings, randomId));
    return { ...updated, opened, meanings };
  }
  const added = await concerning(into!, () => addImport(project, first, given ?? {}, randomId));
  const unlike = `The levels are unlike those from the earlier ${first.name}, so they were added. "--again update" replaces those.`;
  return { ...added, report: [...(earlier ? [unlike] : []), ...added.report], opened: first, meanings: given ?? {} };
}

/** A file that is there may hold corrections, so only the one that is also read may be written again. */
async function checkMeaningsOutput(
  path: string,
  { output, meanings }: Options,
  inputs: readonly string[],
): Promise<void> {
  await checkOutput(path, '.json', ...inputs);
  if (resolve(path) === resolve(output))
    throw new Refusal(`${path}: This is the project's file too. Give the meanings another name.`);
  const isRead = meanings !== undefined && resolve(meanings) === resolve(path);
  if (existsSync(path) && !isRead)
    throw new Refusal(
      `${path}: This file is there already. To keep its corrections and add new guesses, give it as --meanings too.`,
    );
}

export const importCommand: Subcommand<Options> = {
  name: 'import',
  summary: 'Convert files to a project, and report what was changed or left out',
  examples: [
    'import level.tmx -o game.json',
    'import maps/ -o game.json',
    'import hero.aseprite --into game.json -o game.json',
    'import level.tmx --write-meanings meanings.json -o game.json',
    'import level.tmx --meanings meanings.json -o game.json',
  ],
  declare(command) {
    const again = 'for files that the project has imported before: update their levels, or add copies';
    command
      .argument(
        '<file...>',
        'Tiled, LDtk, PICO-8, Aseprite, an image, a palette, a text level, a project, a link, a folder or a zip',
      )
      .requiredOption('-o, --output <out.json>', 'the project')
      .option('--into <project>', 'add them to this project, or update it from them; it may be the output too')
      .option('--meanings <file>', 'correct the guesses with this file')
      .option('--write-meanings <out.json>', 'write every guess and correction, as a file to edit for --meanings')
      .addOption(new Option('--again <how>', again).choices(['update', 'add']));
  },
  async run(files, options, { stdout }) {
    const { output, into, json, meanings: meaningsPath, writeMeanings: meaningsOutput } = options;
    if (options.again && into === undefined) throw new Refusal('--again needs --into, with the project to update.');
    await checkOutput(output, '.json', ...files, ...(meaningsPath === undefined ? [] : [meaningsPath]));
    const given =
      meaningsPath === undefined
        ? undefined
        : await concerning(meaningsPath, async () => readMeanings(await readBytes(meaningsPath)));
    const first = await openWithMeanings(files, given ?? {});
    const base = into === undefined ? undefined : await openPath(into);
    await checkOutput(output, '.json', ...first.paths, ...(base?.isImport ? base.paths : []));
    if (meaningsOutput !== undefined)
      await checkMeaningsOutput(meaningsOutput, options, [...first.paths, ...(base?.paths ?? [])]);
    const { project, opened, meanings, ...brought } = base
      ? await importInto(base.project, files, first, given, options)
      : {
          project: await concerning(output, () => asNewProject(first, given ?? {})),
          report: [],
          opened: first,
          meanings: given ?? {},
        };
    const file = files.join(', ');
    const report = [...(base?.report ?? []), ...opened.report, ...brought.report];
    await concerning(output, () => {
      checkFileSize(project);
      return writeAtomically(output, writeProject(project));
    });
    if (meaningsOutput !== undefined)
      await concerning(meaningsOutput, () => writeAtomically(meaningsOutput, writeMeanings(meanings, opened.guesses)));
    const levels = project.levels.length;
    const entities = project.levels.reduce((sum, level) => sum + level.entities.length, 0);
    if (json) {
      const guesses = toldGuesses(opened).map(({ section, label, choice }) => ({
        section: section[0]!.toUpperCase() + section.slice(1),
        label,
        choice,
      }));
      printJson(stdout, { file, output, levels, entities, report, guesses });
    } else {
      printReport(stdout, file, [...report, ...describeGuesses(toldGuesses(opened))]);
      printLine(stdout, `Wrote ${output}: ${counted(levels, 'level')}, ${counted(entities, 'entity', 'entities')}.`);
    }
    return EXIT.ok;
  },
};
