import { BEHAVIOURS } from '../../model/flags';
import { flagOfTag, flagsOfImageName, flagsOfProperty, flagsOfShapes, withoutNeedlessSolid } from '../guess/tiles';
import { behaviourIn } from '../guess/words';
import type { ImportJob } from '../job';
import { describePath } from '../source/file';
import { FLAG_PREFIX, SPRITE_NAME, SPRITE_PROPERTIES } from './conventions';
import type { TiledTile, TiledTileset } from './schema';

/** A tileset that Coyote exported states what each flag does, whatever it is called. Undefined for any other property. */
function statedFlag(name: string, value: unknown, { properties }: TiledTileset, job: ImportJob): number | undefined {
  const stated = properties.values[FLAG_PREFIX + name];
  if (stated === undefined) return undefined;
  if (value !== true) return 0;
  const behaviour = BEHAVIOURS.find((known) => known === stated);
  return behaviour ? job.flagFor(behaviour) : job.namedFlag(name);
}

export function flagsOfTile(tile: TiledTile | undefined, tileset: TiledTileset, job: ImportJob): number {
  if (!tile) return 0;
  const { values } = tile.properties;
  const properties = Object.entries(values).filter(([name]) => !SPRITE_PROPERTIES.includes(name));
  const kind = tile.type || tile.class;
  let flags = kind ? flagOfTag('Class', kind, job) : 0;
  const words: string[] = [];
  for (const [name, value] of properties) {
    flags |= statedFlag(name, value, tileset, job) ?? flagsOfProperty(name, value, job);
    // "solid: false" says what the tile does, while any other false property says nothing.
    const saysNothing = value === false && behaviourIn(name, 'oneWay') !== 'solid';
    if (saysNothing) continue;
    words.push(name);
    if (typeof value === 'string') words.push(value);
  }
  const isDescribed = [kind, ...words].some((word) => (behaviourIn(word, 'oneWay') ?? 'scenery') !== 'scenery');
  // Its image's name and its shapes count only if no word says what it does.
  if (isDescribed) return SPRITE_NAME in values ? flags : withoutNeedlessSolid(flags, job);
  const byName = flagsOfImageName(describePath(tile.image ?? '').stem, job);
  if (byName) return flags | byName;
  return tile.objectgroup?.objects.length ? flags | flagsOfShapes(job) : flags;
}
