import { LIMITS } from '../../model/limits';
import { SKIES } from '../../starter/art';
import type { Job } from '../job';
import { opaque, type Colour } from '../picture/picture';
import { Palette, tally, tallyOf, type Tally } from './colours';
import type { Draft, LevelDraft } from './draft';
import type { Planned } from './sprites';
import { STARTER_COLOURS } from './starter';

export const DEFAULT_SKY = STARTER_COLOURS[SKIES.meadow]!;

export function skyOf({ sky }: LevelDraft): Colour {
  return sky ? opaque(sky) : DEFAULT_SKY;
}

/** Ranks the colours by their claim to stay exact, and reports those that did not. */
export function choosePalette(
  drafts: readonly Draft[],
  levels: readonly LevelDraft[],
  sprites: readonly Planned[],
  job: Job,
): Palette {
  const ranked = (...ranks: Planned['rank'][]): Tally => tally(sprites.filter(({ rank }) => ranks.includes(rank)));
  const given = (keeps: boolean): Colour[] =>
    drafts.flatMap(({ colours = [], keepsColours = false }) => (keepsColours === keeps ? colours : []));
  const kept = tallyOf(given(true));
  const seen = ranked('seen');
  const second = ranked('second');
  const spare = ranked('spare');
  const skies = tallyOf(levels.map(skyOf));
  const unused = tallyOf(given(false));
  const starter = tallyOf(STARTER_COLOURS);
  const first = seen.size < LIMITS.colours ? seen : ranked('seen', 'second');
  // Unused tiles that cannot all stay exact anyway do not take the hero's colours.
  const crowds = new Map([...kept, ...seen, ...skies, ...second, ...spare]).size >= LIMITS.colours;
  const rest = crowds ? [starter, spare, unused] : [spare, unused, starter];
  const palette = new Palette([kept, first, skies, second, ...rest], [...given(true), ...given(false)]);
  const all = new Map([...kept, ...seen, ...second, ...spare, ...unused]);
  const lost = palette.lacks(all);
  const lostSeen = palette.lacks(new Map([...kept, ...seen]));
  const what = lostSeen > 0 ? 'colours' : 'colours, all of them mixed, hidden or unused,';
  if (lost > 0)
    job.note(
      `A palette holds 255 colours, so ${lost.toLocaleString('en')} of ${all.size.toLocaleString('en')} ${what} were quantised.`,
    );
  if (palette.lacks(starter) > 0) job.note('The palette is full, so the starter art took the nearest colours.');
  return palette;
}
