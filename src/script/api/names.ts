import { ABILITY_NAMES } from '../../model/abilities';
import { TRAIT_NAMES } from '../../model/entity-type';
import { entityTypesOf } from '../../model/entity-types';
import { BUTTON_NAMES } from '../../model/inputs';
import type { Level, Project } from '../../model/project';
import { PROJECT_OWNER } from '../../model/scripts';
import { scriptReferences } from '../../model/uses/script-references';
import { SCRIPT_EVENTS } from './events';

/** Types whose `define` has been typed, even if it has not run yet. */
export function typedDefinitions(project: Project, level: Level): string[] {
  return scriptReferences(project)
    .filter(({ kind, callee }) => kind === 'type' && callee === 'define')
    .filter(({ owner }) => owner === PROJECT_OWNER || owner === level.id)
    .flatMap(({ label }) => (typeof label === 'string' ? label : []));
}

/** The names that completion offers, by the type of the parameter that takes them. */
export function namesOf(project: Project, level: Level): Record<string, readonly string[]> {
  const named = (items: readonly { name: string }[]): string[] =>
    [...new Set(items.map(({ name }) => name))].filter(Boolean);
  return {
    SpriteRef: named(project.sprites),
    LayerRef: named(level.layers),
    FlagRef: named(project.flags),
    LevelRef: named(project.levels),
    SoundRef: named(project.sounds),
    SongRef: named(project.songs),
    EntityName: named([level, ...project.levels].flatMap(({ entities }) => entities.filter(({ name }) => name))),
    ButtonRef: BUTTON_NAMES,
    AbilityName: ABILITY_NAMES,
    EntityType: [...new Set([...entityTypesOf(project).keys(), ...typedDefinitions(project, level)])],
    EventName: Object.keys(SCRIPT_EVENTS),
    TraitName: TRAIT_NAMES,
  };
}
