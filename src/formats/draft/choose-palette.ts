import { LIMITS } from '../../model/limits';
import { SKIES } from '../../starter/art';
import type { ImportJob } from '../job';
import { opaque, type Colour } from '../picture/picture';
import { Palette, countColours, countEachOnce, type ColourCounts } from './colours';
import type { Draft, LevelDraft } from './draft';
import type { PlannedSprite } from './sprites';
import { STARTER_COLOURS } from './starter';

export const DEFAULT_SKY = STARTER_COLOURS[SKIES.meadow]!;

export function skyOf({ sky }: LevelDraft): Colour {
  return sky ? opaque(sky) : DEFAULT_SKY;
}

/** Chooses which colours stay exact, the most visible first, and reports how many had to be quantised. */
export function choosePalette(
  drafts: readonly Draft[],
  levels: readonly LevelDraft[],
  sprites: readonly PlannedSprite[],
  job: ImportJob,
): Palette {
  const coloursOfRank = (...ranks: PlannedSprite['rank'][]): ColourCounts =>
    countColours(sprites.filter(({ rank }) => ranks.includes(rank)));
  const paletteFileColours = (keeps: boolean): Colour[] =>
    drafts.flatMap(({ colours = [], keepsColours = false }) => (keepsColours === keeps ? colours : []));
  const kept = countEachOnce(paletteFileColours(true));
  const seen = coloursOfRank('seen');
  const second = coloursOfRank('second');
  const spare = coloursOfRank('spare');
  const skies = countEachOnce(levels.map(skyOf));
  const unused = countEachOnce(paletteFileColours(false));
  const starter = countEachOnce(STARTER_COLOURS);
  const firstPriority = seen.size < LIMITS.colours ? seen : coloursOfRank('seen', 'second');
  // If the unused tiles' colours cannot all stay exact anyway, the starter art's go first, so that the hero looks right.
  const isCrowded = new Map([...kept, ...seen, ...skies, ...second, ...spare]).size >= LIMITS.colours;
  const rest = isCrowded ? [starter, spare, unused] : [spare, unused, starter];
  const palette = new Palette(
    [kept, firstPriority, skies, second, ...rest],
    [...paletteFileColours(true), ...paletteFileColours(false)],
  );
  const all = new Map([...kept, ...seen, ...second, ...spare, ...unused]);
  const lost = palette.countMissing(all);
  const lostSeen = palette.countMissing(new Map([...kept, ...seen]));
  const what = lostSeen > 0 ? 'colours' : 'colours, all of them mixed, hidden or unused,';
  if (lost > 0)
    job.note(
      `A palette holds 255 colours, so ${lost.toLocaleString('en')} of ${all.size.toLocaleString('en')} ${what} were quantised.`,
    );
  if (palette.countMissing(starter) > 0) job.note('The palette is full, so the starter art took the nearest colours.');
  return palette;
}
