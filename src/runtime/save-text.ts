import * as z from 'zod/mini';
import { ABILITY_NAMES, abilityNames, abilitySet } from '../model/abilities';
import { SAVED_NUMBERS } from '../script/game-link';
import type { Save } from './flow-state';

/** Of a save's text. A later Coyote must go on reading every earlier one. */
const SAVE_VERSION = 1;

const count = z.int().check(z.minimum(0));
const names = z.array(z.string());
const place = z.object({
  level: z.string(),
  at: z.optional(z.union([z.string(), z.object({ x: z.number(), y: z.number() })])),
});

const gameSchema = z.object({
  level: z.string(),
  respawn: z.optional(place),
  coins: z.number(),
  score: z.number(),
  lives: z.number(),
  gained: z.array(z.enum(ABILITY_NAMES)),
  mechanisms: z.object({ on: names, keys: names, used: names }),
  progress: z.object({
    gems: names,
    taken: names,
    takenCells: names,
    unlocked: names,
    won: names,
    paths: z.array(z.object({ from: z.string(), to: z.string() })),
    deaths: count,
  }),
  playTicks: count,
  levelTicks: count,
});

const saveSchema = z.object({
  version: z.literal(SAVE_VERSION),
  bestTimes: z.array(z.object({ level: z.string(), ticks: count })),
  numbers: z.array(z.number()).check(z.maxLength(SAVED_NUMBERS)),
  game: z.optional(gameSchema),
});

export function formatSave({ game, ...records }: Save): string {
  const written = game && { ...game, gained: abilityNames(game.gained) };
  return JSON.stringify({ version: SAVE_VERSION, ...records, game: written });
}

/** Undefined if the text is damaged, or was written by a later Coyote. */
export function parseSave(text: string): Save | undefined {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return undefined;
  }
  const { data } = saveSchema.safeParse(json);
  if (!data) return undefined;
  const { bestTimes, numbers, game } = data;
  if (!game) return { bestTimes, numbers };
  // A plate does not hold its channel while the game is closed.
  const mechanisms = { ...game.mechanisms, holds: [] };
  return { bestTimes, numbers, game: { ...game, mechanisms, gained: abilitySet(game.gained) } };
}
