import type { EntityType } from '../entity-type';
import { entityTypesOf, findField } from '../entity-types';
import { fieldFault } from '../fields';
import type { Flag } from '../flags';
import { freeNameSource } from '../ids';
import { LIMITS } from '../limits';
import { findSprite } from '../lookup';
import { numberSource } from '../numbering';
import { posesOf } from '../poses';
import type { Project, Sprite } from '../project';
import { Refusal } from '../refusal';
import { nearestColour, toRgb } from '../rgb';
import { isSameShape } from '../shape';
import { detached, swapsBetween, withVariantsDerived } from '../variants';
import { addMaterialsFrom } from './materials';

/** Adds the colour if there is room, and otherwise takes the nearest. */
export function colourIndex(palette: string[], colour: string): number {
  const exact = palette.indexOf(colour, 1);
  if (exact > 0) return exact;
  if (palette.length < LIMITS.colours) return palette.push(colour) - 1;
  return nearestColour(palette, toRgb(colour));
}

/** Gives each of another palette's indices its index in this one, which grows as needed. */
export function colourMapper(palette: string[], from: readonly string[]): (index: number) => number {
  const indices = new Map([[0, 0]]);
  const find = (index: number): number => (palette[index] === from[index] ? index : colourIndex(palette, from[index]!));
  return (index) => {
    if (!indices.has(index)) indices.set(index, find(index));
    return indices.get(index)!;
  };
}

function coloursOf({ palette }: Project): number[] {
  return palette.map((colour, index) => (index === 0 ? -1 : parseInt(colour.slice(1), 16)));
}

function hashOf({ frames }: Sprite, colours: readonly number[]): number {
  let hash = 0;
  for (const frame of frames) for (const index of frame) hash = (Math.imul(hash, 31) + colours[index]!) | 0;
  return hash;
}

/**
 * The bit here for another project's flag: the one with its behaviour or, if it has none, its name. Without such a bit,
 * a flag with no behaviour stays where it is, if that bit means nothing else here. Otherwise -1.
 */
export function matchingBit({ name, behaviour }: Flag, bit: number, flags: readonly Flag[]): number {
  const isSame = (flag: Flag): boolean => flag.behaviour === behaviour && (behaviour !== null || flag.name === name);
  if (isSame(flags[bit]!)) return bit;
  const same = name || behaviour ? flags.findIndex(isSame) : -1;
  if (same >= 0) return same;
  const canStay = !behaviour && !flags[bit]!.behaviour && !(name && flags[bit]!.name);
  return canStay ? bit : -1;
}

export function translateFlags(byte: number, from: Project, to: Project): number {
  return from.flags.reduce((result, flag, bit) => {
    const target = byte & (1 << bit) ? matchingBit(flag, bit, to.flags) : -1;
    return target >= 0 ? result | (1 << target) : result;
  }, 0);
}

/** Finds a sprite of the project with another's look, flags, shape and material, and a name like it. */
function equalSpriteFinder(project: Project, from: Project): (sprite: Sprite) => Sprite | undefined {
  const byHash = new Map<number, Sprite[]>();
  const ownColours = coloursOf(project);
  const colours = coloursOf(from);
  for (const own of project.sprites) {
    const hash = hashOf(own, ownColours);
    if (!byHash.has(hash)) byHash.set(hash, []);
    byHash.get(hash)!.push(own);
  }
  const isSameLook = (own: Sprite, { width, height, frames }: Sprite): boolean =>
    own.width === width &&
    own.height === height &&
    own.frames.length === frames.length &&
    frames.every((frame, index) =>
      frame.every((colour, at) => colours[colour] === ownColours[own.frames[index]![at]!]),
    );
  const actsTheSame = (own: Sprite, { flags, shape, material }: Sprite): boolean =>
    own.flags === flags && own.material === material && isSameShape(own.shape, shape);
  return (sprite) => {
    const stem = sprite.name.replace(/-\d+$/, '');
    const alike = byHash.get(hashOf(sprite, colours)) ?? [];
    const fits = (own: Sprite): boolean =>
      own.name.startsWith(stem) && actsTheSame(own, sprite) && isSameLook(own, sprite);
    return alike.find((own) => own.name === sprite.name && fits(own)) ?? alike.find(fits);
  };
}

