import * as z from 'zod';
import { MAX_COORDINATE } from '../../model/fields';
import { describePlace, describeSyntaxError } from '../../model/file/json-faults';
import { Damage, at, type JsonPath } from '../../model/file/place';
import { FIRST_FAULT_ONLY, decodeText } from '../../model/file/read';
import { lengthOf, parseInputs } from '../../model/inputs';
import { findLevel } from '../../model/lookup';
import type { Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import { counted } from '../../model/wording';
import { parseSave } from '../../runtime/save-text';
import { PLAYS_FORMAT, PLAYS_VERSION, PLAY_LIMITS, type Play, type PlaysFile } from './play';

const ticks = z.int().min(0).max(PLAY_LIMITS.ticks);
// He may have fallen far below a level, or a script may have put him anywhere.
const coordinate = z
  .number()
  .min(-2 * MAX_COORDINATE)
  .max(2 * MAX_COORDINATE);
const moment = { level: z.string(), x: coordinate, y: coordinate, tick: ticks };

const fileSchema = z.object({
  game: z.string().optional(),
  title: z.string(),
  plays: z.array(
    z.object({
      id: z.string(),
      build: z.string(),
      began: z.iso.datetime({ offset: true }),
      save: z.string(),
      inputs: z.string(),
      hasSeenEnding: z.boolean(),
      visits: z.array(
        z.object({
          level: z.string(),
          from: ticks,
          wonAfter: ticks.optional(),
          cells: z.array(z.tuple([z.int(), z.int(), ticks])),
        }),
      ),
      deaths: z.array(z.object({ ...moment, cause: z.string() })),
      quit: z.object(moment).optional(),
    }),
  ),
});

export function checkPlaysSize(bytes: number): void {
  if (bytes > PLAY_LIMITS.fileBytes)
    throw new Refusal(`A file of plays may be at most 16 MB, not ${counted(bytes, 'byte')}.`);
}

function checkPlayCount(count: number): void {
  if (count > PLAY_LIMITS.plays)
    throw new Refusal(
      `At most ${counted(PLAY_LIMITS.plays, 'play')} can be looked at, not ${count.toLocaleString('en')}.`,
    );
}

function checkHeading(json: unknown): void {
  const { format, version, plays } = (json ?? {}) as Record<string, unknown>;
  if (format !== PLAYS_FORMAT)
    throw new Refusal(`This is JSON, but not a file of plays: it lacks "format": "${PLAYS_FORMAT}".`);
  if (typeof version === 'number' && version > PLAYS_VERSION)
    throw new Refusal('These plays were recorded by a later Coyote. Update Coyote to read them.');
  if (version !== PLAYS_VERSION) throw new Damage(['version'], `It must be ${PLAYS_VERSION}.`);
  if (Array.isArray(plays)) checkPlayCount(plays.length);
}

function checkPlay({ inputs, save, deaths, visits, quit }: Play, path: JsonPath): void {
  const length = at([...path, 'inputs'], () => lengthOf(parseInputs(inputs)));
  const moments = [...deaths.map(({ tick }) => tick), ...visits.map(({ from }) => from), quit?.tick ?? 0];
  if (length > PLAY_LIMITS.ticks) throw new Damage([...path, 'inputs'], 'A play may last at most two hours.');
  if (moments.some((tick) => tick > length))
    throw new Damage([...path, 'inputs'], 'They end before the play does, so some are missing.');
  if (!parseSave(save)) throw new Damage([...path, 'save'], 'This is not a saved game.');
}

/** Throws a `Refusal` that names the cause and the place. */
export function readPlays(bytes: Uint8Array): PlaysFile {
  checkPlaysSize(bytes.length);
  const text = decodeText(bytes);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Refusal(describeSyntaxError(text));
  }
  try {
    checkHeading(json);
    const result = fileSchema.safeParse(json, FIRST_FAULT_ONLY);
    if (!result.success) {
      const { path, message } = result.error.issues[0]!;
      throw new Damage(path as JsonPath, message.replace(/\.?$/, '.'));
    }
    result.data.plays.forEach((play, index) => checkPlay(play, ['plays', index]));
    return result.data;
  } catch (error) {
    if (error instanceof Damage) throw new Refusal(`${describePlace(text, error.path)}: ${error.message}`);
    throw error;
  }
}

/** A copy of a game has another id, and a single level's export has none. Then the title or a level tells. */
export function isOfGame({ game, title, plays }: PlaysFile, project: Project): boolean {
  if (game !== undefined && game === project.id) return true;
  const hasLevel = plays.some(({ visits }) => visits.some(({ level }) => findLevel(project, level)));
  const areIdsKnown = game !== undefined && project.id !== undefined;
  return (hasLevel || plays.length === 0) && (!areIdsKnown || title === project.title);
}

export function describeOtherGame({ title }: PlaysFile): string {
  return `These plays are of another game, "${title.slice(0, 80)}".`;
}

/** A play, with the name of the file that it came in. */
export interface FiledPlay extends Play {
  readonly file: string;
}

/** A player's every download holds all his plays, so one may come twice. The longer copy is the later. */
export function withPlays(known: readonly FiledPlay[], file: string, { plays }: PlaysFile): FiledPlay[] {
  const byId = new Map(known.map((play) => [play.id, play]));
  const ticksOf = ({ inputs }: Play): number => lengthOf(parseInputs(inputs));
  for (const play of plays) {
    const other = byId.get(play.id);
    if (!other || ticksOf(play) > ticksOf(other)) byId.set(play.id, { ...play, file });
  }
  checkPlayCount(byId.size);
  return [...byId.values()];
}
