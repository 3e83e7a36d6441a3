import { SPRITE_MASK, spriteOf } from '../cell';
import { typeNamingFields } from '../enemy-traits';
import type { EntityType } from '../entity-type';
import { entityTypesOf, withDefaults } from '../entity-types';
import { cellAt } from '../geometry';
import { forEachTile, type Grid } from '../grid';
import { linksOf } from '../links';
import { posesOf } from '../poses';
import type { Fields, Level, Placement, Project } from '../project';
import { SOUND_EVENTS, SOUND_EVENT_NAMES } from '../sound';
import { terrainCells } from '../terrain';
import { counted } from '../wording';
import { meaningKey, placeOf, scriptReferences, thingsMeant, type ScriptReference } from './script-references';
import { keyOf, type Thing, type ThingKind } from './things';

// The index of who uses what. Deleting, renaming, reordering, exporting and Problems all go by it, so a new place
// that holds the id or the name of a thing must be added to `USES_IN_DATA`, or for scripts to `script-api.ts`.

/** Something that uses a thing. */
export interface User {
  readonly kind:
    | 'tiles'
    | 'terrain'
    | 'stamp'
    | 'pose'
    | 'sprite'
    | 'sky'
    | 'event'
    | 'song'
    | 'screen'
    | 'entity'
    | 'type'
    | 'script';
  /** For a list that the designer reads, as in "12 tiles in Meadow". */
  readonly text: string;
  /** The ids of where it is, if it can be shown. */
  readonly level?: string;
  readonly sprite?: number;
  readonly song?: number;
  readonly reference?: ScriptReference;
}

interface Use {
  readonly id: Thing['id'];
  /** The level of the layer or entity that is used. */
  readonly level?: string;
  readonly user: User;
}

const THE_MAP: User = { kind: 'screen', text: 'The map' };

/** How many cells of these layers or stamps hold each sprite, by its id. */
export function tileCounts(holders: readonly { readonly cells: Grid }[]): Map<number, number> {
  const ids: number[] = [];
  const counts = new Uint32Array(SPRITE_MASK + 1);
  for (const { cells } of holders) {
    forEachTile(cells, (cell) => {
      if (counts[spriteOf(cell)]!++ === 0) ids.push(spriteOf(cell));
    });
  }
  return new Map(ids.map((id) => [id, counts[id]!]));
}

function* spriteUses(project: Project): Generator<Use> {
  for (const level of project.levels) {
    for (const [id, count] of tileCounts(level.layers))
      yield { id, user: { kind: 'tiles', text: `${counted(count, 'tile')} in ${level.name}`, level: level.id } };
  }
  for (const { mapSprite, name } of project.levels) {
    if (mapSprite !== undefined) yield { id: mapSprite, user: { kind: 'screen', text: `${name} on the map` } };
  }
  for (const terrain of project.terrains) {
    const user: User = { kind: 'terrain', text: `The terrain ${terrain.name}` };
    for (const id of new Set(terrainCells(terrain).map(spriteOf))) yield { id, user };
  }
  for (const stamp of project.stamps) {
    for (const id of tileCounts([stamp]).keys()) yield { id, user: { kind: 'stamp', text: `The stamp ${stamp.name}` } };
  }
  for (const [owner, poses] of posesOf(project)) {
    for (const [pose, { id }] of poses) yield { id, user: { kind: 'pose', text: `The pose ${owner}.${pose}` } };
  }
  for (const { id, name, variant } of project.sprites) {
    if (variant) yield { id: variant.of, user: { kind: 'sprite', text: `The variant ${name}`, sprite: id } };
  }
}

function* soundUses({ eventSounds, songs }: Project): Generator<Use> {
  for (const event of SOUND_EVENT_NAMES) {
    const id = eventSounds[event];
    if (id !== undefined) yield { id, user: { kind: 'event', text: `The event “${SOUND_EVENTS[event]}”` } };
  }
  for (const song of songs) {
    const user: User = { kind: 'song', text: `The song ${song.name}`, song: song.id };
    for (const id of new Set(song.patterns.flat())) if (id !== null) yield { id, user };
  }
}

function* songUses({ titleSong, mapSong, levels }: Project): Generator<Use> {
  if (mapSong !== undefined) yield { id: mapSong, user: THE_MAP };
  if (titleSong !== undefined) yield { id: titleSong, user: { kind: 'screen', text: 'The first and last screens' } };
  for (const { id, name, song } of levels) {
    if (song !== undefined) yield { id: song, user: { kind: 'screen', text: `The level ${name}`, level: id } };
  }
}

