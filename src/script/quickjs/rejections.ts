import { parse } from 'sucrase/dist/parser/index.js';
import { formatTokenType } from 'sucrase/dist/parser/tokenizer/types.js';

// This build of QuickJS cannot tell the host of a rejection that nobody handles, so the VM keeps watch itself.

/**
 * Runs inside QuickJS, and evaluates to a function that throws the first unhandled rejection. `then` and `await` both
 * read a promise's `constructor`: that marks it as handled, and hands them a constructor that watches what it makes.
 */
export const WATCH_PROMISES = `(() => {
  'use strict';
  const Native = Promise;
  const { then } = Native.prototype;
  const unhandled = new Map();
  const handled = new WeakSet();
  let isOwnCall = false;
  const watch = (promise) => {
    isOwnCall = true;
    then.call(promise, undefined, (reason) => { if (!handled.has(promise)) unhandled.set(promise, reason); });
    return promise;
  };
  const Watched = new Proxy(Native, { construct: (_, args, target) => watch(Reflect.construct(Native, args, target)) });
  Object.defineProperty(Native.prototype, 'constructor', {
    get() {
      if (isOwnCall) return (isOwnCall = false), Native;
      handled.add(this);
      unhandled.delete(this);
      return Watched;
    },
  });
  globalThis.Promise = Watched;
  Object.defineProperty(globalThis, '__watch', { value: watch });
  return () => { for (const reason of unhandled.values()) throw reason; };
})()`;

/** What may stand between `async` and its parameters. A generator's errors reach whoever loops over it. */
const HEAD = /^(function)?(#?[\p{ID_Continue}$]*|\[.*\]|["'].*["'])$/su;

/**
 * An async function makes its promise without a constructor. So each becomes a plain function that passes the promise
 * of its body to `__watch`. Every line stays where it was.
 */
export function watchAsyncFunctions(code: string): string {
  if (!code.includes('async')) return code;
  const { tokens, scopes } = parse(code, false, false, false);
  const texts = tokens.map(({ start, end }) => code.slice(start, end));
  const labels = tokens.map(({ type }) => formatTokenType(type));
  // From the first token of each function's parameters to the token after its body.
  const ends = new Map<number, number>();
  for (const { isFunctionScope, startTokenIndex: start, endTokenIndex: end } of scopes.slice(0, -1)) {
    // The last scope is the whole script. That of `async x => x` alone begins at the keyword.
    if (isFunctionScope) ends.set(texts[start] === 'async' && labels[start + 1] !== '=>' ? start + 1 : start, end);
  }
  const before = tokens.map(() => '');
  const after = tokens.map(() => '');

  let keyword = -1;
  for (let index = 0; index < tokens.length; index++) {
    const end = ends.get(index);
    if (keyword >= 0 && end !== undefined) {
      const head = texts.slice(keyword + 1, index).join('');
      const opener = openerOf(labels, index);
      const isArrow = labels[opener] === '=>';
      const body = isArrow ? opener + 1 : opener;
      const isOneLine = !code.slice(tokens[keyword]!.end, tokens[keyword + 1]!.start).includes('\n');
      if (isOneLine && HEAD.test(head) && isArrow === (head === '')) {
        const isBlock = labels[body] === '{';
        texts[keyword] = '';
        before[body] += `${isBlock ? '{return ' : ''}__watch((async()=>`;
        after[end - 1] = `)())${isBlock ? '}' : ''}${after[end - 1]}`;
      }
      keyword = -1;
    }
    // In `async async() {}`, the second is a name.
    if (texts[index] === 'async' && labels[index] !== 'template' && texts[index - 1] !== 'async') keyword = index;
  }
  const gap = (index: number): string => code.slice(tokens[index - 1]?.end ?? 0, tokens[index]!.start);
  return texts.map((text, index) => gap(index) + before[index] + text + after[index]).join('');
}

/** The `=>` or `{` that follows the parameters which begin at a token. */
function openerOf(labels: readonly string[], start: number): number {
  let index = start;
  for (let depth = 0; index < labels.length; index++) {
    if (labels[index] === '(') depth++;
    else if (labels[index] === ')') depth--;
    if (depth === 0) break;
  }
  return index + 1;
}
