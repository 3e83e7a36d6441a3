// Lets entities keep the source's art. Each picture makes an entity type of the project, which acts as a built-in one does.
import type { EntityType } from '../../model/entity-type';
import { BUILT_IN_TYPES } from '../../model/entity-types';
import { CELL, type Box } from '../../model/geometry';
import { freeNameSource } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { OTHER_OWNERS } from '../../model/poses';
import type { Project, Sprite } from '../../model/project';
import { getOrCreate } from '../get-or-create';
import { HERO, SPIKES, says, wordsOf } from '../guess/words';
import type { ImportJob } from '../job';
import { hasFlagsOrMaterial, isEntity } from '../meanings/meaning';
import { cut, type Picture } from '../picture/picture';
import { plainLayer } from './depth';
import type { LevelDraft, SourceObject, Tile } from './draft';
import type { PlannedSprite, SpritePlan } from './sprites';
import type { TileImages } from './tile-images';
import { resized } from './tiles';

const MOST_TYPES = 200;
/** These are never drawn, or only stand for the hero. */
const WITHOUT_ART = ['start', 'room', 'trap', 'pipe'];

/** The type that an object acts as. One that gives flags to tiles stays as a region. */
export function roleOf({ meaning }: SourceObject): string | undefined {
  return hasFlagsOrMaterial(meaning) ? 'region' : meaning.role;
}

/** Undefined if all frames are blank. */
function drawnPart(frames: readonly Picture[]): Box | undefined {
  const { width, height } = frames[0]!;
  let left = width;
  let top = height;
  let right = 0;
  let bottom = 0;
  for (const { pixels } of frames) {
    pixels.forEach((colour, at) => {
      if (colour >>> 24 < 128) return;
      left = Math.min(left, at % width);
      right = Math.max(right, (at % width) + 1);
      top = Math.min(top, Math.floor(at / width));
      bottom = Math.max(bottom, Math.floor(at / width) + 1);
    });
  }
  return right > left ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}

/** Art that is larger than a cell often has a wide, empty margin, which must not hurt or hold anyone. */
function trimmed(object: SourceObject, job: ImportJob): SourceObject {
  const { art, box } = object;
  if (!art) return object;
  const { width, height } = art.frames[0]!;
  const found = getOrCreate(
    job.once('trimmed', () => new Map<Tile, { part: Box; art: Tile } | null>()),
    art,
    () => {
      const part = drawnPart(art.frames);
      return part
        ? { part, art: { ...art, id: undefined, frames: art.frames.map((frame) => cut(frame, part)) } }
        : null;
    },
  );
  if (!found) return { ...object, art: undefined };
  if (Math.max(width, height) <= CELL && !hasFlagsOrMaterial(object.meaning)) return object;
  const { part } = found;
  const across = box.width / width;
  const down = box.height / height;
  const inner = {
    x: box.x + part.x * across,
    y: box.y + part.y * down,
    width: part.width * across,
    height: part.height * down,
  };
  return { ...object, art: found.art, box: inner };
}

/** Objects that are to be scenery are drawn into a layer, in front of those that lie behind the entities. */
export function withObjectsSettled(level: LevelDraft, job: ImportJob): LevelDraft {
  const scenery = level.objects.filter((object) => roleOf(object) === undefined && object.art);
  const objects = level.objects.filter((object) => roleOf(object) !== undefined).map((object) => trimmed(object, job));
  if (scenery.length === 0) return { ...level, objects };
  const layer = plainLayer('Objects', (placeTile) => {
    for (const { art, box } of scenery) placeTile(art!, Math.round(box.x), Math.round(box.y), 0, 0);
  });
  const at = level.layers.findLastIndex(({ name, collides }) => collides || level.behindEntities?.has(name)) + 1;
  const layers = level.layers.toSpliced(at || level.layers.length, 0, { ...layer, isImage: true });
  return { ...level, layers, objects, behindEntities: new Set(level.behindEntities).add(layer.name) };
}

