import { spriteOf } from '../../model/cell';
import { withoutUnusedSounds } from '../../model/edits/sounds';
import { entityTypesOf } from '../../model/entity-types';
import { fieldsOfKind } from '../../model/links';
import type { Link } from '../../model/fields';
import { findSprite } from '../../model/lookup';
import { posesOf } from '../../model/poses';
import type { Level, Placement, Project } from '../../model/project';
import { parseTrace } from '../../model/replay';
import { counted } from '../../model/wording';
import { spritesNamedBy } from './script-sprites';
import { spritesIn } from './used-sprites';

function withoutLinksOut(project: Project, level: Level, entity: Placement): Placement {
  const cut = fieldsOfKind(project, entity, 'link').filter(
    (name) => ((entity.fields[name] as Link | null | undefined)?.level ?? level.id) !== level.id,
  );
  if (cut.length === 0) return entity;
  return {
    ...entity,
    fields: Object.fromEntries(Object.entries(entity.fields).filter(([name]) => !cut.includes(name))),
  };
}

/** Those that are placed, and those that play can bring forth: pickups, and what only the game makes. */
function isTypeUsed(project: Project, placed: ReadonlySet<string>, name: string): boolean {
  const type = entityTypesOf(project).get(name);
  return !type?.group || placed.has(name) || type.traits.includes('pickup');
}

function withoutUnusedArt(project: Project, level: Level, named: readonly (number | string)[]): Project {
  const placed = new Set(level.entities.map(({ type }) => type));
  const used = spritesIn(level.layers);
  const terrains = project.terrains.filter(({ tiles }) => tiles.some((cell) => used.has(spriteOf(cell))));
  for (const cell of terrains.flatMap(({ tiles }) => tiles)) used.add(spriteOf(cell));
  for (const name of named) used.add(findSprite(project, name)?.id ?? 0);
  for (const [owner, poses] of posesOf(project))
    if (isTypeUsed(project, placed, owner)) for (const { id } of poses.values()) used.add(id);
  for (const { id, variant } of project.sprites) if (variant && used.has(id)) used.add(variant.of);
  const sprites = project.sprites.filter(({ id }) => used.has(id));
  return {
    ...project,
    // A project has at least one.
    sprites: sprites.length > 0 ? sprites : project.sprites.filter(({ variant }) => !variant).slice(0, 1),
    terrains,
    stamps: project.stamps.filter((stamp) => [...spritesIn([stamp])].every((id) => used.has(id))),
    entityTypes: project.entityTypes.filter(({ name }) => isTypeUsed(project, placed, name)),
    poses: Object.fromEntries(Object.entries(project.poses).filter(([, id]) => used.has(id))),
  };
}

/** A project of one level, with the sprites, types and sounds that it uses. Ids and colours stay as they are. */
export function singleLevel(project: Project, level: Level): { project: Project; report: string[] } {
  const entities = level.entities.map((entity) => withoutLinksOut(project, level, entity));
  const replays = level.replays.filter(({ trace }) => !parseTrace(trace).includes(null));
  const alone = withoutUnusedSounds({
    ...project,
    levels: [{ ...level, bonus: false, entities, replays }],
    entityTypes: project.entityTypes.filter(({ definedBy = 'project' }) => ['project', level.id].includes(definedBy)),
  });
  const scripts = `${project.script}\n${level.script}`;
  const named = spritesNamedBy(scripts);
  const cut = entities.filter((entity, index) => entity !== level.entities[index]).length;
  const dropped = level.replays.length - replays.length;
  const report = [
    cut > 0 && `Cut ${counted(cut, 'link')} to another level.`,
    dropped > 0 && `Left out ${counted(dropped, 'replay')} through another level.`,
    /\bwarp\b/.test(scripts) && project.levels.length > 1 && 'A script calls warp, and the other levels are left out.',
    !named && 'All sprites and entity types are kept, since a script may choose among them as it runs.',
  ].filter((line) => line !== false);
  return { project: named ? withoutUnusedArt(alone, level, named) : alone, report };
}
