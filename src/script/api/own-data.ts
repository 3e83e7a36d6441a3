import { memoize } from '../../model/memo';
import type { Project } from '../../model/project';
import type { Value } from '../sandbox';
import { textOf, type ApiEntry, type ApiContext } from './api';

// A script may keep data of its own on the hero, an entity or another of the game's objects. But a write such as
// `hero.visible = false` or `physics.gravty = 9` is meant for the game, and must not be ignored in silence.

/** These sound like the game's own whatever the scripts do with them. */
const RESERVED = ['visible', 'sprite', 'solid'];

/** The names that the scripts assign to, as in `hero.name = 1`, and mention nowhere else. */
const unreadNames = memoize(({ script, levels }: Project): ReadonlySet<string> => {
  const text = [script, ...levels.map((level) => level.script)].join('\n');
  const assigned = new Set<string>();
  const mentioned = new Set<string>();
  for (const [, dot, name, equals] of text.matchAll(/(\.?)([\w$]+)(\s*=(?!=))?/g))
    (dot && equals ? assigned : mentioned).add(name!);
  return new Set([...assigned].filter((name) => !mentioned.has(name)));
});

/** `owner` is an entity's type, or the name of a global object. */
function checkOwnData({ scene: { compiled } }: ApiContext, [owner, name, isEntity, isTable]: readonly Value[]): void {
  const isReserved = RESERVED.includes(textOf(name));
  // Nobody mistakes a table or a function for one of the game's settings.
  const isUnread = !isTable && unreadNames(compiled.project).has(textOf(name));
  const isScriptsType = isEntity && compiled.types.get(textOf(owner))?.type.definedBy !== undefined;
  const isMistake = isScriptsType ? isReserved && isUnread : isReserved || isUnread;
  if (!isMistake) return;
  const reason = isReserved ? '' : ', and no script reads it';
  throw new Error(`Setting ${textOf(owner)}.${textOf(name)} would do nothing: the game has no such field${reason}.`);
}

export const OWN_DATA_API: readonly ApiEntry[] = [
  { name: '__checkOwnData', run: (context, args) => void checkOwnData(context, args) },
];
