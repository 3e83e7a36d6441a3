import { ALL_ABILITIES, abilitySet, hasAbility, type AbilitySet } from './abilities';
import type { EntityType } from './entity-type';
import { entityTypesOf, withDefaults } from './entity-types';
import { memoize } from './memo';
import type { Level, Placement, Project } from './project';

/** The abilities that the hero has in a level without having gained any. */
export function startingAbilities(project: Project, level: Level): AbilitySet {
  return abilitySet(level.abilities ?? project.abilities);
}

function scriptsOf({ script, levels }: Project): string[] {
  return [script, ...levels.map((level) => level.script)];
}

const placedAbilities = memoize((types: ReadonlyMap<string, EntityType>) =>
  memoize((entities: readonly Placement[]): AbilitySet => {
    let found = 0;
    for (const placement of entities) {
      const type = types.get(placement.type);
      const { gives, contents } = withDefaults(type, placement.fields);
      if (type?.traits.includes('grants')) found |= abilitySet([gives]);
      // A project's own kind of block may hold an entity of any type.
      if (contents === 'ability') found = ALL_ABILITIES;
    }
    return found;
  }),
);

/** The abilities that the hero might gain somewhere in the game, and so bring into any level. It errs towards more. */
export const gainableAbilities = memoize((project: Project): AbilitySet => {
  const hasOwnSource = project.entityTypes.some(({ traits }) => traits.includes('grants'));
  const isScripted = scriptsOf(project).some((script) => /\bgrant\b|["'`]ability["'`]/.test(script));
  if (hasOwnSource || isScripted) return ALL_ABILITIES;
  const placedIn = placedAbilities(entityTypesOf(project));
  return project.levels.reduce((found, { entities }) => found | placedIn(entities), 0);
});

/** The abilities that the hero might have anywhere in the game. */
export function abilitiesInGame(project: Project): AbilitySet {
  return project.levels.reduce((found, level) => found | startingAbilities(project, level), gainableAbilities(project));
}

/** What the action button does in a game, as a word for a legend. Empty if nothing reads that button. */
export const actionLabel = memoize((project: Project): 'dash' | 'action' | '' => {
  const isReadByScript = scriptsOf(project).some((script) => /\bbtnp?\s*\(?\s*(6\b|["'`]action["'`])/.test(script));
  if (isReadByScript) return 'action';
  return hasAbility(abilitiesInGame(project), 'dash') ? 'dash' : '';
});
