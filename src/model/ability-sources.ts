import { ALL_ABILITIES, abilitySet, hasAbility, type AbilitySet } from './abilities';
import type { EntityType } from './entity-type';
import { entityTypesOf, withDefaults } from './entity-types';
import { memoize } from './memo';
import type { Level, Placement, Project } from './project';
import { gemCount, levelsBefore, withBonusLevels } from './world';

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
      const { gives, contents, loot } = withDefaults(type, placement.fields);
      if (type?.traits.includes('grants')) found |= abilitySet([gives]);
      // A project's own kind of block or enemy may hold an entity of any type.
      for (const held of [contents, loot].map((name) => types.get(name as string))) {
        if (held?.traits.includes('grants')) found |= abilitySet([withDefaults(held, {}).gives]);
      }
    }
    return found;
  }),
);

const hasGemCounter = memoize((types: ReadonlyMap<string, EntityType>) =>
  memoize((entities: readonly Placement[]) =>
    entities.some(({ type, fields }) => (fields.counts ?? types.get(type)?.fields.counts?.default) === 'gems'),
  ),
);

/**
 * The abilities that the hero brings to a test of one level: those that the designer names, or else all that are placed
 * in the levels that he can play before it.
 */
export function abilitiesOnArrival(project: Project, level: Level): AbilitySet {
  if (level.arrivesWith) return abilitySet(level.arrivesWith);
  const placedIn = placedAbilities(entityTypesOf(project));
  if (project.levels.every(({ entities }) => placedIn(entities) === 0)) return 0;
  return levelsBefore(project, level).reduce((found, { entities }) => found | placedIn(entities), 0);
}

/** The gems that he brings to a test of one level: all of the earlier levels', if something there counts them. */
export function gemsOnArrival(project: Project, level: Level): number {
  const countsGems = (entities: readonly Placement[]): boolean => hasGemCounter(entityTypesOf(project))(entities);
  const isAsked = withBonusLevels(project, level).some(({ entities }) => countsGems(entities));
  return isAsked ? gemCount(project, levelsBefore(project, level)) : 0;
}

/** The abilities that the hero might gain somewhere in the game, and so bring into any level. It errs towards more. */
export const gainableAbilities = memoize((project: Project): AbilitySet => {
  const hasOwnSource = project.entityTypes.some(({ traits }) => traits.includes('grants'));
  const isScripted = scriptsOf(project).some((script) => /\bgrant\b|["'`]ability["'`]/.test(script));
  if (hasOwnSource || isScripted) return ALL_ABILITIES;
  const placedIn = placedAbilities(entityTypesOf(project));
  return project.levels.reduce(
    (found, { entities, arrivesWith = [] }) => found | placedIn(entities) | abilitySet(arrivesWith),
    0,
  );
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
