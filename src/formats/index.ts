import { checkLimit } from '../model/limits';
import { Refusal } from '../model/refusal';
import type { Format, OpenedFile, SourceFile } from './format';
import { projectFile } from './project-file';
import { textLevel } from './text-level';

export type { OpenedFile } from './format';

const FORMATS: readonly Format[] = [projectFile, textLevel];

/** In lower case, with their dots. */
export const OPENABLE_EXTENSIONS: readonly string[] = [...new Set(FORMATS.flatMap(({ extensions }) => extensions))];

const OPENING_BYTES = 4096;

function describeFile(name: string, bytes: Uint8Array): SourceFile {
  const base = name.split(/[/\\]/).at(-1)!.normalize();
  const dot = base.includes('.') ? base.lastIndexOf('.') : base.length;
  const opening = new TextDecoder().decode(bytes.subarray(0, OPENING_BYTES)).trimStart();
  return { stem: base.slice(0, dot), extension: base.slice(dot).toLowerCase(), opening, bytes };
}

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
