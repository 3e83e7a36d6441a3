import { BEHAVIOURS } from '../../model/flags';
import { flagOfTag, flagsOfImageName, flagsOfProperty, flagsOfShapes, withoutNeedlessSolid } from '../guess/tiles';
import { behaviourIn } from '../guess/words';
import type { Job } from '../job';
import { describePath } from '../source/file';
import { FLAG_PREFIX, SPRITE_NAME } from './conventions';
import type { TiledTile, TiledTileset } from './schema';

/** A tileset of ours says what each flag does, whatever it is called. Undefined for any other property. */
function statedFlag(name: string, value: unknown, { properties }: TiledTileset, job: Job): number | undefined {
  const stated = properties.values[FLAG_PREFIX + name];
  if (stated === undefined) return undefined;
  const behaviour = BEHAVIOURS.find((known) => known === stated);
  return value !== true ? 0 : behaviour ? job.flagFor(behaviour) : job.namedFlag(name);
}

export function flagsOfTile(tile: TiledTile | undefined, tileset: TiledTileset, job: Job): number {
  if (!tile) return 0;
  const { values } = tile.properties;
  const said = Object.entries(values).filter(([name]) => name !== SPRITE_NAME);
  const kind = tile.type || tile.class;
  const flags = said.reduce(
    (byte, [name, value]) => byte | (statedFlag(name, value, tileset, job) ?? flagsOfProperty(name, value, job)),
    kind ? flagOfTag('Class', kind, job) : 0,
  );
  const words = said.flatMap(([name, value]) =>
    value === false && behaviourIn(name, 'oneWay') !== 'solid' ? [] : [name, typeof value === 'string' ? value : ''],
  );
  const isDescribed = [kind, ...words].some((word) => (behaviourIn(word, 'oneWay') ?? 'scenery') !== 'scenery');
  // Its image's name and its shapes count only if no word says what it does.
  if (isDescribed) return SPRITE_NAME in values ? flags : withoutNeedlessSolid(flags, job);
  const byName = flagsOfImageName(describePath(tile.image ?? '').stem, job);
  return flags | (byName || (tile.objectgroup?.objects.length ? flagsOfShapes(job) : 0));
}
