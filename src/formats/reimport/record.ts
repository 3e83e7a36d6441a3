// What a project remembers of an import: all that the files gave, and what each part of that became in the project.
import * as z from 'zod';
import type { ImportRecord, Project } from '../../model/project';
import { toBase64 } from '../export/packing';
import type { Meanings } from '../meanings';
import { readPayload, writePayload } from '../payload';
import { checked } from '../source/json';
import { fromBase64 } from '../tiled/document';

export interface Counterparts {
  /** The ids of levels and entities in the project, by their ids in the import, where the two differ. */
  readonly ids: Readonly<Record<string, string>>;
  /** The number and the name of each sprite in the project, by `spriteKeys`. */
  readonly sprites: Readonly<Record<string, readonly [id: number, name: string]>>;
}

export interface Base {
  readonly part: Project;
  readonly counterparts: Counterparts;
}

const holderSchema = z.object({
  counterparts: z.object({
    ids: z.record(z.string(), z.string()),
    sprites: z.record(z.string(), z.tuple([z.int(), z.string()])),
  }),
});

/** The sounds of a cart are not updated, so they need no base. */
export async function writeRecord({ part, counterparts }: Base, meanings: Meanings): Promise<ImportRecord> {
  const levels = part.levels.map(({ song, ...level }) => level);
  const holder = { ...part, sounds: [], songs: [], eventSounds: {}, titleSong: undefined, levels, counterparts };
  return { meanings: { ...meanings }, base: toBase64(await writePayload(holder)) };
}

export function readBase({ base }: ImportRecord): Base {
  const damaged = 'What the project remembers of this import is damaged, so it can only be added anew.';
  const part = readPayload(fromBase64(base), { cutOff: damaged, damaged });
  return { part, counterparts: checked(holderSchema, part).counterparts };
}
