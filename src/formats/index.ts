import { checkLimit } from '../model/limits';
import { Refusal } from '../model/refusal';
import { cartridge } from './cartridge';
import type { Format, OpenedFile } from './format';
import { projectFile } from './project-file';
import { describeFile } from './source/file';
import { textLevel } from './text-level';

export type { OpenedFile } from './format';

/** The first that recognises a file reads it. */
const FORMATS: readonly Format[] = [
  projectFile,
  // A cartridge is a PNG too, so it comes before PICO-8's and the plain sheet.
  cartridge,
  textLevel,
];

/** In lower case, with their dots. */
export const OPENABLE_EXTENSIONS: readonly string[] = [...new Set(FORMATS.flatMap(({ extensions }) => extensions))];

/** Opens a project, or imports any other format. Throws a `Refusal` that names the cause and the place. */
export function openFile(name: string, bytes: Uint8Array): OpenedFile {
  checkLimit('fileBytes', bytes.length);
  const file = describeFile(name, bytes);
  // The content counts for more than the name. The name finds the reader that can say what is wrong with a damaged file.
  const format =
    FORMATS.find((candidate) => candidate.recognises(file)) ??
    FORMATS.find(({ extensions }) => extensions.includes(file.extension));
  if (!format) throw new Refusal(`This is no kind of file that Coyote opens: ${OPENABLE_EXTENSIONS.join(', ')}.`);
  return format.read(file);
}
