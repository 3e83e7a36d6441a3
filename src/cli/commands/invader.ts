import { InvalidArgumentError, Option } from 'commander';
import { generateInvader } from '../../generate/invader';
import { DEFAULT_RECIPE, EASINGS, EYE_STYLES, PARTS, RANGES, type Recipe } from '../../generate/invader/recipe';
import { createSurface } from '../../render/surface';
import { encodePng } from '../../formats/export/png';
import { EXIT, type CommonOptions, type Subcommand } from '../command';
import { checkExtension, concerning, writeAtomically } from '../files';

import { printJson, printLine } from '../print';

interface Options extends CommonOptions, Omit<Recipe, 'kept'> {
  readonly output: string;
  readonly keep?: Recipe['kept'];
}

function numberOption(name: keyof typeof RANGES, meaning: string): Option {
  return new Option(`--${name} <n>`, `${meaning}, ${RANGES[name].min} to ${RANGES[name].max}`)
    .argParser((text) => (/^\d+$/.test(text) ? Number(text) : NaN))
    .default(DEFAULT_RECIPE[name]);
}

function keepPart(text: string, kept: Recipe['kept'] = {}): Recipe['kept'] {
  const part = PARTS.find((each) => text.startsWith(`${each}=`));
  if (!part) throw new InvalidArgumentError(`Write PART=SEED. The parts are: ${PARTS.join(', ')}.`);
  return { ...kept, [part]: text.slice(part.length + 1) };
}

export const invaderCommand: Subcommand<Options> = {
  name: 'invader',
  summary: 'Generate an invader, and draw its two frames as a PNG',
  examples: ['invader --seed crab -o crab.png', 'invader --seed 7 --size 31 --keep colour=crab -o boss.png'],
  declare(command) {
    command
      .requiredOption('--seed <text>', 'any text; the same one always gives the same invader')
      .requiredOption('-o, --output <out.png>', 'both frames side by side, on transparency')
      .addOption(numberOption('size', 'the side of a frame in px, an odd number'))
      .addOption(numberOption('width', 'how thick the limbs are, in percent'))
      .addOption(new Option('--easing <name>', 'how the limbs taper').choices(EASINGS).default(DEFAULT_RECIPE.easing))
      .addOption(numberOption('splitting', 'pieces to each segment of a limb'))
      .addOption(new Option('--eyes <name>', 'the eyes, in place of those of the seed').choices(EYE_STYLES))
      .addOption(numberOption('hue', 'the OKLCH hue, in place of that of the seed'))
      .option('--keep <part=seed>', `take a part from another seed; repeatable (${PARTS.join(', ')})`, keepPart);
  },
  async run(_files, { output, json, keep = {}, ...settings }, { stdout }) {
    checkExtension(output, '.png');
    const { frames, palette } = generateInvader({ ...settings, kept: keep });
    const { seed, size } = settings;
    const width = frames.length * size;
    const height = size;
    const surface = createSurface(width, height);
    frames.forEach(({ pixels }, frame) => {
      for (let y = 0; y < size; y++)
        surface.pixels.set(pixels.subarray(y * size, (y + 1) * size), y * width + frame * size);
    });
    await concerning(output, () => writeAtomically(output, encodePng(surface, palette, true)));
    if (json) printJson(stdout, { seed, output, width, height, colours: palette.slice(1) });
    else printLine(stdout, `Wrote ${output}: ${width}x${height} px.`);
    return EXIT.ok;
  },
};