interface Look {
  readonly name: string;
  readonly role: string;
  readonly kind: string;
  /** A starter sprite's name, or the source's art. */
  readonly sprite: string | PlannedSprite;
}

export class Looks {
  private readonly ofObjects = new Map<SourceObject, Look>();
  private readonly all = new Map<string | PlannedSprite, Map<string, Look>>();
  private readonly sprites = new Map<Tile, PlannedSprite>();
  private readonly freeName = freeNameSource([...BUILT_IN_TYPES.map(({ name }) => name), ...Object.keys(OTHER_OWNERS)]);
  private count = 0;
  private hero: PlannedSprite | undefined;

  constructor(
    private readonly plan: SpritePlan,
    private readonly images: TileImages,
    private readonly job: ImportJob,
  ) {}

  /** `isUnshown` tells that it gives flags to cells in which no tile shows it. */
  add(object: SourceObject, isUnshown: boolean): void {
    const { art, kind, name, meaning } = object;
    const role = roleOf(object);
    if (!isEntity(role)) return;
    const side = art ? Math.max(art.frames[0]!.width, art.frames[0]!.height) : 0;
    if (role === 'start' && art && side <= CELL * 2 && says(`${kind} ${name} ${art.name}`, HERO))
      this.hero ??= this.spriteOf(art);
    const isUnseenSpike = isUnshown && meaning.behaviours.includes('hazard') && says(`${kind} ${name}`, SPIKES);
    if (WITHOUT_ART.includes(role) || !(art ?? isUnseenSpike)) return;
    const isTooLarge = side > LIMITS.spriteSide && meaning.role === 'region';
    if (isTooLarge || this.count >= MOST_TYPES)
      return this.job.note(
        'These objects are too large or too many to keep their pictures, unless they are made scenery',
        kind,
      );
    const sprite = art ? this.spriteOf(art) : 'spikes';
    const look = getOrCreate(
      getOrCreate(this.all, sprite, () => new Map<string, Look>()),
      role,
      () => {
        this.count++;
        const words = wordsOf(kind).replaceAll(' ', '-').slice(0, 32) || role;
        return { name: this.freeName(words), role, kind, sprite };
      },
    );
    this.ofObjects.set(object, look);
  }

  typeNameOf(object: SourceObject): string | undefined {
    return this.ofObjects.get(object)?.name;
  }

  /** Call it once the sprites have their ids and names. */
  finish(sprites: readonly Sprite[]): Pick<Project, 'entityTypes' | 'poses'> {
    const names = new Map(sprites.map(({ id, name }) => [id, name]));
    const looks = [...this.all.values()].flatMap((byRole) => [...byRole.values()]);
    const entityTypes = looks.map(({ name, role, kind, sprite }): EntityType => {
      const type = BUILT_IN_TYPES.find((one) => one.name === role)!;
      const idle = typeof sprite === 'string' ? sprite : names.get(sprite.id)!;
      const sprites = { idle, ...(type.sprites.wing && { wing: type.sprites.wing }) };
      return {
        ...type,
        name,
        description: `The source's ${kind.slice(0, 60)}. ${type.description}`,
        group: 'Imported',
        sprites,
      };
    });
    const { hero } = this;
    const poses = hero
      ? Object.keys(OTHER_OWNERS['hero-small']!).map((pose) => [`hero-small.${pose}`, hero.id] as const)
      : [];
    return { entityTypes, poses: Object.fromEntries(poses) };
  }

  private spriteOf(art: Tile): PlannedSprite {
    return getOrCreate(this.sprites, art, () => {
      const { width, height } = art.frames[0]!;
      const fit = LIMITS.spriteSide / Math.max(width, height);
      const size = { width: Math.round(width * fit) || 1, height: Math.round(height * fit) || 1 };
      const tile = fit >= 1 ? art : { ...art, frames: art.frames.map((frame) => resized(frame, size, this.job)) };
      return this.plan.forCell(this.images.ofTile(tile), { flags: 0 }, false, false);
    });
  }
}