function* colourUses({ sprites, levels }: Project): Generator<Use> {
  for (const { id, name, frames } of sprites) {
    const user: User = { kind: 'sprite', text: `The sprite ${name}`, sprite: id };
    const colours = new Set<number>();
    for (const frame of frames) for (const colour of frame) colours.add(colour);
    for (const colour of colours) yield { id: colour, user };
  }
  for (const { id, name, sky } of levels)
    yield { id: sky, user: { kind: 'sky', text: `The sky of ${name}`, level: id } };
}

function* flagUses({ sprites, flags }: Project): Generator<Use> {
  for (const sprite of sprites) {
    const user: User = { kind: 'sprite', text: `The sprite ${sprite.name}`, sprite: sprite.id };
    for (const bit of flags.keys()) if (sprite.flags & (1 << bit)) yield { id: bit, user };
  }
}

function* materialUses({ sprites }: Project): Generator<Use> {
  for (const { id, name, material } of sprites) {
    if (material !== undefined)
      yield { id: material, user: { kind: 'sprite', text: `The sprite ${name}`, sprite: id } };
  }
}

function entityUser(level: Level, entity: Placement): User {
  const { x, y } = cellAt(entity);
  const name = entity.name && ` “${entity.name}”`;
  return { kind: 'entity', text: `The ${entity.type}${name} in ${level.name}, at cell ${x}, ${y}`, level: level.id };
}

function* linkUses(project: Project, kind: 'level' | 'entity'): Generator<Use> {
  for (const level of project.levels) {
    for (const entity of level.entities) {
      for (const link of linksOf(project, entity)) {
        if (kind === 'level') yield { id: link.level, user: entityUser(level, entity) };
        else if (link.entity) yield { id: link.entity, level: link.level, user: entityUser(level, entity) };
      }
    }
  }
}

function* levelUses(project: Project): Generator<Use> {
  yield* linkUses(project, 'level');
  if (project.mapBackdrop !== undefined) yield { id: project.mapBackdrop, user: THE_MAP };
}

function* typeUses(project: Project): Generator<Use> {
  const types = entityTypesOf(project);
  const namedBy = (type: EntityType | undefined, values: Fields): string[] =>
    (type ? typeNamingFields(type) : []).map((name) => values[name]).filter((value) => typeof value === 'string');
  for (const level of project.levels) {
    for (const entity of level.entities) {
      for (const id of [entity.type, ...namedBy(types.get(entity.type), entity.fields)])
        yield { id, user: entityUser(level, entity) };
    }
  }
  for (const type of project.entityTypes) {
    const values = [withDefaults(type, {}), ...(type.phases ?? []).map(({ fields }) => fields)];
    const user: User = { kind: 'type', text: `The type ${type.name}` };
    for (const id of values.flatMap((fields) => namedBy(type, fields))) yield { id, user };
  }
}

const USES_IN_DATA: Readonly<Record<ThingKind, (project: Project) => Iterable<Use>>> = {
  // `wires.ts` has these, with their roles.
  channel: () => [],
  sprite: spriteUses,
  sound: soundUses,
  song: songUses,
  colour: colourUses,
  flag: flagUses,
  level: levelUses,
  entity: (project) => linkUses(project, 'entity'),
  layer: () => [],
  type: typeUses,
  material: materialUses,
};

export function scriptUser(project: Project, reference: ScriptReference): User {
  return { kind: 'script', text: placeOf(project, reference), reference };
}

/** Who uses the things of one kind. */
export class UseIndex {
  private readonly users = new Map<string, User[]>();
  private readonly computed: ScriptReference[] = [];

  constructor(
    private readonly project: Project,
    private readonly kind: ThingKind,
  ) {
    for (const { id, level, user } of USES_IN_DATA[kind](project)) this.add({ kind, id, level }, user);
    const meanings = new Map<string, Thing[]>();
    for (const reference of scriptReferences(project)) {
      if (reference.kind !== kind) continue;
      if (reference.label === undefined) this.computed.push(reference);
      const key = meaningKey(reference);
      if (!meanings.has(key)) meanings.set(key, thingsMeant(project, reference));
      for (const thing of meanings.get(key)!) this.add(thing, scriptUser(project, reference));
    }
  }

  /** `level` is that of a layer or an entity. */
  usersOf(id: Thing['id'], level?: string): readonly User[] {
    return this.users.get(keyOf({ kind: this.kind, id, level })) ?? [];
  }

  /** The lines of scripts that work out a thing of this kind as they run, and so may use any. */
  get possibleUsers(): User[] {
    return this.computed.map((reference) => scriptUser(this.project, reference));
  }

  /** False only if it is certain that nothing uses the thing. */
  mayBeUsed(id: Thing['id']): boolean {
    return this.computed.length > 0 || this.usersOf(id).length > 0;
  }

  private add(thing: Thing, user: User): void {
    const key = keyOf(thing);
    if (!this.users.has(key)) this.users.set(key, []);
    this.users.get(key)!.push(user);
  }
}
