import { freeName } from '../ids';
import { checkLimit } from '../limits';
import { feelsTheSame, findMaterial, type Material, type MaterialValues } from '../materials';
import type { Project } from '../project';
import { Refusal } from '../refusal';
import { mapChanged, withChanges, withOverride } from './lists';
import { replaceSprites } from './sprites';

/** It goes last, under a name that is free. */
export function addMaterial(project: Project, material: Material): Project {
  checkLimit('materials', project.materials.length + 1);
  const taken = project.materials.map(({ name }) => name);
  return { ...project, materials: [...project.materials, { ...material, name: freeName(material.name, taken, '-') }] };
}

export function updateMaterial(project: Project, name: string, changes: Partial<MaterialValues>): Project {
  const materials = mapChanged(project.materials, (one) =>
    one.name === name ? withChanges<Material>(one, changes) : one,
  );
  return withChanges(project, { materials });
}

/** Undefined leaves the sprites with no material. */
export function setMaterial(project: Project, spriteIds: readonly number[], name: string | undefined): Project {
  return replaceSprites(project, spriteIds, (sprite) => withOverride(sprite, 'material', name));
}

function replaceMaterial(project: Project, name: string, replacement: string | undefined): Project {
  const users = project.sprites.filter(({ material }) => material === name).map(({ id }) => id);
  return setMaterial(project, users, replacement);
}

export function renameMaterial(project: Project, name: string, wanted: string): Project {
  const newName = wanted.trim();
  if (newName === name) return project;
  if (newName === '') throw new Refusal('A material needs a name.');
  if (findMaterial(project, newName)) throw new Refusal(`Another material is already named "${newName}".`);
  const materials = project.materials.map((one) => (one.name === name ? { ...one, name: newName } : one));
  return replaceMaterial({ ...project, materials }, name, newName);
}

/** Its sprites get the replacement, or else no material. */
export function removeMaterial(project: Project, name: string, replacement?: string): Project {
  const materials = project.materials.filter((one) => one.name !== name);
  return replaceMaterial({ ...project, materials }, name, findMaterial({ materials }, replacement)?.name);
}

/**
 * Brings the materials of another project's sprites into this one, and gives the name that each has here. One that has
 * the name of a material here but feels different is added under another name, so that both games play as they did.
 */
export function addMaterialsFrom(project: Project, from: Project): { project: Project; names: Map<string, string> } {
  const used = new Set(from.sprites.map(({ material }) => material));
  const names = new Map<string, string>();
  let result = project;
  for (const material of from.materials.filter(({ name }) => used.has(name))) {
    const stem = material.name.replace(/-\d+$/, '');
    const alike = result.materials.filter((own) => own.name.startsWith(stem) && feelsTheSame(own, material));
    const existing = findMaterial({ materials: alike }, material.name) ?? alike[0];
    if (!existing) result = addMaterial(result, material);
    names.set(material.name, (existing ?? result.materials.at(-1)!).name);
  }
  return { project: result, names };
}
