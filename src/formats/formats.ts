import { Refusal } from '../model/refusal';
import { aseprite } from './aseprite';
import { cartridge } from './cartridge';
import type { Format, SourceFile } from './format';
import { ldtkLevel, ldtkProject } from './ldtk';
import { linkFile } from './link-file';
import { palette } from './palette';
import { pico8Image, pico8Text } from './pico8';
import { projectFile } from './project-file';
import { imageSheet } from './sheet';
import { textLevel } from './text-level';
import { tiledMap, tiledTemplate, tiledTileset } from './tiled';
import { tiledWorld } from './tiled/world';

/** The first that recognises a file reads it. */
export const FORMATS: readonly Format[] = [
  projectFile,
  ldtkProject,
  ldtkLevel,
  tiledWorld,
  tiledMap,
  tiledTileset,
  tiledTemplate,
  // A cartridge is a PNG too, so it comes before PICO-8's and the plain sheet.
  cartridge,
  pico8Text,
  pico8Image,
  imageSheet,
  aseprite,
  palette,
  textLevel,
  // Any other kind of file may mention a link.
  linkFile,
];

/** In lower case, with their dots. */
export const OPENABLE_EXTENSIONS: readonly string[] = [
  ...new Set(FORMATS.flatMap(({ extensions }) => extensions)),
  '.zip',
];

export function recognised(file: SourceFile): Format | undefined {
  return FORMATS.find((format) => format.recognises(file));
}

/** The content counts for more than the name. The name finds the reader that can say what is wrong with a damaged file. */
export function formatOf(file: SourceFile): Format {
  const named = FORMATS.filter(({ extensions }) => extensions.includes(file.extension));
  const byName = named.includes(imageSheet) ? imageSheet : named[0];
  const format = recognised(file) ?? byName;
  if (!format) throw new Refusal(`This is no kind of file that Coyote opens: ${OPENABLE_EXTENSIONS.join(', ')}.`);
  return format;
}