/** An entity of an unknown type may have any fields. Once the project has the type they must suit it, or the file would not open. */
function checkPlacedFit({ levels }: Project, types: readonly EntityType[]): void {
  const byName = new Map(types.filter(({ definedBy }) => definedBy === undefined).map((type) => [type.name, type]));
  for (const level of levels) {
    for (const { type, fields } of level.entities) {
      if (!byName.has(type)) continue;
      for (const [name, value] of Object.entries(fields)) {
        const field = findField(byName.get(type), name);
        const fault = field && fieldFault(field, value);
        if (fault)
          throw new Refusal(`A ${type} in "${level.name}" has a "${name}" that the new type does not allow. ${fault}`);
      }
    }
  }
}

/** Adds the types that are new here. They keep their sprites, whatever those are called now. */
function withTypesOf(project: Project, from: Project, ids: ReadonlyMap<number, number>): Project {
  const added = from.entityTypes.filter(({ name }) => !entityTypesOf(project).has(name));
  if (added.length === 0) return project;
  checkPlacedFit(project, added);
  const poses = { ...project.poses };
  for (const { name, sprites } of added) {
    for (const [pose, { id }] of posesOf(from).get(name) ?? [])
      if (findSprite(project, sprites[pose]!)?.id !== ids.get(id)) poses[`${name}.${pose}`] = ids.get(id)!;
  }
  return { ...project, poses, entityTypes: [...project.entityTypes, ...added] };
}

/**
 * Brings another project's sprites and entity types into this one, with the colours and materials that they need. A sprite
 * that is already here, looking and acting the same, is reused, unless it is `alwaysNew`. A variant stays one if
 * its source comes too. Gives the id that each of the other's sprites has here.
 */
export function addArtFrom(
  project: Project,
  from: Project,
  alwaysNew: ReadonlySet<number> = new Set(),
): { project: Project; ids: Map<number, number> } {
  const ids = new Map<number, number>();
  const palette = [...project.palette];
  const recoloured = colourMapper(palette, from.palette);
  const findEqual = equalSpriteFinder(project, from);
  const byId = new Map(project.sprites.map((sprite) => [sprite.id, sprite]));
  const freeName = freeNameSource(project.sprites.map(({ name }) => name));
  const newNumber = numberSource(project, 'sprites');
  const { project: withMaterials, names: materialNames } = addMaterialsFrom(project, from);
  const variantsLast = from.sprites.toSorted((a, b) => Number(!!a.variant) - Number(!!b.variant));
  for (const theirs of variantsLast) {
    const flags = translateFlags(theirs.flags, from, project);
    const sprite = { ...theirs, flags, ...(theirs.material && { material: materialNames.get(theirs.material)! }) };
    const existing = alwaysNew.has(sprite.id) ? undefined : findEqual(sprite);
    const id = existing?.id ?? newNumber();
    ids.set(sprite.id, id);
    if (existing) continue;
    const frames = sprite.frames.map((frame) => frame.map(recoloured));
    const source = sprite.variant && byId.get(ids.get(sprite.variant.of) ?? 0);
    const swaps = source && !source.variant && source.frames.length === frames.length && swapsBetween(source, frames);
    const variant = swaps && { ...sprite.variant, of: source.id, swaps };
    byId.set(id, { ...detached(sprite), id, name: freeName(sprite.name), frames, ...(variant && { variant }) });
  }
  let result = withMaterials;
  if (byId.size > project.sprites.length)
    result = { ...result, sprites: withVariantsDerived([...byId.values()], project.sprites) };
  if (palette.length > project.palette.length) result = { ...result, palette };
  return { project: withTypesOf(result, from, ids), ids };
}
