import { flagByte } from '../../model/flags';
import { findMaterial, STARTER_MATERIALS } from '../../model/materials';
import type { Acts } from '../draft/draft';
import type { ImportJob } from '../job';
import { NO_MEANING, OWN_FLAG, formatMeaning, parseMeaning, type Meaning } from '../meanings/meaning';
import { SPAWNER, TERRAIN_MEANINGS, actsAsTerrain, says, terrainIn, tileMeaningIn, type Terrain } from './words';

export const INERT: Acts = { flags: 0 };

/** A meaning in the flag bits of this import. */
export function actsOf({ behaviours, shape, material: name, role }: Meaning, job: ImportJob): Acts {
  const material = findMaterial({ materials: STARTER_MATERIALS }, name);
  return {
    flags: behaviours.reduce((flags, behaviour) => flags | job.flagFor(behaviour), 0),
    ...(shape && { shape }),
    ...(material && { material }),
    ...(role && role !== OWN_FLAG && { role }),
  };
}

/** Flags add up. Of the rest, the later counts. */
export function combined(...all: readonly Acts[]): Acts {
  return all.reduce(
    (sum, acts) => ({
      ...sum,
      ...acts,
      flags: sum.flags | acts.flags,
      reasons: [...(sum.reasons ?? []), ...(acts.reasons ?? [])],
    }),
    INERT,
  );
}

/** Guesses what a tag, a value or another sign means for all the tiles that have it. */
export function guessActs(label: string, kind: string, guessed: Meaning, job: ImportJob): Acts {
  const guess = job.guesses.ask({ section: 'tiles', label, guessed: formatMeaning(guessed) });
  const meaning = parseMeaning(guess.choice, 'tile');
  const acts = meaning.role === OWN_FLAG ? { flags: job.namedFlag(kind) } : actsOf(meaning, job);
  return { ...acts, ...(acts.role && { kind }), reasons: [guess] };
}

/** For a tile's class, tag or true property. One that means nothing to the game is kept for scripts. */
export function actsOfTag(source: 'Class' | 'Tag' | 'Property' | 'Value', tag: string, job: ImportJob): Acts {
  const said = terrainIn(tag) === 'scenery' ? undefined : tileMeaningIn(tag);
  let guessed = said ?? { ...NO_MEANING, role: OWN_FLAG };
  // A property is one of several, and leaves it to the others whether the tile is solid.
  if (source === 'Property' && terrainIn(tag) !== 'solid')
    guessed = { ...guessed, behaviours: guessed.behaviours.filter((behaviour) => behaviour !== 'solid') };
  return guessActs(`${source} ${tag}`, tag, guessed, job);
}

export function isTelling(word: string): boolean {
  return actsAsTerrain(word) || tileMeaningIn(word)?.role !== undefined;
}

export function actsOfProperty(name: string, value: unknown, job: ImportJob): Acts {
  const text = String(typeof value === 'object' ? '' : (value as string)).trim();
  if (/^(false|no|none|0)$/i.test(text)) return INERT;
  if (/^(true|yes)$/i.test(text)) return actsOfTag('Property', name, job);
  if (text.length <= 40 && isTelling(text)) return actsOfTag('Value', text, job);
  if (actsAsTerrain(name)) return actsOfTag('Property', name, job);
  job.note('These properties of tiles were left out', name);
  return INERT;
}

/** In a collection each image has a name. "Wall" may be only a picture of one, but a ladder, spike or coin is meant to act. */
export function actsOfImageName(name: string, job: ImportJob): Acts | undefined {
  const terrain = terrainIn(name);
  if (terrain !== 'ladder' && terrain !== 'hazard' && terrain !== 'coin') return undefined;
  return guessActs(`Images named like a ${terrain}`, terrain, TERRAIN_MEANINGS[terrain], job);
}

/** Other engines mark a ledge or a ladder as colliding too. Here that would make a wall of it. */
export function withoutNeedlessSolid(acts: Acts, job: ImportJob): Acts {
  const isPassable = acts.flags & flagByte(job.flags, ['oneWay', 'ladder', 'coin']) || acts.material?.liquid;
  return isPassable ? { ...acts, flags: acts.flags & ~flagByte(job.flags, ['solid']) } : acts;
}

/** An IntGrid layer by its name and those of its values. */
export interface GridNames {
  readonly layer: string;
  readonly values: readonly string[];
}

function namesWalls({ layer, values }: GridNames): boolean {
  return [layer, ...values].some((name) => terrainIn(name) === 'solid');
}

/** What a value with a name that says nothing is. Beside a layer that is named as the walls, it is decoration. */
function terrainOfGrid(grid: GridNames, all: readonly GridNames[]): Terrain {
  const hasOtherWalls = all.some((other) => other.layer !== grid.layer && namesWalls(other));
  const named = terrainIn(grid.layer);
  if (named === 'platform' && !hasOtherWalls) return 'solid';
  if (!named) return hasOtherWalls && !namesWalls(grid) ? 'scenery' : 'solid';
  // On a layer of spikes that has a value for the spikes, another value is something else, such as their mount.
  return named !== 'solid' && grid.values.some((name) => terrainIn(name) === named) ? 'scenery' : named;
}

export function actsOfGridValue(
  value: number,
  name: string,
  grid: GridNames,
  all: readonly GridNames[],
  job: ImportJob,
): Acts {
  const bySpawner = says(name, SPAWNER) ? { ...NO_MEANING, role: 'start' } : undefined;
  const isBackdrop = terrainIn(grid.layer) === 'scenery' && terrainIn(name) === 'solid';
  const said = isBackdrop ? NO_MEANING : (tileMeaningIn(name) ?? bySpawner);
  const guessed = said ?? TERRAIN_MEANINGS[terrainOfGrid(grid, all)];
  return guessActs(`${grid.layer}: ${value}${name && ` ${name}`}`, name || `${grid.layer} ${value}`, guessed, job);
}
