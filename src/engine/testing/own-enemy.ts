import { typeFromSprite, withFieldDefault, withPhases, withTraits } from '../../model/edits/types';
import type { Phase, TraitName } from '../../model/entity-type';
import { findSprite } from '../../model/lookup';
import type { Fields, Level, Project } from '../../model/project';
import { sketchProject, type Legend } from './sketch';

export interface OwnEnemy {
  readonly traits: readonly TraitName[];
  readonly fields?: Fields;
  readonly phases?: readonly Phase[];
  readonly legend?: Legend;
  readonly settings?: Partial<Level>;
}

/** A sketch in which `x` is an enemy of the type `foe`, made as the type editor makes one. */
export function withOwnEnemy(
  picture: string,
  { traits, fields = {}, phases = [], legend, settings }: OwnEnemy,
): Project {
  const project = sketchProject(picture, { x: ['foe'], ...legend }, settings);
  let type = withTraits(typeFromSprite('foe', findSprite(project, 'walker')!), [...traits, 'enemy']);
  for (const [name, value] of Object.entries(fields)) type = withFieldDefault(type, name, value);
  return { ...project, entityTypes: [withPhases({ ...type, hitbox: [14, 14] }, phases)] };
}
