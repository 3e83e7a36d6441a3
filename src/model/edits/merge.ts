import { SPRITE_MASK, spriteOf, type Cell } from '../cell';
import { BEHAVIOUR_TEXTS } from '../flags';
import { forEachTile, mapTiles } from '../grid';
import { namer, type IdSource } from '../ids';
import { checkLimit } from '../limits';
import { mapLinks } from '../links';
import type { Level, Project } from '../project';
import { borrowArt, colourBorrower, matchingBit } from './borrow';
import { renewedIds } from './entities';
import { withOverride } from './lists';
import { borrowSounds } from './sounds';

export interface Merged {
  readonly project: Project;
  /** What could not come as it was, a sentence each. */
  readonly report: readonly string[];
}

/** Flags that the other's sprites use, and that have no match here, take free bits. */
function withFlagsOf(project: Project, from: Project, report: string[]): Project {
  const usedBy = ({ sprites }: Project): number => sprites.reduce((byte, { flags }) => byte | flags, 0);
  const [used, taken] = [usedBy(from), usedBy(project)];
  let { flags } = project;
  from.flags.forEach((flag, bit) => {
    if (!(used & (1 << bit)) || !(flag.name || flag.behaviour)) return;
    const match = flags[matchingBit(flag, bit, flags)];
    if (match?.behaviour ?? match?.name) return;
    const free = [bit, ...flags.keys()].filter((other) => !flags[other]!.name && !flags[other]!.behaviour);
    const chosen = free.find((other) => !(taken & (1 << other))) ?? free[0];
    if (chosen !== undefined) flags = flags.with(chosen, flag);
    else
      report.push(
        `No flag bit is free for "${flag.behaviour ? BEHAVIOUR_TEXTS[flag.behaviour].name : flag.name}", so it was left out.`,
      );
  });
  return flags === project.flags ? project : { ...project, flags };
}

/** What its levels show has the first claim on free colours. Without sprites or levels, it is a palette. */
function withColoursOf(project: Project, from: Project, report: string[]): Project {
  const placed = new Set<number>();
  for (const { cells } of from.levels.flatMap(({ layers }) => layers))
    forEachTile(cells, (cell) => void placed.add(spriteOf(cell)));
  const wanted = new Set(from.sprites.length + from.levels.length === 0 ? from.palette.keys() : []);
  for (const { frames } of from.sprites.toSorted((a, b) => Number(placed.has(b.id)) - Number(placed.has(a.id))))
    for (const frame of frames) for (const index of frame) wanted.add(index);
  for (const { sky } of from.levels) wanted.add(sky);
  const palette = [...project.palette];
  const borrowed = colourBorrower(palette, from.palette);
  const changed = [...wanted].filter((index) => index > 0 && palette[borrowed(index)] !== from.palette[index]).length;
  if (changed > 0) report.push(`The palette is full, so colours became the nearest that it has: ${changed}.`);
  return palette.length > project.palette.length ? { ...project, palette } : project;
}

/** With new ids, so that a project can be merged twice, or into itself. */
function renamedLevels(project: Project, from: Project, newId: IdSource): Level[] {
  const levelIds = new Map(from.levels.map(({ id }) => [id, newId()]));
  const entityIds = new Map(from.levels.map((level) => [level.id, renewedIds(level, newId)]));
  const freeName = namer(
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

/** Adds those that are not here already, under free names. */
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
  const freeName = namer(texts.keys(), ' ');
  return added.length > 0 ? [...own, ...added.map((item) => ({ ...item, name: freeName(item.name) }))] : own;
}

/** The types that came keep the levels whose scripts define them. */
function withTypesMoved(merged: Project, own: Project, from: Project, levels: readonly Level[]): Project {
  const added = merged.entityTypes.slice(own.entityTypes.length);
  if (added.length === 0) return merged;
  const moved = added.map((type) =>
    withOverride(type, 'definedBy', levels[from.levels.findIndex(({ id }) => id === type.definedBy)]?.id),
  );
  return { ...merged, entityTypes: [...own.entityTypes, ...moved] };
}

/** Adds another project's levels, art and sounds to this one, whose own stay as they are. `from` may have no level. */
export function mergeProject(project: Project, from: Project, newId: IdSource): Merged {
  checkLimit('levels', project.levels.length + from.levels.length);
  const report: string[] = [];
  const { project: withArt, ids } = borrowArt(withColoursOf(withFlagsOf(project, from, report), from, report), from);
  const { project: merged, songIds } = borrowSounds(withArt, from);
  const moved = (cell: Cell): Cell => cell && (cell & ~SPRITE_MASK) | ids.get(spriteOf(cell))!;
  const sky = colourBorrower([...merged.palette], from.palette);
  const keepsScripts = from.language === project.language;
  const levels = renamedLevels(project, from, newId).map((level) => ({
    ...withOverride(level, 'song', songIds.get(level.song ?? NaN)),
    sky: sky(level.sky),
    physics: { ...from.physics, ...level.physics },
    script: keepsScripts ? level.script : '',
    layers: level.layers.map((layer) => ({ ...layer, cells: mapTiles(layer.cells, moved) })),
  }));
  const hasLevelScripts = from.levels.some(({ script }) => script.trim());
  const isRenumbered = [...ids].some(([before, after]) => before !== after);
  const clashes = from.entityTypes.filter(
    (type) => !merged.entityTypes.some((other) => JSON.stringify(other) === JSON.stringify(type)),
  );
  if (from.script.trim() && from.script !== project.script)
    report.push('Its project script was left out: this project keeps its own.');
  if (hasLevelScripts && !keepsScripts)
    report.push("Its levels' scripts were left out, since they are in another language.");
  if (hasLevelScripts && keepsScripts && isRenumbered)
    report.push('Sprites, colours and sounds have new numbers here. Check the scripts that use them.');
  if (clashes.length > 0)
    report.push(`These entity types are as this project has them: ${clashes.map(({ name }) => name).join(', ')}.`);
  const stamps = from.stamps.map((stamp) => ({ ...stamp, cells: mapTiles(stamp.cells, moved) }));
  const terrains = from.terrains.map((terrain) => ({ ...terrain, tiles: terrain.tiles.map(moved) }));
  return {
    project: {
      ...withTypesMoved(merged, project, from, levels),
      stamps: withNamed(project.stamps, stamps, 'stamps'),
      terrains: withNamed(project.terrains, terrains, 'terrains'),
      levels: levels.length > 0 ? [...project.levels, ...levels] : project.levels,
    },
    report,
  };
}
