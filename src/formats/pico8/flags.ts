import { BEHAVIOUR_TEXTS, DEFAULT_FLAGS, type Flag } from '../../model/flags';
import type { Tile } from '../draft/draft';
import { actsOf, combined, guessActs } from '../guess/tiles';
import { TERRAIN_MEANINGS } from '../guess/words';
import type { ImportJob } from '../job';
import type { Guess } from '../meanings';
import { NO_MEANING, formatMeaning, parseMeaning } from '../meanings/meaning';
import type { Clues } from './code-clues';

const BITS = [0, 1, 2, 3, 4, 5, 6, 7];

/** Where the code does not tell, flag 0 is solid by convention, unless far more of the map has another. */
function solidBitByUse(sprites: readonly Tile[], cells: Uint8Array, { flags }: Clues): number | undefined {
  if ([...flags.values()].some(({ behaviours }) => behaviours.length === 1 && behaviours[0] === 'solid'))
    return undefined;
  const uses = BITS.map((bit) =>
    flags.has(bit) ? -1 : cells.filter((number) => number && sprites[number]!.flags & (1 << bit)).length,
  );
  return uses[0]! * 4 >= Math.max(...uses) ? 0 : uses.indexOf(Math.max(...uses));
}

/** The project's flags, which keep the cart's bits, and the guess for each bit that a sprite has. */
export function guessFlags(
  sprites: readonly Tile[],
  cells: Uint8Array,
  clues: Clues,
  job: ImportJob,
): { flags: Flag[]; bits: (Guess | undefined)[] } {
  const solidBit = solidBitByUse(sprites, cells, clues);
  const bits = BITS.map((bit) => {
    if (!sprites.some(({ flags }) => flags & (1 << bit))) return undefined;
    const meaning = clues.flags.get(bit) ?? (bit === solidBit ? TERRAIN_MEANINGS.solid : NO_MEANING);
    // As with a property, other flags say whether ice is solid.
    const guessed = formatMeaning(meaning.material ? { ...meaning, behaviours: [] } : meaning);
    return job.guesses.ask({ section: 'tiles', label: `Flag ${bit}`, guessed });
  });
  const chosen = bits.map((guess) => guess && (parseMeaning(guess.choice, 'tile').behaviours.at(-1) ?? null));
  // Few bits may be free, so they go first to what single tiles need.
  const corrected = Object.values(job.meanings.tiles ?? {}).map((text) => parseMeaning(text, 'tile'));
  const meanings = [...corrected, ...[...clues.tiles.values()].map(({ meaning }) => meaning)];
  const isNeeded = ({ behaviour }: Flag): boolean => meanings.some(({ behaviours }) => behaviours.includes(behaviour!));
  const spare = DEFAULT_FLAGS.filter(({ behaviour }) => behaviour && !chosen.includes(behaviour));
  spare.sort((a, b) => Number(isNeeded(b)) - Number(isNeeded(a)));
  const flags = chosen.map((behaviour, bit) => {
    if (behaviour === undefined) return spare.shift() ?? { name: '', behaviour: null };
    return { name: behaviour ? BEHAVIOUR_TEXTS[behaviour].name : `flag ${bit}`, behaviour };
  });
  return { flags, bits };
}

/** The sprites with what their flags and the code say of them. */
export function withMeanings(
  sprites: readonly Tile[],
  placed: ReadonlySet<number>,
  bits: readonly (Guess | undefined)[],
  clues: Clues,
  job: ImportJob,
): Tile[] {
  return sprites.map((tile, number) => {
    const byFlags = bits.flatMap((guess, bit) => {
      if (!guess || !(tile.flags & (1 << bit))) return [];
      const meaning = parseMeaning(guess.choice, 'tile');
      // The last behaviour is the bit's own.
      const acts = actsOf({ ...meaning, behaviours: meaning.behaviours.slice(0, -1) }, job);
      return { ...acts, ...(acts.role && { kind: acts.role }), reasons: [guess] };
    });
    const clue = placed.has(number) ? clues.tiles.get(number) : undefined;
    const byCode = clue ? [guessActs(`Tile ${number} in the code`, clue.word, clue.meaning, job)] : [];
    return { ...tile, ...combined({ flags: tile.flags }, ...byFlags, ...byCode) };
  });
}
