import { abilitySet } from '../abilities';
import { startingAbilities } from '../ability-sources';
import type { EntityType } from '../entity-type';
import { BEHAVIOUR_TEXTS } from '../flags';
import { withAdditionsIdentified } from '../identity';
import { freeNameSource, type IdSource } from '../ids';
import { checkLimit } from '../limits';
import { mapLinks } from '../links';
import type { Level, Project, Terrain } from '../project';
import { PROJECT_OWNER, hasScripts } from '../scripts';
import { mapTerrain, terrainCells } from '../terrain';
import { tileCounts } from '../uses';
import type { NewIds } from '../uses/rewrite-scripts';
import { scriptReferences } from '../uses/script-references';
import { addArtFrom, colourMapper, matchingBit } from './add-art';
import { renewedIds } from './entities';
import { withOverride } from './lists';
import { relabelledScripts, takesScripts, withScriptInLevels } from './add-project-scripts';
import { renumberedCell, renumberedLevel, withCellsRenumbered, type NewNumbers } from './renumber';
import { addSoundsFrom } from './sounds';

export interface ProjectAdded {
  readonly project: Project;
  /** What could not come as it was, a sentence each. */
  readonly report: readonly string[];
  /** The number that each of the other project's sprites has here. */
  readonly spriteIds: ReadonlyMap<number, number>;
}

/** Gives a free bit to each flag that the other project's sprites use and this one lacks. */
export function withFlagsOf(project: Project, from: Project, report: string[]): Project {
  const usedBy = ({ sprites }: Project): number => sprites.reduce((byte, { flags }) => byte | flags, 0);
  const used = usedBy(from);
  const taken = usedBy(project);
  let { flags } = project;
  from.flags.forEach((flag, bit) => {
    if (!(used & (1 << bit)) || !(flag.name || flag.behaviour)) return;
    const match = flags[matchingBit(flag, bit, flags)];
    if (match?.behaviour ?? match?.name) return;
    const free = [bit, ...flags.keys()].filter((other) => !flags[other]!.name && !flags[other]!.behaviour);
    const chosen = free.find((other) => !(taken & (1 << other))) ?? free[0];
    const name = flag.behaviour ? BEHAVIOUR_TEXTS[flag.behaviour].name : flag.name;
    if (chosen !== undefined) flags = flags.with(chosen, flag);
    else report.push(`No flag bit is free for "${name}", so it was left out.`);
  });
  return flags === project.flags ? project : { ...project, flags };
}

/**
 * Adds the colours that the other project uses. Those of its placed tiles come first, in case the palette fills up.
 * A project without sprites or levels stands for a palette file, all of whose colours are wanted.
 */
function withColoursOf(project: Project, from: Project, report: string[]): Project {
  const placed = tileCounts(from.levels.flatMap(({ layers }) => layers));
  const wanted = new Set(from.sprites.length + from.levels.length === 0 ? from.palette.keys() : []);
  for (const { frames } of from.sprites.toSorted((a, b) => Number(placed.has(b.id)) - Number(placed.has(a.id))))
    for (const frame of frames) for (const index of frame) wanted.add(index);
  for (const { sky } of from.levels) wanted.add(sky);
  for (const { kind, label } of scriptReferences(from)) {
    if (kind === 'colour' && typeof label === 'number' && label < from.palette.length) wanted.add(label);
  }
  const palette = [...project.palette];
  const mapped = colourMapper(palette, from.palette);
  const changed = [...wanted].filter((index) => index > 0 && palette[mapped(index)] !== from.palette[index]).length;
  if (changed > 0) report.push(`The palette is full, so colours became the nearest that it has: ${changed}.`);
  return palette.length > project.palette.length ? { ...project, palette } : project;
}

/** Copies of the other's levels with new ids, so that a project can be merged twice, or into itself. */
function copiedLevels(project: Project, from: Project, newId: IdSource): Level[] {
  const levelIds = new Map(from.levels.map(({ id }) => [id, newId()]));
  const entityIds = new Map(from.levels.map((level) => [level.id, renewedIds(level, newId)]));
  const freeName = freeNameSource(
    project.levels.map(({ name }) => name),
    ' ',
  );
  return from.levels.map((level) => {
    const entities = level.entities.map((entity) =>
      mapLinks(from, { ...entity, id: entityIds.get(level.id)!.get(entity.id)! }, (link) => ({
        ...link,
        level: levelIds.get(link.level) ?? link.level,
        ...(link.entity && { entity: entityIds.get(link.level)?.get(link.entity) ?? link.entity }),
      })),
    );

    return { ...level, id: levelIds.get(level.id)!, name: freeName(level.name), entities };
  });
}

