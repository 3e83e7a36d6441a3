import { colourIndex } from '../../model/edits/add-art';
import { addSprite } from '../../model/edits/sprites';
import type { EntityType } from '../../model/entity-type';
import { entityTypesOf } from '../../model/entity-types';
import { alwaysAwake, facing, withDefault } from '../../model/entity-types/common-fields';
import { CELL } from '../../model/geometry';
import { freeName } from '../../model/ids';
import type { Project } from '../../model/project';
import { TRAITS } from '../../model/traits';
import type { Invader } from '.';

export type Gait = 'walking' | 'flying' | 'marching';

const FPS = 3;

const GAITS: Record<Gait, Pick<EntityType, 'description' | 'traits' | 'fields'>> = {
  walking: {
    description: 'Walks until something turns it round.',
    traits: ['walks', 'falls'],
    fields: { facing: facing('left'), ...TRAITS.walks.fields },
  },
  flying: {
    description: 'Flies to and fro.',
    traits: ['hovers'],
    fields: { facing: facing('left'), ...TRAITS.hovers.fields },
  },
  marching: {
    description: 'Marches in formation with all that have the same settings.',
    traits: ['marches'],
    fields: { ...TRAITS.marches.fields, speed: withDefault(TRAITS.marches.fields.speed, 20) },
  },
};

/** How far its pixels reach, in either frame. */
function extentOf({ recipe: { size }, frames }: Invader): { top: number; bottom: number; width: number } {
  const inked = frames.flatMap(({ pixels }) => [...pixels.keys()].filter((at) => pixels[at]));
  const rows = inked.map((at) => Math.floor(at / size));
  const left = Math.min(...inked.map((at) => at % size));
  return { top: Math.min(...rows), bottom: Math.max(...rows) + 1, width: size - 2 * left };
}

/** A name that no sprite and no entity type has, not even an unknown one that is placed. */
export function invaderName(project: Project, wanted = 'invader'): string {
  const placed = project.levels.flatMap(({ entities }) => entities.map(({ type }) => type));
  return freeName(
    wanted,
    [...project.sprites.map(({ name }) => name), ...entityTypesOf(project).keys(), ...placed],
    '-',
  );
}

/** Adds an invader as a sprite, first in the picker. With a gait, it also adds an enemy type of the same name. */
export function withInvader(project: Project, invader: Invader, name: string, gait?: Gait): Project {
  const { size, seed } = invader.recipe;
  const { top, bottom, width } = extentOf(invader);
  const palette = [...project.palette];
  const indices = invader.palette.map((colour, ink) => ink && colourIndex(palette, colour));
  // It is moved down to the bottom edge, so that it stands on the ground.
  const frames = invader.frames.map(({ pixels }) =>
    pixels.map((_, at) => indices[pixels[at - (size - bottom) * size] ?? 0]!),
  );
  const coloured = palette.length > project.palette.length ? { ...project, palette } : project;
  const sprite = { name, group: 'Invaders', flags: 0, width: size, height: size, fps: FPS, frames };
  const drawn = addSprite(coloured, sprite, 0);
  if (!gait) return drawn;

  const { description, traits, fields } = GAITS[gait];
  const side = Math.ceil(size / CELL) * CELL;
  const type: EntityType = {
    name,
    description: `${description} Generated from the seed "${seed}".`,
    group: 'Enemies',
    size: [side, side],
    // The tips of its limbs do no harm.
    hitbox: [width - 2, bottom - top - 1],
    sprites: { idle: name },
    traits: [...traits, 'stompable', 'enemy'],
    fields: { ...fields, ...TRAITS.enemy.fields, alwaysAwake },
  };
  return { ...drawn, entityTypes: [...drawn.entityTypes, type] };
}
