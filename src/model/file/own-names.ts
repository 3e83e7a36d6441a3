// Version 2 gave the script API more names. A script of version 1 may have had its own use for one of them, as in
// `hero.visible = 3`. Such a script gets a line that keeps those names its own, and `script/api/own-data.ts` obeys it.
import { LIMITS, utf8Length } from '../limits';
import type { Language } from '../project';
import { tokenize, type Token } from '../uses/tokens';

const OWN_NAMES = '@own-names';
const OWN_NAMES_LINE = new RegExp(`^[ \\t]*(?://|--)[ \\t]*${OWN_NAMES}\\b(.*)`, 'gm');

/** The names in the `@own-names` lines of a script. */
export function ownNamesIn(script: string): string[] {
  return [...script.matchAll(OWN_NAMES_LINE)].flatMap(([, names]) => names!.match(/[\w.]+/g) ?? []);
}

/** The words that a script uses, by how it uses them. */
interface Mentions {
  /** Those that could name a global. */
  readonly globals: Set<string>;
  /** Those that could name a key of any object. */
  readonly keys: Set<string>;
  /** Every `name.key`, and `name.*` where an object is handed on whole, so that any of its keys may be meant. */
  readonly paths: Set<string>;
}

/** Version 1 had its own meaning for two of the new names: the `sprite` of `define`, and the flag "solid". */
function isOldMeaning(callee: string | undefined, depth: number, { kind }: Token): boolean {
  if (callee === 'define') return depth === 1;
  return (callee === 'fget' || callee === 'fset') && depth === 0 && kind === 'string';
}

/** It errs towards more, which only hides a name that the script had no use for. */
function mentionsIn(tokens: readonly Token[]): Mentions {
  const mentions: Mentions = { globals: new Set(), keys: new Set(), paths: new Set() };
  /** For each open bracket, the call that it is in, and how many brackets within that call's own. */
  const open: { callee?: string; depth: number }[] = [];
  tokens.forEach((token, index) => {
    const { kind, text } = token;
    const before = tokens[index - 1]?.text ?? '';
    const { callee, depth } = open.at(-1) ?? { depth: 0 };
    if (text === '(') open.push({ callee: before, depth: 0 });
    else if (text === '[' || text === '{') open.push({ callee, depth: depth + 1 });
    else if (/^[)\]}]$/.test(text)) open.pop();
    if (kind !== 'name' && kind !== 'string') return;

    const word = kind === 'name' ? text : text.replace(/^\W+|\W+$/g, '');
    const isAfterDot = before === '.' || before === '?.';
    const isListed = kind === 'string' || (depth > 0 && /^[{,;]$/.test(before));
    if (isAfterDot || before === ':' || (isListed && !isOldMeaning(callee, depth, token))) mentions.keys.add(word);
    const isKeyOfGlobals = /^(globalThis|_G|_ENV)$/.test(tokens[index - 2]?.text ?? '');
    if (isKeyOfGlobals || (kind === 'name' && !isAfterDot)) mentions.globals.add(word);
    const hasKey = /^\??\.$/.test(tokens[index + 1]?.text ?? '');
    if (kind === 'name') mentions.paths.add(`${word}.${hasKey ? tokens[index + 2]?.text : '*'}`);
  });
  return mentions;
}

function isMentioned(name: string, { globals, keys, paths }: Mentions): boolean {
  const [owner, key] = name.split('.') as [string, string?];
  if (key === undefined) return globals.has(name);
  // The hero and entities are passed about under any name.
  if (owner === 'hero' || owner === 'entity') return keys.has(key);
  return paths.has(name) || paths.has(`${owner}.*`);
}

/** The lines of a script, with those of the `newNames` that it uses declared as its own. */
export function withOwnNames(
  lines: readonly string[],
  language: Language,
  newNames: readonly string[],
): readonly string[] {
  const script = lines.join('\n');
  // The reader refuses it anyway, and should not have to wait for this.
  if (script.length > LIMITS.scriptBytes) return lines;
  const mentions = mentionsIn(tokenize(script, language));
  const own = newNames.filter((name) => isMentioned(name, mentions));
  const comment = language === 'lua' ? '--' : '//';
  const heading = [
    `${comment} Coyote has come to use these names too. To use one as Coyote's, take it out of the next line.`,
    `${comment} ${OWN_NAMES} ${own.join(', ')}`,
  ];
  const fits = utf8Length([...heading, script].join('\n')) <= LIMITS.scriptBytes;
  return own.length > 0 && fits ? [...heading, ...lines] : lines;
}
