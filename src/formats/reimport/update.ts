// Updates a project from a new version of files that it has imported. Both versions of the import are laid over the
// project, in its own numbers and colours. Those two and the project are then the three sides of a merge.
import { colourMapper, translateFlags } from '../../model/edits/add-art';
import { withFlagsOf } from '../../model/edits/add-project';
import { renumberedLevel, type NewNumbers } from '../../model/edits/renumber';
import { ownValue } from '../../model/equality';
import { freeNameSource, type IdSource } from '../../model/ids';
import { checkLimit } from '../../model/limits';
import { mapLinks } from '../../model/links';
import { findLevel, findSprite } from '../../model/lookup';
import { mergeVersions } from '../../model/merge';
import { numberSource } from '../../model/numbering';
import type { Level, Project, Sprite } from '../../model/project';
import { getOrCreate } from '../get-or-create';
import { listed } from '../job';
import type { Base, Counterparts } from './record';
import { spriteKeys } from './sprite-keys';

type SpriteIdentity = Pick<Sprite, 'id' | 'name' | 'uid'>;

/** Finds, or gives out, what each level, entity and sprite of the import is called in the project. */
class Names {
  private readonly ids: Map<string, string>;
  private readonly sprites = new Map<string, SpriteIdentity>();
  private readonly newNumber: () => number;
  private readonly freeName: (wanted: string) => string;

  constructor(
    project: Project,
    { part, counterparts }: Base,
    private readonly newId: IdSource,
  ) {
    const oldIds = part.levels.flatMap(({ id, entities }) => [id, ...entities.map((entity) => entity.id)]);
    this.ids = new Map(oldIds.map((id) => [id, (ownValue(counterparts.ids, id) as string | undefined) ?? id]));
    // The designer may have renamed a sprite or given it another number, but hardly both.
    for (const [key, [id, name]] of Object.entries(counterparts.sprites)) {
      const found = findSprite(project, name) ?? findSprite(project, id);
      if (found) this.sprites.set(key, { id: found.id, name: found.name, uid: found.uid });
    }
    this.newNumber = numberSource(project, 'sprites');
    this.freeName = freeNameSource(project.sprites.map(({ name }) => name));
  }

  idOf(id: string): string {
    return getOrCreate(this.ids, id, this.newId);
  }

  spriteOf(key: string, { name }: Sprite): SpriteIdentity {
    return getOrCreate(this.sprites, key, () => ({
      id: this.newNumber(),
      name: this.freeName(name),
      uid: this.newId(),
    }));
  }

  counterpartsOf(part: Project): Counterparts {
    const sprites = [...spriteKeys(part).values()].map((key) => {
      const { id, name } = this.sprites.get(key)!;
      return [key, [id, name] as const] as const;
    });
    const ids = [...this.ids].filter(([own, id]) => own !== id);
    return { ids: Object.fromEntries(ids), sprites: Object.fromEntries(sprites) };
  }
}

/** The list with `items` in place of those of the same identity, and with the others at its end. */
function replaced<Item>(list: readonly Item[], items: readonly Item[], identity: (item: Item) => unknown): Item[] {
  return [...new Map([...list, ...items].map((item) => [identity(item), item])).values()];
}

/** The project as it would be with this version of the import, and none of the designer's changes to that. */
function overlaid(project: Project, part: Project, names: Names, palette: string[]): Project {
  const keys = spriteKeys(part);
  const identities = new Map(part.sprites.map((sprite) => [sprite.id, names.spriteOf(keys.get(sprite.id)!, sprite)]));
  const colour = colourMapper(palette, part.palette);
  const numbers: NewNumbers = { sprite: (id) => identities.get(id)?.id ?? 0, colour };
  const sprites = part.sprites.map((sprite) => ({
    ...sprite,
    ...identities.get(sprite.id),
    flags: translateFlags(sprite.flags, part, project),
    frames: sprite.frames.map((frame) => frame.map(colour)),
  }));
  const levels = part.levels.map(({ song, ...level }): Level => {
    const entities = level.entities.map((entity) =>
      mapLinks(part, { ...entity, id: names.idOf(entity.id) }, (link) => ({
        level: names.idOf(link.level),
        ...(link.entity && { entity: names.idOf(link.entity) }),
      })),
    );
    entities.sort((a, b) => (a.id < b.id ? -1 : 1));
    const abilities = part.abilities.length > 0 && { abilities: part.abilities };
    return { ...renumberedLevel(level, numbers), ...abilities, id: names.idOf(level.id), entities };
  });
  const nameOf = (name: string): string => identities.get(findSprite(part, name)?.id ?? 0)?.name ?? name;
  const types = part.entityTypes.map((type) => ({
    ...type,
    sprites: Object.fromEntries(Object.entries(type.sprites).map(([pose, name]) => [pose, nameOf(name)])),
  }));
  return {
    ...project,
    sprites: replaced(project.sprites, sprites, ({ id }) => id),
    entityTypes: replaced(project.entityTypes, types, ({ name }) => name),
    levels: replaced(project.levels, levels, ({ id }) => id),
  };
}

/**
 * Where the files and the designer have changed the same thing, the designer's stays in view, with a conflict. Levels,
 * sprites and types that the files no longer have stay too: a map may only have been left out this time.
 */
export function updateFromImport(
  given: Project,
  base: Base,
  part: Project,
  newId: IdSource,
  report: string[],
): { project: Project; base: Base } {
  const used = part.materials.filter(({ name }) => part.sprites.some(({ material }) => material === name));
  const lacking = used.filter(({ name }) => !given.materials.some((own) => own.name === name));
  const project = { ...withFlagsOf(given, part, report), materials: [...given.materials, ...lacking] };
  const names = new Names(project, base, newId);
  const palette = [...project.palette];
  const before = overlaid(project, base.part, names, palette);
  const after = overlaid(before, part, names, palette);
  checkLimit('levels', after.levels.length);
  checkLimit('sprites', after.sprites.length);
  const gone = base.part.levels.flatMap(({ id }) =>
    findLevel(part, id) ? [] : (findLevel(project, names.idOf(id)) ?? []),
  );
  if (gone.length > 0)
    report.push(
      `These levels are no longer in the files, and stay as they are: ${listed(gone.map(({ name }) => name))}.`,
    );
  const merged = mergeVersions({ ...before, palette }, { ...project, palette }, { ...after, palette });
  return { project: merged, base: { part, counterparts: names.counterpartsOf(part) } };
}
