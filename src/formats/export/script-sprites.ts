/** The script functions that take a sprite, and which argument it is. */
const SPRITE_ARGUMENTS: Readonly<Record<string, number>> = { spr: 0, sget: 0, sset: 0, fget: 0, fset: 0, mset: 2 };
const CALLS = new RegExp(`\\b(${Object.keys(SPRITE_ARGUMENTS).join('|')})\\b(\\s*\\()?`, 'g');
/** These reach sprites and entity types in ways that cannot be read off the text. */
const ROUNDABOUT = /\b(define|spawn|peek|poke|memcpy|memset|globalThis|_G|_ENV|eval)\b/;
/** A longer call counts as one that cannot be read. */
const LONGEST_CALL = 200;

/** `text` starts after a call's opening bracket. */
function argumentAt(text: string, wanted: number): string {
  let [depth, index, start] = [0, 0, 0];
  for (const { 0: token, index: at } of text.matchAll(/"[^"]*"|'[^']*'|[()[\]{},]/g)) {
    if (depth === 0 && (token === ',' || token === ')')) {
      if (index++ === wanted) return text.slice(start, at).trim();
      if (token === ')') break;
      start = at + 1;
    }
    depth += Number(/^[([{]/.test(token)) - Number(/^[)\]}]/.test(token));
  }
  return '';
}

/** The ids and names of the sprites that a script asks for. Undefined if it may work one out as it runs. */
export function spritesNamedBy(script: string): (number | string)[] | undefined {
  if (ROUNDABOUT.test(script)) return undefined;
  const named: (number | string)[] = [];
  for (const { 0: call, 1: name, 2: bracket, index } of script.matchAll(CALLS)) {
    const start = index + call.length;
    const argument = bracket ? argumentAt(script.slice(start, start + LONGEST_CALL), SPRITE_ARGUMENTS[name!]!) : '';
    if (/^\d+$/.test(argument)) named.push(Number(argument));
    else if (/^(["'])[^"'\\]*\1$/.test(argument)) named.push(argument.slice(1, -1));
    // What is on the map already needs no naming.
    else if (!/^mget\([^()]*\)$/.test(argument)) return undefined;
  }
  return named;
}
