import { NEW_SCRIPT_NAMES } from '../../model/file/migrations';
import { ownNamesIn } from '../../model/file/own-names';
import { memoize } from '../../model/memo';
import type { Level, Project } from '../../model/project';
import type { Value } from '../sandbox';
import { textOf, type ApiEntry, type ApiContext } from './api';

// A script may keep data of its own on the hero, an entity or another of the game's objects. But a write such as
// `physics.gravty = 9` is meant for the game, and must not be ignored in silence.

/** Functions of the API with names that scripts often give to variables. */
const COMMON_NAMES = ['move', 'hurt', 'shake', 'burst', 'say', 'channel', 'grant', 'hitPoints', 'newGame'];

function allScripts({ script, levels }: Project): string {
  return [script, ...levels.map((level) => level.script)].join('\n');
}

/** Those that the scripts assign to and never call. They start out unset, so that `shake = shake or 0` works. */
export const namesTakenOver = memoize((project: Project): string[] => {
  const text = allScripts(project);
  const isFollowedBy = (name: string, pattern: string): boolean => new RegExp(`\\b${name}\\s*${pattern}`).test(text);
  return COMMON_NAMES.filter((name) => isFollowedBy(name, '=(?!=)') && !isFollowedBy(name, '[("\'{]'));
});

const ownNamesOf = memoize(({ script }: Project | Level): string[] =>
  ownNamesIn(script).filter((name) => NEW_SCRIPT_NAMES.includes(name)),
);

/** What the API leaves out in this level, because an `@own-names` line of one of its two scripts says so. */
export function ownNames({ scene: { compiled } }: ApiContext): string[] {
  return [...ownNamesOf(compiled.project), ...ownNamesOf(compiled.level)];
}

/** The names that the scripts assign to, as in `hero.name = 1`, and mention nowhere else. */
export const unreadNames = memoize((project: Project): ReadonlySet<string> => {
  const text = allScripts(project);
  const assigned = new Set<string>();
  const mentioned = new Set<string>();
  for (const [, dot, name, equals] of text.matchAll(/(\.?)([\w$]+)(\s*=(?!=))?/g))
    (dot && equals ? assigned : mentioned).add(name!);
  return new Set([...assigned].filter((name) => !mentioned.has(name)));
});

/** `owner` is an entity's type, or the name of a global object. */
function checkOwnData({ scene: { compiled } }: ApiContext, [owner, name, isEntity, isTable]: readonly Value[]): void {
  // Nobody mistakes a table or a function for one of the game's settings.
  const isUnread = !isTable && unreadNames(compiled.project).has(textOf(name));
  const isScriptsType = isEntity && compiled.types.get(textOf(owner))?.type.definedBy !== undefined;
  if (!isUnread || isScriptsType) return;
  const reason = 'the game has no such field, and no script reads it';
  throw new Error(`Setting ${textOf(owner)}.${textOf(name)} would do nothing: ${reason}.`);
}

export const OWN_DATA_API: readonly ApiEntry[] = [
  { name: '__checkOwnData', run: (context, args) => void checkOwnData(context, args) },
  {
    name: '__namesTakenOver',
    run: (context) => [...namesTakenOver(context.scene.compiled.project), ...ownNames(context)],
  },
];