/** Adds the stamps or terrains that are not here already, under free names. */
function withNamed<Item extends { readonly name: string }>(
  own: readonly Item[],
  others: readonly Item[],
  limit: 'stamps' | 'terrains',
): readonly Item[] {
  const texts = new Map(own.map((item) => [item.name, item]));
  const added = others.filter(
    (item) => !texts.has(item.name) || JSON.stringify(texts.get(item.name)) !== JSON.stringify(item),
  );
  checkLimit(limit, own.length + added.length);
  const freeName = freeNameSource(texts.keys(), ' ');
  return added.length > 0 ? [...own, ...added.map((item) => ({ ...item, name: freeName(item.name) }))] : own;
}

/** Whether a terrain of that name here has all of its tiles and more, such as inner corners or slopes. */
function hasFullerTerrain({ terrains }: Project, terrain: Terrain): boolean {
  const own = new Set(terrains.filter(({ name }) => name === terrain.name).flatMap(terrainCells));
  const theirs = new Set(terrainCells(terrain));
  return own.size > theirs.size && [...theirs].every((cell) => own.has(cell));
}

/** The types that came belong to the levels whose scripts now define them. */
function withTypesMoved(merged: Project, own: Project, from: Project, levels: readonly Level[]): Project {
  const added = merged.entityTypes.slice(own.entityTypes.length);
  if (added.length === 0) return merged;
  const newOwner = (owner: string | undefined): string | undefined => {
    if (owner !== PROJECT_OWNER) return levels[from.levels.findIndex(({ id }) => id === owner)]?.id;
    if (from.script === own.script) return PROJECT_OWNER;
    // If its script stays behind, the type becomes one of the project's own, and keeps its traits.
    return takesScripts(own, from) ? levels[0]?.id : undefined;
  };
  const moved = added.map((type) => withOverride(type, 'definedBy', newOwner(type.definedBy)));
  return { ...merged, entityTypes: [...own.entityTypes, ...moved] };
}

function reportTypeClashes(merged: Project, from: Project, report: string[]): void {
  const contentOf = (type: EntityType): string => JSON.stringify({ ...type, definedBy: undefined });
  const present = new Set(merged.entityTypes.map(contentOf));
  const names = from.entityTypes.filter((type) => !present.has(contentOf(type))).map(({ name }) => name);
  if (names.length > 0) report.push(`These entity types are as this project has them: ${names.join(', ')}.`);
}

/** Adds another project's levels, art and sounds to this one, whose own stay as they are. `other` may have no level. */
export function addProject(project: Project, other: Project, newId: IdSource): ProjectAdded {
  checkLimit('levels', project.levels.length + other.levels.length);
  const report: string[] = [];
  const from = withScriptInLevels(project, other, report);
  const prepared = withColoursOf(withFlagsOf(project, from, report), from, report);
  const { project: withArt, ids: spriteIds } = addArtFrom(prepared, from);
  const { project: withSounds, soundIds, songIds } = addSoundsFrom(withArt, from);
  const movedColour = colourMapper([...withSounds.palette], from.palette);
  const numbers: NewNumbers = {
    sprite: (id) => spriteIds.get(id)!,
    colour: movedColour,
    sound: (id) => soundIds.get(id)!,
    song: (id) => songIds.get(id)!,
  };
  // A level's place on the other map may be taken on this one.
  const copies = copiedLevels(project, from, newId).map(({ mapPlace, ...level }) => ({
    ...renumberedLevel(level, numbers),
    physics: { ...from.physics, ...level.physics },
    ...(startingAbilities(from, level) !== abilitySet(project.abilities) && {
      abilities: level.abilities ?? from.abilities,
    }),
  }));
  const newIds: NewIds = ({ kind, id }) => {
    if (kind === 'level') return copies[from.levels.findIndex((level) => level.id === id)]!.id;
    if (kind === 'colour') return movedColour(Number(id));
    if (kind === 'flag') return matchingBit(from.flags[Number(id)]!, Number(id), withSounds.flags);
    if (kind === 'sprite') return spriteIds.get(Number(id));
    return (kind === 'sound' ? soundIds : songIds).get(Number(id));
  };
  const withCopies = { ...withSounds, levels: [...project.levels, ...copies] };
  const scripts = hasScripts(from) ? relabelledScripts(from, withCopies, newIds, report) : undefined;
  const levels = copies.map((level, index) => ({ ...level, script: scripts?.[index] ?? level.script }));
  const stamps = from.stamps.map((stamp) => withCellsRenumbered(stamp, numbers));
  const terrains = from.terrains
    .map((terrain) => mapTerrain(terrain, (cell) => renumberedCell(cell, numbers)))
    .filter((terrain) => !hasFullerTerrain(project, terrain));
  reportTypeClashes(withSounds, from, report);
  const merged = {
    ...withTypesMoved(withSounds, project, other, levels),
    language: scripts ? from.language : project.language,
    stamps: withNamed(project.stamps, stamps, 'stamps'),
    terrains: withNamed(project.terrains, terrains, 'terrains'),
    levels: levels.length > 0 ? [...project.levels, ...levels] : project.levels,
  };
  return { project: withAdditionsIdentified(project, merged, newId), report, spriteIds };
}
